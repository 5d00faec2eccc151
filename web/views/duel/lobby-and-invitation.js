/** @file The ways into a duel: starting one, and accepting an invitation or a rematch. */

import { askRematch, createDuel, declineRematch, joinDuel } from "../../api/duels.js";
import { h } from "../../lib/dom.js";
import { forgetOffers, noteSeen } from "../../lib/journal.js";
import { go, goInstead, hashOf, markPlace, NEW } from "../../lib/route.js";
import { CLASSIC } from "../../lib/rules.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { button, choice, form, linkButton, submitButton } from "../../ui/controls.js";
import { forgetForm, keepForm } from "../../ui/form-memory.js";
import { teach } from "../../ui/how-to-play.js";
import { figure, heading } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { summarise } from "../../ui/rules-text.js";
import { entrantFields, sitDown } from "./take-seat.js";

/**
 * @import { Entrant, TakenSeat } from "../../api/duels.js"
 * @import { Duel, Preset } from "../../api/types"
 */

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
    return seat;
  }
  const fields = [opponent, entrant, clock, rules].map(({ element }) => element);
  return h(
    "div",
    { class: "stack narrow" },
    heading(t.shell.sections.duel, t.duel.intro),
    linkButton(t.race.instead, hashOf("race", NEW), { icon: "flag" }),
    keepForm(
      "duel",
      form("card stack", () => sitDown(create, go), fields, submitButton(t.duel.create)),
    ),
  );
}

/** @type {(duel: Duel, title: string, invite: string) => HTMLElement} */
export const invitation = (duel, title, invite) =>
  offerOfSeat(duel, title, {
    headline: t.duel.invited(duel.sides[0]?.player),
    accept: (entrant) => joinDuel(duel.id, invite, entrant),
  });

/** @type {(duel: Duel, title: string, after: string, token: string) => HTMLElement} */
export function rematchOffer(duel, title, after, token) {
  async function decline() {
    const isStillHere = markPlace();
    await declineRematch(after, token);
    forgetOffers(after);
    if (isStillHere()) goInstead(hashOf("duel", after));
  }
  noteSeen(duel.id);
  return offerOfSeat(duel, title, {
    headline: t.duel.wantsRematch(duel.sides.find((side) => side.player)?.player ?? t.duel.them),
    accept: (entrant) => askRematch(after, token, entrant),
    after,
    refusal: button(t.duel.decline, () => attempt(decline), { kind: "quiet", commits: true }),
  });
}

/**
 * @param {Duel} duel
 * @param {string} title
 * @param {object} offer
 * @param {string} offer.headline
 * @param {(entrant: Entrant) => Promise<TakenSeat>} offer.accept
 * @param {string} [offer.after] the duel that it is the rematch of
 * @param {HTMLElement} [offer.refusal]
 */
function offerOfSeat({ id, rules, turn_seconds }, title, { headline, accept, after, refusal }) {
  const entrant = entrantFields(() => rules);
  async function join() {
    const seat = await accept(entrant.read());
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
  const fields = [terms, entrant.element, warning, submitButton(t.duel.join), refusal];
  const question = form("card stack", () => sitDown(join, goInstead, after), fields);
  const top = heading(headline, after ? t.duel.rematchHelp : t.duel.intro);
  return teach(rules, h("div", { class: "stack narrow" }, top, keepForm(id, question)));
}
