/** @file The field for the answer of a game played elsewhere, from which its scores are filled in. */

import { isProblem } from "../../api/http.js";
import { scoreGuess } from "../../api/solver.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { field, form, plainInput } from "../../ui/controls.js";
import { attempt } from "../../ui/notices.js";
import { describe } from "../../ui/problems.js";

/** @import { Clue, Rules } from "../../api/types" */

/**
 * @param {Rules} rules
 * @param {string} secret an answer that was given earlier, or empty
 * @param {() => Clue[]} currentTurns
 * @param {(turns: Clue[] | null) => void} onChange hears of the turns that an answer scores, or that it is withdrawn
 */
export function createAnswerForm(rules, secret, currentTurns, onChange) {
  const input = plainInput({ class: "code", required: true, value: secret, oninput: withdraw });
  const message = h("p", { class: "message", role: "status" });

  function withdraw() {
    secret = "";
    fill(message);
    onChange(null);
  }

  async function fillIn() {
    const [typed, turns] = [input.value, currentTurns()];
    try {
      // Scoring it against itself shows whether it is a legal secret, even with no guess to score.
      await scoreGuess(rules, typed, typed);
      const scored = [];
      for (const { guess } of turns) scored.push({ guess, score: await scoreGuess(rules, typed, guess) });
      if (input.value !== typed || currentTurns() !== turns) return;
      secret = typed;
      onChange(scored);
      fill(message, t.elsewhere.filled).classList.remove("refusal");
    } catch (error) {
      if (!isProblem(error, "invalid_code")) throw error;
      fill(message, describe(error, rules)).classList.add("refusal");
    }
  }

  const fields = [field(t.elsewhere.answer, input), h("button", { class: "button" }, t.elsewhere.fill)];
  return {
    element: h(
      "div",
      { class: "stack tight" },
      form("inline", () => attempt(fillIn), fields),
      message,
    ),
    /** Once it is given, it scores each new guess too. */
    secret: () => secret,

    /** A score that is changed by hand is no longer the answer's. */
    clear() {
      if (!secret) return;
      input.value = "";
      withdraw();
    },
  };
}
