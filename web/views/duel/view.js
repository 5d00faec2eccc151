/** @file A duel: takes the visitor to the lobby, to an offer of a seat, or to the boards. */

import { nullOn } from "../../api/http.js";
import { listPresets } from "../../api/solver.js";
import { isOver, noteGone, openDuels, rematchableDuels } from "../../lib/journal.js";
import { hashOf, NEW, settle } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { titleOf } from "../../ui/rules-text.js";
import { checkDuel, readFromSeat, recoverSeats } from "../shared/duel-news.js";
import { notLoaded } from "../shell/error-screen.js";

const loadBoards = () => import("./boards.js").catch(notLoaded);
const loadForms = () => import("./lobby-and-invitation.js").catch(notLoaded);

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const [presets, duel] = await Promise.all([listPresets(), route.id ? findDuel(route.id) : findOwnDuel()]);
  settle(route, duel ? hashOf("duel", duel.id, route.query) : hashOf("duel", NEW));
  if (!duel) return (await loadForms()).lobby(presets);

  const title = titleOf(presets, duel.rules);
  const invite = route.query.get("invite");
  if (invite && duel.you === null && duel.status === "waiting")
    return (await loadForms()).invitation(duel, title, invite);
  settle(route, hashOf("duel", duel.id));
  const after = duel.you === null && duel.status === "waiting" && (await findPredecessor(duel.id));
  const seat = after && recallEntry("seats", after);
  if (seat) return (await loadForms()).rematchOffer(duel, title, after, seat.token);
  return (await loadBoards()).arena(duel, title, route.signal);
}

/**
 * Reads a duel from the player's seat, and first takes any seat whose answer never came.
 * @type {(id: string) => Promise<import("../../api/types").Duel | null>}
 */
async function findDuel(id) {
  if (id === NEW) return null;
  const recovered = (await recoverSeats()).find(({ from }) => from === id);
  return readFromSeat(recovered?.seat.duel.id ?? id);
}

/**
 * The player's duel that this one is the rematch of, if there is one. Only the earlier duel names the later.
 * @param {string} id
 */
async function findPredecessor(id) {
  const known = () => recallEntry("journal", id)?.after;
  const suspects = [...openDuels(), ...rematchableDuels()];
  if (!known()) await Promise.all(suspects.map((other) => checkDuel(other)));
  return known();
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
