/** @file The dialog that starts a game of "I guess", or sets a challenge for a friend. */

import { createGame } from "../../api/games.js";
import { joinCode, readTyped } from "../../lib/codes.js";
import { noteGame } from "../../lib/journal.js";
import { go, hashOf, markPlace } from "../../lib/route.js";
import { variantOf } from "../../lib/rules.js";
import { rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { choice, form, offer, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { attempt } from "../../ui/notices.js";
import { rulesFields, secretField } from "../../ui/rules-fields.js";
import { startGame } from "../shared/one-player-game.js";

/** @import { Game, Preset, Rules } from "../../api/types" */

const MODES = /** @type {const} */ (["random", "daily", "adversary", "secret"]);

/** @type {(rules: Rules, secret: string) => Promise<void>} */
async function setChallenge(rules, secret) {
  const isStillHere = markPlace();
  const game = await createGame({ rules, secret });
  noteGame(game, "challenge");
  rememberEntry("secrets", game.id, joinCode(game.rules, readTyped(game.rules, secret)));
  if (isStillHere()) go(hashOf("play", game.id));
}

/** @type {(presets: Preset[], current: Game) => void} */
export function openPlaySetup(presets, current) {
  const rules = rulesFields(presets, current.rules);
  const secret = secretField(rules.read);
  const mode = choice(
    t.play.mode,
    MODES.map((value) => ({ value, label: t.play.modes[value], help: t.play.modeHelp[value] })),
    current.source === "adversary" ? "adversary" : "random",
    (chosen) => {
      offer(secret.element, chosen === "secret");
      rules.setDaily(chosen === "daily");
    },
  );
  const starters = {
    random: () => startGame({ rules: rules.read() }),
    daily: async () =>
      go(hashOf("daily", "", `${variantOf(rules.read())}&hard_mode=${rules.read().hard_mode ?? "off"}`)),
    adversary: () => startGame({ rules: rules.read(), adversary: true }),
    secret: () => setChallenge(rules.read(), secret.input.value),
  };
  const fields = [mode.element, offer(secret.element, false), rules.element, submitButton(t.game.start)];
  openDialog(
    t.game.newGame,
    form("stack", () => attempt(() => starters[mode.value]()), fields),
  );
}
