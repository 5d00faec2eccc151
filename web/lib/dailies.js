/** @file The player's one game for each day, and the streak and figures that they add up to. */

import { times } from "./dom.js";
import { variantOf, WORD_GUESSES } from "./rules.js";
import { recallEntry, recallTable, rememberEntry } from "./storage.js";

/** @import { Game } from "../api/types" */

/** @typedef {{ id: string, status: Game["status"], turns: number }} Daily */

export const DAILY_GUESSES = 10;

/** @param {string} variant */
export function dailyLimit(variant) {
  const rules = new URLSearchParams(variant);
  return rules.has("words") && rules.get("feedback") === "marks" ? WORD_GUESSES : DAILY_GUESSES;
}

const DAY_MS = 86_400_000;

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);

/** @param {string} day */
const dayBefore = (day) => dayAt(Date.parse(day) - DAY_MS);

/** The player's own date: a day's puzzle begins at their midnight. */
export const today = () => dayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** @type {(day: string, variant?: string) => Daily | undefined} */
export const dailyOf = (day, variant = "") => recallEntry("dailies", `${day} ${variant}`);

/** @param {Daily | undefined} daily */
const isUnderWay = (daily) => daily?.status === "playing" && daily.turns > 0;

/**
 * The day whose game is to be played: yesterday, for a player whom midnight caught in the middle of it.
 * @param {string} [variant]
 */
export function dayInPlay(variant) {
  const yesterday = dayBefore(today());
  return !dailyOf(today(), variant) && isUnderWay(dailyOf(yesterday, variant)) ? yesterday : today();
}

/**
 * Which of these variants the player last had a daily of, or else the first.
 * @type {(variants: string[]) => string}
 */
export const latestVariant = (variants) =>
  recallTable("dailies")
    .map(([key]) => key.split(" ")[1] ?? "")
    .findLast((variant) => variants.includes(variant)) ?? String(variants[0]);

/** The variants in which the player has a result: Bulls and Cows first, and then the most recent. */
export function playedVariants() {
  const finished = recallTable("dailies").filter(([, { status }]) => status !== "playing");
  const variants = new Set(finished.map(([key]) => key.split(" ")[1] ?? "").reverse());
  return variants.delete("") ? ["", ...variants] : [...variants];
}

/**
 * Makes this the player's game for its day, in place of any other.
 * @param {Game} game
 */
export const claimDaily = ({ id, daily, rules, status, turns }) =>
  rememberEntry("dailies", `${daily} ${variantOf(rules)}`, { id, status, turns: turns.length });

/**
 * Keeps up with the player's game for its day. A result is final.
 *
 * @param {Game} game
 * @param {boolean} mayClaim whether it is the player's, if they have no other for that day
 */
export function noteDaily(game, mayClaim) {
  if (!game.daily) return;
  const was = dailyOf(game.daily, variantOf(game.rules));
  if (was ? was.id === game.id && was.status === "playing" : mayClaim) claimDaily(game);
}

/** @param {string} [variant] */
export function dailyFigures(variant = "") {
  const results = recallTable("dailies")
    .filter(([key, { status }]) => key.split(" ")[1] === variant && status !== "playing")
    .map(([key, daily]) => ({ day: key.split(" ")[0] ?? "", ...daily }));
  const limit = dailyLimit(variant);
  const wins = results.filter(({ status }) => status === "solved");

  /** For each day won, the days won in a row up to it. */
  const runs = new Map();
  for (const day of wins.map((win) => win.day).sort()) runs.set(day, (runs.get(dayBefore(day)) ?? 0) + 1);
  // A streak stands until today's game is over, and while yesterday's is still being played.
  const yesterday = dayBefore(today());
  const lastPlayed = isUnderWay(dailyOf(yesterday, variant)) ? dayBefore(yesterday) : yesterday;
  const lastDay = results.some(({ day }) => day === today()) ? today() : lastPlayed;

  return {
    played: results.length,
    lost: results.length - wins.length,
    streak: Number(runs.get(lastDay) ?? 0),
    longest: Math.max(0, ...runs.values()),
    /** The wins in one guess, in two, and so on. */
    wins: times(limit, (index) => wins.filter(({ turns }) => Math.min(turns, limit) === index + 1).length),
  };
}
