/** @file The pieces of the game: tiles for symbols and pegs for scores. */

import { hasNamedSymbols, splitCode } from "../lib/codes.js";
import { h, times } from "../lib/dom.js";
import { t } from "../text/index.js";
import { colourOf } from "./colours.js";

/** @import { Rules } from "../api/types" */

/** @typedef {{ bulls: number, cows: number }} Counts */

/**
 * Whether a code needs a whole line, with its score below it.
 * @param {Rules} rules
 */
export const isWide = (rules) => rules.length > 5 || hasNamedSymbols(rules);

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

/** @type {(rules: Rules, code: string, size?: "small" | "large") => HTMLElement} */
export const tiles = (rules, code, size) =>
  h(
    "span",
    { class: `tiles ${size ?? ""}`, "data-wide": isWide(rules), role: "img", "aria-label": spell(rules, code) },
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
