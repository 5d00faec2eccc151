/** @file Games for one player. */

import { change, ifUnchanged } from "./changes.js";
import { request } from "./http.js";

/**
 * @import { Source } from "./follow.js"
 * @import { Advice, CandidatePage, Clue, Game, NewGame, Review } from "./types"
 */

/** @param {string} id */
const pathOf = (id) => `games/${encodeURIComponent(id)}`;

/** @type {(game: Game, action: string, body?: object) => Promise<any>} */
const act = (game, action, body) =>
  change("POST", `${pathOf(game.id)}/${action}`, { ...(body && { body }), headers: ifUnchanged(game) });

/** @type {(body: NewGame) => Promise<Game>} */
export const createGame = (body) => change("POST", "games", { body });

/** @type {(id: string, timeout?: number) => Promise<Game>} */
export const readGame = (id, timeout) => request("GET", pathOf(id), { timeout });

/** @type {(id: string, isWatched?: boolean) => Source<Game>} */
export const gameSource = (id, isWatched) => ({
  read: (timeout) => readGame(id, timeout),
  ...(isWatched && { events: `${pathOf(id)}/events` }),
});

/** @type {(game: Game, guess: string) => Promise<Game>} */
export const sendGuess = (game, guess) => act(game, "guesses", { guess });

/** @type {(game: Game, turn: Clue) => Promise<Game>} */
export const sendScore = (game, { guess, score }) => act(game, "feedback", { guess, score: score.text });

/** @type {(game: Game) => Promise<Game>} */
export const undo = (game) => act(game, "undo");

/** @type {(game: Game) => Promise<Game>} */
export const resign = (game) => act(game, "resign");

/** @type {(game: Game) => Promise<unknown>} */
export const deleteGame = (game) => change("DELETE", pathOf(game.id), { headers: ifUnchanged(game) });

/** @type {(game: Game) => Promise<Advice>} */
export const askHint = (game) => act(game, "hint");

/** @type {(game: Game, number: number, turn: Clue) => Promise<Game>} */
const correctScore = (game, number, { score }) =>
  change("PUT", `${pathOf(game.id)}/turns/${number}`, { body: { score: score.text }, headers: ifUnchanged(game) });

/**
 * Changes a game until it has these turns. The server corrects one score at a time, and refuses any
 * that contradicts the rest. So where several differ, or a guess does, the turns are taken back and played again.
 * If this is cut short, calling it again goes on from wherever the game has got to.
 *
 * @param {Game} game
 * @param {Clue[]} turns
 * @param {(game: Game) => void} onStep
 */
export async function rewriteTurns(game, turns, onStep) {
  const wrong = () =>
    game.turns.flatMap(({ guess, score }, at) =>
      guess === turns[at]?.guess && score.text === turns[at].score.text ? [] : at,
    );
  while (wrong().length > 0) {
    const [index = 0, ...others] = wrong();
    const turn = turns[index];
    const takesOneStep =
      turn &&
      turn.guess === game.turns[index]?.guess &&
      (others.length === 0 || turn.score.bulls === game.rules.length);
    game = await (takesOneStep ? correctScore(game, index + 1, turn) : undo(game));
    onStep(game);
  }
  for (const turn of turns.slice(game.turns.length)) onStep((game = await sendScore(game, turn)));
  return game;
}

/** @type {(id: string) => Promise<Review>} */
export const readReview = (id) => request("GET", `${pathOf(id)}/review`);

/**
 * Reads `count` candidates, or as many as there are, and what can stand in each place. The server may cut a page short.
 *
 * @param {string} id
 * @param {number} first
 * @param {number} count
 */
export async function readCandidates(id, first, count) {
  /** @type {string[]} */
  const candidates = [];
  /** @type {CandidatePage["possible"]} */
  let possible = [];
  /** @type {number | null} */
  let offset = first;
  while (offset !== null && candidates.length < count) {
    /** @type {CandidatePage} */
    const page = await request("GET", `${pathOf(id)}/candidates?offset=${offset}&limit=${count - candidates.length}`);
    candidates.push(...page.candidates);
    ({ possible, next_offset: offset } = page);
  }
  return { candidates, possible };
}
