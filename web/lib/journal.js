/**
 * @file The player's games, duels and races, each as it was last seen. The server lists no games and keeps
 * none for long, so this is the only way back to them, and the only record of their results.
 */

import { dailyOf, noteDaily } from "./dailies.js";
import { variantOf } from "./rules.js";
import { askToKeep, recallEntry, recallTable, rememberEntry } from "./storage.js";

/** @import { Duel, Game, Room, Rules } from "../api/types" */

/**
 * @typedef {object} Entry
 * @property {"play" | "solve" | "challenge" | "duel" | "race"} kind a challenge is a game set for a friend
 * @property {"offered" | "waiting" | "playing" | "their-turn" | "won" | "lost" | "drawn" | "called-off"} state
 *   in a game, the guesser's. A rematch is `offered` until the player takes their seat in it. In a race it is
 *   `their-turn` while only others play, and a host who only watched it has `drawn`.
 * @property {Rules} rules
 * @property {number} turns
 * @property {number} version
 * @property {string} started
 * @property {string} expires
 * @property {Game["source"]} [source]
 * @property {string | null} [opponent] a duel's other side, if it gave a name
 * @property {string | null} [strategy] of that side, if it is the server
 * @property {string | undefined} [after] the duel that this one is the rematch of
 * @property {boolean} [isTimed]
 * @property {boolean} [isUnseen] a duel or race that moved on while the player was elsewhere
 */

/** @param {Entry} entry */
export const isOver = ({ state }) => ["won", "lost", "drawn", "called-off"].includes(state);

/** Every entry with its id, the most recently changed first. */
export const listJournal = () => recallTable("journal").reverse();

/** @param {Game} game */
export const sectionOf = (game) => (game.guesser === "player" ? "play" : "solve");

/**
 * A game that was over before this browser first saw it is somebody else's.
 * @param {Game} game
 */
export const isOwn = (game) =>
  game.status === "playing" ||
  recallEntry("journal", game.id) !== undefined ||
  recallEntry("latest", sectionOf(game)) === game.id ||
  dailyOf(game.daily ?? "", variantOf(game.rules))?.id === game.id;

/**
 * @param {Game} game
 * @param {Entry["kind"]} [kind] by default what it was, or else the player's own game
 */
export function noteGame(game, kind = recallEntry("journal", game.id)?.kind ?? sectionOf(game)) {
  if (!isOwn(game)) return;
  const state = game.status === "playing" ? "playing" : game.status === "solved" ? "won" : "lost";
  // Before there was a journal, the page knew only the game last played, which may be a daily.
  const isInherited = !recallEntry("journal", game.id) && recallEntry("latest", "play") === game.id;
  noteDaily(game, isInherited);
  note(game, { kind, state, turns: game.turns.length, source: game.source });
}

/**
 * @param {Duel} duel
 * @param {number} you
 * @param {boolean} isOnShow
 * @param {string} [after]
 */
export function noteDuel(duel, you, isOnShow, after) {
  const was = recallEntry("journal", duel.id);
  const state = stateOf(duel, you);
  note(duel, {
    kind: "duel",
    state,
    isTimed: duel.turn_seconds !== null,
    turns: duel.sides[you]?.turns.length ?? 0,
    opponent: duel.sides[1 - you]?.player ?? null,
    strategy: duel.sides[1 - you]?.strategy ?? null,
    after: after ?? was?.after,
    isUnseen: !isOnShow && (was ? was.isUnseen || was.state !== state : after !== undefined),
  });
}

/** @param {Duel} duel */
export const isFull = ({ sides }) => sides.every((side) => side.commitment !== null);

/** @type {(duel: Duel, you: number) => Entry["state"]} */
function stateOf(duel, you) {
  const { status, sides, to_move, winner } = duel;
  if (status === "waiting") return sides[you]?.commitment ? "waiting" : "offered";
  if (!isFull(duel)) return "called-off";
  if (status === "playing") return to_move === you ? "playing" : "their-turn";
  return winner === null ? "drawn" : winner === you ? "won" : "lost";
}

/** @type {(record: Game | Duel | Room, facts: Omit<Entry, "rules" | "version" | "started" | "expires">) => void} */
export function note({ id, rules, version, created_at, expires_at }, facts) {
  const was = recallEntry("journal", id);
  const entry = { ...facts, rules, version, started: created_at, expires: expires_at };
  const isNews = JSON.stringify(entry) !== JSON.stringify(was) && version >= (was?.version ?? 0);
  if (isNews) rememberEntry("journal", id, entry);
  if (isNews && isOver(entry)) askToKeep();
}

/** @param {string} id of a duel whose news the player has had */
export function noteSeen(id) {
  const was = recallEntry("journal", id);
  if (was) rememberEntry("journal", id, { ...was, isUnseen: false });
}

/**
 * Forgets the rematches that were offered after a duel, but for one that still stands.
 * @type {(after: string, standing?: string) => void}
 */
export function forgetOffers(after, standing) {
  for (const [id, entry] of listJournal()) {
    if (entry.state === "offered" && entry.after === after && id !== standing) rememberEntry("journal", id, undefined);
  }
}

/**
 * Forgets a game or duel that the server no longer has, or the player no longer wants. A result stays.
 * @param {string} id
 */
export function noteGone(id) {
  const was = recallEntry("journal", id);
  rememberEntry("journal", id, was && isOver(was) ? { ...was, expires: was.started, isUnseen: false } : undefined);
  rememberEntry("seats", id, undefined);
  forgetOffers(id);
  for (const [section, latest] of recallTable("latest")) if (latest === id) rememberEntry("latest", section, undefined);
}

/** The ids of the games that may have moved on since they were last seen, if they ever were. */
export function openGames() {
  const resumed = [recallEntry("latest", "play"), recallEntry("latest", "solve")].flatMap((id) => id ?? []);
  const listed = listJournal().flatMap(([id, { kind }]) => (kind === "duel" || kind === "race" ? [] : id));
  return [...new Set([...resumed, ...listed])].filter(mayBeOpen);
}

/** Likewise for duels, the newest first. */
export const openDuels = () =>
  recallTable("seats")
    .map(([id]) => id)
    .filter(mayBeOpen)
    .reverse();

const MOST_REMATCHABLE = 10;

/** The latest finished duels whose other side may yet offer a rematch, or has, the newest first. */
export function rematchableDuels() {
  const journal = listJournal();
  const replayed = journal.flatMap(([, { state, after }]) => (["offered", "called-off"].includes(state) ? [] : after));
  const ids = journal.flatMap(([id, entry]) => {
    const seat = recallEntry("seats", id);
    return seat && !seat.strategy && isOver(entry) && entry.state !== "called-off" && !replayed.includes(id) ? id : [];
  });
  return ids.slice(0, MOST_REMATCHABLE);
}

/** @param {string} id */
export function mayBeOpen(id) {
  const entry = recallEntry("journal", id);
  return !entry || !isOver(entry);
}
