/** @file A rated guess: its value, and how it splits the candidates, with a link onward for each score. */

import { h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { decimal, hedged, percent, whole } from "../../text/numbers.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { badge } from "../../ui/layout.js";
import { scoreMark, tiles } from "../../ui/pieces.js";

/** @import { Clue, RatedGuess, Rules, Score } from "../../api/types" */

/** Marks can split the candidates into hundreds of parts. The largest are shown first. */
const [FIRST_BRANCHES, MOST_BARS] = [8, 48];

/** @type {(tag: "i" | "a", share: number, attributes?: import("../../lib/dom.js").Attributes) => HTMLElement} */
function sized(tag, share, attributes) {
  const element = h(tag, attributes);
  element.style.setProperty("--share", String(share));
  return element;
}

/**
 * @param {Rules} rules
 * @param {RatedGuess} row
 * @param {object} options
 * @param {(turn: Clue) => string} options.onward
 * @param {Score | undefined} options.scored what it really got, if it was played
 * @param {string} [options.label]
 * @param {boolean} [options.isOpen]
 */
export function ratedGuess(rules, row, { onward, scored, label, isOpen }) {
  const { guess, parts, proven, alike, expected_guesses: expected, guesses_lost: lost, win_chance: chance } = row;
  const sizes = parts.map((part) => part.remaining);
  const bySize = [...parts].sort((a, b) => b.remaining - a.remaining);
  const hasMarks = rules.feedback === "marks";

  /** @param {RatedGuess["parts"][number]} part */
  function branch({ score, remaining }) {
    const link = sized("a", remaining / Math.max(...sizes), {
      href: onward({ guess, score }),
      "data-scored": score.text === scored?.text,
    });
    link.append(hasMarks ? tiles(rules, guess, "small", score) : scoreMark(rules, score), h("b", {}, whole(remaining)));
    return h("li", {}, link);
  }

  const first = hasMarks
    ? bySize.filter(({ score }, rank) => rank < FIRST_BRANCHES || score.text === scored?.text)
    : parts;
  const branches = h("ul", { class: "branches" }, first.map(branch));
  const more = button(t.analysis.allScores(parts.length), showAll, { kind: "quiet" });

  function showAll() {
    branches.append(...bySize.filter((part) => !first.includes(part)).map(branch));
    branches.children[first.length]?.querySelector("a")?.focus();
    more.remove();
  }

  const rest = bySize.slice(MOST_BARS).reduce((sum, part) => sum + part.remaining, 0);
  const facts = [
    row.is_candidate ? t.analysis.couldWin : t.analysis.cannotWin,
    row.ruled_out_by && t.analysis.ruledOut(row.ruled_out_by.turn),
    t.analysis.bits(row.bits),
    alike !== null && alike > 1 && t.analysis.alike(alike - 1),
  ];
  const summary = h(
    "summary",
    {},
    h("span", { class: "who" }, tiles(rules, guess, "small"), label && badge(label, "caution")),
    h(
      "span",
      { class: "value" },
      chance !== null && h("span", {}, h("b", {}, hedged(percent(chance), proven)), h("small", {}, t.analysis.toWin)),
      h(
        "span",
        {},
        h("b", {}, hedged(decimal(expected), proven)),
        h("small", {}, lost !== null && lost >= 0.005 ? t.analysis.behind(lost) : t.analysis.guesses),
      ),
    ),
    icon("right"),
    h(
      "span",
      { class: "split", role: "img", "aria-label": t.analysis.split(parts.length, Math.max(...sizes)) },
      bySize
        .slice(0, MOST_BARS)
        .map(({ score, remaining }) => sized("i", remaining, { "data-won": score.bulls === rules.length })),
      rest > 0 && sized("i", rest, { class: "rest" }),
    ),
  );
  return h(
    "li",
    {},
    h(
      "details",
      { class: "rated", open: isOpen },
      summary,
      h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
      branches,
      first.length < parts.length && more,
    ),
  );
}
