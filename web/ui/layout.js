/** @file The parts that views have in common. */

import { h } from "../lib/dom.js";
import { actions } from "./controls.js";
import { steady } from "./steady.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {(title: string, subtitle: Child | Child[], ...buttons: Child[]) => HTMLElement} */
export const heading = (title, subtitle, ...buttons) =>
  h(
    "div",
    { class: "heading" },
    h("div", {}, h("h1", {}, title), h("p", { class: "muted" }, subtitle)),
    actions(buttons),
  );

/** @param {...(Child | Child[])} children */
export const card = (...children) => h("div", { class: "card stack" }, ...children);

/** @type {(isWin: boolean, title: Child, ...children: Child[]) => HTMLElement} */
export const outcome = (isWin, title, ...children) =>
  h("div", { class: "outcome stack", "data-won": isWin }, h("h2", { tabindex: -1 }, title), children);

/**
 * A figure in a `<dl>`.
 * @type {(label: string, ...value: Child[]) => HTMLElement}
 */
export const figure = (label, ...value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

/** @type {(text: string, tone?: "plain" | "caution" | "alarm") => HTMLElement} */
export const badge = (text, tone) => h("span", { class: "badge", "data-tone": tone }, text);

/** Whether no control has the focus, or the one that had it has been removed, hidden or disabled. */
export function isFocusLost() {
  const focused = document.activeElement;
  return !focused || focused === document.body || focused.matches("main, :disabled, [hidden], [hidden] *");
}

/**
 * Takes the focus to a panel that has replaced the control which had it.
 * @param {HTMLElement} panel
 */
export function focusOn(panel) {
  panel.querySelector("h2")?.focus({ preventScroll: true });
  steady();
  panel.scrollIntoView({ block: "nearest" });
}
