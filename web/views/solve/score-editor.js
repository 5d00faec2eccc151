/** @file Every turn of a game, with guesses and scores that can be changed together before they are used. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { actions, button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { scoreMark, tiles } from "../../ui/pieces.js";
import { markPicker, scoreMenu } from "../../ui/score-pad.js";

/** @import { Clue, Rules, Score, Suspect } from "../../api/types" */

/** A row of marks can be mended in dozens of ways. Those that change the fewest are offered. */
const MOST_FIXES = 3;

/**
 * @param {Rules} rules
 * @param {Clue[]} turns
 * @param {Suspect[] | null} suspects null unless the server has refused these turns
 * @param {object} options
 * @param {boolean} options.canUndo which dropping a turn and changing a guess both need
 * @param {(number: number, onGuess: (code: string) => void) => void} options.askGuess
 * @param {(turns: Clue[]) => void} options.onEdit
 * @param {(turns: Clue[]) => void} options.onApply
 * @param {() => void} options.onDiscard
 */
export function scoreSheet(rules, turns, suspects, { canUndo, askGuess, onEdit, onApply, onDiscard }) {
  const hasMarks = rules.feedback === "marks";
  const list = h("ol", { class: "sheet" }, turns.map(row));
  const apply = button(t.solve.apply, () => onApply(turns), { kind: "primary", commits: true });
  const takeBack = button(t.solve.dropLast, dropLast, { icon: "undo" });
  takeBack.disabled = turns.length === 0;

  /** @type {(index: number, score: Score) => Clue[]} */
  const withScore = (index, score) => turns.map((turn, other) => (other === index ? { ...turn, score } : turn));

  /** @param {Clue[]} edited */
  function edit(edited) {
    onEdit((turns = edited));
    // The suggestions were for the scores as they stood.
    suspects &&= [];
    for (const fixes of list.querySelectorAll(".suspect")) fixes.remove();
  }

  function dropLast() {
    edit(turns.slice(0, -1));
    list.lastElementChild?.remove();
    if (turns.length === 0) apply.focus();
    takeBack.disabled = turns.length === 0;
  }

  /** @type {(index: number, guess: string) => void} */
  function changeGuess(index, guess) {
    edit(turns.map((turn, other) => (other === index ? { ...turn, guess } : turn)));
    const control = fill(list, turns.map(row)).children[index]?.querySelector(".correct");
    if (control instanceof HTMLElement) control.focus();
  }

  /** @type {(turn: Clue, index: number) => HTMLElement} */
  function row({ guess, score }, index) {
    const onScore = (/** @type {Score} */ changed) => edit(withScore(index, changed));
    const name = t.solve.scoreOf(index + 1);
    const code = !hasMarks && tiles(rules, guess, "small");
    const onclick = () => askGuess(index + 1, (changed) => changeGuess(index, changed));
    const label = h("span", { class: "unseen" }, t.solve.changeGuessOf(index + 1));
    const suspect = suspects?.find(({ turn }) => turn === index + 1);
    return h(
      "li",
      {},
      h(
        "div",
        { class: "line" },
        h("span", { class: "number" }, String(index + 1)),
        hasMarks && markPicker(rules, { guess, score }, name, onScore),
        canUndo ? h("button", { type: "button", class: "correct", onclick }, code, icon("edit"), label) : code,
        !hasMarks && scoreMenu(rules, score, name, onScore),
      ),
      suspect && fixesFor(suspect),
    );
  }

  /** @param {Suspect} suspect */
  function fixesFor({ turn, guess, scores }) {
    const given = turns[turn - 1]?.score.text ?? "";
    const slips = (/** @type {Score} */ { text }) => [...text].filter((mark, place) => mark !== given[place]).length;
    const fitting = hasMarks ? [...scores].sort((a, b) => slips(a) - slips(b)).slice(0, MOST_FIXES) : scores;
    const fixes = fitting.map((score) =>
      h(
        "button",
        { type: "button", class: "button", "data-commits": true, onclick: () => onApply(withScore(turn - 1, score)) },
        hasMarks ? tiles(rules, guess, "small", score) : scoreMark(rules, score),
      ),
    );
    const label = (fitting.length < scores.length ? t.solve.nearest : t.solve.suspect)(turn);
    return h("div", { class: "suspect stack tight", role: "group", "aria-label": label }, label, actions(fixes));
  }

  return h(
    "div",
    { class: "contradiction stack" },
    h("h2", { tabindex: -1 }, icon("warning"), suspects ? t.solve.contradiction : t.solve.unfinished),
    h("p", {}, suspects ? (suspects.length > 0 ? t.solve.suspects : t.solve.noSuspects) : t.solve.unfinishedHelp),
    list,
    actions(apply, canUndo && takeBack, button(t.solve.back, onDiscard, { kind: "quiet", icon: "left" })),
  );
}
