/** @file Taking a seat in a duel: the fields that ask for one, and keeping it. */

import { h } from "../../lib/dom.js";
import { hashOf, markPlace } from "../../lib/route.js";
import { recall, remember } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { field } from "../../ui/controls.js";
import { attempt } from "../../ui/notices.js";
import { secretField } from "../../ui/rules-fields.js";
import { keepSeat } from "../shared/duel-news.js";
import { tellOfRecovery } from "../shell/alerts.js";

/** @import { Rules } from "../../api/types" */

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

/**
 * Asks for a seat, and keeps it even if the player has gone elsewhere by the time it comes.
 *
 * @param {() => Promise<import("../../api/duels.js").TakenSeat>} ask
 * @param {(hash: string) => void} navigate
 * @param {string} [after] the duel that it is the rematch of
 */
export const sitDown = (ask, navigate, after) =>
  attempt(async () => {
    const isStillHere = markPlace();
    const seat = await ask();
    keepSeat(seat, isStillHere(), after);
    if (!isStillHere()) return;
    navigate(hashOf("duel", seat.duel.id));
    if (seat.isRecovered) tellOfRecovery(seat);
  });
