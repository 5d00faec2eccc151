/** @file Tells the player what went wrong and what to do about it. */

import { ApiError, connection, isTransient } from "../api/http.js";
import { fill, h, landmark } from "../lib/dom.js";
import { currentVisit } from "../lib/route.js";
import { t } from "../text/index.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { describe } from "./problems.js";

/** Long enough for a screen reader to take a line up; after that it is only clutter. */
const ANNOUNCEMENT_MS = 10_000;

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  const line = landmark("announcer").appendChild(h("p", {}, text));
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

/**
 * The notice on show, and where the focus was before it.
 * @type {{ element: HTMLElement, offersRetry: boolean, focused: Element | null } | null}
 */
let shown = null;

export function clearNotice() {
  const hadFocus = shown?.element.contains(document.activeElement);
  if (hadFocus && shown?.focused instanceof HTMLElement) shown.focused.focus({ preventScroll: true });
  shown?.element.remove();
  shown = null;
}

/** Call this when what failed is no longer what is on screen, and so must not be tried again. */
export function withdrawRetry() {
  if (shown?.offersRetry) clearNotice();
}

/** @type {(message: string, retry?: () => unknown) => HTMLElement} */
export function notify(message, retry) {
  function tryAgain() {
    clearNotice();
    retry?.();
  }
  clearNotice();
  const text = h("p", {}, message);
  const element = h(
    "div",
    { class: "notice" },
    icon("warning"),
    text,
    retry && button(t.shell.retry, tryAgain),
    iconButton("close", t.shell.close, clearNotice),
  );
  shown = { element, offersRetry: retry !== undefined, focused: document.activeElement };
  // An open dialog makes the rest of the page inert, and so does a view that is giving way to another.
  const slot = (/** @type {string} */ scope) => document.querySelector(`${scope} .notices:not([hidden] *)`);
  fill(slot("dialog[open]") ?? slot("main:not([inert])") ?? landmark("notices"), element);
  element.scrollIntoView({ block: "nearest" });
  return text;
}

let running = 0;

/**
 * Runs `work` with the page's progress bar showing.
 *
 * @template T
 * @param {() => Promise<T>} work
 */
export async function withProgress(work) {
  document.body.classList.toggle("busy", ++running > 0);
  try {
    return await work();
  } finally {
    document.body.classList.toggle("busy", --running > 0);
  }
}

/**
 * Fetches a part of the page that few visits need, and uses it if the player is still there.
 * A browser does not fetch a module again once that has failed, until the page is reloaded.
 *
 * @template Part
 * @param {Promise<Part>} loading
 * @param {(part: Part) => unknown} use
 */
export async function withPart(loading, use) {
  const visit = currentVisit();
  const part = await withProgress(() => loading).catch(() => null);
  if (visit.aborted) return;
  if (part) use(part);
  else notify(t.problems.offline, () => location.reload());
}

/**
 * Runs an action of the player's. If it fails while they are still there, says why, and offers it
 * again if that could help. So an action must read what it sends from the screen, each time it runs.
 *
 * @param {() => Promise<unknown>} action
 * @param {() => unknown} [retry]
 */
export async function attempt(action, retry = () => attempt(action)) {
  const visit = currentVisit();
  clearNotice();
  try {
    await withProgress(action);
  } catch (error) {
    if (visit.aborted) return;
    const text = notify(describe(error), isTransient(error) ? retry : undefined);
    if (error instanceof ApiError && !error.problem) {
      connection.addEventListener("answer", () => fill(text, t.problems.backOnline), { once: true, signal: visit });
    }
  }
}
