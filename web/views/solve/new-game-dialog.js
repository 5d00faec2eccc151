/** @file The dialog that starts a game of "You guess". */

import { t } from "../../text/index.js";
import { choice, form, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { attempt } from "../../ui/notices.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { startGame } from "../shared/one-player-game.js";

/** @import { Game, Preset, Strategy } from "../../api/types" */

/** @type {(presets: Preset[], current: Game) => void} */
export function openSolveSetup(presets, current) {
  const rules = rulesFields(presets, current.rules);
  const names = /** @type {[Strategy, string][]} */ (Object.entries(t.rules.strategies));
  const options = names.map(([value, label]) => ({ value, label }));
  const strategy = choice(t.rules.strategy, options, current.strategy);
  const start = () => attempt(() => startGame({ guesser: "server", rules: rules.read(), strategy: strategy.value }));
  openDialog(t.game.newGame, form("stack", start, rules.element, strategy.element, submitButton(t.game.start)));
}
