/** @file Taking a seat in a duel: the fields that ask for one, and keeping it. */

import { h } from "../../lib/dom.js";
import { noteDuel } from "../../lib/journal.js";
import { hashOf, markPlace } from "../../lib/route.js";
import { recall, remember, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { field } from "../../ui/controls.js";
import { attempt } from "../../ui/notices.js";
import { secretField } from "../../ui/rules-fields.js";

/** @import { DuelSeat, Rules, Strategy } from "../../api/types" */

const LONGEST_NAME = 24;

/** @param {() => Rules} currentRules */
export function entrantFields(currentRules) {
  const name = h("input", { autocomplete: "nickname", maxlength: LONGEST_NAME, value: recall("name") });
  name.addEventListener("input", () => remember("name", name.value.trim()));
  const secret = secretField(currentRules);
  return {
    element: h("div", { class: "entrant" }, field(t.duel.name, name), secret.element),
    read: () => ({ secret: secret.input.value, player: name.value.trim() || null }),
  };
}

/** @type {(seat: DuelSeat, strategy: Strategy | undefined) => void} */
export function keepSeat({ duel, token, invite }, strategy) {
  rememberEntry("seats", duel.id, { token, invite, strategy });
  rememberEntry("latest", "duel", duel.id);
  noteDuel(duel, duel.you ?? 0, true);
}

/**
 * Asks for a seat, and keeps it even if the player has gone elsewhere by the time it comes.
 *
 * @param {() => Promise<DuelSeat & { strategy?: Strategy | undefined }>} ask
 * @param {(hash: string) => void} navigate
 */
export const sitDown = (ask, navigate) =>
  attempt(async () => {
    const isStillHere = markPlace();
    const seat = await ask();
    keepSeat(seat, seat.strategy);
    if (isStillHere()) navigate(hashOf("duel", seat.duel.id));
  });
