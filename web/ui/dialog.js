/** @file Modal dialogs. The browser traps the focus, closes on Escape, and gives the focus back. */

import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { actions, button, iconButton, noticeSlot } from "./controls.js";
import { steady } from "./steady.js";

/** @import { Child } from "../lib/dom.js" */

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;
  dialog.close();
  dialog.remove();
  steady();
}

/**
 * Opens a dialog in place of any other.
 * @type {(title: string, ...content: Child[]) => void}
 */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    { class: "stack", "aria-label": title },
    h("div", { class: "spread" }, h("h2", {}, title), iconButton("close", t.shell.close, closeDialog)),
    content,
  );
  if (!dialog.querySelector(".notices")) dialog.append(noticeSlot());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  steady();
}

/**
 * Asks before doing what cannot be undone.
 * @type {(words: { question: string, consequence?: string, yes: string }, proceed: () => unknown) => void}
 */
export function askFirst({ question, consequence, yes }, proceed) {
  function agree() {
    closeDialog();
    proceed();
  }
  openDialog(
    question,
    consequence && h("p", {}, consequence),
    actions(button(t.shell.cancel, closeDialog), button(yes, agree, { kind: "primary", commits: true })),
  );
}

/** @type {(giveUp: () => unknown, words?: { question: string, yes: string }) => HTMLElement} */
export const giveUpButton = (giveUp, words = t.game.giveUp) =>
  button(words.yes, () => askFirst(words, giveUp), { kind: "quiet", icon: "flag" });
