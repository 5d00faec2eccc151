/** @file Rules in a link, which holds only where they differ from Bulls and Cows. */

import { countSecrets, joinCode, readAlphabet } from "./codes.js";

/** @import { Rules } from "../api/types" */

/** @type {Rules} */
export const CLASSIC = {
  length: 4,
  symbols: [..."0123456789"],
  repeats: false,
  leading_zero: true,
  free_guesses: false,
  max_guesses: null,
  feedback: "counts",
  hard_mode: null,
  words: null,
  words_digest: null,
  word_list: null,
};

/**
 * The page plays codes that are scored by counts: no words, marks or hard mode.
 * @param {{ rules: Rules }} game
 */
export const isPlayable = ({ rules }) => rules.feedback === "counts" && !rules.words_digest && !rules.hard_mode;

export class Unplayable extends Error {}

/** @type {<T extends { rules: Rules }>(game: T) => T} */
export function expectPlayable(game) {
  if (!isPlayable(game)) throw new Unplayable();
  return game;
}

/** @param {Rules} rules */
export const barsLeadingZero = (rules) => countSecrets(rules) !== countSecrets({ ...rules, leading_zero: true });

/** @type {(rules: Rules) => [string, string][]} */
const fieldsOf = (rules) =>
  Object.entries({
    length: String(rules.length),
    symbols: joinCode(rules, rules.symbols),
    repeats: String(rules.repeats),
    leading_zero: String(!barsLeadingZero(rules)),
    free_guesses: String(rules.free_guesses),
    max_guesses: String(rules.max_guesses),
  });

/** @param {Rules} rules */
export function rulesToQuery(rules) {
  const usual = new Map(fieldsOf(CLASSIC));
  return new URLSearchParams(fieldsOf(rules).filter(([name, value]) => value !== usual.get(name)));
}

/**
 * What a damaged link holds is passed on, for the server to refuse.
 * @type {(query: URLSearchParams) => Rules}
 */
export function rulesFromQuery(query) {
  /** @type {(name: Exclude<keyof Rules, "symbols">) => any} */
  function read(name) {
    const text = query.get(name);
    if (text === null) return CLASSIC[name];
    return /^(true|false|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text;
  }
  return {
    ...CLASSIC,
    length: read("length"),
    symbols: readAlphabet(query.get("symbols") ?? CLASSIC.symbols.join("")),
    repeats: read("repeats"),
    leading_zero: read("leading_zero"),
    free_guesses: read("free_guesses"),
    max_guesses: read("max_guesses"),
  };
}

/**
 * The same for any rules that make the same game, whatever their limit. Empty for Bulls and Cows.
 * @param {Rules} rules
 */
export const variantOf = (rules) => String(rulesToQuery({ ...rules, max_guesses: null }));
