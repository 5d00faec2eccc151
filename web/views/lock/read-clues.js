/** @file Has the server read a lock's pasted clues, and tells them from its title and its question. */

import { isProblem, nullOn } from "../../api/http.js";
import { understandTurns } from "../../api/solver.js";
import { CLASSIC } from "../../lib/rules.js";
import { lengthOfLock, readTurns } from "../../lib/turns.js";
import { t } from "../../text/index.js";
import { describe } from "../../ui/problems.js";

/**
 * @import { Clue, Rules } from "../../api/types"
 * @import { Line } from "../../lib/turn-line.js"
 */

const MOST_CLUES = 20;
const MOST_CAPTIONS = 10;

const MISREAD = /** @type {const} */ (["invalid_code", "invalid_score", "ambiguous_score", "inconsistent_scores"]);

/**
 * Gives the clues and the lines that were left out, or else what is wrong.
 * @type {(text: string, repeats: boolean) => Promise<{ rules: Rules, clues: Clue[], captions: string[] } | string[]>}
 */
export async function readClues(text, repeats) {
  const length = lengthOfLock(text);
  if (!length) return [t.clues.noDigits];
  const plain = { ...CLASSIC, length, repeats };
  const lines = readTurns(plain, text);
  if (lines.length > MOST_CLUES + MOST_CAPTIONS) return [t.clues.tooMany(MOST_CLUES)];

  // One request at a time, here and below, as the server lets one client run only a few searches at once.
  const isWhole = (/** @type {Line} */ { size }) => size === length;
  /** @type {Line[]} */
  const captions = [];
  for (const line of [...lines.slice(0, lines.findIndex(isWhole)), ...lines.slice(lines.findLastIndex(isWhole) + 1)]) {
    if (!(await isScore(plain, line.score))) captions.push(line);
  }
  const typed = lines.filter((line) => !captions.includes(line));
  if (typed.length > MOST_CLUES) return [t.clues.tooMany(MOST_CLUES)];
  const rules = { ...plain, free_guesses: !repeats && typed.some(({ guess }) => new Set(guess).size < guess.length) };

  /** @type {(Clue | string)[]} */
  const readings = (await understandTurns(rules, typed).catch(nullOn(...MISREAD, "invalid_request"))) ?? [];
  for (const line of typed.slice(readings.length)) readings.push(await readAlone(rules, line, readings.length + 1));
  const faults = readings.filter((reading) => typeof reading === "string");
  if (faults.length > 0) return faults;
  const clues = readings.filter((reading) => typeof reading !== "string").map(({ guess, score }) => ({ guess, score }));
  return { rules, clues, captions: captions.map((line) => line.text) };
}

/**
 * Whether words say something of a guess. If so, their line is a clue with a slip in its digits, and no title.
 * @type {(rules: Rules, words: string) => Promise<boolean>}
 */
const isScore = (rules, words) =>
  understandTurns(rules, [{ guess: rules.symbols.slice(0, rules.length).join(""), score: words }]).then(
    () => true,
    (error) => nullOn(...MISREAD)(error) ?? !isProblem(error, "invalid_score"),
  );

/**
 * Gives the clue, or why it is not one. Read together, clues would stop at the first fault, or contradict each other.
 * @type {(rules: Rules, line: Line, number: number) => Promise<Clue | string>}
 */
async function readAlone(rules, line, number) {
  if (!line.size) return t.clues.inClue(number, t.clues.noGuess(line.text));
  try {
    return /** @type {Clue} */ ((await understandTurns(rules, [line]))[0]);
  } catch (error) {
    if (!isProblem(error, ...MISREAD)) throw error;
    const isImpossible = isProblem(error, "inconsistent_scores");
    return t.clues.inClue(number, isImpossible ? t.problems.impossibleScore : describe(error));
  }
}
