/** @file Watches the player's duels while they are elsewhere on the page, and calls them back. */

import { readDuel } from "../../api/duels.js";
import { isProblem } from "../../api/http.js";
import { fill, h, landmark } from "../../lib/dom.js";
import { isOver, listJournal, noteDuel, noteGone, noteSeen, openDuels } from "../../lib/journal.js";
import { hashOf } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { iconButton, linkButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { markTitle } from "../../ui/title.js";

/** @import { Entry } from "../../lib/journal.js" */

const ROUND_MS = 3000;
const MOST_WATCHED = 6;
const MOST_CALLS = 2;

/** @param {string} id */
const isOnShow = (id) => location.hash.split("?")[0] === hashOf("duel", id);

/** @param {Entry} entry */
const isClockRunning = (entry) => !!entry.isTimed && !isOver(entry) && entry.state !== "waiting";

/**
 * Against the server and with no clock, nothing happens until the player moves.
 * @param {string} id
 */
const canMoveOn = (id) => !recallEntry("seats", id)?.strategy || !!recallEntry("journal", id)?.isTimed;

/**
 * Brings the journal up to date with a duel, if the server can be reached.
 * @type {(id: string, timeout: number) => Promise<void>}
 */
export async function checkDuel(id, timeout) {
  try {
    const duel = await readDuel(id, recallEntry("seats", id)?.token, timeout);
    if (duel.you !== null) noteDuel(duel, duel.you, isOnShow(id));
  } catch (error) {
    if (isProblem(error, "not_found", "invalid_token")) noteGone(id);
  }
}

/** @param {AbortSignal} signal ends the watch, when the player moves to another view */
export async function keepLookout(signal) {
  let drawn = "";

  function draw() {
    const calls = listJournal()
      .filter(([id, entry]) => (entry.isUnseen || isClockRunning(entry)) && !isOnShow(id))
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
    const watched = openDuels().filter((id) => !isOnShow(id) && canMoveOn(id));
    // One at a time, to leave the browser's connections to the view on show.
    for (const id of watched.slice(0, MOST_WATCHED)) await checkDuel(id, ROUND_MS);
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
  return h(
    "div",
    { class: "call" },
    icon("swords"),
    h(
      "p",
      {},
      h("b", {}, t.home.duelStates[entry.state]),
      h("small", {}, t.home.duelWith(entry.opponent), isClockRunning(entry) && ` · ${t.duel.clockRuns}`),
    ),
    linkButton(isOver(entry) ? t.duel.seeResult : t.duel.goBack, hashOf("duel", id), { kind: "primary" }),
    !isClockRunning(entry) && iconButton("close", t.shell.close, dismiss),
  );
}
