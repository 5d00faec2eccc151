/**
 * @file Keeps up with a game, a duel or a room. Reading it again and again is what can be relied on: an event
 * stream only makes the news come sooner, and can stall without a sign.
 *
 * A browser has six connections to a server, for all of its tabs. So only one tab holds a stream,
 * the one last opened or focused, and it tells the others to let go of theirs.
 */

import { isTransient } from "./http.js";

const HURRIED_MS = 1500;
const LEISURELY_MS = 5000;

/** A reading that takes longer is given up for the next. */
const READING_MS = 8000;

const otherTabs = new BroadcastChannel("oxherd.stream");

/**
 * @template {{ version: number }} State
 * @typedef {object} Source
 * @property {(timeout?: number) => Promise<State>} read
 * @property {string} [events] the stream's path, if others' moves are awaited
 */

/**
 * Reports the state, changed or not, until `signal` aborts or it is gone.
 *
 * @template {{ version: number }} State
 * @param {Source<State>} source
 * @param {AbortSignal} signal
 * @param {{ onState(state: State): void, onConnection(isUp: boolean): void, onGone(): void }} listener
 */
export function follow({ read, events }, signal, listener) {
  /** @type {EventSource | null} */
  let stream = null;
  let streamed = 0;
  let hasClaim = false;
  let isUp = true;
  let timer = 0;

  function schedule(delay = !isUp || (events && !stream) ? HURRIED_MS : LEISURELY_MS) {
    clearTimeout(timer);
    if (!signal.aborted) timer = window.setTimeout(poll, delay);
  }

  async function poll() {
    if (document.hidden && !events) return;
    const state = await read(READING_MS).catch((error) => (isTransient(error) ? "unreachable" : "gone"));
    if (signal.aborted) return;
    if (state === "gone") return listener.onGone();
    isUp = state !== "unreachable";
    listener.onConnection(isUp);
    if (state !== "unreachable") {
      if (hasClaim && (!stream || streamed < state.version)) openStream();
      listener.onState(state);
    }
    schedule();
  }

  function openStream() {
    closeStream();
    stream = new EventSource(String(events));
    stream.addEventListener("message", ({ data }) => {
      const state = JSON.parse(data);
      streamed = state.version;
      listener.onState(state);
    });
    // The stream ends alike after a deploy, an outage and a deletion. A reading tells them apart.
    stream.addEventListener("error", () => {
      closeStream();
      schedule();
    });
  }

  function closeStream() {
    stream?.close();
    stream = null;
  }

  function claimStream() {
    if (!events || hasClaim || document.hidden || signal.aborted) return;
    hasClaim = true;
    otherTabs.postMessage(null);
    openStream();
  }

  function yieldStream() {
    if (!hasClaim) return;
    hasClaim = false;
    closeStream();
    schedule();
  }

  signal.addEventListener("abort", yieldStream);
  otherTabs.addEventListener("message", yieldStream, { signal });
  addEventListener("focus", claimStream, { signal });
  addEventListener("online", () => schedule(0), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || schedule(0), { signal });
  claimStream();
  schedule();

  return {
    /** Reads sooner, after a request whose outcome is in doubt. */
    hurry: () => schedule(HURRIED_MS),
  };
}
