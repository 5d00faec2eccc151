/**
 * @file A position in a link: `#/analysis?turn=0123-0A1B&turn=4567-1A0B&at=1`, after any rules. With
 * `at`, the position is the one after that many of the turns, and the rest can be stepped through.
 */

import { serverLists } from "./codes.js";
import { hashOf } from "./route.js";
import { rulesFromQuery, rulesToQuery } from "./rules.js";

/** @import { Clue, Rules } from "../api/types" */

/** No symbol can hold this. */
const BETWEEN = "-";

/** @type {(rules: Rules, turns: Clue[]) => URLSearchParams} */
export function positionQuery(rules, turns) {
  const query = rulesToQuery(rules);
  const { words, words_digest: digest } = rules;
  if (words && digest && digest !== serverLists.get(words)?.digest) {
    // The server no longer describes this version of the list.
    const version = { words_digest: digest, length: String(rules.length), symbols: rules.symbols.join("") };
    for (const [name, value] of Object.entries(version)) query.set(name, value);
  }
  for (const { guess, score } of turns) query.append("turn", guess + BETWEEN + score.text);
  return query;
}

/** @type {(rules: Rules, turns: Clue[], at?: number, tried?: string) => string} */
export function positionHash(rules, turns, at = turns.length, tried = "") {
  const query = positionQuery(rules, turns);
  // With no query at all, the board would resume where it was left.
  if (at < turns.length || at === 0) query.set("at", String(at));
  if (tried) query.set("try", tried);
  return hashOf("analysis", "", query);
}

/** @param {URLSearchParams} query */
export function positionFromQuery(query) {
  const turns = query.getAll("turn").map((turn) => {
    const [guess = "", ...score] = turn.split(BETWEEN);
    return { guess, score: score.join(BETWEEN) };
  });
  const at = /^\d+$/.test(query.get("at") ?? "") ? Math.min(Number(query.get("at")), turns.length) : turns.length;
  return { rules: rulesFromQuery(query), turns, at, tried: query.get("try") };
}
