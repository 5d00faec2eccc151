/** @file Turns as they are pasted: several on a line, one on each, or one on every two. */

import { narrow } from "./codes.js";
import { CLASSIC } from "./rules.js";
import { readLine, readMarkedLine } from "./turn-line.js";

/**
 * @import { Rules } from "../api/types"
 * @import { Line } from "./turn-line.js"
 * @typedef {{ guess: string, score: string }} TypedTurn
 */

/** Where one turn may end and the next begin: after a stop, at a comma before digits, or before a circled number. */
const STOP = /(?<=[;。!?]|\.(?=\s)|[^\d\s]\.|[^\d\s],(?=\s*\d\d))|(?=\p{No}\s*\d)/u;

/** A sentence that asks for the code. */
const QUESTION = /\?\s*$|^\s*(?:find|crack|open|求|请|問|问)/i;

/** A number that stands further from the spaced digits after it than they do from each other, as in "1⇥6 8 2". */
const ROW_NUMBER = /^[\s|]*(\d\d?)(?:\t|\s*\||\s\s)\s*(?=\d[ ,]+\d)/;

/** The line under the head of a table in Markdown. */
const TABLE_RULE = /^[\s|:]*-+[\s:]*\|[-\s|:]*$/;

/**
 * Cuts a line at each stop that has a whole turn before it and a guess after it. Other stops are part of a score.
 * @type {(rules: Rules, line: string) => Line[]}
 */
function splitLine(rules, line) {
  const parts = line.split(STOP);
  const texts = [""];
  let bullet = "";
  for (const [index, part] of parts.entries()) {
    const isLast = index === parts.length - 1;
    const [open, next] = [readLine(rules, texts.at(-1) ?? ""), readLine(rules, bullet + part)];
    if (!next.text && !isLast) {
      bullet += part;
      continue;
    }
    const followsTitle = !open.size && next.size > 0 && next.score !== "" && !next.endsInGuess;
    const startsTurn = open.size > 0 && open.score !== "" && (next.size > 0 || (isLast && QUESTION.test(part)));
    if (followsTitle || startsTurn) texts.push("");
    texts[texts.length - 1] += bullet + part;
    bullet = "";
  }
  return texts.map((text) => readLine(rules, text)).filter(({ text }) => text);
}

/** @type {(rules: Rules, text: string) => Line[]} */
function linesOf(rules, text) {
  const lines = narrow(text).split("\n");
  const numbers = lines.flatMap((line) => ROW_NUMBER.exec(line)?.[1] ?? []);
  const areNumbered = numbers.length > 1 && numbers.every((number, index) => Number(number) === index + 1);
  return lines
    .filter((line) => !TABLE_RULE.test(line))
    .flatMap((line) => splitLine(rules, areNumbered ? line.replace(ROW_NUMBER, "") : line));
}

/**
 * A guess that stands alone takes the next line for its score, or the one above if the text ends with a guess.
 * @type {(rules: Rules, text: string) => Line[]}
 */
export function readTurns(rules, text) {
  if (rules.feedback === "marks") return (narrow(text).match(/\S.*/g) ?? []).map((line) => readMarkedLine(rules, line));
  const lines = linesOf(rules, text);
  const isAlone = (/** @type {Line | undefined} */ line) => line?.score === "";
  const areScoresAbove = isAlone(lines.at(-1)) && lines[0]?.size === 0 && isAlone(lines.find(({ size }) => size));
  if (areScoresAbove) lines.reverse();

  const turns = [];
  for (let line; (line = lines.shift());) {
    const [next] = lines;
    const isScore = isAlone(line) && next && next.size !== rules.length;
    turns.push(isScore ? { ...line, score: lines.shift()?.text ?? "" } : line);
  }
  return areScoresAbove ? turns.reverse() : turns;
}

/**
 * How many digits the code of a lock has: as many as most of its clues, so that a slip is blamed on its own line.
 * @param {string} text
 */
export function lengthOfLock(text) {
  const sizes = linesOf({ ...CLASSIC, length: Infinity }, text).flatMap(({ size }) => size || []);
  const votes = (/** @type {number} */ size) => sizes.filter((other) => other === size).length;
  return [...new Set(sizes)].sort((a, b) => votes(b) - votes(a) || b - a)[0];
}
