/** @file The routes that need no game. All but the presets and the word lists are closed on a private server. */

import { hasWords, randomSecret, serverLists } from "../lib/codes.js";
import { below, pick } from "../lib/random.js";
import { ANY_WORD, COMMON_WORDS, rulesOfList, WORD_GUESSES } from "../lib/rules.js";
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

/**
 * The presets, and after them one for each of the operator's word lists.
 * @returns {Promise<Preset[]>}
 */
export async function listPresets() {
  if (presets) return presets;
  const [builtIn, lists] = await Promise.all([request("GET", "presets"), request("GET", "words")]);
  /** @type {Preset[]} */
  const all = builtIn.presets;
  for (const list of lists.words) {
    const { name, secrets } = list;
    serverLists.set(name, list);
    if (name === COMMON_WORDS) serverLists.set(ANY_WORD, { ...list, secrets: list.guesses });
    if (all.some(({ rules }) => rules.words === name)) continue;
    all.push({ name, secrets, rules: { ...rulesOfList(name), feedback: "marks", max_guesses: WORD_GUESSES } });
  }
  return (presets = all);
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

/**
 * A legal secret, at random. Of a list on the server, only that one word is fetched.
 * @type {(rules: Rules) => Promise<string>}
 */
export async function pickSecret(rules) {
  if (!hasWords(rules)) return randomSecret(rules);
  if (rules.word_list) return pick(rules.word_list.secrets);
  const offset = below((await findSecrets(rules, [], 0)).remaining);
  return (await ask("solve", { rules, offset, limit: 1, strategy: "first-candidate" })).candidates[0];
}

/**
 * Is refused unless the guess is legal.
 * @type {(rules: Rules, guess: string) => Promise<unknown>}
 */
export async function checkGuess(rules, guess) {
  const secret = hasWords(rules) ? (await findSecrets(rules, [], 1)).candidates[0] : randomSecret(rules);
  return scoreGuess(rules, String(secret), guess);
}

/** @type {(rules: Rules, turns: Clue[], limit: number) => Promise<Solution>} */
export const advise = (rules, turns, limit) => ask("solve", { rules, turns, limit, think_ms: 1000 });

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
