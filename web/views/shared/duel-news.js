/** @file Brings the journal up to date with duels: their turns, their rematches, and seats whose answers were lost. */

import { abandonSeatRequest, readDuel, resendSeatRequest, unansweredSeatRequests } from "../../api/duels.js";
import { isProblem, isTransient, nullOn } from "../../api/http.js";
import { forgetOffers, isFull, noteDuel, noteGone } from "../../lib/journal.js";
import { hashOf } from "../../lib/route.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";

/** @import { Duel, DuelSeat } from "../../api/types" */

/** @param {string} id */
export const isOnShow = (id) => location.hash.split("?")[0] === hashOf("duel", id);

/** @type {(id: string, timeout?: number) => Promise<Duel>} */
export const readFromSeat = (id, timeout) => readDuel(id, recallEntry("seats", id)?.token, timeout);

/**
 * @param {DuelSeat} seat
 * @param {boolean} isSeen
 * @param {string} [after] the duel that it is the rematch of
 */
export function keepSeat({ duel, token, invite }, isSeen, after) {
  const you = duel.you ?? 0;
  rememberEntry("seats", duel.id, { token, invite, strategy: duel.sides[1 - you]?.strategy ?? undefined });
  rememberEntry("latest", "duel", duel.id);
  noteDuel(duel, you, isSeen, after);
}

/**
 * Reads a duel's rematch, and notes it if it waits for the player. A duel goes on naming a rematch that has
 * been called off, so only the rematch itself can tell.
 * @type {(duel: Duel, isSeen: boolean) => Promise<Duel | null>}
 */
export async function checkRematch({ id, you, rematch }, isSeen) {
  const next = rematch ? await readDuel(rematch).catch(nullOn("not_found")) : null;
  const isOffered = you !== null && next?.status === "waiting" && !next.sides[1 - you]?.commitment;
  forgetOffers(id, isOffered ? next.id : undefined);
  if (isOffered) noteDuel(next, 1 - you, isSeen || isOnShow(next.id), id);
  return next;
}

/**
 * Does nothing if the server cannot be reached.
 * @type {(id: string, timeout?: number) => Promise<void>}
 */
export async function checkDuel(id, timeout) {
  try {
    const duel = await readFromSeat(id, timeout);
    if (duel.you !== null) noteDuel(duel, duel.you, isOnShow(id));
    await checkRematch(duel, isOnShow(id));
  } catch (error) {
    if (isProblem(error, "not_found", "invalid_token")) noteGone(id);
  }
}

/**
 * Keeps the seats that were given without the answer arriving, and gives each with the duel where it was asked for.
 * A request is sent again only if its seat is taken. Otherwise it would start a duel behind the player's back.
 */
export async function recoverSeats() {
  const recovered = [];
  for (const asked of unansweredSeatRequests()) {
    try {
      const [duel, after] = [await readFromSeat(asked.id), asked.how === "rematch" ? asked.id : undefined];
      const wanted = after ? await checkRematch(duel, isOnShow(after)) : duel;
      // An earlier offer that was called off still has the player's seat.
      const isOpen = wanted && (wanted.status === "waiting" || isFull(wanted));
      const seat = isOpen && wanted.sides[1 - (duel.you ?? 0)]?.commitment && (await resendSeatRequest(asked));
      if (!seat) continue;
      abandonSeatRequest(asked);
      keepSeat(seat, false, after);
      recovered.push({ from: asked.id, seat });
    } catch (error) {
      if (!isTransient(error)) abandonSeatRequest(asked);
    }
  }
  return recovered;
}
