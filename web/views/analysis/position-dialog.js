/** @file The dialog that sets up a position: its rules, and turns that are typed or pasted. */

import { isProblem } from "../../api/http.js";
import { understandTurns } from "../../api/solver.js";
import { positionHash } from "../../lib/position.js";
import { go } from "../../lib/route.js";
import { readTurns } from "../../lib/turns.js";
import { t } from "../../text/index.js";
import { field, form, plainText, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { attempt, notify } from "../../ui/notices.js";
import { describe } from "../../ui/problems.js";
import { rulesFields } from "../../ui/rules-fields.js";

/** @import { Clue, Preset, Rules } from "../../api/types" */

/** @type {(presets: Preset[], initial: Rules, turns: Clue[], at: number) => void} */
export function openPositionSetup(presets, initial, turns, at) {
  const text = plainText({ rows: 5, autofocus: true, placeholder: "0123 0A1B\n4567 1A1B" });
  const unchanged = (text.value = turns.map(({ guess, score }) => `${guess} ${score.text}`).join("\n"));
  const fields = rulesFields(presets, initial);

  async function analyse() {
    const rules = fields.read();
    try {
      const line = await understandTurns(rules, readTurns(rules, text.value).map(withGuess));
      if (text.isConnected) go(positionHash(rules, line, text.value === unchanged ? at : line.length));
    } catch (error) {
      const index =
        isProblem(error, "invalid_code", "invalid_score", "ambiguous_score") && error.problem.field?.match(/\d+/);
      if (!index) throw error;
      notify(t.analysis.inTurn(Number(index[0]) + 1, describe(error, rules)));
    }
  }
  const turnsField = field(t.analysis.turns, text, t.analysis.turnsHelp);
  openDialog(
    t.analysis.setUp,
    form("stack", () => attempt(analyse), turnsField, fields.element, submitButton(t.analysis.analyse)),
  );
}

/**
 * Where no guess was found, the server may yet read one in the first word, such as "零一二三", or say what is wrong with it.
 * @param {import("../../lib/turn-line.js").Line} line
 */
function withGuess(line) {
  const [guess = "", ...score] = line.text.split(/\s+/);
  return line.size > 0 ? line : { guess, score: score.join(" ") };
}
