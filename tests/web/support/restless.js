/** @file The luck and the fingers of the random tests. `SEED=7` plays other actions, and `STEPS=200` more of them. */

import { doubleTap } from "./moves.js";

/** @import { Locator, Page } from "@playwright/test" */

export const [SEED, STEPS] = [Number(process.env.SEED ?? 1), Number(process.env.STEPS ?? 20)];
export const SECRET = "5678";

/** @param {string} seed */
export function dice(seed) {
  let state = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2_147_483_647, 1);
  const below = (/** @type {number} */ count) => (state = (state * 48_271) % 2_147_483_647) % count;
  /** @type {<T>(items: readonly T[]) => T} */
  const pick = (items) => /** @type {any} */ (items[below(items.length)]);
  const used = new Set([SECRET]);

  /** @returns {string} a legal guess that is new, and not the secret */
  function code() {
    const digits = [..."0123456789"];
    const fresh = [10, 9, 8, 7].map((left) => digits.splice(below(left), 1)).join("");
    return used.has(fresh) ? code() : (used.add(fresh), fresh);
  }
  return { below, pick, code };
}

/**
 * A way to press a control. The page may change under a restless finger, and then the player just goes on.
 * @typedef {(control: Locator) => Promise<unknown>} Touch
 */

/** @type {Touch} */
export const once = async (control) => (await control.isVisible()) && control.click({ timeout: 1000 }).catch(() => {});

/** @type {(pause: Parameters<typeof doubleTap>[1]) => Touch} */
const twice = (pause) => async (control) =>
  (await control.isVisible()) && doubleTap(control, pause, { timeout: 1000 }).catch(() => {});

export const TOUCHES = { once, twice: twice("180 ms"), "twice, as it changes": twice("the answer") };

/**
 * Opens another view, and presses Back at once. Playwright's `goBack` can miss so new an entry, and go back two.
 * @param {Page} page
 */
export const visitTheHats = (page) =>
  page.evaluate(async () => {
    for (const step of [() => location.assign("#/hats"), () => history.back()]) {
      const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      step();
      await changed;
    }
  });
