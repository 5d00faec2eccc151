/** @file Counts down to a deadline. It only informs: the server decides when time is up. */

import { fill, h } from "../lib/dom.js";
import { t } from "../text/index.js";

const URGENT_SECONDS = 10;

/** @param {AbortSignal} signal stops it */
export function createClock(signal) {
  const element = h("span", { class: "clock", role: "timer", "aria-label": t.duel.timeLeft });
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {string | null} deadline */
  function runTo(deadline) {
    clearTimeout(timer);
    element.hidden = deadline === null;
    if (deadline === null || signal.aborted) return;
    const left = Math.max(Date.parse(deadline) - Date.now(), 0);
    const seconds = Math.ceil(left / 1000);
    fill(element, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    element.classList.toggle("refusal", seconds <= URGENT_SECONDS);
    if (left > 0) timer = window.setTimeout(runTo, left % 1000 || 1000, deadline);
  }
  return { element, runTo };
}
