/** @file Entries of the journal, each leading back to its game for as long as the server has it. */

import { h } from "../../lib/dom.js";
import { isOver } from "../../lib/journal.js";
import { hashOf } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { badge } from "../../ui/layout.js";
import { summarise, titleOf } from "../../ui/rules-text.js";

/**
 * @import { Preset } from "../../api/types"
 * @import { Entry } from "../../lib/journal.js"
 */

const FIRST_SHOWN = 5;

export const ICONS = /** @type {const} */ ({
  play: "target",
  solve: "hint",
  challenge: "eye",
  duel: "swords",
  lock: "lock",
  analysis: "tree",
  hats: "hat",
});

/** @type {(title: string, entries: [string, Entry][], presets: Preset[] | null) => HTMLElement | null} */
export function journalList(title, entries, presets) {
  if (entries.length === 0) return null;
  const items = entries.map(([id, entry]) => h("li", { tabindex: -1 }, line(id, entry, presets)));
  const list = h("ul", { class: "journal" }, items.slice(0, FIRST_SHOWN));
  const more = button(t.home.showAll(items.length), showAll, { kind: "quiet" });

  function showAll() {
    list.append(...items.slice(FIRST_SHOWN));
    items[FIRST_SHOWN]?.focus();
    more.remove();
  }
  return h(
    "section",
    { class: "card stack tight", "aria-label": title },
    h("h2", {}, title),
    list,
    items.length > FIRST_SHOWN && more,
  );
}

/** @type {(id: string, entry: Entry, presets: Preset[] | null) => HTMLElement} */
function line(id, entry, presets) {
  const { kind, rules, started, expires } = entry;
  const date = new Date(started).toLocaleDateString(t.language.html, { month: "short", day: "numeric" });
  const parts = [
    icon(ICONS[kind]),
    h(
      "span",
      {},
      h("b", {}, nameOf(entry)),
      h("small", {}, `${presets ? titleOf(presets, rules) : summarise(rules)} · ${date}`),
    ),
    stateOf(entry),
  ];
  const hasExpired = isOver(entry) && Date.parse(expires) < Date.now();
  return hasExpired ? h("div", {}, parts) : h("a", { href: hashOf(kind === "challenge" ? "play" : kind, id) }, parts);
}

/** @param {Entry} entry */
function nameOf({ kind, source, opponent }) {
  if (kind === "duel") return t.home.duelWith(opponent);
  if (kind === "challenge") return t.home.challengeSet;
  return source && source !== "random" && source !== "seed" ? t.play.modes[source] : t.shell.sections[kind];
}

/** @param {Entry} entry */
function stateOf({ kind, state, turns }) {
  const tone = state === "won" ? undefined : kind === "duel" && state === "playing" ? "alarm" : "plain";
  if (kind === "duel") return badge(t.home.duelStates[state], tone);
  if (state === "playing") return badge(t.home.progress(turns), tone);
  return badge(state === "won" ? t.home.solved(turns) : t.home.unsolved, tone);
}
