/** @file A button for every score that a guess can get. */

import { h } from "../lib/dom.js";
import { scoreRows } from "../lib/scores.js";
import { t } from "../text/index.js";
import { pegs } from "./pieces.js";

/** @import { Score } from "../api/types" */

/** @type {(length: number, onScore: (score: Score) => unknown) => HTMLElement} */
export function scorePad(length, onScore) {
  /** @param {Score} score */
  function key(score) {
    const isWin = score.bulls === length;
    return h(
      "button",
      {
        type: "button",
        class: "key",
        "data-commits": true,
        "data-won": isWin,
        "aria-label": isWin ? null : t.score.full(score),
        onclick: () => onScore(score),
      },
      pegs(score.bulls + score.cows || 1, score),
      isWin ? t.solve.won : t.score.cows(score.cows),
    );
  }

  const rows = scoreRows(length).flatMap((scores, bulls) => [
    h("b", { "aria-hidden": true }, t.score.bulls(bulls)),
    h("div", {}, scores.map(key)),
  ]);
  return h("div", { class: "score-pad", role: "group", "aria-label": t.solve.ask }, rows);
}
