/** @file Modal dialogs. The browser traps the focus, closes on Escape, and gives the focus back. */

import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { actions, button, iconButton } from "./controls.js";

/** @import { Child } from "../lib/dom.js" */

export function closeDialog() {
  document.querySelector("dialog")?.close();
  document.querySelector("dialog")?.remove();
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
    h("div", { class: "notices", role: "alert" }),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {() => unknown} giveUp */
export function giveUpButton(giveUp) {
  function confirm() {
    closeDialog();
    giveUp();
  }
  const ask = () =>
    openDialog(
      t.game.confirmGiveUp,
      actions(button(t.shell.cancel, closeDialog), button(t.game.giveUp, confirm, { kind: "primary" })),
    );
  return button(t.game.giveUp, ask, { kind: "quiet", icon: "flag" });
}
