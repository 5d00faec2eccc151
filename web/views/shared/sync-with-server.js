/**
 * @file A game or duel on show. It is changed only from the position that the player sees, one change
 * at a time, and whatever becomes of an answer it comes back to the server's state.
 *
 * Not every new version is a new position: a hint makes one too, and so does time given back after an outage.
 */

import { follow } from "../../api/follow.js";
import { isProblem, isTransient } from "../../api/http.js";
import { redraw } from "../../lib/route.js";
import { withdrawRetry } from "../../ui/notices.js";
import { createUnsent } from "./unsent-move.js";

/**
 * @import { Duel, Game, Turn } from "../../api/types"
 * @import { Move } from "../../lib/storage.js"
 */

/**
 * @template {Game | Duel} State
 * @param {State} state as it was first read, which the caller shows
 * @param {object} options
 * @param {import("../../api/follow.js").Source<State>} options.source
 * @param {AbortSignal} options.signal
 * @param {(state: State) => Turn[]} options.turnsOf the player's own
 * @param {(state: State) => void} options.show hears of each new version
 * @param {(state: State) => void} options.note likewise, even after the player has left
 * @param {(state: State) => boolean} options.isFinal whether it can change no more
 * @param {(state: State) => void} [options.onReading] hears of each reading that is not out of date
 * @param {(isUp: boolean) => void} [options.onConnection]
 */
export function hold(state, { source, signal, turnsOf, show, note, isFinal, onReading, onConnection = () => {} }) {
  /**
   * @typedef {(state: State, progress: (state: State) => void) => Promise<State>} Step
   *   gives the changed state, and reports any on the way to it
   * @typedef {(state: State) => string} Premise what must stay as it is, for a change to be still meant
   * @typedef {{ premise: Premise, seen: string, done?: Promise<void> }} Change
   */

  /** @type {Premise} */
  const stageOf = ({ created_at, status }) => created_at + status;
  /** @type {Premise} */
  const positionOf = (any) => stageOf(any) + turnsOf(any).map(({ guess, score }) => guess + score.text);
  /** @param {Change} change */
  const isMeant = ({ premise, seen }) => premise(state) === seen;

  /** @type {Change | null} */
  let underWay = null;
  /** @type {Change | null} */
  let failed = null;
  const unsent = createUnsent(state, () => turnsOf(state));

  const following = new AbortController();
  signal.addEventListener("abort", () => following.abort());
  if (signal.aborted || isFinal(state)) following.abort();
  const follower = follow(source, following.signal, { onState: adopt, onConnection, onGone: redraw });
  note(state);

  /**
   * A change arrives as an answer, as an event and in readings, in any order.
   * @param {State} next
   */
  function adopt(next) {
    if (next.version < state.version) return;
    const [isNews, isReplaced] = [next.version > state.version, next.created_at !== state.created_at];
    state = next;
    if (isNews) {
      note(next);
      unsent.update();
    }
    if (signal.aborted) return;
    // A named game gives its id to the next of that name.
    if (isReplaced) return redraw();
    if (isFinal(next)) following.abort();
    if (failed && !isMeant(failed)) {
      failed = null;
      withdrawRetry();
    }
    if (isNews) show(next);
    onReading?.(next);
  }

  /** @type {(step: Step, change: Change) => Promise<void>} */
  async function run(step, change) {
    const { version } = state;
    try {
      const progress = (/** @type {State} */ next) => {
        change.seen = change.premise(next);
        adopt(next);
      };
      adopt(await step(state, progress));
    } catch (error) {
      // What became of the change is on show already.
      if (isTransient(error) && !isMeant(change)) return;
      if (isTransient(error)) follower.hurry();
      if (isProblem(error, "not_found") && !signal.aborted) return redraw();
      failed = change;
      if (isProblem(error, "version_mismatch", "game_over", "not_your_turn", "game_in_progress")) {
        adopt(await source.read());
      }
      if (!isProblem(error, "version_mismatch") || !isMeant(change) || state.version === version) throw error;
      await run(step, change);
    }
  }

  const isBusy = () => underWay !== null && isMeant(underWay);

  /** @type {(step: Step, premise: Premise) => Promise<void>} */
  async function start(step, premise) {
    const change = (underWay = /** @type {Change} */ ({ premise, seen: premise(state) }));
    failed = null;
    await (change.done = run(step, change).finally(() => underWay === change && (underWay = null)));
  }

  /**
   * Waits for any change under way, and then makes this one if it is still meant.
   * @type {(step: Step, premise: Premise) => Promise<void>}
   */
  async function queue(step, premise) {
    const seen = premise(state);
    while (isBusy()) await underWay?.done?.catch(() => {});
    if (premise(state) === seen) await start(step, premise);
  }

  return {
    current: () => state,
    unsent,

    /**
     * Adds a turn. Until the game has it, it is shown as unsent.
     * @type {(turn: Omit<Move, "turn">, step: Step) => Promise<void>}
     */
    play: (turn, step) => unsent.during(turn, () => queue(step, positionOf)),

    /**
     * Giving up is meant whatever is played meanwhile.
     * @param {Step} step
     */
    resign: (step) => queue(step, stageOf),

    /**
     * Any other change. It does nothing while another to this position is under way.
     * @param {Step} step
     */
    change: async (step) => (isBusy() ? undefined : start(step, positionOf)),
  };
}
