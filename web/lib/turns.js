/** @file Turns as they are pasted: a guess, and then a score in any words, which the server reads. */

import { cut, joinCode, narrow } from "./codes.js";

/** @import { Rules } from "../api/types" */

/** @typedef {{ guess: string, score: string }} TypedTurn */

/** A list's bullet or number: "-", "1.", "2)", "(3)", "Clue 4:". */
const BULLET = /^(?:[-*•]\s|\(?\d{1,2}(?:\)|、|\.(?=\s|\d{3}))|(?:clue|hint|guess|turn|线索|提示)\s*\d{1,2}\s*:)\s*/i;

/** A bullet such as "①", "⑵" or "3️⃣", before plain digits. */
const MARKED_BULLET = /^(?:\p{No}|\d\ufe0f?\u20e3)[\s.、:]*(?=\[?\d(?!\ufe0f|\u20e3))/u;

/** A run of digits, or single digits with one kind of gap between them. */
const DIGITS = /^\W*(\d{2,}|\d([ ,-]|, |\] ?\[)\d(?:\2\d(?![\dA-Za-z]))*)/;

/** @param {string} text */
const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => narrow(line).trim().replace(BULLET, "").replace(MARKED_BULLET, ""))
    .filter(Boolean);

/**
 * One turn from each line, or from two where a guess stands alone above its score.
 * @type {(rules: Rules, text: string) => TypedTurn[]}
 */
export function readTurns(rules, text) {
  const lines = linesOf(text);
  const turns = [];
  for (let line = lines.shift(); line !== undefined; line = lines.shift()) {
    const pieces = cut(rules, line).slice(0, rules.length);
    const guess = joinCode(
      rules,
      pieces.map(({ piece }) => piece),
    );
    // A sign that touches what follows it may be part of the score, as in "+1 -2".
    const rest = line.slice(pieces.at(-1)?.end).replace(/^(?:[\s:,=>→—–|)\]】」]|-(?=[\s>\p{L}]))+/u, "");
    turns.push({ guess, score: rest || (lines.shift() ?? "") });
  }
  return turns;
}

/**
 * The clues of a lock, without any title above them or question below, and how many digits its code has.
 * @param {string} text
 */
export function findClues(text) {
  const lines = linesOf(text);
  const lengths = lines.map((line) => DIGITS.exec(line.normalize("NFKC"))?.[1]?.replace(/\D/g, "").length ?? Infinity);
  const [first, last] = [lengths.findIndex(Number.isFinite), lengths.findLastIndex(Number.isFinite)];
  if (first < 0) return null;
  const isQuestionBelow = lines.length > last + 1 && /\?$/.test(lines.at(-1) ?? "");
  // In "6 8 2 1 is right", the count looks like one more digit. So the shortest code tells the length.
  return { length: Math.min(...lengths), text: lines.slice(first, isQuestionBelow ? -1 : undefined).join("\n") };
}
