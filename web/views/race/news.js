/**
 * @file The player's tickets to races, and keeping the journal up to date with them.
 *
 * To join, a player only writes a name on their ticket. Whatever next reads the race sends the request, and it is
 * the same request each time. So no reload, lost answer or second tap can make two members of one player.
 */

import { readGame } from "../../api/games.js";
import { isProblem, isTransient, nullOn } from "../../api/http.js";
import { joinRoom, readRoom, resendRematch } from "../../api/rooms.js";
import { isOver, listJournal, note, noteGone } from "../../lib/journal.js";
import { BrokenLink, hashOf } from "../../lib/route.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";

/**
 * @import { Game, Hosting, Room } from "../../api/types"
 * @import { Entry } from "../../lib/journal.js"
 * @import { Ticket } from "../../lib/storage.js"
 */

const DAY_SECONDS = 86_400;
const MOST_CHECKED = 3;

/** @param {string} id */
const isOnShow = (id) => location.hash.startsWith(hashOf("race", id));

/**
 * Every room ends, but a day is no clock to race against.
 * @param {Room} room
 */
export const isTimed = ({ seconds }) => seconds < DAY_SECONDS;

/** @type {(id: string) => Ticket} */
export const ticketOf = (id) => recallEntry("tickets", id) ?? {};

/** @type {(id: string, more: Ticket) => void} */
export const addToTicket = (id, more) => rememberEntry("tickets", id, { ...ticketOf(id), ...more });

/** @type {(hosting: Hosting, player: string | undefined) => void} */
export function keepHosting({ room, token, invite }, player) {
  addToTicket(room.id, { token, invite, player });
  noteRace(room, null);
}

/**
 * Reads the player's own game, and first joins if they have asked to. One who is too late has none.
 * @type {(id: string, timeout?: number) => Promise<Game | null>}
 */
export async function readOwnGame(id, timeout) {
  const { invite, player, game } = ticketOf(id);
  if (game) return readGame(game, timeout);
  if (!invite || player === undefined) return null;
  try {
    addToTicket(id, { game: (await joinRoom(id, invite, player)).id });
  } catch (error) {
    if (!isTransient(error)) addToTicket(id, { player: undefined });
    if (isProblem(error, "invalid_token")) {
      addToTicket(id, { invite: undefined });
      throw new BrokenLink();
    }
    if (!isProblem(error, "game_in_progress", "game_over", "room_full")) throw error;
  }
  return readOwnGame(id, timeout);
}

/** @type {(room: Room, game: Game | null) => Entry["state"]} */
function stateOf({ status, started_at }, game) {
  if (status === "waiting") return "waiting";
  if (status === "playing") return game?.status === "playing" ? "playing" : "their-turn";
  if (!started_at) return "called-off";
  return !game ? "drawn" : game.status === "solved" ? "won" : "lost";
}

/**
 * Only a member or the host has a race in their journal.
 * @type {(room: Room, game: Game | null) => void}
 */
export function noteRace(room, game) {
  const was = recallEntry("journal", room.id);
  if (!game && !ticketOf(room.id).token) {
    if (was && room.status !== "waiting") noteGone(room.id);
    return;
  }
  const state = stateOf(room, game);
  const isNews = was !== undefined && (was.isUnseen || (was.state !== state && state !== "waiting"));
  note(room, {
    kind: "race",
    state,
    turns: game?.turns.length ?? 0,
    isTimed: isTimed(room) && state === "playing",
    isUnseen: isNews && !isOnShow(room.id),
  });
}

/**
 * Takes the player's ticket to the race that follows: the host's, if its answer was lost, or a member's invitation.
 * @type {(room: Room, game: Game | null) => Promise<void>}
 */
export async function noteNextRace({ id, rematch }, game) {
  const hosting = rematch && (await resendRematch(id));
  if (hosting) keepHosting(hosting, ticketOf(id).player);
  const invitation = game?.room?.rematch;
  if (!invitation || ticketOf(invitation.id).invite) return;
  const next = await readRoom(invitation.id).catch(nullOn("not_found"));
  addToTicket(invitation.id, { invite: invitation.invite });
  if (next?.status !== "waiting" || recallEntry("journal", next.id)) return;
  note(next, { kind: "race", state: "offered", turns: 0, isUnseen: !isOnShow(id) });
}

/**
 * Checks the newest open races, and whether the last finished one has a next.
 * @param {number} timeout
 */
export async function checkRaces(timeout) {
  const races = listJournal().filter(([, { kind }]) => kind === "race");
  const open = races.filter(([, entry]) => !isOver(entry)).slice(0, MOST_CHECKED);
  const last = races.find(([, entry]) => isOver(entry) && Date.parse(entry.expires) > Date.now());
  for (const [id] of last ? [...open, last] : open) {
    if (isOnShow(id)) continue;
    try {
      const room = await readRoom(id, timeout);
      const game = await readOwnGame(id, timeout);
      noteRace(room, game);
      await noteNextRace(room, game);
    } catch (error) {
      if (isProblem(error, "not_found")) noteGone(id);
    }
  }
}
