/** @file The pieces of the game: tiles for symbols and pegs for scores. */

import { hasNamedSymbols, hasWords, splitCode } from "../lib/codes.js";
import { h, times } from "../lib/dom.js";
import { marksOf } from "../lib/scores.js";
import { t } from "../text/index.js";
import { colourOf } from "./colours.js";

/**
 * @import { Clue, Rules } from "../api/types"
 * @import { Counts, Mark } from "../lib/scores.js"
 */

const LETTERS_IN_LINE = { narrow: 43, wide: 53 };

/** A longer name breaks inside its tile, so that it does not cost every place a line. */
const LONGEST_UNBROKEN = 12;

/**
 * Whether a code needs a whole line, with its score below it.
 * @param {Rules} rules
 */
const isWide = (rules) => rules.length > 5 || hasNamedSymbols(rules);

/**
 * Words are shown in capitals, unless that would make two letters look alike, or one letter two.
 * @param {Rules} rules
 */
export const hasCapitals = (rules) => hasWords(rules) && !/[ıß]/.test(rules.symbols.join(""));

/**
 * Words in Hebrew or Arabic letters have their first place on the right.
 * @param {Rules | undefined} rules
 */
export const directionOf = (rules) =>
  rules && hasWords(rules) && /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(rules.symbols.join("")) ? "rtl" : null;

/**
 * A code for a sentence, in which a word must stand out from the other words.
 * @type {(rules: Rules, code: string) => string}
 */
export const inSentence = (rules, code) => (hasCapitals(rules) ? code.toUpperCase() : code);

/** @type {(rules: Rules, symbol: string, mark?: Mark) => HTMLElement} */
export const tile = (rules, symbol, mark) =>
  h(
    "span",
    {
      class: "tile",
      "data-symbol": symbol,
      "data-mark": mark,
      "data-colour": colourOf(rules, symbol),
      "data-named": hasNamedSymbols(rules),
    },
    symbol,
  );

/** @type {(rules: Rules, text?: string) => HTMLElement} */
export const blankTile = (rules, text) =>
  h("span", { class: "tile blank", "data-named": hasNamedSymbols(rules) }, text);

/** @type {(length: number, size?: "small" | "large") => HTMLElement} */
export const coveredTiles = (length, size) =>
  h(
    "span",
    { class: `tiles ${size ?? ""}`, role: "img", "aria-label": t.board.hidden },
    times(length, () => h("span", { class: "tile covered" }, "?")),
  );

/**
 * A code for reading aloud: "0 1 2 3", and not "a hundred and twenty-three".
 * @type {(rules: Rules, code: string) => string}
 */
export const spell = (rules, code) => splitCode(rules, code).join(" ");

/**
 * How many keys or tiles go in a line, for lines that are as few and as even as they can be.
 * @type {(count: number, most: number) => number}
 */
export const columns = (count, most) => Math.ceil(count / Math.ceil(count / Math.max(Math.floor(most), 1)));

/**
 * Holds a code's tiles. Named ones all get the width of the longest name, so that places line up from row to row.
 * @type {(rules: Rules, attributes?: import("../lib/dom.js").Attributes, children?: HTMLElement[]) => HTMLElement}
 */
export function rack(rules, attributes = {}, children = []) {
  const looks = {
    dir: directionOf(rules),
    "data-wide": isWide(rules),
    "data-marks": rules.feedback === "marks",
    "data-capitals": hasCapitals(rules),
  };
  const element = h("span", { class: "tiles", ...looks, ...attributes }, children);
  if (!hasNamedSymbols(rules)) return element;
  // A tile's edges take a letter and a half, and a character that is not Latin, Greek or Cyrillic takes two.
  const longest = Math.max(...rules.symbols.map((name) => name.replace(/[\u0530-\u{10ffff}]/gu, "xx").length));
  const letters = 1.5 + Math.min(longest, LONGEST_UNBROKEN);
  element.style.setProperty("--letters", String(letters));
  element.style.setProperty("--places", String(columns(rules.length, LETTERS_IN_LINE.wide / letters)));
  element.style.setProperty("--narrow-places", String(columns(rules.length, LETTERS_IN_LINE.narrow / letters)));
  return element;
}

/**
 * @param {Rules} rules
 * @param {string} code
 * @param {"small" | "large"} [size]
 * @param {Counts} [score] if it has marks, the tiles show them
 */
export function tiles(rules, code, size, score) {
  const marks = marksOf(score);
  const label = score && marks ? `${spell(rules, code)}: ${t.score.full(score)}` : spell(rules, code);
  return rack(
    rules,
    { class: `tiles ${size ?? ""}`, role: "img", "aria-label": label },
    splitCode(rules, code).map((symbol, place) => tile(rules, symbol, marks?.[place])),
  );
}

/** @param {Mark} kind told apart by shape: a disc, a ring and a dot */
const peg = (kind) => h("span", { class: `peg ${kind}` });

/** @type {(length: number, score: Counts, rules?: Rules) => HTMLElement} */
export function pegs(length, score, rules) {
  const [{ bulls, cows }, marks] = [score, marksOf(score)];
  return h(
    "span",
    { class: "pegs", dir: marks && directionOf(rules), "data-placed": marks !== null, "aria-hidden": true },
    times(length, (place) => peg(marks?.[place] ?? (place < bulls ? "bull" : place < bulls + cows ? "cow" : "miss"))),
  );
}

/** @type {(rules: Rules, score: Counts, words?: string) => HTMLElement} */
export const scoreMark = (rules, score, words = t.score.full(score)) =>
  h(
    "span",
    { class: "score" },
    pegs(rules.length, score, rules),
    h("span", { class: marksOf(score) && "unseen" }, words),
  );

/**
 * A turn's cells in a row: its tiles, and then its score, unless they show it themselves.
 * @type {(rules: Rules, turn: Clue, size?: "small") => HTMLElement[]}
 */
export const scoredTiles = (rules, { guess, score }, size) => [
  tiles(rules, guess, size, score),
  ...(marksOf(score) ? [] : [scoreMark(rules, score)]),
];

/** @param {Rules} [rules] */
export function pegLegend(rules) {
  /** @type {(mark: Mark) => HTMLElement} */
  const sample = (mark) => h("span", { class: "tiles small" }, h("span", { class: "tile", "data-mark": mark }));
  const lines =
    rules?.feedback === "marks"
      ? /** @type {const} */ (["bull", "cow", "miss"]).map((mark) => [sample(mark), t.score.markMeans[mark]])
      : [[peg("bull"), t.score.bullMeans], ...(rules?.feedback === "bulls" ? [] : [[peg("cow"), t.score.cowMeans]])];
  return h(
    "ul",
    { class: "legend" },
    lines.map((line) => h("li", {}, line)),
  );
}
