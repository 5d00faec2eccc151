/** @file A duel's two boards, kept up to date, for either side or for a spectator. */

import { cancelDuel, duelSource, resignDuel, sendDuelGuess } from "../../api/duels.js";
import { fill, h } from "../../lib/dom.js";
import { isFull, noteDuel, noteGone } from "../../lib/journal.js";
import { goInstead, hashOf, linkTo, markPlace, NEW } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { dimTiles } from "../../ui/board.js";
import { createClock } from "../../ui/clock.js";
import { createComposer } from "../../ui/composer.js";
import { actions, linkButton } from "../../ui/controls.js";
import { closeDialog, giveUpButton } from "../../ui/dialog.js";
import { teach } from "../../ui/how-to-play.js";
import { badge, focusOn, heading, isFocusLost } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { pegLegend } from "../../ui/pieces.js";
import { summarise } from "../../ui/rules-text.js";
import { shareBox } from "../../ui/share.js";
import { markTitle } from "../../ui/title.js";
import { hold } from "../shared/sync-with-server.js";
import { createSide, nameOf, sideOf } from "./one-side.js";
import { createEnding } from "./result-and-rematch.js";

/**
 * @import { Duel } from "../../api/types"
 * @import { Seat } from "../../lib/storage.js"
 */

/** @type {(opened: Duel, title: string, signal: AbortSignal) => HTMLElement} */
export function arena(opened, title, signal) {
  // Later readings show what a spectator sees, so what only a seat sees is kept from the first.
  const { id, rules, you } = opened;
  const seat = recallEntry("seats", id);
  const [near, far] = [you ?? 0, 1 - (you ?? 0)];
  const ownSecret = sideOf(opened, near).secret;

  const [nearSide, farSide] = [createSide(rules), createSide(rules)];
  const status = h("p", { role: "status" });
  const connection = h("p", { class: "refusal", role: "status" });
  const clock = createClock(signal);
  const banner = h("div", { class: "card stack tight banner" });
  const player = seat && createPlayer(seat);
  /** @type {Duel["status"] | null} */
  let stage = null;
  /** @type {ReturnType<typeof createEnding> | null} */
  let ending = null;

  const held = hold(opened, {
    source: duelSource(id),
    signal,
    turnsOf: (duel) => sideOf(duel, near).turns,
    show,
    onReading,
    note: (duel) => you !== null && noteDuel(duel, you, !signal.aborted),
    // After the end, a friend may still offer a rematch.
    isFinal: (duel) => duel.status === "finished" && (!isFull(duel) || seat?.strategy !== undefined),
    onConnection(isUp) {
      const isTimed = held.current().seconds_left !== null;
      fill(connection, !isUp && [t.shell.reconnecting, isTimed && h("small", {}, t.duel.outage)]);
      if (!isUp) clock.stop();
    },
  });
  if (player) nearSide.element.append(held.unsent.element, player.element);
  signal.addEventListener("abort", () => markTitle("arena", false));

  /** @param {Seat} seat */
  function createPlayer({ token }) {
    const composer = createComposer({
      rules,
      gameId: `${id}/${near}`,
      signal,
      onSubmit: (guess) => held.play({ guess }, (duel) => sendDuelGuess(duel, token, guess)),
      onCross: () => dimTiles(nearSide.board, composer.crossed),
    });
    const giveUp = giveUpButton(() => {
      // Or an unsent guess would be played for a player who no longer wants it.
      composer.clear();
      attempt(() => held.resign(() => resignDuel(id, token)));
    });
    return { composer, element: h("div", { class: "stack tight controls" }, composer.element, actions(giveUp)) };
  }

  /** @param {Seat} seat */
  function waitingRoom({ token, invite }) {
    async function cancel() {
      const isStillHere = markPlace();
      await cancelDuel(id, token);
      noteGone(id);
      if (isStillHere()) goInstead(hashOf("duel", NEW));
    }
    return [
      h("p", { class: "muted" }, invite ? t.duel.invite : t.duel.rematchOffered),
      invite && shareBox(t.share.link, linkTo(hashOf("duel", id, { invite }))),
      actions(giveUpButton(() => attempt(cancel), t.duel.cancel)),
    ];
  }

  /** @param {Duel} duel */
  function drawBanner(duel) {
    // What a dialog asked about, giving up or cancelling, was for the stage before.
    if (stage) closeDialog();
    stage = duel.status;
    if (stage === "finished") {
      ending = createEnding(duel, you, signal);
      return focusOn(fill(banner, ending.element));
    }
    // Only a rematch can be waiting for the side that starts.
    const mayHaveInvite = stage === "waiting" && sideOf(duel, 0).commitment !== null;
    fill(
      banner,
      h("div", { class: "spread turn" }, status, clock.element),
      stage === "playing" && h("div", { class: "standings" }, nearSide.summary, farSide.summary),
      !seat && h("p", { class: "muted" }, mayHaveInvite ? t.duel.askForInvitation : t.duel.watching),
      stage === "waiting" && seat && waitingRoom(seat),
      connection,
    );
  }

  /** @param {Duel} duel */
  function show(duel) {
    const [mine, theirs] = [sideOf(duel, near), sideOf(duel, far)];
    nearSide.show(nameOf(duel, near, you), mine, theirs.secret, duel.to_move === near);
    farSide.show(nameOf(duel, far, you), theirs, mine.secret ?? ownSecret, duel.to_move === far);
    const hasStarted = stage === "waiting" && duel.status === "playing";
    if (stage !== duel.status) drawBanner(duel);
    fill(status, prompt(duel, you));

    if (!player) return;
    markTitle("arena", duel.to_move === you && !signal.aborted);
    player.element.hidden = duel.status !== "playing";
    player.composer.allowSending(duel.to_move === you);
    player.composer.follow(
      mine.turns.map((turn) => turn.guess),
      rules.max_guesses && rules.max_guesses - mine.turns.length,
    );
    player.composer.showMarks(mine.turns);
    dimTiles(nearSide.board, player.composer.crossed);
    if (duel.status === "playing" && isFocusLost()) player.composer.focus();
    if (hasStarted) player.composer.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Duel} duel */
  function onReading(duel) {
    clock.adjust(duel);
    ending?.show(duel);
    // With the clock running, a guess that did not get through is sent again as soon as the server is heard from.
    const unsent = held.unsent.move();
    const isDue = duel.seconds_left !== null && unsent?.turn === sideOf(duel, near).turns.length;
    if (isDue) player?.composer.resend(unsent.guess);
  }

  show(opened);
  onReading(opened);
  const again = linkButton(t.duel.again, hashOf("duel", NEW), { icon: "plus" });
  return teach(
    rules,
    h(
      "div",
      { class: "arena" },
      heading(title, [badge(t.shell.sections.duel), h("span", {}, summarise(rules))], again),
      [banner, nearSide.element, farSide.element, pegLegend(rules)],
    ),
  );
}

/** @type {(duel: Duel, you: number | null) => string} */
function prompt(duel, you) {
  if (duel.to_move === null) return t.duel.waiting;
  const isLastChance = sideOf(duel, 1 - duel.to_move).turns.at(-1)?.score.bulls === duel.rules.length;
  if (you === null) return (isLastChance ? t.duel.lastChanceOf : t.duel.toMove)(nameOf(duel, duel.to_move, you));
  if (duel.to_move === you) return isLastChance ? t.duel.lastChance : t.duel.yourTurn;
  return isLastChance ? t.duel.theirLastChance : t.duel.theirTurn;
}
