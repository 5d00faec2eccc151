/**
 * @file The player's games and duels, each as it was last seen. The server lists no games and keeps
 * none for long, so this is the only way back to them, and the only record of their results.
 */

import { noteDaily } from "./dailies.js";
import { recallEntry, recallTable, rememberEntry } from "./storage.js";

/** @import { Duel, Game, Rules } from "../api/types" */

/**
 * @typedef {object} Entry
 * @property {"play" | "solve" | "challenge" | "duel"} kind a challenge is a game set for a friend
 * @property {"waiting" | "playing" | "their-turn" | "won" | "lost" | "drawn"} state in a game, the guesser's
 * @property {Rules} rules
 * @property {number} turns
 * @property {number} version
 * @property {string} started
 * @property {string} expires
 * @property {Game["source"]} [source]
 * @property {string | null} [opponent] a duel's other side, if it gave a name
 * @property {boolean} [isTimed]
 * @property {boolean} [isUnseen] a duel that moved on while the player was elsewhere
 */

/** @param {Entry} entry */
export const isOver = ({ state }) => state === "won" || state === "lost" || state === "drawn";

/** Every entry with its id, the most recently changed first. */
export const listJournal = () => recallTable("journal").reverse();

/** @param {Game} game */
export const sectionOf = (game) => (game.guesser === "player" ? "play" : "solve");

/**
 * @param {Game} game
 * @param {Entry["kind"]} [kind] by default what it was, or else the player's own game
 */
export function noteGame(game, kind = recallEntry("journal", game.id)?.kind ?? sectionOf(game)) {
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
 */
export function noteDuel(duel, you, isOnShow) {
  const was = recallEntry("journal", duel.id);
  const state = stateOf(duel, you);
  note(duel, {
    kind: "duel",
    state,
    isTimed: duel.turn_seconds !== null,
    turns: duel.sides[you]?.turns.length ?? 0,
    opponent: duel.sides[1 - you]?.player ?? null,
    isUnseen: !isOnShow && was !== undefined && (was.isUnseen || was.state !== state),
  });
}

/** @type {(duel: Duel, you: number) => Entry["state"]} */
function stateOf({ status, to_move, winner }, you) {
  if (status === "waiting") return "waiting";
  if (status === "playing") return to_move === you ? "playing" : "their-turn";
  return winner === null ? "drawn" : winner === you ? "won" : "lost";
}

/** @type {(record: Game | Duel, facts: Omit<Entry, "rules" | "version" | "started" | "expires">) => void} */
function note({ id, rules, version, created_at, expires_at }, facts) {
  const was = recallEntry("journal", id);
  const entry = { ...facts, rules, version, started: created_at, expires: expires_at };
  const isNews = JSON.stringify(entry) !== JSON.stringify(was) && version >= (was?.version ?? 0);
  if (isNews) rememberEntry("journal", id, entry);
}

/** @param {string} id of a duel whose news the player has had */
export function noteSeen(id) {
  const was = recallEntry("journal", id);
  if (was) rememberEntry("journal", id, { ...was, isUnseen: false });
}

/**
 * Forgets a game or duel that the server no longer has. A result stays.
 * @param {string} id
 */
export function noteGone(id) {
  const was = recallEntry("journal", id);
  rememberEntry("journal", id, was && isOver(was) ? { ...was, expires: was.started, isUnseen: false } : undefined);
  rememberEntry("seats", id, undefined);
  for (const [section, latest] of recallTable("latest")) if (latest === id) rememberEntry("latest", section, undefined);
}

/** The ids of the games that may have moved on since they were last seen, if they ever were. */
export function openGames() {
  const resumed = [recallEntry("latest", "play"), recallEntry("latest", "solve")].flatMap((id) => id ?? []);
  const listed = listJournal().flatMap(([id, { kind }]) => (kind === "duel" ? [] : id));
  return [...new Set([...resumed, ...listed])].filter(mayBeOpen);
}

/** Likewise for duels, the newest first. */
export const openDuels = () =>
  recallTable("seats")
    .map(([id]) => id)
    .filter(mayBeOpen)
    .reverse();

/** @param {string} id */
export function mayBeOpen(id) {
  const entry = recallEntry("journal", id);
  return !entry || !isOver(entry);
}
