/** @file Where the player gives a score: a button for each that counts, or tiles to tap for marks. */

import { splitCode } from "../lib/codes.js";
import { h, set, times } from "../lib/dom.js";
import { MARKS, marksOf, scoreOfMarks, scoreRows } from "../lib/scores.js";
import { t } from "../text/index.js";
import { actions, button } from "./controls.js";
import { withdrawRetry } from "./notices.js";
import { pegs, rack, tile } from "./pieces.js";

/** @import { Clue, Rules, Score } from "../api/types" */

/**
 * The score of a guess in which nothing is right.
 * @type {(rules: Rules) => Score}
 */
export const allMisses = (rules) =>
  rules.feedback === "marks"
    ? scoreOfMarks(times(rules.length, () => "miss"))
    : /** @type {Score} */ (scoreRows(rules)[0]?.[0]);

/**
 * A guess's tiles, as buttons that go from a miss to yellow to green.
 * @type {(rules: Rules, turn: Clue, label: string, onChange: (score: Score) => void) => HTMLElement}
 */
export function markPicker(rules, { guess, score }, label, onChange) {
  const marks = marksOf(score) ?? [];
  const controls = splitCode(rules, guess).map((symbol, place) => {
    const face = tile(rules, symbol);
    const control = h("button", { type: "button", onclick: advance }, face);

    function draw() {
      const mark = marks[place] ?? "miss";
      set(face, { "data-mark": mark });
      return set(control, { "aria-label": t.board.marked(symbol, t.score.marks[mark]) });
    }
    function advance() {
      marks[place] = MARKS[MARKS.indexOf(marks[place] ?? "miss") + 1] ?? "miss";
      draw();
      onChange(scoreOfMarks(marks));
    }
    return draw();
  });
  return rack(rules, { class: "tiles picker", role: "group", "aria-label": label }, controls);
}

/** @type {(rules: Rules, score: Score, label: string, onChange: (score: Score) => void) => HTMLElement} */
export function scoreMenu(rules, score, label, onChange) {
  const scores = scoreRows(rules).flat();
  const options = scores.map((each) => h("option", { selected: each.text === score.text }, t.score.full(each)));
  const menu = h("select", { "aria-label": label }, options);
  return set(menu, { onchange: () => onChange(scores[menu.selectedIndex] ?? score) });
}

/** @type {(rules: Rules, turn: Clue, onScore: (score: Score) => unknown) => HTMLElement} */
function markPad(rules, turn, onScore) {
  let { score } = turn;
  const picker = markPicker(rules, turn, t.solve.ask, (changed) => {
    score = changed;
    withdrawRetry();
  });
  const won = () => onScore(scoreOfMarks(times(rules.length, () => "bull")));
  return h(
    "div",
    { class: "stack tight mark-pad" },
    picker,
    h("p", { class: "muted" }, t.solve.tapTiles),
    actions(
      button(t.solve.useMarks, () => onScore(score), { kind: "primary", commits: true }),
      button(t.solve.won, won, { commits: true }),
    ),
  );
}

/**
 * @param {Rules} rules
 * @param {Clue} turn under marks, the tiles and how they start
 * @param {(score: Score) => unknown} onScore
 */
export function scorePad(rules, turn, onScore) {
  if (rules.feedback === "marks") return markPad(rules, turn, onScore);

  /** @type {(score: Score, label: string) => HTMLElement} */
  function key(score, label) {
    const isWin = score.bulls === rules.length;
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
      isWin ? t.solve.won : label,
    );
  }

  /** @type {(scores: Score[], labelOf: (score: Score) => string) => HTMLElement} */
  const keys = (scores, labelOf) =>
    h(
      "div",
      {},
      scores.map((score) => key(score, labelOf(score))),
    );
  const rows =
    rules.feedback === "bulls"
      ? keys(scoreRows(rules).flat(), t.score.full)
      : scoreRows(rules).flatMap((scores, bulls) => [
          h("b", { "aria-hidden": true }, t.score.bulls(bulls)),
          keys(scores, ({ cows }) => t.score.cows(cows)),
        ]);
  return h("div", { class: "score-pad", role: "group", "aria-label": t.solve.ask }, rows);
}
