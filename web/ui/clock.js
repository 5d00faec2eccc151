/** @file Counts down to a deadline. It only informs: the server decides when time is up. */

import { fill, h } from "../lib/dom.js";
import { t } from "../text/index.js";

const URGENT_SECONDS = 10;

/** @param {AbortSignal} signal stops it */
export function createClock(signal) {
  const element = h("span", { class: "clock", role: "timer", "aria-label": t.duel.timeLeft });
  let timer = 0;
  let [end, endsVersion] = [Infinity, 0];
  signal.addEventListener("abort", () => clearTimeout(timer));

  function tick() {
    const left = Math.max(end - performance.now(), 0);
    const seconds = Math.ceil(left / 1000);
    fill(element, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    element.classList.toggle("refusal", seconds <= URGENT_SECONDS);
    if (left > 0) timer = window.setTimeout(tick, left % 1000 || 1000);
  }

  /**
   * Goes by the server's count, since this device's date may be wrong. Every reading arrives late,
   * so of those for one turn, the one that ends soonest is the truest.
   * @param {{ version: number, seconds_left: number | null }} reading
   */
  function adjust({ version, seconds_left: seconds }) {
    clearTimeout(timer);
    element.hidden = seconds === null;
    element.classList.remove("stopped");
    if (seconds === null || signal.aborted) return;
    end = Math.min(performance.now() + seconds * 1000, version === endsVersion ? end : Infinity);
    endsVersion = version;
    tick();
  }

  /** With no word from the server, the time that is left is not known. The next reading starts it again. */
  function stop() {
    clearTimeout(timer);
    element.classList.remove("refusal");
    element.classList.add("stopped");
  }
  return { element, adjust, stop };
}
