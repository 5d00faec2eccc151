/** @file The host's buttons that start and end a race. */

import { nullOn } from "../../api/http.js";
import { directRoom } from "../../api/rooms.js";
import { currentVisit, redraw } from "../../lib/route.js";
import { words } from "../../text/race.js";
import { button } from "../../ui/controls.js";
import { giveUpButton } from "../../ui/dialog.js";
import { attempt } from "../../ui/notices.js";
import { ticketOf } from "./news.js";

/** @import { Room } from "../../api/types" */

/** @type {(id: string, step: "start" | "finish") => Promise<void>} */
const direct = (id, step) =>
  attempt(async () => {
    const visit = currentVisit();
    // These mean that it has happened already.
    await directRoom(id, ticketOf(id).token ?? "", step).catch(nullOn("game_in_progress", "game_over"));
    if (!visit.aborted) redraw();
  });

/** @param {Room} room */
export const startButton = ({ id }) =>
  ticketOf(id).token ? button(words.start, () => direct(id, "start"), { kind: "primary", commits: true }) : null;

/** @param {Room} room */
export const endButton = ({ id, status }) =>
  ticketOf(id).token ? giveUpButton(() => direct(id, "finish"), status === "waiting" ? words.cancel : words.end) : null;
