/** @file What this browser remembers between visits. */

/**
 * @import { Clue, Rules, Score, Suspect } from "../api/types"
 * @import { Daily } from "./dailies.js"
 * @import { Entry } from "./journal.js"
 */

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string | null} invite
 * @property {string | undefined} [strategy] if the opponent is the server
 */

/**
 * What the player holds of a race.
 * @typedef {object} Ticket
 * @property {string} [token] if they are its host
 * @property {string | undefined} [invite]
 * @property {string | undefined} [player] the name that they have asked to join under
 * @property {string} [game] their own, once they have joined
 */

/**
 * A turn that the player has confirmed.
 * @typedef {object} Move
 * @property {number} turn how many came before it
 * @property {string} guess
 * @property {Score} [score] if it is the player who scores
 */

/**
 * @typedef {object} Correction
 * @property {string[]} [guesses] the game's, as it was last seen
 * @property {Clue[]} [before] the game's turns, once a request has set out to change them
 * @property {Suspect[] | null} [suspects] if the server has refused the sheet as it stands
 */

/**
 * @typedef {object} Settings
 * @property {"en" | "zh"} language
 * @property {"light" | "dark"} theme
 * @property {string} name in duels and races
 * @property {number} askedToKeep when the browser was last asked to keep all this
 */

/**
 * @typedef {object} Tables
 * @property {string} latest by section, the id that it resumes
 * @property {Rules} rules by section, the rules last chosen
 * @property {Entry} journal by game, duel or race
 * @property {Daily} dailies by day and variant
 * @property {Seat} seats by duel
 * @property {Ticket} tickets by race
 * @property {"cracked" | "revealed"} locks by puzzle
 * @property {string[]} crossed by game, the symbols crossed off
 * @property {string} drafts by game, the code being typed
 * @property {Move} unsent by game or duel, the player's last move, until the game is seen to have it
 * @property {string} secrets by challenge, the secret that the player set
 * @property {string[]} guesses by game, those that the player has scored, for when one is taken back
 * @property {{ turn: number, guess: string }} played by game, a guess made elsewhere that awaits its score
 * @property {Clue[]} sheets by game, the turns as a correction under way will leave them
 * @property {number} seenTurns by game, how many turns the player knows of while that correction is under way
 * @property {Correction} corrections by game, the rest of what is known about that correction
 * @property {(string | boolean)[]} forms by form, what its fields hold
 * @property {string} unsettled by request, the retry key of a change whose outcome is not known
 */

/** @typedef {Settings & { [Name in keyof Tables]: Record<string, Tables[Name]> }} Remembered */

/**
 * How many entries a table keeps, if not 100.
 * @type {Partial<Record<keyof Tables, number>>}
 */
const SIZES = { dailies: 10_000 };

/**
 * Stands in for `localStorage` where that is blocked or full, until the page is closed.
 * @type {Map<string, string>}
 */
const fallback = new Map();

/**
 * @template {keyof Remembered} Key
 * @param {Key} key
 * @returns {Remembered[Key] | null}
 */
export function recall(key) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`oxherd.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @template {keyof Remembered} Key
 * @param {Key} key
 * @param {Remembered[Key]} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`oxherd.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/**
 * A table's entries, oldest first.
 * @type {<Name extends keyof Tables>(table: Name) => [string, Tables[Name]][]}
 */
export const recallTable = (table) => Object.entries(/** @type {object} */ (recall(table) ?? {}));

/** @type {<Name extends keyof Tables>(table: Name, id: string) => Tables[Name] | undefined} */
export const recallEntry = (table, id) => new Map(recallTable(table)).get(id);

/**
 * Sets or, with `undefined`, forgets one entry. A table keeps only its newest entries.
 * @type {<Name extends keyof Tables>(table: Name, id: string, value: Tables[Name] | undefined) => void}
 */
export function rememberEntry(table, id, value) {
  const entries = recallTable(table).filter(([other]) => other !== id);
  if (value !== undefined) entries.push([id, value]);
  remember(table, /** @type {any} */ (Object.fromEntries(entries.slice(-(SIZES[table] ?? 100)))));
}

const WEEK_MS = 7 * 86_400_000;

/** Asks the browser not to clear its storage by itself. Firefox passes the question on to the player, so it is rare. */
export function askToKeep() {
  if (Date.now() - (recall("askedToKeep") ?? 0) < WEEK_MS) return;
  remember("askedToKeep", Date.now());
  navigator.storage?.persist().catch(() => {});
}
