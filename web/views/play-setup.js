/** @file The dialog that starts a game of "I guess", or sets a challenge for a friend. */

import { createGame } from "../api/games.js";
import { h } from "../lib/dom.js";
import { hashOf, linkTo } from "../lib/route.js";
import { t } from "../text/index.js";
import { choice, form, submitButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notices.js";
import { offer, rulesFields, secretField } from "../ui/rules-fields.js";
import { shareBox } from "../ui/share.js";
import { startGame } from "./solo.js";

/** @import { Game, Preset, Rules } from "../api/types" */

const MODES = /** @type {const} */ (["random", "daily", "adversary", "secret"]);

/** The player's own date: a day's puzzle begins at their midnight. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, "YYYY-MM-DD".length);
}

/** @type {(rules: Rules, secret: string) => Promise<void>} */
const challenge = (rules, secret) =>
  attempt(async () => {
    const game = await createGame({ rules, secret });
    const link = shareBox(t.share.link, linkTo(hashOf("play", game.id)));
    openDialog(t.play.challengeReady, h("p", { class: "muted" }, t.play.challengeHelp), link);
  });

/** @type {(presets: Preset[], current: Game) => void} */
export function openPlaySetup(presets, current) {
  const rules = rulesFields(presets, current.rules);
  const secret = secretField(rules.read);
  const mode = choice(
    t.play.mode,
    MODES.map((value) => ({ value, label: t.play.modes[value], help: t.play.modeHelp[value] })),
    current.source === "adversary" ? "adversary" : "random",
    (chosen) => offer(secret.element, chosen === "secret"),
  );
  const starters = {
    random: () => startGame({ rules: rules.read() }),
    daily: () => startGame({ rules: rules.read(), daily: today() }),
    adversary: () => startGame({ rules: rules.read(), adversary: true }),
    secret: () => challenge(rules.read(), secret.input.value),
  };
  const fields = [mode.element, offer(secret.element, false), rules.element, submitButton(t.game.start)];
  openDialog(
    t.game.newGame,
    form("stack", () => starters[mode.value](), fields),
  );
}
