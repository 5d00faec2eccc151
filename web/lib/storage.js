/** @file What this browser remembers between visits. */

/** @import { Rules } from "../api/types" */

/**
 * @typedef {object} Remembered
 * @property {"en" | "zh"} language
 * @property {"light" | "dark"} theme
 * @property {Record<string, string | undefined>} latest by section, the id that it resumes
 * @property {Record<string, Rules | undefined>} rules by section, the rules last chosen
 * @property {Record<string, string[] | undefined>} crossed by game, the symbols crossed off
 * @property {Record<string, { token: string, invite: string | null } | undefined>} seats by duel
 * @property {Record<string, "cracked" | "revealed" | undefined>} locks by puzzle
 */

/** @typedef {"latest" | "rules" | "crossed" | "seats" | "locks"} Table */

const TABLE_SIZE = 50;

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
 * @template {Table} Name
 * @param {Name} table
 * @param {string} id
 */
export function recallEntry(table, id) {
  const entries = new Map(Object.entries(recall(table) ?? {}));
  return /** @type {Remembered[Name][string]} */ (entries.get(id));
}

/**
 * Sets or, with `undefined`, forgets one entry. A table keeps only its newest entries.
 *
 * @template {Table} Name
 * @param {Name} table
 * @param {string} id
 * @param {Remembered[Name][string]} value
 */
export function rememberEntry(table, id, value) {
  const others = Object.entries(recall(table) ?? {}).filter(([other]) => other !== id);
  remember(table, Object.fromEntries([...others, [id, value]].slice(-TABLE_SIZE)));
}
