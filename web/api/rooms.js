/** @file Rooms, which the page calls races. */

import { change, resend } from "./changes.js";
import { request } from "./http.js";

/**
 * @import { Source } from "./follow.js"
 * @import { Game, Hosting, Room, Rules, Standing } from "./types"
 * @typedef {Room & { standings: Standing[] }} Race a room as its events show it
 */

/** As many rows as an event has. */
const LEADERS = 100;

/** @param {string} id */
const pathOf = (id) => `rooms/${encodeURIComponent(id)}`;

/** @type {(rules: Rules, seconds: number | null) => Promise<Hosting>} */
export const createRoom = (rules, seconds) => change("POST", "rooms", { body: { rules, seconds, start: "host" } });

/** @type {(id: string, invite: string, player: string) => Promise<Game>} */
export const joinRoom = (id, invite, player) =>
  change("POST", `${pathOf(id)}/join`, { body: { invite, player: player || null } });

/** @type {(id: string, token: string, step: "start" | "finish" | "rematch") => Promise<any>} */
export const directRoom = (id, token, step) =>
  change("POST", `${pathOf(id)}/${step}`, { headers: { Authorization: `Bearer ${token}` } });

/** @type {(id: string) => Promise<Hosting | null>} */
export const resendRematch = (id) => resend(`${pathOf(id)}/rematch`);

/** @type {(id: string, timeout?: number) => Promise<Room>} */
export const readRoom = (id, timeout) => request("GET", pathOf(id), { timeout });

/**
 * The standings are read second, so that they are never older than the room's version says.
 * @type {(id: string) => Source<Race>}
 */
export const raceSource = (id) => ({
  async read(timeout) {
    const room = await readRoom(id, timeout);
    const { standings } = await request("GET", `${pathOf(id)}/standings?limit=${LEADERS}`, { timeout });
    return { ...room, standings };
  },
  events: `${pathOf(id)}/events`,
});
