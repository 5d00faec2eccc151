/**
 * @file Keeps a tap from landing on something that the player has not seen. When the screen changes,
 * the second half of a double tap is already on its way. So for a moment, every control marked
 * `data-commits` lets taps go by.
 */

import { set } from "../lib/dom.js";

/** Longer than a double tap, and about as long as a new guess takes to turn over. */
const MOMENT_MS = 450;

let timer = 0;

/** @param {boolean} isHeld */
function holdControls(isHeld) {
  for (const control of document.querySelectorAll("[data-commits]")) set(control, { "aria-disabled": isHeld || null });
}

/** Call this after changing what a tap would mean. */
export function steady() {
  holdControls(true);
  clearTimeout(timer);
  timer = window.setTimeout(holdControls, MOMENT_MS, false);
}

/** @type {(event: Event, selector: string) => void} */
function ignoreOn(event, selector) {
  if (!(event.target instanceof Element && event.target.closest(selector))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardTaps() {
  // Enter in a field clicks its form's button too, which need not wait if the player typed the code themselves.
  const isForTyped = (/** @type {MouseEvent} */ event) =>
    !event.detail && document.activeElement?.matches("input:not(.loose input)");
  addEventListener("click", (event) => isForTyped(event) || ignoreOn(event, "[data-commits][aria-disabled]"), true);
  // A key that is held down would press the control again after each moment, or send the hint that it asked for.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") ignoreOn(event, "[data-commits], .entry");
  });
}
