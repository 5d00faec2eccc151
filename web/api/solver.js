/** @file The routes that need no game. All but the presets are closed on a private server. */

import { request } from "./http.js";

/**
 * @import { TypedTurn } from "../lib/turns.js"
 * @import { Analysis, AnalyzeRequest, Clue, Preset, Puzzle, ReviewedTurn, Rules, Score, Solution } from "./types"
 */

/** @type {Preset[] | undefined} */
let presets;

/** @returns {Promise<Preset[]>} */
export async function listPresets() {
  return (presets ??= (await request("GET", "presets")).presets);
}

/** @type {(length: number, seed: string) => Promise<Puzzle>} */
export const makePuzzle = (length, seed) => request("POST", "puzzles", { body: { rules: { length }, seed } });

/** @type {(rules: Rules, secret: string, guess: string) => Promise<Score>} */
export const scoreGuess = (rules, secret, guess) => request("POST", "score", { body: { rules, secret, guess } });

/**
 * The first `limit` secrets that fit. It is refused, with the suspects, if none does.
 * @type {(rules: Rules, turns: Clue[], limit: number) => Promise<Solution>}
 */
export const findSecrets = (rules, turns, limit) =>
  request("POST", "solve", { body: { rules, turns, limit, strategy: "first-candidate" } });

/** @type {(rules: Rules, turns: (TypedTurn | Clue)[], thinkMs: number) => Promise<ReviewedTurn[]>} */
export async function reviewTurns(rules, turns, thinkMs) {
  const body = { rules, turns: turns.map(({ guess, score }) => ({ guess, score })), think_ms: thinkMs };
  return (await request("POST", "review", { body })).turns;
}

/**
 * Typed turns as the server understands them, each with the candidates that it leaves.
 * @type {(rules: Rules, turns: TypedTurn[]) => Promise<ReviewedTurn[]>}
 */
export const understandTurns = (rules, turns) => reviewTurns(rules, turns, 0);

/** @type {(body: AnalyzeRequest) => Promise<Analysis>} */
export const analyze = (body) => request("POST", "analyze", { body });
