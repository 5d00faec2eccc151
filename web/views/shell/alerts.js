/** @file Watches the player's duels and races while they are elsewhere on the page, and calls them back. */

import { fill, h, landmark } from "../../lib/dom.js";
import { isOver, listJournal, noteSeen, openDuels, rematchableDuels } from "../../lib/journal.js";
import { goInstead, hashOf } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { iconButton, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { notify } from "../../ui/notices.js";
import { duelTitle } from "../../ui/rules-text.js";
import { markTitle } from "../../ui/title.js";
import { checkDuel, isOnShow, recoverSeats } from "../shared/duel-news.js";

/**
 * @import { DuelSeat } from "../../api/types"
 * @import { Entry } from "../../lib/journal.js"
 */

const ROUND_MS = 3000;
const MOST_WATCHED = 6;
const MOST_FINISHED = 3;
const MOST_CALLS = 2;

/** @param {Entry} entry */
const isClockRunning = ({ isTimed, state }) => !!isTimed && (state === "playing" || state === "their-turn");

/**
 * Against the server and with no clock, nothing happens until the player moves.
 * @param {string} id
 */
const canMoveOn = (id) => !recallEntry("seats", id)?.strategy || !!recallEntry("journal", id)?.isTimed;

/**
 * An earlier request took the seat, perhaps with another secret than the one that the player has typed since.
 * @param {DuelSeat} seat
 */
export const tellOfRecovery = ({ duel }) => notify(t.duel.recovered(duel.sides[duel.you ?? 0]?.secret ?? ""));

/**
 * Only a player who has raced loads the code for it. Does nothing if the server cannot be reached.
 * @param {number} timeout
 */
export async function checkRaces(timeout) {
  if (!listJournal().some(([, { kind }]) => kind === "race")) return;
  await import("../race/news.js").then((news) => news.checkRaces(timeout)).catch(() => {});
}

/** @param {AbortSignal} signal ends the watch, when the player moves to another view */
export async function keepLookout(signal) {
  let drawn = "";

  function draw() {
    const calls = listJournal()
      .filter(
        ([id, entry]) => (entry.isUnseen || isClockRunning(entry)) && !location.hash.startsWith(hashOf(entry.kind, id)),
      )
      .sort(([, one], [, other]) => Number(isClockRunning(other)) - Number(isClockRunning(one)))
      .slice(0, MOST_CALLS);
    if (signal.aborted || drawn === (drawn = JSON.stringify(calls))) return;
    fill(
      landmark("lookout"),
      calls.map(([id, entry]) => call(id, entry, draw)),
    );
    markTitle("lookout", calls.length > 0);
  }

  draw();
  while (!signal.aborted) {
    for (const { from, seat } of await recoverSeats()) {
      if (!isOnShow(from) && !isOnShow(seat.duel.id)) continue;
      goInstead(hashOf("duel", seat.duel.id));
      tellOfRecovery(seat);
    }
    const open = openDuels().filter((id) => !isOnShow(id) && canMoveOn(id));
    const finished = rematchableDuels().filter((id) => !isOnShow(id));
    // One at a time, to leave the browser's connections to the view on show.
    for (const id of [...open.slice(0, MOST_WATCHED), ...finished.slice(0, MOST_FINISHED)])
      await checkDuel(id, ROUND_MS);
    await checkRaces(ROUND_MS);
    draw();
    await new Promise((resume) => setTimeout(resume, ROUND_MS));
  }
}

/** @type {(id: string, entry: Entry, onDismiss: () => void) => HTMLElement} */
function call(id, entry, onDismiss) {
  function dismiss() {
    noteSeen(id);
    onDismiss();
    landmark("view").focus({ preventScroll: true });
  }
  const way = isOver(entry) ? t.duel.seeResult : entry.state === "offered" ? t.duel.seeOffer : t.duel.goBack;
  const isRace = entry.kind === "race";
  return h(
    "div",
    { class: "call" },
    icon(isRace ? "flag" : "swords"),
    h(
      "p",
      {},
      h("b", {}, (isRace ? t.race.states : t.home.duelStates)[entry.state]),
      h("small", {}, isRace ? t.race.title : duelTitle(id, entry), isClockRunning(entry) && ` · ${t.duel.clockRuns}`),
    ),
    linkButton(isRace ? t.race.go : way, hashOf(entry.kind, id), { kind: "primary" }),
    !isClockRunning(entry) && iconButton("close", t.shell.close, dismiss),
  );
}
