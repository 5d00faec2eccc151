/** @file How a duel ended, with the ways on from there: its review, and a rematch. */

import { askRematch, declineRematch } from "../../api/duels.js";
import { fill, h, set } from "../../lib/dom.js";
import { isFull } from "../../lib/journal.js";
import { go, hashOf } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { commitmentCheck } from "../../ui/commitment.js";
import { actions, button, form, linkButton, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { isFocusLost, outcome } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { markTitle } from "../../ui/title.js";
import { checkRematch } from "../shared/duel-news.js";
import { nameOf, sideOf } from "./one-side.js";
import { entrantFields, sitDown } from "./take-seat.js";

/** @import { Duel } from "../../api/types" */

/**
 * @param {Duel} duel
 * @param {number | null} you
 * @param {AbortSignal} signal
 */
export function createEnding(duel, you, signal) {
  const { id, rules, winner, end_reason, turn_seconds } = duel;
  const token = recallEntry("seats", id)?.token ?? "";
  const canAsk = you !== null && isFull(duel);
  const after = recallEntry("journal", id)?.after;
  let latestCheck = 0;

  const news = h("p", { class: "turn", role: "status" });
  const ask = set(button(t.duel.rematch, playAgain, { kind: "primary", commits: true }), { hidden: !canAsk });
  const decline = set(
    button(t.duel.decline, () => attempt(refuse), { commits: true }),
    { hidden: true },
  );
  const onward = set(linkButton("", "", { kind: "primary" }), { hidden: true });
  signal.addEventListener("abort", () => markTitle("rematch", false));

  function verdict() {
    if (!isFull(duel)) return after ? t.duel.declined : t.duel.calledOff;
    if (winner === null) return t.duel.draw;
    if (you === null) return t.duel.winner(nameOf(duel, winner, you));
    return winner === you ? t.duel.won : t.duel.lost;
  }

  function playAgain() {
    const entrant = entrantFields(() => rules);
    const warning = turn_seconds !== null && h("p", { class: "muted" }, t.duel.rematchClock(turn_seconds));
    const send = () => sitDown(() => askRematch(id, token, entrant.read()), go, id);
    openDialog(
      t.duel.rematch,
      h("p", { class: "muted" }, t.duel.rematchHelp),
      form("stack", send, entrant.element, warning, submitButton(t.game.start)),
    );
  }

  async function refuse() {
    await declineRematch(id, token);
    await show(duel);
    if (isFocusLost()) ask.focus();
  }

  /** @param {Duel} reading */
  async function show(reading) {
    duel = reading;
    const thisCheck = ++latestCheck;
    const next = await checkRematch({ ...duel, you }, !signal.aborted).catch(() => undefined);
    if (next === undefined || thisCheck !== latestCheck || signal.aborted) return;
    const isSeated = next !== null && recallEntry("seats", next.id) !== undefined;
    const isOffered = next?.status === "waiting" && !isSeated;
    const isOn = next !== null && (isFull(next) || (next.status === "waiting" && isSeated));

    const text = next && !(isOn && isSeated) ? newsOf(next) : "";
    if (news.textContent !== text) fill(news, text);
    fill(
      set(onward, { hidden: !isOn, href: hashOf("duel", next?.id) }),
      isSeated ? t.duel.toRematch : t.duel.watchRematch,
    );
    ask.hidden = !canAsk || isOn;
    decline.hidden = !canAsk || !isOffered;
    markTitle("rematch", !decline.hidden);
  }

  /** @param {Duel} next in which the sides are swapped */
  function newsOf(next) {
    if (next.status === "waiting") return t.duel.wantsRematch(nameOf(duel, sideOf(next, 0).commitment ? 1 : 0, you));
    if (next.status === "playing") return t.duel.rematchBegun;
    return isFull(next) ? "" : t.duel.declined;
  }

  return {
    element: outcome(
      winner !== null && winner === you,
      verdict(),
      end_reason && isFull(duel) && h("p", {}, t.duel.reasons[end_reason]),
      news,
      actions(
        [ask, decline, onward],
        duel.sides.some((side) => side.turns.length > 0) &&
          linkButton(t.game.review, hashOf("duel-review", id), { icon: "chart" }),
        !isFull(duel) && after && linkButton(t.duel.lastDuel, hashOf("duel", after), { icon: "left" }),
      ),
      you !== null && commitmentCheck(sideOf(duel, 1 - you)),
    ),
    show,
  };
}
