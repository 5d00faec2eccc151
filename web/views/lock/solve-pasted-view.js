/** @file Solves a lock from elsewhere. It shows how each clue was read, so that a misreading can be seen. */

import { isProblem } from "../../api/http.js";
import { findSecrets } from "../../api/solver.js";
import { fill, h } from "../../lib/dom.js";
import { positionHash } from "../../lib/position.js";
import { t } from "../../text/index.js";
import { flagRows } from "../../ui/board.js";
import { actions, button, checkbox, field, form, linkButton, plainText, submitButton } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { keepForm } from "../../ui/form-memory.js";
import { focusOn, heading, outcome } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { tiles } from "../../ui/pieces.js";
import { clueList } from "./clue-list.js";
import { readClues } from "./read-clues.js";

/** @import { Clue, Rules } from "../../api/types" */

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

  function offerExample() {
    if (["", t.clues.example].includes(text.value.trim())) showExample();
    else askFirst(t.clues.replace, showExample);
  }

  const question = form(
    "card stack",
    () => attempt(solve),
    field(t.lock.clues, text, t.clues.help),
    repeats.element,
    actions(submitButton(t.hats.solve), button(t.clues.tryExample, offerExample, { kind: "quiet" })),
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
  const read = await readClues(text, repeats);
  if (Array.isArray(read)) return [setback(t.clues.unread, ...read)];
  const { rules, clues, captions } = read;
  const list = clueList(rules, clues);
  const leftOut = captions.map((caption) => h("p", { class: "muted" }, t.clues.leftOut(caption)));
  return [await verdict(rules, clues, list), h("h3", {}, t.clues.understood), list, ...leftOut];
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
