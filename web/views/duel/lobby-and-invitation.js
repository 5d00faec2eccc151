/** @file The two ways into a duel: starting one, and accepting an invitation. */

import { createDuel, joinDuel } from "../../api/duels.js";
import { h } from "../../lib/dom.js";
import { go, goInstead } from "../../lib/route.js";
import { CLASSIC } from "../../lib/rules.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { choice, form, submitButton } from "../../ui/controls.js";
import { forgetForm, keepForm } from "../../ui/form-memory.js";
import { figure, heading } from "../../ui/layout.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { summarise } from "../../ui/rules-text.js";
import { entrantFields, sitDown } from "./take-seat.js";

/** @import { Duel, Preset } from "../../api/types" */

const STRATEGIES = /** @type {const} */ (["beginner", "casual", "first-candidate", "optimal"]);
const TURN_SECONDS = [30, 60, 120, null];

/** @param {number | null} seconds */
const clockText = (seconds) => (seconds ? t.duel.seconds(seconds) : t.duel.noClock);

/** @param {Preset[]} presets */
export function lobby(presets) {
  const opponent = choice(
    t.duel.opponent,
    [undefined, ...STRATEGIES].map((value) => ({ value, ...t.duel.opponents[value ?? "human"] })),
    undefined,
  );
  opponent.element.classList.add("opponents");
  const rules = rulesFields(presets, recallEntry("rules", "duel") ?? CLASSIC);
  const clock = choice(
    t.duel.clock,
    TURN_SECONDS.map((value) => ({ value, label: clockText(value) })),
    null,
  );
  const entrant = entrantFields(rules.read);

  async function create() {
    const strategy = opponent.value;
    const settings = { ...entrant.read(), rules: rules.read(), turn_seconds: clock.value };
    const seat = await createDuel(strategy ? { ...settings, opponent: "server", strategy } : settings);
    rememberEntry("rules", "duel", seat.duel.rules);
    forgetForm("duel");
    return { ...seat, strategy };
  }
  const fields = [opponent, entrant, clock, rules].map(({ element }) => element);
  return h(
    "div",
    { class: "stack narrow" },
    heading(t.shell.sections.duel, t.duel.intro),
    keepForm(
      "duel",
      form("card stack", () => sitDown(create, go), fields, submitButton(t.duel.create)),
    ),
  );
}

/** @type {(duel: Duel, title: string, invite: string) => HTMLElement} */
export function invitation({ id, rules, sides, turn_seconds }, title, invite) {
  const entrant = entrantFields(() => rules);
  async function join() {
    const seat = await joinDuel(id, invite, entrant.read());
    forgetForm(id);
    return seat;
  }
  const terms = h(
    "dl",
    { class: "figures terms" },
    figure(title, summarise(rules)),
    figure(t.rules.limit, String(rules.max_guesses ?? t.rules.noLimit)),
    figure(t.duel.clock, clockText(turn_seconds)),
  );
  const warning = turn_seconds !== null && h("p", { class: "muted" }, t.duel.clockStarts);
  return h(
    "div",
    { class: "stack narrow" },
    heading(t.duel.invited(sides[0]?.player), t.duel.intro),
    keepForm(
      id,
      form("card stack", () => sitDown(join, goInstead), terms, entrant.element, warning, submitButton(t.duel.join)),
    ),
  );
}
