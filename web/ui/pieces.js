/** @file The pieces of the game: tiles for symbols and pegs for scores. */

import { hasNamedSymbols, splitCode } from "../lib/codes.js";
import { h, times } from "../lib/dom.js";
import { t } from "../text/index.js";
import { colourOf } from "./colours.js";

/** @import { Rules } from "../api/types" */

/** @typedef {{ bulls: number, cows: number }} Counts */

const LETTERS_IN_LINE = { narrow: 43, wide: 53 };

/** A longer name breaks inside its tile, so that it does not cost every place a line. */
const LONGEST_UNBROKEN = 12;

/**
 * Whether a code needs a whole line, with its score below it.
 * @param {Rules} rules
 */
const isWide = (rules) => rules.length > 5 || hasNamedSymbols(rules);

/** @type {(rules: Rules, symbol: string) => HTMLElement} */
export const tile = (rules, symbol) =>
  h(
    "span",
    {
      class: "tile",
      "data-symbol": symbol,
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
  const element = h("span", { class: "tiles", "data-wide": isWide(rules), ...attributes }, children);
  if (!hasNamedSymbols(rules)) return element;
  // A tile's edges take a letter and a half, and a character that is not Latin, Greek or Cyrillic takes two.
  const longest = Math.max(...rules.symbols.map((name) => name.replace(/[\u0530-\u{10ffff}]/gu, "xx").length));
  const letters = 1.5 + Math.min(longest, LONGEST_UNBROKEN);
  element.style.setProperty("--letters", String(letters));
  element.style.setProperty("--places", String(columns(rules.length, LETTERS_IN_LINE.wide / letters)));
  element.style.setProperty("--narrow-places", String(columns(rules.length, LETTERS_IN_LINE.narrow / letters)));
  return element;
}

/** @type {(rules: Rules, code: string, size?: "small" | "large") => HTMLElement} */
export const tiles = (rules, code, size) =>
  rack(
    rules,
    { class: `tiles ${size ?? ""}`, role: "img", "aria-label": spell(rules, code) },
    splitCode(rules, code).map((symbol) => tile(rules, symbol)),
  );

/** @param {"bull" | "cow" | "miss"} kind told apart by shape: a disc, a ring and a dot */
const peg = (kind) => h("span", { class: `peg ${kind}` });

/** @type {(length: number, score: Counts) => HTMLElement} */
export const pegs = (length, { bulls, cows }) =>
  h(
    "span",
    { class: "pegs", "aria-hidden": true },
    times(length, (place) => peg(place < bulls ? "bull" : place < bulls + cows ? "cow" : "miss")),
  );

/** @type {(rules: Rules, score: Counts, words?: string) => HTMLElement} */
export const scoreMark = (rules, score, words = t.score.full(score)) =>
  h("span", { class: "score" }, pegs(rules.length, score), h("span", {}, words));

export const pegLegend = () =>
  h("ul", { class: "legend" }, h("li", {}, peg("bull"), t.score.bullMeans), h("li", {}, peg("cow"), t.score.cowMeans));
