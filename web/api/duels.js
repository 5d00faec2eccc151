/** @file Duels, and following one live. */

import { ApiError, change, request } from "./http.js";

/** @import { Duel, DuelSeat, NewDuel } from "./types" */

const RECONNECT_MS = 1500;

/** @param {string} id */
const pathOf = (id) => `duels/${encodeURIComponent(id)}`;

/** @type {(token: string | undefined) => Record<string, string>} */
const bearing = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** @type {(body: NewDuel) => Promise<DuelSeat>} */
export const createDuel = (body) => change("duels", { body });

/** @type {(id: string, invite: string, secret: string) => Promise<DuelSeat>} */
export const joinDuel = (id, invite, secret) => change(`${pathOf(id)}/join`, { body: { invite, secret } });

/** @type {(id: string, token?: string) => Promise<Duel>} */
export const readDuel = (id, token) => request("GET", pathOf(id), { headers: bearing(token) });

/** @type {(duel: Duel, token: string, guess: string[]) => Promise<Duel>} */
export const sendDuelGuess = (duel, token, guess) =>
  change(`${pathOf(duel.id)}/guesses`, {
    body: { guess },
    headers: { ...bearing(token), "If-Match": `"${duel.version}"` },
  });

/** @type {(id: string, token: string) => Promise<Duel>} */
export const resignDuel = (id, token) => change(`${pathOf(id)}/resign`, { headers: bearing(token) });

/**
 * Reports a duel, as a spectator sees it, until it is finished or gone, or `signal` aborts.
 *
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {{ onState(duel: Duel): void, onConnection(isUp: boolean): void, onGone(): void }} listener
 */
export function followDuel(id, signal, listener) {
  if (signal.aborted) return;
  const source = new EventSource(`${pathOf(id)}/events`);
  signal.addEventListener("abort", () => source.close());

  source.addEventListener("message", (event) => {
    /** @type {Duel} */
    const duel = JSON.parse(event.data);
    if (duel.status === "finished") source.close();
    listener.onConnection(true);
    listener.onState(duel);
  });
  source.addEventListener("gone", () => {
    source.close();
    listener.onGone();
  });

  // An EventSource gives up for good after any error status, and does not say which it was. So
  // reconnect by hand, and ask in between whether there is still a duel to follow.
  source.addEventListener("error", async () => {
    source.close();
    listener.onConnection(false);
    await new Promise((resume) => setTimeout(resume, RECONNECT_MS));
    const isGone = await readDuel(id).then(
      () => false,
      (error) => error instanceof ApiError && !error.isTransient,
    );
    if (!isGone) followDuel(id, signal, listener);
    else if (!signal.aborted) listener.onGone();
  });
}
