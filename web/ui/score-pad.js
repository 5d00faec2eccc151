/** @file A button for every score that a guess can get. */

import { h, times } from "../lib/dom.js";
import { t } from "../text/index.js";
import { pegs } from "./pieces.js";

/** @import { Score } from "../api/types" */

/** @type {(length: number, onScore: (score: Score) => unknown) => HTMLElement} */
export function scorePad(length, onScore) {
  /** @type {(bulls: number, cows: number) => HTMLElement} */
  function key(bulls, cows) {
    const score = { bulls, cows, text: `${bulls}A${cows}B` };
    return h(
      "button",
      {
        type: "button",
        class: "key",
        "data-won": bulls === length,
        "aria-label": bulls === length ? null : t.score.full(score),
        onclick: () => onScore(score),
      },
      pegs(bulls + cows || 1, score),
      bulls === length ? t.solve.won : t.score.cows(cows),
    );
  }

  const rows = times(length + 1, (bulls) => {
    // With all but one symbol in place, the last has no other place to belong to.
    const mostCows = bulls === length - 1 ? 0 : length - bulls;
    const keys = times(mostCows + 1, (cows) => key(bulls, cows));
    return [h("b", { "aria-hidden": true }, t.score.bulls(bulls)), h("div", {}, keys)];
  });
  return h("div", { class: "score-pad", role: "group", "aria-label": t.solve.ask }, rows.flat());
}
