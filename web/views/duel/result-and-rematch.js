/** @file How a duel ended, with the ways on from there: its review, and a rematch. */

import { askRematch, readDuel } from "../../api/duels.js";
import { isTransient } from "../../api/http.js";
import { fill, h } from "../../lib/dom.js";
import { go, hashOf } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { commitmentCheck } from "../../ui/commitment.js";
import { actions, button, form, linkButton, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { outcome } from "../../ui/layout.js";
import { nameOf, sideOf } from "./one-side.js";
import { entrantFields, sitDown } from "./take-seat.js";

/**
 * @import { Duel } from "../../api/types"
 * @import { Seat } from "../../lib/storage.js"
 */

/**
 * @param {Duel} duel
 * @param {number | null} you
 * @param {Seat | undefined} seat
 */
export function createEnding(duel, you, seat) {
  const { id, rules, winner, end_reason } = duel;
  const offer = h("p", { class: "turn", role: "status" });
  const hadOpponent = duel.sides.every((side) => side.commitment !== null);
  const rematch =
    seat && hadOpponent && button(t.duel.rematch, () => playAgain(seat), { kind: "primary", commits: true });
  /** @type {string | null} */
  let next = null;

  function verdict() {
    if (winner === null) return t.duel.draw;
    if (you === null) return t.duel.winner(nameOf(duel, winner, you));
    return winner === you ? t.duel.won : t.duel.lost;
  }

  /** @param {Seat} seat */
  function playAgain({ token, strategy }) {
    if (next && recallEntry("seats", next)) return go(hashOf("duel", next));
    const entrant = entrantFields(() => rules);
    const ask = async () => ({ ...(await askRematch(id, token, entrant.read())), strategy });
    openDialog(
      t.duel.rematch,
      h("p", { class: "muted" }, t.duel.rematchHelp),
      form("stack", () => sitDown(ask, go), entrant.element, submitButton(t.game.start)),
    );
  }

  return {
    element: outcome(
      winner !== null && winner === you,
      verdict(),
      end_reason && h("p", {}, t.duel.reasons[end_reason]),
      offer,
      actions(
        rematch,
        duel.sides.some((side) => side.turns.length > 0) &&
          linkButton(t.game.review, hashOf("duel-review", id), { icon: "chart" }),
      ),
      you !== null && commitmentCheck(sideOf(duel, 1 - you)),
    ),

    /**
     * A duel goes on naming a rematch that has been cancelled, so only the rematch itself can tell.
     * @param {Duel} reading
     */
    async show(reading) {
      next = reading.rematch;
      if (!next || !rematch || you === null) return;
      if (recallEntry("seats", next)) return void fill(rematch, t.duel.toRematch);
      const offered = await readDuel(next).catch((error) => (isTransient(error) ? undefined : null));
      const text = offered?.status === "waiting" ? t.duel.wantsRematch(nameOf(duel, 1 - you, you)) : "";
      if (offered !== undefined && offer.textContent !== text) fill(offer, text);
    },
  };
}
