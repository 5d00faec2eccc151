/** @file Entries of the journal, each leading back to its game for as long as the server has it. */

import { h, set } from "../../lib/dom.js";
import { isOver, noteGone } from "../../lib/journal.js";
import { hashOf, redraw } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { button, iconButton } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { badge } from "../../ui/layout.js";
import { duelTitle, summarise, titleOf } from "../../ui/rules-text.js";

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
  race: "flag",
  lock: "lock",
  analysis: "tree",
  hats: "hat",
});

/** @type {(title: string, entries: [string, Entry][], presets: Preset[] | null) => HTMLElement | null} */
export function journalList(title, entries, presets) {
  if (entries.length === 0) return null;
  const items = entries.map(([id, entry]) =>
    h("li", { tabindex: -1 }, line(id, entry, presets), removeButton(id, entry)),
  );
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
      h("b", {}, nameOf(id, entry)),
      h("small", {}, `${presets ? titleOf(presets, rules) : summarise(rules)} · ${date}`),
    ),
    stateOf(entry),
  ];
  const hasExpired = isOver(entry) && Date.parse(expires) < Date.now();
  return hasExpired ? h("div", {}, parts) : h("a", { href: hashOf(kind === "challenge" ? "play" : kind, id) }, parts);
}

/**
 * Takes a game off this browser's list. The server keeps it, as a friend may be playing it too.
 * @type {(id: string, entry: Entry) => HTMLElement | null}
 */
function removeButton(id, entry) {
  if (entry.kind === "duel" || isOver(entry)) return null;
  function remove() {
    noteGone(id);
    redraw();
  }
  const isNothingLost = entry.turns === 0 && entry.kind !== "challenge" && entry.kind !== "race";
  const onclick = () => (isNothingLost ? remove() : askFirst(t.home.remove, remove));
  return set(iconButton("close", t.home.remove.yes, onclick), { "data-commits": true });
}

/** @type {(id: string, entry: Entry) => string} */
function nameOf(id, entry) {
  const { kind, source } = entry;
  if (kind === "duel") return duelTitle(id, entry);
  if (kind === "race") return t.race.title;
  if (kind === "challenge") return t.home.challengeSet;
  return source && source !== "random" && source !== "seed" ? t.play.modes[source] : t.shell.sections[kind];
}

/** @param {Entry} entry */
function stateOf({ kind, state, turns }) {
  const isAwaited = (kind === "duel" || kind === "race") && ["playing", "offered"].includes(state);
  const tone = state === "won" ? undefined : isAwaited ? "alarm" : "plain";
  if (kind === "race" && state !== "won") return badge(t.race.states[state], tone);
  if (kind === "duel") return badge(t.home.duelStates[state], tone);
  if (state === "playing") return badge(t.home.progress(turns), tone);
  return badge(state === "won" ? t.home.solved(turns) : t.home.unsolved, tone);
}
