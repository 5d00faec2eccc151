/** @file The parts that views have in common. */

import { h } from "../lib/dom.js";
import { actions } from "./controls.js";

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

/** @type {(isWin: boolean, title: string, ...children: Child[]) => HTMLElement} */
export const outcome = (isWin, title, ...children) =>
  h("div", { class: "outcome stack", "data-won": isWin }, h("h2", { tabindex: -1 }, title), children);

/**
 * Takes the focus to a panel that has replaced the control which had it.
 * @param {HTMLElement} panel
 */
export function focusOn(panel) {
  panel.querySelector("h2")?.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
}
