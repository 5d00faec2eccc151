/** @file What the scores so far imply: what can stand in each place, and why a code cannot be the secret. */

import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { colourOf } from "./colours.js";
import { directionOf, hasCapitals, inSentence, scoredTiles } from "./pieces.js";

/** @import { CandidatePage, Clue, RatedGuess, Rules } from "../api/types" */

/**
 * A column for each place, with the symbols that can still stand there.
 * @type {(rules: Rules, possible: CandidatePage["possible"]) => HTMLElement}
 */
export function possibleGrid(rules, possible) {
  const places = possible.map((counts, place) => {
    const symbols = rules.symbols.filter((symbol) => Object.hasOwn(counts, symbol));
    return h(
      "li",
      { "data-known": symbols.length === 1 },
      h("small", {}, String(place + 1)),
      symbols.map((symbol) => h("span", { "data-colour": colourOf(rules, symbol) }, symbol)),
    );
  });
  return h(
    "figure",
    { class: "possible" },
    h("figcaption", {}, t.reasons.possible),
    h("ol", { dir: directionOf(rules), "data-capitals": hasCapitals(rules) }, places),
  );
}

/**
 * The turn that rules a code out: as it was scored, and as it would have been with that code for the secret.
 * @type {(rules: Rules, turns: Clue[], code: string, objection: NonNullable<RatedGuess["ruled_out_by"]>) => HTMLElement}
 */
export function evidence(rules, turns, code, { turn, score }) {
  const played = /** @type {Clue} */ (turns[turn - 1]);
  /** @type {(label: string, clue: Clue) => HTMLElement} */
  const line = (label, clue) => h("div", {}, h("dt", {}, label), h("dd", {}, scoredTiles(rules, clue, "small")));
  return h(
    "dl",
    { class: "evidence" },
    line(t.reasons.scored(turn), played),
    line(t.reasons.wouldScore(inSentence(rules, code)), { guess: played.guess, score }),
  );
}
