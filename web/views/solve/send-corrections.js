/**
 * @file Corrects a game's scores. That can take several requests, so the turns as they should end up
 * are remembered until the game has them, and are put before the player for as long as it has not.
 */

import { rewriteTurns } from "../../api/games.js";
import { isProblem, nullOn } from "../../api/http.js";
import { findSecrets } from "../../api/solver.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { askFirst } from "../../ui/dialog.js";
import { attempt, withdrawRetry } from "../../ui/notices.js";
import { scoreSheet } from "./score-editor.js";

/** @import { Clue, Game, Suspect } from "../../api/types" */

/** @param {Clue[]} turns */
const bare = (turns) =>
  turns.map(({ guess, score: { bulls, cows, text } }) => ({ guess, score: { bulls, cows, text } }));

/** @type {(one: Clue[], other: Clue[]) => boolean} */
const areSame = (one, other) => JSON.stringify(bare(one)) === JSON.stringify(bare(other));

/**
 * @param {ReturnType<typeof import("../shared/sync-with-server.js").hold<Game>>} held
 * @param {() => void} onChange called when there may be another `sheet`, or none
 */
export function createMender(held, onChange) {
  const { id, rules } = held.current();
  /** @type {HTMLElement | null} */
  let sheet = null;
  let isMending = false;

  /** @param {Clue[] | undefined} turns */
  function keep(turns) {
    rememberEntry("sheets", id, turns && bare(turns));
    if (!turns) rememberEntry("seenTurns", id, undefined);
  }

  /**
   * Keeps the turns, and notes how many the player knows of. If the game grows past that, it was played elsewhere.
   * @param {Clue[]} turns
   */
  function keepAsSeen(turns) {
    keep(turns);
    rememberEntry("seenTurns", id, Math.max(turns.length, held.current().turns.length));
  }

  /** @type {(turns: Clue[], suspects: Suspect[] | null) => HTMLElement} */
  const draw = (turns, suspects) =>
    scoreSheet(rules, turns, suspects, {
      canUndo: held.current().help,
      onEdit(edited) {
        keep(edited);
        withdrawRetry();
      },
      onApply: mend,
      onDiscard: close,
    });

  /** @type {(turns: Clue[], suspects: Suspect[]) => void} */
  function open(turns, suspects) {
    keepAsSeen(turns);
    sheet = draw(turns, suspects);
    onChange();
  }

  function close() {
    if (isMending) return;
    keep(undefined);
    withdrawRetry();
    onChange();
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
    keepAsSeen(turns);
    /** @type {Suspect[] | null} */
    let suspects = null;
    try {
      await held.change(async (game, progress) => {
        // No turn is taken back for the sake of scores that will be refused.
        await findSecrets(rules, turns, 0).catch(nullOn("invalid_api_key"));
        return rewriteTurns(game, turns, progress);
      });
    } catch (error) {
      if (!isProblem(error, "inconsistent_scores")) throw error;
      suspects = error.problem.suspects ?? [];
    } finally {
      isMending = false;
      keep(turns);
      sheet = draw(turns, suspects);
      onChange();
    }
  }

  return {
    open,
    mend,

    /** The scores for the player to check, unless the game has them, or has gone another way or further. */
    sheet() {
      if (isMending) return sheet;
      const [wanted, { turns, status }] = [recallEntry("sheets", id), held.current()];
      const hasParted = turns.some(({ guess }, index) => guess !== (wanted?.[index]?.guess ?? guess));
      const hasGoneOn = turns.length > (recallEntry("seenTurns", id) ?? wanted?.length ?? 0);
      if (wanted && !areSame(wanted, turns) && !hasParted && !hasGoneOn && status !== "resigned") {
        keepAsSeen(wanted);
        return (sheet ??= draw(wanted, null));
      }
      keep(undefined);
      return (sheet = null);
    },
  };
}
