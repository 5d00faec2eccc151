/** @file Duels. */

import { abandon, change, ifUnchanged, resend, unanswered } from "./changes.js";
import { isProblem, request } from "./http.js";

/**
 * @import { Source } from "./follow.js"
 * @import { Duel, DuelReview, DuelSeat, NewDuel } from "./types"
 * @typedef {{ secret: string, player: string | null }} Entrant
 * @typedef {DuelSeat & { isRecovered?: boolean }} TakenSeat it is recovered if an earlier request had taken it
 * @typedef {{ id: string, how: string }} SeatRequest to `join` a duel, or for its `rematch`
 */

/** @param {string} id */
const pathOf = (id) => `duels/${encodeURIComponent(id)}`;

/** @type {(token: string | undefined) => Record<string, string>} */
const bearing = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** @type {(body: NewDuel) => Promise<DuelSeat>} */
export const createDuel = (body) => change("POST", "duels", { body });

/**
 * A seat that is taken may be the player's own, by an earlier request whose answer was lost.
 * @type {(asked: SeatRequest, options: import("./http.js").Options) => Promise<TakenSeat>}
 */
async function takeSeat(asked, options) {
  const seat = await change("POST", seatPath(asked), options).catch(async (error) => {
    const earlier = isProblem(error, "duel_full", "game_over") && (await resendSeatRequest(asked));
    if (!earlier) throw error;
    return earlier;
  });
  abandonSeatRequest(asked);
  return seat;
}

/** @type {(id: string, invite: string, entrant: Entrant) => Promise<TakenSeat>} */
export const joinDuel = (id, invite, entrant) => takeSeat({ id, how: "join" }, { body: { invite, ...entrant } });

/** @type {(id: string, token: string, entrant: Entrant) => Promise<TakenSeat>} */
export const askRematch = (id, token, entrant) =>
  takeSeat({ id, how: "rematch" }, { body: entrant, headers: bearing(token) });

/** @type {(id: string, token: string) => Promise<unknown>} */
export const declineRematch = (id, token) => change("DELETE", `${pathOf(id)}/rematch`, { headers: bearing(token) });

/** @param {SeatRequest} asked */
const seatPath = ({ id, how }) => `${pathOf(id)}/${how}`;

/**
 * The seats that this browser asked for without hearing the answer.
 * @returns {SeatRequest[]}
 */
export const unansweredSeatRequests = () =>
  unanswered().flatMap(([method, path]) => {
    const [, id, how = ""] = /^duels\/([^/]+)\/(join|rematch)$/.exec(path) ?? [];
    return id && method === "POST" ? { id, how } : [];
  });

/** @type {(asked: SeatRequest) => Promise<TakenSeat | null>} */
export const resendSeatRequest = (asked) =>
  resend(seatPath(asked)).then((seat) => seat && { ...seat, isRecovered: true });

/** @param {SeatRequest} asked */
export const abandonSeatRequest = (asked) => abandon(seatPath(asked));

/** @type {(id: string, token?: string, timeout?: number) => Promise<Duel>} */
export const readDuel = (id, token, timeout) => request("GET", pathOf(id), { headers: bearing(token), timeout });

/**
 * A stream cannot be sent a token, so its events show what a spectator sees.
 * @type {(id: string) => Source<Duel>}
 */
export const duelSource = (id) => ({
  read: (timeout) => readDuel(id, undefined, timeout),
  events: `${pathOf(id)}/events`,
});

/** @type {(duel: Duel, token: string, guess: string) => Promise<Duel>} */
export const sendDuelGuess = (duel, token, guess) =>
  change("POST", `${pathOf(duel.id)}/guesses`, {
    body: { guess },
    headers: { ...bearing(token), ...ifUnchanged(duel) },
  });

/** @type {(id: string, token: string) => Promise<Duel>} */
export const resignDuel = (id, token) => change("POST", `${pathOf(id)}/resign`, { headers: bearing(token) });

/** @type {(id: string, token: string) => Promise<unknown>} */
export const cancelDuel = (id, token) => change("DELETE", pathOf(id), { headers: bearing(token) });

/** @type {(id: string) => Promise<DuelReview>} */
export const readDuelReview = (id) => request("GET", `${pathOf(id)}/review`);
