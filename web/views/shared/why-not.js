/** @file The dialog that says why a code cannot be the secret of a game. Asking costs no turn. */

import { isProblem } from "../../api/http.js";
import { analyze } from "../../api/solver.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { field, form, plainInput, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { attempt } from "../../ui/notices.js";
import { inSentence } from "../../ui/pieces.js";
import { describe } from "../../ui/problems.js";
import { evidence } from "../../ui/reasons.js";

/** @import { Game, RatedGuess } from "../../api/types" */

/** @type {(game: Game, code: string) => Promise<HTMLElement[]>} */
async function verdict({ rules, turns: played }, code) {
  const turns = played.map(({ guess, score }) => ({ guess, score }));
  try {
    const { guesses } = await analyze({ rules, turns, guesses: [code], think_ms: 0 });
    const { guess, is_candidate: isCandidate, ruled_out_by: objection } = /** @type {RatedGuess} */ (guesses[0]);
    const named = inSentence(rules, guess);
    if (!objection) return [h("b", {}, isCandidate ? t.reasons.fits(named) : t.reasons.neverSecret(named))];
    return [h("b", {}, t.reasons.ruledOut(named, objection.turn)), evidence(rules, turns, guess, objection)];
  } catch (error) {
    if (!isProblem(error, "invalid_code", "invalid_api_key")) throw error;
    return [h("p", { class: "refusal" }, error.problem.status === 401 ? t.problems.closed : describe(error, rules))];
  }
}

/** @type {(currentGame: () => Game, code: string) => void} */
export function openWhyNot(currentGame, code) {
  const input = plainInput({ class: "code", required: true, autofocus: true, value: code });
  const answer = h("div", { class: "stack tight", role: "status" });
  input.addEventListener("input", () => fill(answer));

  async function ask() {
    const asked = input.value;
    const parts = await verdict(currentGame(), asked);
    if (input.value === asked) fill(answer, parts);
  }
  const question = form("inline", () => attempt(ask), field(t.reasons.question, input), submitButton(t.reasons.ask));
  openDialog(t.reasons.whyNot, question, answer);
  input.select();
  if (code) attempt(ask);
}
