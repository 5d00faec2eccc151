/** @file Tells the player what went wrong and what to do about it. */

import { ApiError, isProblem } from "../api/http.js";
import { fill, h, landmark } from "../lib/dom.js";
import { t } from "../text/index.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";

/** @import { Child } from "../lib/dom.js" */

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

export function clearNotices() {
  for (const notices of document.querySelectorAll(".notices")) fill(notices);
}

/** @type {(message: Child | Child[], retry?: () => unknown) => void} */
export function notify(message, retry) {
  const notice = h(
    "div",
    { class: "notice" },
    icon("warning"),
    h("p", {}, message),
    retry && button(t.shell.retry, retry),
    iconButton("close", t.shell.close, clearNotices),
  );
  // An open dialog makes the rest of the page inert, so it has a place for notices of its own.
  fill(document.querySelector("dialog[open] .notices") ?? landmark("notices"), notice);
  notice.scrollIntoView({ block: "nearest" });
}

/**
 * An error in the player's language.
 * @type {(error: unknown) => Child[]}
 */
export function describe(error) {
  if (!(error instanceof ApiError)) {
    reportError(error);
    return [t.problems.unexpected];
  }
  if (!error.problem) return [t.problems.offline];
  const { code, title, detail } = error.problem;
  /** @type {Partial<Record<string, string>>} A later server may have more. */
  const known = t.problems.codes;
  // Only the server knows which part of an input is at fault.
  const needsDetail = isProblem(error, "invalid_request", "invalid_rules", "invalid_code", "too_much_work");
  return [
    known[code] ?? title,
    error.retryAfter > 0 && ` ${t.problems.wait(error.retryAfter)}`,
    needsDetail && h("small", {}, detail),
  ];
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
 * Runs an action of the player's. If it fails, says why, and offers it again if that could help.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  clearNotices();
  try {
    await withProgress(action);
  } catch (error) {
    const canRetry = error instanceof ApiError && error.isTransient;
    notify(describe(error), canRetry ? () => attempt(action) : undefined);
  }
}
