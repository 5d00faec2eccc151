/** @file The button that opens the setup, which is fetched only then. */

import { t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { withPart } from "../../ui/notices.js";

/** @type {(presets: import("../../api/types").Preset[], current: import("../../api/types").Game) => HTMLElement} */
export function newGameButton(presets, current) {
  const open = () => withPart(import("./new-game-dialog.js"), ({ openPlaySetup }) => openPlaySetup(presets, current));
  return button(t.game.newGame, open, { icon: "plus" });
}
