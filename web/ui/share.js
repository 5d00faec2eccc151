/** @file Links and results, ready to pass on. */

import { fill, h, times } from "../lib/dom.js";
import { hashOf, linkTo } from "../lib/route.js";
import { variantOf } from "../lib/rules.js";
import { marksOf } from "../lib/scores.js";
import { t } from "../text/index.js";
import { actions, button } from "./controls.js";
import { openDialog } from "./dialog.js";

/** @import { Game, Turn } from "../api/types" */

const SQUARES = { bull: "🟩", cow: "🟨", miss: "⬛" };

/** @type {(label: string, text: string) => HTMLElement} */
export function shareBox(label, text) {
  const box = h("textarea", { readonly: true, rows: text.split("\n").length + 2, "aria-label": label }, text);
  box.addEventListener("focus", () => box.select());
  const status = h("span", { class: "muted", role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      fill(status, t.share.copied);
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
      box.focus();
      fill(status, t.share.selected);
    }
  }
  // Sharing rejects when the player closes the system's sheet, which is no error.
  const send = () => navigator.share({ text }).catch(() => {});

  return h(
    "div",
    { class: "stack tight" },
    box,
    actions(
      button(t.share.copy, copy, { kind: "primary", icon: "copy" }),
      "share" in navigator && button(t.share.send, send, { icon: "share" }),
      status,
    ),
  );
}

/** @type {(label: string, currentHash: () => string) => HTMLElement} */
export const shareLinkButton = (label, currentHash) =>
  button(label, () => openDialog(label, shareBox(t.share.link, linkTo(currentHash()))), {
    kind: "quiet",
    icon: "share",
  });

/**
 * A game's scores, without its guesses or its id, either of which would give the secret away.
 * @type {(game: Game, title: string) => string}
 */
function resultText({ rules, turns, status, source, daily, hints_used }, title) {
  /** @param {Turn} turn */
  function line({ score }) {
    const { bulls, cows } = score;
    const squares = marksOf(score)?.map((mark) => SQUARES[mark]);
    return (squares ?? times(rules.length, (at) => (at < bulls ? "🔴" : at < bulls + cows ? "⭕" : "▫️"))).join("");
  }
  const heading = [
    `oxherd · ${title}`,
    daily ?? (source === "adversary" && t.play.modes.adversary),
    `${status === "solved" ? turns.length : "X"}/${rules.max_guesses ?? "∞"}`,
    rules.hard_mode && t.rules.hardMode,
    hints_used > 0 && t.share.hints(hints_used),
  ];
  const link = linkTo(daily ? hashOf("daily", "", variantOf(rules)) : location.pathname);
  return [heading.filter(Boolean).join(" · "), ...turns.map(line), link].join("\n");
}

/** @type {(game: Game, title: string) => HTMLElement} */
export function shareResultButton(game, title) {
  const open = () =>
    openDialog(
      t.share.result,
      h("p", { class: "muted" }, t.share.noSpoilers),
      shareBox(t.share.text, resultText(game, title)),
    );
  return button(t.share.result, open, { icon: "share" });
}
