/**
 * @file Corrects a game's turns. That can take several requests, so the turns as they should end up
 * are remembered until the game has them, and are put before the player for as long as it has not.
 * So are the turns as they were, for a player who turns back halfway.
 */

import { readGame, rewriteTurns } from "../../api/games.js";
import { isProblem, nullOn } from "../../api/http.js";
import { findSecrets } from "../../api/solver.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { askFirst } from "../../ui/dialog.js";
import { attempt, withdrawRetry } from "../../ui/notices.js";
import { scoreSheet } from "./score-editor.js";

/**
 * @import { Clue, Game, Suspect } from "../../api/types"
 * @import { Correction } from "../../lib/storage.js"
 */

/** @param {Clue[]} turns */
const bare = (turns) =>
  turns.map(({ guess, score: { bulls, cows, text } }) => ({ guess, score: { bulls, cows, text } }));

/** @type {(one: Clue[], other: Clue[]) => boolean} */
const areSame = (one, other) => JSON.stringify(bare(one)) === JSON.stringify(bare(other));

/**
 * @param {ReturnType<typeof import("../shared/sync-with-server.js").hold<Game>>} held
 * @param {object} listener
 * @param {() => void} listener.onChange called when there may be another `sheet`, or none
 * @param {(number: number, onGuess: (code: string) => void) => void} listener.askGuess
 */
export function createMender(held, { onChange, askGuess }) {
  const { id, rules } = held.current();
  /** @type {HTMLElement | null} */
  let sheet = null;
  let isMending = false;

  const notes = () => recallEntry("corrections", id) ?? {};
  /** @param {Correction} more */
  const annotate = (more) => rememberEntry("corrections", id, { ...notes(), ...more });

  function forget() {
    for (const table of /** @type {const} */ (["sheets", "seenTurns", "corrections"]))
      rememberEntry(table, id, undefined);
  }

  /** @type {(turns: Clue[], suspects: Suspect[] | null) => void} */
  function keep(turns, suspects) {
    rememberEntry("sheets", id, bare(turns));
    annotate({ suspects });
  }

  /**
   * Notes which turns the player knows of, with those that are `wanted`.
   * @param {Clue[]} wanted
   */
  function markSeen(wanted) {
    const { turns } = held.current();
    rememberEntry("seenTurns", id, Math.max(wanted.length, turns.length, notes().before?.length ?? 0));
    annotate({ guesses: turns.map(({ guess }) => guess) });
  }

  /**
   * Whether the game has a turn that the player does not know of, and so was played elsewhere.
   * @param {Game} game
   */
  function hasGoneOn({ turns, status }) {
    const [wanted = [], { guesses, before }] = [recallEntry("sheets", id), notes()];
    /** @type {(turn: Clue, at: number) => boolean} */
    const isKnown = ({ guess }, at) => [wanted[at]?.guess ?? guess, guesses?.[at], before?.[at]?.guess].includes(guess);
    const seen = recallEntry("seenTurns", id) ?? wanted.length;
    return status === "resigned" || turns.length > seen || !turns.every(isKnown);
  }

  /** @type {(turns: Clue[], suspects: Suspect[]) => void} */
  function open(turns, suspects) {
    keep(turns, suspects);
    markSeen(turns);
    sheet = null;
    onChange();
  }

  /**
   * Leaves the game as it was before the correction, some of which it may have had.
   * @returns {Promise<void>}
   */
  async function discard() {
    if (isMending) return;
    const { before } = notes();
    isMending = true;
    try {
      if (before) {
        await held.change(async (_, progress) => {
          const game = await readGame(id);
          progress(game);
          return hasGoneOn(game) ? game : rewriteTurns(game, before, progress);
        });
      }
      if (!before || areSame(before, held.current().turns)) forget();
    } finally {
      isMending = false;
      onChange();
    }
  }

  /** @param {Clue[]} turns */
  function mend(turns) {
    const kept = turns.findIndex(({ score }) => score.bulls === rules.length) + 1 || turns.length;
    const proceed = () => attempt(() => rewrite(bare(turns.slice(0, kept))));
    if (kept < turns.length) askFirst(t.solve.dropTurns(kept, turns.length - kept), proceed);
    else proceed();
  }

  /** @param {Clue[]} turns */
  async function rewrite(turns) {
    if (isMending) return;
    isMending = true;
    keep(turns, null);
    markSeen(turns);
    try {
      await held.change(async (game, progress) => {
        // No turn is taken back for the sake of scores that will be refused.
        await findSecrets(rules, turns, 0).catch(nullOn("invalid_api_key"));
        annotate({ before: notes().before ?? bare(game.turns) });
        return rewriteTurns(game, turns, progress);
      });
    } catch (error) {
      if (!isProblem(error, "inconsistent_scores")) throw error;
      keep(turns, error.problem.suspects ?? []);
    } finally {
      isMending = false;
      sheet = null;
      onChange();
    }
  }

  return {
    open,
    mend,
    isMending: () => isMending,

    /** The turns for the player to check, unless the game has them, or has gone on without them. */
    sheet() {
      if (isMending) return sheet;
      const [wanted, game] = [recallEntry("sheets", id), held.current()];
      if (!wanted || areSame(wanted, game.turns) || hasGoneOn(game)) {
        forget();
        return (sheet = null);
      }
      markSeen(wanted);
      return (sheet ??= scoreSheet(rules, wanted, notes().suspects ?? null, {
        canUndo: game.help,
        askGuess,
        onEdit(edited) {
          keep(edited, null);
          withdrawRetry();
        },
        onApply: mend,
        onDiscard: () => attempt(discard),
      }));
    },
  };
}
