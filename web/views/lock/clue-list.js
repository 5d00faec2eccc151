/** @file A lock's clues, as rows of a board. */

import { h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { scoreMark, tiles } from "../../ui/pieces.js";

/** @type {(rules: import("../../api/types").Rules, clues: import("../../api/types").Clue[]) => HTMLElement} */
export function clueList(rules, clues) {
  const rows = clues.map(({ guess, score }, index) =>
    h(
      "li",
      { class: "row" },
      h("span", { class: "number" }, String(index + 1)),
      tiles(rules, guess),
      scoreMark(rules, score, t.lock.clue(score)),
    ),
  );
  return h("ol", { class: "board clues", "aria-label": t.lock.clues }, rows);
}
