/** @file Scores as values. A score's `text` shows its feedback: `1A2B`, `GYYBB` or `2A`. */

import { times } from "./dom.js";

/**
 * @import { Rules, Score } from "../api/types"
 * @typedef {"bull" | "cow" | "miss"} Mark a bull is green, and a cow yellow
 * @typedef {{ bulls: number, cows: number, text?: string }} Counts
 */

/** From the worst to the best. */
export const MARKS = /** @type {const} */ (["miss", "cow", "bull"]);
const LETTERS = "BYG";

/**
 * A mark for each place, or null for a score that only counts.
 * @type {(score: Counts | undefined) => Mark[] | null}
 */
export const marksOf = (score) =>
  score?.text?.match(/^\D+$/) ? [...score.text].flatMap((letter) => MARKS[LETTERS.indexOf(letter)] ?? []) : null;

/** @type {(marks: Mark[]) => Score} */
export const scoreOfMarks = (marks) => ({
  bulls: marks.filter((mark) => mark === "bull").length,
  cows: marks.filter((mark) => mark === "cow").length,
  text: marks.map((mark) => LETTERS[MARKS.indexOf(mark)]).join(""),
});

/** @param {Counts} score */
export const isBullsOnly = (score) => score.text?.endsWith("A") === true;

/**
 * Every score of rules that count, in rows by bulls.
 * @type {(rules: Rules) => Score[][]}
 */
export const scoreRows = ({ length, feedback }) =>
  times(length + 1, (bulls) => {
    if (feedback === "bulls") return [{ bulls, cows: 0, text: `${bulls}A` }];
    // With all but one symbol in place, the last has no other place to belong to.
    const mostCows = bulls === length - 1 ? 0 : length - bulls;
    return times(mostCows + 1, (cows) => ({ bulls, cows, text: `${bulls}A${cows}B` }));
  });
