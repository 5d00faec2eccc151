// A typed client, generated from the spec: the server holds a secret, and its solver finds it.
//
//   npm run build:example && node generated/example/play.js http://127.0.0.1:8080

import createClient from "openapi-fetch";
import type { components, paths } from "../generated/openapi.js";

type Problem = components["schemas"]["Problem"];

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8080" });

/** The answer to a call. Every error of the API is a problem, with a stable `code`. */
async function answer<T>(call: Promise<{ data?: T; error?: Problem }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

let game = await answer(api.POST("/games", { body: { rules: { preset: "mastermind", max_guesses: 6 } } }));

while (game.status === "playing") {
  // A game's rules and turns can be posted as they came.
  const { advice } = await answer(api.POST("/solve", { body: { rules: game.rules, turns: game.turns, limit: 1 } }));
  if (!advice) break;

  // Sent again with the same key, after a time-out say, a guess still counts only once.
  const params = { path: { id: game.id }, header: { "Idempotency-Key": crypto.randomUUID() } };
  game = await answer(api.POST("/games/{id}/guesses", { params, body: { guess: advice.guess } }));
  console.log(`${advice.guess}  ${game.turns.at(-1)?.score.text}  ${game.remaining} left`);
}

console.log(`${game.status} in ${game.turns.length}: the secret was ${game.secret}`);
