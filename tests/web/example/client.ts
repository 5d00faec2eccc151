// A typed client, generated from the spec. The program's first argument is the server.

import createClient from "openapi-fetch";
import type { components, paths } from "../generated/openapi.js";

type Game = components["schemas"]["Game"];
type Problem = components["schemas"]["Problem"];

export const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8080" });

/** The answer to a call. Every error of the API is a problem, with a stable `code`. */
export async function answer<T>(call: Promise<{ data?: T; error?: Problem }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** Plays a game to its end with the solver's guesses. */
export async function solve(game: Game): Promise<Game> {
  while (game.status === "playing") {
    // A game's rules and turns can be posted as they came.
    const { advice } = await answer(api.POST("/solve", { body: { rules: game.rules, turns: game.turns, limit: 1 } }));
    if (!advice) break;

    // Sent again with the same key, after a time-out say, a guess still counts only once.
    const params = { path: { id: game.id }, header: { "Idempotency-Key": crypto.randomUUID() } };
    game = await answer(api.POST("/games/{id}/guesses", { params, body: { guess: advice.guess } }));
  }
  return game;
}
