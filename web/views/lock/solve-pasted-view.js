/** @file Solves a lock from elsewhere. It shows how each clue was read, so that a misreading can be seen. */

import { isProblem } from "../../api/http.js";
import { findSecrets, understandTurns } from "../../api/solver.js";
import { fill, h } from "../../lib/dom.js";
import { positionHash } from "../../lib/position.js";
import { CLASSIC } from "../../lib/rules.js";
import { findClues, readTurns } from "../../lib/turns.js";
import { t } from "../../text/index.js";
import { flagRows } from "../../ui/board.js";
import { actions, button, checkbox, field, form, linkButton, plainText, submitButton } from "../../ui/controls.js";
import { keepForm } from "../../ui/form-memory.js";
import { focusOn, heading, outcome } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { tiles } from "../../ui/pieces.js";
import { describe } from "../../ui/problems.js";
import { clueList } from "./clue-list.js";

/**
 * @import { Clue, Rules } from "../../api/types"
 * @import { TypedTurn } from "../../lib/turns.js"
 */

const MOST_CLUES = 20;
const MOST_LISTED = 60;

/** @type {import("../../lib/route.js").View} */
export async function view() {
  const text = plainText({ rows: 7, required: true, autofocus: true, placeholder: t.clues.example });
  const repeats = checkbox(t.clues.repeats, false);
  const answer = h("div", { class: "card stack", hidden: true });
  let latestQuestion = 0;

  /** An answer belongs to the clues as they stood. */
  function forget() {
    latestQuestion++;
    answer.hidden = true;
  }

  async function solve() {
    forget();
    const thisQuestion = latestQuestion;
    const parts = await solveLock(text.value, repeats.input.checked);
    if (thisQuestion !== latestQuestion) return;
    answer.hidden = false;
    focusOn(fill(answer, parts));
  }

  function showExample() {
    text.value = t.clues.example;
    text.dispatchEvent(new Event("input", { bubbles: true }));
    attempt(solve);
  }

  const question = form(
    "card stack",
    () => attempt(solve),
    field(t.lock.clues, text, t.clues.help),
    repeats.element,
    actions(submitButton(t.hats.solve), button(t.clues.tryExample, showExample, { kind: "quiet" })),
  );
  question.addEventListener("input", forget);
  keepForm("clues", question);
  if (text.value) attempt(solve);
  return h("div", { class: "lock" }, heading(t.clues.title, t.clues.intro), question, answer);
}

/** @type {(title: string, ...lines: string[]) => HTMLElement} */
const setback = (title, ...lines) => outcome(false, title, ...lines.map((line) => h("p", {}, line)));

/** @type {(text: string, repeats: boolean) => Promise<HTMLElement[]>} */
async function solveLock(text, repeats) {
  const found = findClues(text);
  if (!found) return [setback(t.clues.unread, t.clues.help)];
  const plain = { ...CLASSIC, length: found.length, repeats };
  const typed = readTurns(plain, found.text);
  if (typed.length > MOST_CLUES) return [setback(t.clues.unread, t.clues.tooMany(MOST_CLUES))];
  const rules = { ...plain, free_guesses: !repeats && typed.some(({ guess }) => new Set(guess).size < guess.length) };

  // One at a time, as the server lets one client run only a few searches at once.
  /** @type {(Clue | string)[]} */
  const readings = [];
  for (const turn of typed) readings.push(await readClue(rules, turn, readings.length + 1));
  const faults = readings.filter((reading) => typeof reading === "string");
  if (faults.length > 0) return [setback(t.clues.unread, ...faults)];

  const clues = readings.filter((reading) => typeof reading !== "string");
  const list = clueList(rules, clues);
  return [await verdict(rules, clues, list), h("h3", {}, t.clues.understood), list];
}

/**
 * Gives the clue, or why it is not one. Each is read alone, as together they may contradict each other.
 * @type {(rules: Rules, turn: TypedTurn, number: number) => Promise<Clue | string>}
 */
async function readClue(rules, turn, number) {
  try {
    const [{ guess, score }] = /** @type {[Clue]} */ (/** @type {Clue[]} */ (await understandTurns(rules, [turn])));
    return { guess, score };
  } catch (error) {
    if (!isProblem(error, "invalid_code", "invalid_score", "ambiguous_score", "inconsistent_scores")) throw error;
    return t.clues.inClue(
      number,
      isProblem(error, "inconsistent_scores") ? t.problems.impossibleScore : describe(error),
    );
  }
}

/** @type {(rules: Rules, clues: Clue[], list: HTMLElement) => Promise<HTMLElement>} */
async function verdict(rules, clues, list) {
  try {
    const { remaining, candidates } = await findSecrets(rules, clues, MOST_LISTED);
    if (remaining === 1) return outcome(true, t.clues.one, tiles(rules, candidates[0] ?? "", "large"));
    return outcome(
      false,
      t.clues.several(remaining),
      h(
        "ul",
        { class: "codes" },
        [...candidates, ...(remaining > candidates.length ? ["…"] : [])].map((code) => h("li", {}, code)),
      ),
      linkButton(t.clues.bestNext, positionHash(rules, clues), { icon: "tree" }),
    );
  } catch (error) {
    if (!isProblem(error, "inconsistent_scores")) throw error;
    const suspects = (error.problem.suspects ?? []).map(({ turn }) => turn);
    flagRows(list, suspects);
    return setback(t.clues.none, t.clues.check(suspects), ...(rules.repeats ? [] : [t.clues.mayRepeat]));
  }
}
