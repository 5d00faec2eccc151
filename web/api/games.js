/** @file Games for one player, and the solver's routes that need no game. */

import { change, request } from "./http.js";

/** @import { Advice, CandidatePage, Game, NewGame, Preset, Puzzle, Review, Rules, Score } from "./types" */

/** @param {string} id */
const pathOf = (id) => `games/${encodeURIComponent(id)}`;

/**
 * Ties a change to the game as the player saw it, in case another tab or player has moved since.
 * @param {Game} game
 */
const ifUnchanged = (game) => ({ "If-Match": `"${game.version}"` });

/** @type {Preset[] | undefined} */
let presets;

/** @returns {Promise<Preset[]>} */
export async function listPresets() {
  return (presets ??= (await request("GET", "presets")).presets);
}

/** @type {(body: NewGame) => Promise<Game>} */
export const createGame = (body) => change("games", { body });

/** @type {(id: string) => Promise<Game>} */
export const readGame = (id) => request("GET", pathOf(id));

/** @type {(game: Game, guess: string[]) => Promise<Game>} */
export const sendGuess = (game, guess) =>
  change(`${pathOf(game.id)}/guesses`, { body: { guess }, headers: ifUnchanged(game) });

/** @type {(game: Game, guess: string, score: string) => Promise<Game>} */
export const sendScore = (game, guess, score) =>
  change(`${pathOf(game.id)}/feedback`, { body: { guess, score }, headers: ifUnchanged(game) });

/** @type {(game: Game, turn: number, score: string) => Promise<Game>} */
export const correctScore = (game, turn, score) =>
  request("PUT", `${pathOf(game.id)}/turns/${turn}`, { body: { score }, headers: ifUnchanged(game) });

/** @type {(game: Game) => Promise<Game>} */
export const undo = (game) => change(`${pathOf(game.id)}/undo`, { headers: ifUnchanged(game) });

/** @type {(game: Game) => Promise<Game>} */
export const resign = (game) => change(`${pathOf(game.id)}/resign`, { headers: ifUnchanged(game) });

/** @type {(game: Game) => Promise<Advice>} */
export const askHint = (game) => change(`${pathOf(game.id)}/hint`, { headers: ifUnchanged(game) });

/** @type {(id: string) => Promise<Review>} */
export const readReview = (id) => request("GET", `${pathOf(id)}/review`);

/**
 * Reads `count` candidates, or as many as there are. The server may cut a page short.
 *
 * @param {string} id
 * @param {number} first
 * @param {number} count
 */
export async function readCandidates(id, first, count) {
  /** @type {string[]} */
  const candidates = [];
  /** @type {number | null} */
  let offset = first;
  while (offset !== null && candidates.length < count) {
    /** @type {CandidatePage} */
    const page = await request("GET", `${pathOf(id)}/candidates?offset=${offset}&limit=${count - candidates.length}`);
    candidates.push(...page.candidates);
    offset = page.next_offset;
  }
  return candidates;
}

/** @type {(length: number, seed: string) => Promise<Puzzle>} */
export const makePuzzle = (length, seed) => request("POST", "puzzles", { body: { rules: { length }, seed } });

/** @type {(rules: Rules, secret: string[], guess: string) => Promise<Score>} */
export const scoreGuess = (rules, secret, guess) => request("POST", "score", { body: { rules, secret, guess } });
