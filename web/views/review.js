/** @file After a game: what each guess cost against the best one, and how lucky it was. */

import { listPresets, readGame, readReview } from "../api/games.js";
import { h } from "../lib/dom.js";
import { hashOf } from "../lib/route.js";
import { t } from "../text/index.js";
import { decimal, signed } from "../text/numbers.js";
import { candidateChart } from "../ui/chart.js";
import { actions, linkButton } from "../ui/controls.js";
import { card, heading } from "../ui/layout.js";
import { scoreMark, tiles } from "../ui/pieces.js";
import { titleOf } from "../ui/rules-fields.js";
import { shareResultButton } from "../ui/share.js";
import { sectionOf } from "./solo.js";

/** @import { ReviewedTurn, Rules } from "../api/types" */

/** Each grade, with the cost in guesses and the lost chance of winning in time that it allows. */
const GRADES = /** @type {const} */ ([
  ["best", 0.005, 0],
  ["good", 0.15, 0.02],
  ["loose", 0.5, 0.1],
  ["costly", Infinity, 1],
]);

/** @type {import("../lib/route.js").View} */
export async function reviewView({ id }) {
  const [game, { turns }, presets] = await Promise.all([readGame(id), readReview(id), listPresets()]);
  const title = titleOf(presets, game.rules);
  const top = heading(t.review.title, title, linkButton(t.review.back, hashOf(sectionOf(game), id), { icon: "left" }));
  const [first] = turns;
  if (!first) return h("div", { class: "stack" }, top, card(t.review.empty));

  const isProven = turns.every((turn) => turn.proven);
  const totals = h(
    "dl",
    { class: "figures totals" },
    figure(t.review.guesses, String(turns.length)),
    figure(t.review.totalCost, decimal(sum(turns.map((turn) => turn.guesses_lost))), isProven),
    figure(t.review.totalLuck, signed(sum(turns.map((turn) => turn.luck))), isProven),
  );
  const chart = candidateChart([first.remaining_before, ...turns.map((turn) => turn.remaining)]);
  const rows = turns.map((turn, index) => verdict(game.rules, turn, index + 1));
  return h(
    "div",
    { class: "review" },
    top,
    card(totals, chart, actions(shareResultButton(game, title))),
    card(h("ol", {}, rows), h("p", { class: "muted" }, t.review.help, !isProven && ` ${t.review.estimated}`)),
  );
}

/**
 * Unknown if any part is.
 * @param {(number | null)[]} parts
 */
const sum = (parts) => parts.reduce((total, part) => (total === null || part === null ? null : total + part), 0);

/** @type {(label: string, value: string, isProven?: boolean) => HTMLElement} */
const figure = (label, value, isProven = true) =>
  h("div", {}, h("dt", {}, label), h("dd", {}, !isProven && /\d/.test(value) && "≈", value));

/**
 * A guess that gives away chances is never the best, even if it saves guesses.
 * @param {number | null} cost
 * @param {number} chanceLost
 */
function gradeOf(cost, chanceLost) {
  if (cost === null && chanceLost <= 0) return "unknown";
  return GRADES.find(([, guesses, chance]) => (cost ?? 0) < guesses && chanceLost <= chance)?.[0] ?? "unknown";
}

/** @type {(rules: Rules, turn: ReviewedTurn, number: number) => HTMLElement} */
function verdict(rules, { guess, score, best, guesses_lost: cost, chance_lost: chance, luck, proven }, number) {
  const grade = gradeOf(cost, chance ?? 0);
  return h(
    "li",
    { class: "reviewed" },
    h(
      "div",
      { class: "row" },
      h("span", { class: "number" }, String(number)),
      tiles(rules, guess, "small"),
      scoreMark(rules, score),
      h("span", { class: "badge", "data-grade": grade }, t.review.grades[grade]),
    ),
    h(
      "dl",
      { class: "figures" },
      figure(t.review.best, grade === "best" ? guess : best.guess),
      figure(t.review.cost, decimal(cost), proven),
      figure(t.review.luck, signed(luck), proven),
    ),
  );
}
