/** @file The two ways to a seat in a duel: starting one, and accepting an invitation. */

import { createDuel, joinDuel } from "../api/duels.js";
import { h } from "../lib/dom.js";
import { go, hashOf } from "../lib/route.js";
import { recallEntry, rememberEntry } from "../lib/storage.js";
import { t } from "../text/index.js";
import { choice, form, submitButton } from "../ui/controls.js";
import { heading } from "../ui/layout.js";
import { attempt } from "../ui/notices.js";
import { rulesFields, secretField, summarise } from "../ui/rules-fields.js";

/** @import { Duel, DuelSeat, Preset } from "../api/types" */

const OPPONENTS = /** @type {const} */ ({
  human: { opponent: "human" },
  casual: { opponent: "server", strategy: "casual" },
  perfect: { opponent: "server", strategy: "optimal" },
});
const TURN_SECONDS = [30, 60, 120, null];

/** @param {DuelSeat} seat */
function sitDown({ duel, token, invite }) {
  rememberEntry("seats", duel.id, { token, invite });
  rememberEntry("latest", "duel", duel.id);
  rememberEntry("rules", "duel", duel.rules);
  go(hashOf("duel", duel.id));
}

/** @param {Preset[]} presets */
export function lobby(presets) {
  const kinds = /** @type {(keyof typeof OPPONENTS)[]} */ (Object.keys(OPPONENTS));
  const opponent = choice(
    t.duel.opponent,
    kinds.map((value) => ({ value, label: t.duel.opponents[value], help: t.duel.opponentHelp[value] })),
    "human",
  );
  const rules = rulesFields(presets, recallEntry("rules", "duel") ?? /** @type {Preset} */ (presets[0]).rules);
  const clock = choice(
    t.duel.clock,
    TURN_SECONDS.map((value) => ({ value, label: value ? t.duel.seconds(value) : t.rules.noLimit })),
    null,
  );
  const secret = secretField(rules.read);

  function create() {
    const settings = { rules: rules.read(), secret: secret.input.value, turn_seconds: clock.value };
    attempt(async () => sitDown(await createDuel({ ...settings, ...OPPONENTS[opponent.value] })));
  }
  const fields = [opponent, rules, clock, secret].map(({ element }) => element);
  return h(
    "div",
    { class: "stack narrow" },
    heading(t.shell.sections.duel, t.duel.intro),
    form("card stack", create, fields, submitButton(t.duel.create)),
  );
}

/** @type {(duel: Duel, title: string, invite: string) => HTMLElement} */
export function invitation({ id, rules }, title, invite) {
  const secret = secretField(() => rules);
  const join = () => attempt(async () => sitDown(await joinDuel(id, invite, secret.input.value)));
  return h(
    "div",
    { class: "stack narrow" },
    heading(t.duel.invited, t.duel.intro),
    form(
      "card stack",
      join,
      h("h2", {}, title),
      h("p", { class: "muted" }, summarise(rules)),
      secret.element,
      submitButton(t.duel.join),
    ),
  );
}
