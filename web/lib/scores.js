/** @file Scores as values. */

import { times } from "./dom.js";

/** @import { Score } from "../api/types" */

/** @type {(bulls: number, cows: number) => Score} */
export const scoreOf = (bulls, cows) => ({ bulls, cows, text: `${bulls}A${cows}B` });

/**
 * Every score for a code of this length, in rows by bulls.
 * @param {number} length
 */
export const scoreRows = (length) =>
  times(length + 1, (bulls) => {
    // With all but one symbol in place, the last has no other place to belong to.
    const mostCows = bulls === length - 1 ? 0 : length - bulls;
    return times(mostCows + 1, (cows) => scoreOf(bulls, cows));
  });
