/** @file The routes that need no game. All but the presets are closed on a private server. */

import { isPlayable } from "../lib/rules.js";
import { isProblem, request } from "./http.js";

/**
 * @import { TypedTurn } from "../lib/turns.js"
 * @import { Analysis, AnalyzeRequest, Clue, Preset, Puzzle, ReviewedTurn, Rules, Score, Solution } from "./types"
 */

/**
 * Gives the solver more time for as long as it asks for that, as it may on a busy server for any question.
 * @type {(path: string, body: object) => Promise<any>}
 */
async function ask(path, body) {
  try {
    return await request("POST", path, { body });
  } catch (error) {
    if (!isProblem(error, "too_much_work") || error.problem.reason !== "needs_more_time") throw error;
    const { think_ms: given, most } = error.problem.params;
    return ask(path, { ...body, think_ms: Math.min(Number(given) * 4 + 500, Number(most)) });
  }
}

/** @type {Preset[] | undefined} */
let presets;

/** @returns {Promise<Preset[]>} */
export async function listPresets() {
  return (presets ??= (await request("GET", "presets")).presets.filter(isPlayable));
}

/** @type {(length: number, seed: string) => Promise<Puzzle>} */
export const makePuzzle = (length, seed) => ask("puzzles", { rules: { length }, seed });

/** @type {(rules: Rules, secret: string, guess: string) => Promise<Score>} */
export const scoreGuess = (rules, secret, guess) => request("POST", "score", { body: { rules, secret, guess } });

/**
 * The first `limit` secrets that fit. It is refused, with the suspects, if none does.
 * @type {(rules: Rules, turns: Clue[], limit: number) => Promise<Solution>}
 */
export const findSecrets = (rules, turns, limit) => ask("solve", { rules, turns, limit, strategy: "first-candidate" });

/** @type {(rules: Rules, turns: (TypedTurn | Clue)[], thinkMs: number) => Promise<ReviewedTurn[]>} */
export async function reviewTurns(rules, turns, thinkMs) {
  const body = { rules, turns: turns.map(({ guess, score }) => ({ guess, score })), think_ms: thinkMs };
  return (await ask("review", body)).turns;
}

/**
 * Typed turns as the server understands them, each with the candidates that it leaves.
 * @type {(rules: Rules, turns: TypedTurn[]) => Promise<ReviewedTurn[]>}
 */
export const understandTurns = (rules, turns) => reviewTurns(rules, turns, 0);

/** @type {(body: AnalyzeRequest) => Promise<Analysis>} */
export const analyze = (body) => ask("analyze", body);
