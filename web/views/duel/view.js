/** @file A duel: takes the visitor to the lobby, to an invitation, or to the boards. */

import { readDuel, recoverSeat } from "../../api/duels.js";
import { nullOn } from "../../api/http.js";
import { listPresets } from "../../api/solver.js";
import { isOver, noteGone } from "../../lib/journal.js";
import { hashOf, NEW, settle } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { titleOf } from "../../ui/rules-text.js";
import { arena } from "./boards.js";
import { invitation, lobby } from "./lobby-and-invitation.js";
import { keepSeat } from "./take-seat.js";

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const [presets, duel] = await Promise.all([listPresets(), route.id ? findDuel(route.id) : findOwnDuel()]);
  settle(route, duel ? hashOf("duel", duel.id, route.query) : hashOf("duel", NEW));
  if (!duel) return lobby(presets);

  const title = titleOf(presets, duel.rules);
  const invite = route.query.get("invite");
  if (invite && duel.you === null && duel.status === "waiting") return invitation(duel, title, invite);
  settle(route, hashOf("duel", duel.id));
  return arena(duel, title, route.signal);
}

/**
 * Reads a duel from the player's seat, and first takes any seat whose answer never came.
 * @type {(id: string) => Promise<import("../../api/types").Duel | null>}
 */
async function findDuel(id) {
  if (id === NEW) return null;
  const seat = recallEntry("seats", id);
  const duel = await readDuel(id, seat?.token);
  const hasJoined = !seat && duel.status !== "waiting";
  const recovered = (hasJoined || duel.rematch) && (await recoverSeat(id, hasJoined ? "join" : "rematch"));
  if (!recovered) return duel;
  keepSeat(recovered, seat?.strategy);
  return findDuel(recovered.duel.id);
}

/** The section resumes a duel that is under way, or whose end the player has not seen. */
async function findOwnDuel() {
  const id = recallEntry("latest", "duel");
  if (!id) return null;
  const entry = recallEntry("journal", id);
  const duel = await findDuel(id).catch(nullOn("not_found"));
  if (!duel) noteGone(id);
  const isNews = entry && (entry.isUnseen || !isOver(entry));
  return duel?.status !== "finished" || isNews ? duel : null;
}
