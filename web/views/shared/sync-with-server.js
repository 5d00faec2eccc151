/**
 * @file A game or duel on show. It is changed only from the state that the player sees, one change
 * at a time, and whatever becomes of an answer it comes back to the server's state.
 */

import { follow } from "../../api/follow.js";
import { isProblem, isTransient } from "../../api/http.js";
import { redraw } from "../../lib/route.js";
import { withdrawRetry } from "../../ui/notices.js";

/**
 * @template {{ version: number, created_at: string }} State
 * @param {State} state as it was first read, which the caller shows
 * @param {object} options
 * @param {import("../../api/follow.js").Source<State>} options.source
 * @param {AbortSignal} options.signal
 * @param {(state: State) => void} options.show hears of each new version
 * @param {(state: State) => void} options.note likewise, even after the player has left
 * @param {(state: State) => boolean} options.isFinal whether it can change no more
 * @param {(state: State) => void} [options.onReading] hears of each reading that is not out of date
 * @param {(isUp: boolean) => void} [options.onConnection]
 */
export function hold(state, { source, signal, show, note, isFinal, onReading, onConnection = () => {} }) {
  /** @type {{ from: number, done?: Promise<void> } | null} */
  let underWay = null;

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
    if (isNews) note(next);
    if (signal.aborted) return;
    // A named game gives its id to the next of that name.
    if (isReplaced) return redraw();
    if (isFinal(next)) following.abort();
    if (isNews) {
      withdrawRetry();
      show(next);
    }
    onReading?.(next);
  }

  /** @typedef {(state: State, progress: (state: State) => void) => Promise<State>} Step */

  /** @type {(step: Step, change: { from: number }) => Promise<void>} */
  async function run(step, change) {
    try {
      const progress = (/** @type {State} */ next) => {
        change.from = next.version;
        adopt(next);
      };
      adopt(await step(state, progress));
    } catch (error) {
      // What became of the change is on show already.
      if (isTransient(error) && state.version > change.from) return;
      if (isTransient(error)) follower.hurry();
      if (isProblem(error, "not_found") && !signal.aborted) return redraw();
      if (isProblem(error, "version_mismatch", "game_over", "not_your_turn", "game_in_progress")) {
        adopt(await source.read());
      }
      throw error;
    } finally {
      if (underWay === change) underWay = null;
    }
  }

  const isBusy = () => underWay?.from === state.version;

  return {
    current: () => state,

    /**
     * Does nothing while another change to this state is under way.
     * @param {Step} step gives the changed state, and reports any on the way to it
     */
    async change(step) {
      if (isBusy()) return;
      const change = (underWay = /** @type {NonNullable<typeof underWay>} */ ({ from: state.version }));
      await (change.done = run(step, change));
    },

    /** Waits for the change under way, for one that is meant whatever that leads to. */
    async idle() {
      if (isBusy()) await underWay?.done?.catch(() => {});
    },
  };
}
