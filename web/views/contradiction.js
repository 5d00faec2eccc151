/** @file Scores that no secret fits: which turn could be the slip, and a button for each fix. */

import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { actions, button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { scoreMark, tiles } from "../ui/pieces.js";

/** @import { Rules, Score, Suspect } from "../api/types" */

/**
 * @param {object} options
 * @param {Rules} options.rules
 * @param {Score[]} options.given every score, the refused one included
 * @param {Suspect[]} options.suspects
 * @param {(turn: number, score: Score) => void} options.onFix
 * @param {() => void} options.onBack
 */
export function contradiction({ rules, given, suspects, onFix, onBack }) {
  /** @param {Suspect} suspect */
  function fixesFor({ turn, guess, scores }) {
    const label = t.solve.suspect(turn, t.score.full(/** @type {Score} */ (given[turn - 1])));
    const fixes = scores.map((score) =>
      h("button", { type: "button", class: "button", onclick: () => onFix(turn, score) }, scoreMark(rules, score)),
    );
    return h(
      "div",
      { class: "suspect stack tight", role: "group", "aria-label": label },
      h("p", {}, tiles(rules, guess, "small"), label),
      actions(fixes),
    );
  }

  return h(
    "div",
    { class: "contradiction stack" },
    h("h2", { tabindex: -1 }, icon("warning"), t.solve.contradiction),
    h("p", {}, suspects.length > 0 ? t.solve.suspects : t.solve.noSuspects),
    suspects.map(fixesFor),
    actions(button(t.solve.back, onBack, { kind: "quiet", icon: "left" })),
  );
}
