/** @file One player's guesses, rated: what each cost against the best one, and how lucky it was. */

import { nullOn } from "../../api/http.js";
import { reviewTurns } from "../../api/solver.js";
import { hasWords } from "../../lib/codes.js";
import { h } from "../../lib/dom.js";
import { positionHash } from "../../lib/position.js";
import { hashOf } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { decimal, hedged, percent, signed } from "../../text/numbers.js";
import { candidateChart } from "../../ui/chart.js";
import { actions, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { badge, figure } from "../../ui/layout.js";
import { inSentence, scoredTiles } from "../../ui/pieces.js";
import { evidence } from "../../ui/reasons.js";

/**
 * @import { ReviewedTurn, Rules } from "../../api/types"
 * @import { Route } from "../../lib/route.js"
 */

const [WORDS_MS, LONG_MS] = [4000, 8000];

/** Each grade, with the cost in guesses and the share of the chance to win in time that it may lose. */
const GRADES = /** @type {const} */ ([
  { name: "best", tone: undefined, guesses: 0.005, chance: 0 },
  { name: "good", tone: "plain", guesses: 0.15, chance: 0.02 },
  { name: "loose", tone: "caution", guesses: 0.5, chance: 0.1 },
  { name: "costly", tone: "alarm", guesses: Infinity, chance: 1 },
]);

/**
 * A guess can save guesses by giving away chances. That is no gain, and shows as the chance that it lost.
 * @param {ReviewedTurn} turn
 */
const costOf = ({ guesses_lost }) => (guesses_lost === null ? null : Math.max(guesses_lost, 0));

/** @param {ReviewedTurn} turn */
function gradeOf(turn) {
  const [cost, chanceLost] = [costOf(turn), turn.chance_lost];
  if (cost === null && chanceLost === null) return undefined;
  // To throw away one chance in a thousand is no small slip, if it is the only one.
  const share = chanceLost ? chanceLost / (chanceLost + (turn.win_chance ?? 0)) : 0;
  return GRADES.find(({ guesses, chance }) => (cost ?? 0) < guesses && share <= chance);
}

/**
 * The guess with the worst grade, and then the greatest loss, if any was not the best.
 * @param {ReviewedTurn[]} turns
 */
function worstOf(turns) {
  const rank = (/** @type {ReviewedTurn} */ turn) => GRADES.findIndex((grade) => grade === gradeOf(turn));
  const flawed = turns.filter((turn) => rank(turn) > 0);
  return flawed.sort(
    (a, b) => rank(b) - rank(a) || (b.chance_lost ?? 0) - (a.chance_lost ?? 0) || (costOf(b) ?? 0) - (costOf(a) ?? 0),
  )[0];
}

/**
 * The sum of the parts that are known, as a figure. It is an estimate if any is not, and left out if none is.
 * @type {(label: string, parts: (number | null)[], format: typeof decimal, isProven: boolean) => HTMLElement | false}
 */
function total(label, parts, format, isProven) {
  const known = parts.filter((part) => part !== null);
  const sum = known.reduce((all, part) => all + part, 0);
  return known.length > 0 && figure(label, hedged(format(sum), isProven && known.length === parts.length));
}

/** @param {ReviewedTurn[]} turns */
const areProven = (turns) => turns.every((turn) => turn.proven);

/**
 * A game's own review is a quick one. Where that leaves estimates, the address can ask for a longer search.
 * Words with marks get one unasked, as a few seconds most often prove every figure.
 * That search knows only the rules and the turns, so it cannot rate a turn in a race, or the adversary's games.
 *
 * @param {Route} route
 * @param {Rules} rules
 * @param {ReviewedTurn[]} quick at least one
 * @param {boolean} [isAdversary] whose scores are chosen, and owe nothing to luck
 */
export async function reviewSheet({ section, id, query }, rules, quick, isAdversary = false) {
  const canImprove = !isAdversary && !areProven(quick);
  const isLonger = query.get("think") === "longer";
  const isNearProof = hasWords(rules) && rules.feedback === "marks";
  const longer =
    canImprove &&
    (isLonger
      ? await reviewTurns(rules, quick, LONG_MS).catch(nullOn("invalid_api_key"))
      : isNearProof && (await reviewTurns(rules, quick, WORDS_MS).catch(() => null)));
  const turns = quick.map((turn, index) => {
    const again = longer ? longer[index] : undefined;
    return again?.guesses_left === turn.guesses_left ? again : turn;
  });
  // Against the adversary the figures are no estimates, but those of the shortest wins found.
  const isProven = isAdversary || areProven(turns);
  const worst = worstOf(turns);
  // In a duel, a secret that is found in time may only earn a draw.
  const [chanceName, chanceHelp] =
    section === "duel-review" ? [t.review.inTime, t.review.inTimeHelp] : [t.review.chance, t.review.chanceHelp];
  const shortestWin = turns[0]?.best.expected_guesses ?? null;
  const unrated = turns.flatMap((turn, index) => (turn.guesses_lost === null || turn.luck === null ? index + 1 : []));

  /** @type {(turn: ReviewedTurn, index: number) => HTMLElement} */
  function verdict(turn, index) {
    const { guess, best, ruled_out_by: objection, win_chance: chance, chance_lost: chanceLost } = turn;
    const proven = isProven || turn.proven;
    const [grade, cost] = [gradeOf(turn), costOf(turn)];
    const isFlawed = grade?.name !== "best";
    const figures = h(
      "dl",
      {},
      isFlawed &&
        best.guess !== guess &&
        figure(grade ? t.review.better : t.review.advised, inSentence(rules, best.guess)),
      isFlawed && cost !== null && cost >= GRADES[0].guesses && figure(t.review.cost, hedged(decimal(cost), proven)),
      chance !== null &&
        figure(
          chanceName,
          hedged(percent(chance), proven || turn.guesses_left === 1),
          !!chanceLost && ` (${t.review.chanceLost(percent(chanceLost))})`,
        ),
      !isAdversary && turn.luck !== null && figure(t.review.luck, hedged(signed(turn.luck), proven)),
    );
    const name = t.review.analyse(index + 1);
    const limit = turn.guesses_left === null ? null : index + turn.guesses_left;
    const href = positionHash({ ...rules, max_guesses: limit }, turns.slice(0, limit ?? undefined), index);
    return h(
      "li",
      { class: "reviewed", "data-worst": turn === worst },
      turn === worst && h("p", {}, icon("warning"), t.review.worst),
      h(
        "div",
        { class: "row" },
        h("span", { class: "number" }, String(index + 1)),
        scoredTiles(rules, turn, "small"),
        badge(t.review.grades[grade?.name ?? "unknown"], grade ? grade.tone : "plain"),
      ),
      h(
        "div",
        { class: "spread" },
        figures,
        h("a", { class: "button quiet square", href, "aria-label": name, title: name }, icon("tree")),
      ),
      objection &&
        h(
          "details",
          { class: "objection" },
          h("summary", {}, t.reasons.hadRuledOut(objection.turn)),
          evidence(rules, turns, guess, objection),
        ),
    );
  }

  const help = [
    isAdversary ? t.review.adversaryHelp : t.review.costHelp,
    turns.some((turn) => turn.win_chance !== null) && chanceHelp,
    !isAdversary && t.review.luckHelp,
    !isProven && t.review.estimated,
  ];
  return {
    summary: [
      h(
        "dl",
        { class: "figures totals" },
        figure(t.review.guesses, String(turns.length)),
        total(t.review.totalCost, turns.map(costOf), decimal, isProven),
        isAdversary
          ? shortestWin !== null && figure(t.review.shortestWin, String(shortestWin))
          : total(
              t.review.totalLuck,
              turns.map((turn) => turn.luck),
              signed,
              isProven,
            ),
      ),
      unrated.length > 0 && h("p", { class: "muted" }, t.review.unrated(unrated)),
      candidateChart([turns[0]?.remaining_before ?? 1, ...turns.map((turn) => turn.remaining)]),
    ],
    list: h("ol", {}, turns.map(verdict)),
    help: h(
      "div",
      { class: "stack tight" },
      h("p", { class: "muted" }, help.filter(Boolean).join(" ")),
      !isProven && !isLonger && actions(linkButton(t.analysis.longer, hashOf(section, id, `${query}&think=longer`))),
    ),
  };
}
