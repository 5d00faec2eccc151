/** @file A duel: takes the visitor to the lobby, to an invitation, or to the boards. */

import { readDuel } from "../api/duels.js";
import { listPresets } from "../api/games.js";
import { isProblem } from "../api/http.js";
import { hashOf, NEW, settle } from "../lib/route.js";
import { recallEntry, rememberEntry } from "../lib/storage.js";
import { titleOf } from "../ui/rules-fields.js";
import { arena } from "./duel-arena.js";
import { invitation, lobby } from "./duel-lobby.js";

/** @type {import("../lib/route.js").View} */
export async function duelView(route) {
  const presets = await listPresets();
  const id = route.id || recallEntry("latest", "duel");
  if (!id || id === NEW) return lobby(presets);

  const seat = recallEntry("seats", id);
  const duel = await readDuel(id, seat?.token).catch((error) => {
    if (route.id || !isProblem(error, "not_found")) throw error;
    rememberEntry("latest", "duel", undefined);
  });
  // The section resumes a duel that is under way, and otherwise offers a new one.
  if (!duel || (!route.id && duel.status === "finished")) return lobby(presets);

  const title = titleOf(presets, duel.rules);
  const invite = route.query.get("invite");
  if (invite && !seat && duel.status === "waiting") return invitation(duel, title, invite);
  settle(route, hashOf("duel", id));
  return arena(duel, title, seat, route.signal);
}
