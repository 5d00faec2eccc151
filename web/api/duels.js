/** @file Duels. */

import { expectPlayable } from "../lib/rules.js";
import { change, ifUnchanged, resend } from "./changes.js";
import { isProblem, request } from "./http.js";

/**
 * @import { Source } from "./follow.js"
 * @import { Duel, DuelReview, DuelSeat, NewDuel } from "./types"
 * @typedef {{ secret: string, player: string | null }} Entrant
 */

/** @param {string} id */
const pathOf = (id) => `duels/${encodeURIComponent(id)}`;

/** @type {(token: string | undefined) => Record<string, string>} */
const bearing = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** @type {(body: NewDuel) => Promise<DuelSeat>} */
export const createDuel = (body) => change("POST", "duels", { body });

/**
 * A seat that is taken may be the player's own, by an earlier request whose answer was lost.
 * @type {(path: string, options: import("./http.js").Options) => Promise<DuelSeat>}
 */
const takeSeat = (path, options) =>
  change("POST", path, options).catch(async (error) => {
    const earlier = isProblem(error, "duel_full", "game_over") && (await resend(path));
    if (!earlier) throw error;
    return earlier;
  });

/** @type {(id: string, invite: string, entrant: Entrant) => Promise<DuelSeat>} */
export const joinDuel = (id, invite, entrant) => takeSeat(`${pathOf(id)}/join`, { body: { invite, ...entrant } });

/** @type {(id: string, token: string, entrant: Entrant) => Promise<DuelSeat>} */
export const askRematch = (id, token, entrant) =>
  takeSeat(`${pathOf(id)}/rematch`, { body: entrant, headers: bearing(token) });

/**
 * The seat that this browser asked for without hearing the answer, if it did.
 * @type {(id: string, how: "join" | "rematch") => Promise<DuelSeat | null>}
 */
export const recoverSeat = (id, how) => resend(`${pathOf(id)}/${how}`);

/** @type {(id: string, token?: string, timeout?: number) => Promise<Duel>} */
export const readDuel = (id, token, timeout) =>
  request("GET", pathOf(id), { headers: bearing(token), timeout }).then(expectPlayable);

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
