/** @file Rules and opponents in words. */

import { hasWords } from "../lib/codes.js";
import { barsLeadingZero, variantOf } from "../lib/rules.js";
import { recallEntry } from "../lib/storage.js";
import { t } from "../text/index.js";

/** @import { Preset, Rules } from "../api/types" */

/**
 * "0–9" for a run of characters, and otherwise the symbols themselves.
 * @param {string[]} symbols
 */
export function abbreviate(symbols) {
  const start = symbols.join("").charCodeAt(0);
  const isRun = symbols.length > 2 && symbols.every((symbol, index) => symbol === String.fromCharCode(start + index));
  return isRun ? `${symbols[0]}–${symbols.at(-1)}` : symbols.join(" ");
}

/** @param {Rules} rules */
export function summarise(rules) {
  const { length, symbols, repeats, feedback, hard_mode: hardMode } = rules;
  const parts = [
    hasWords(rules)
      ? length
        ? t.rules.wordsOf(length)
        : rules.words
      : t.rules.summary(length, abbreviate(symbols), repeats),
    barsLeadingZero(rules) && t.rules.noLeadingZero,
    (feedback !== "counts" || hasWords(rules)) && t.rules.scoredBy[feedback],
    hardMode && t.rules.inHardMode[hardMode],
  ];
  return parts.filter(Boolean).join("");
}

/**
 * The preset with the same codes, whatever its feedback.
 * @type {(presets: Preset[], rules: Rules) => Preset | null}
 */
export function presetOf(presets, rules) {
  const codesOf = (/** @type {Rules} */ any) => variantOf({ ...any, feedback: "counts" });
  return presets.find((each) => codesOf(each.rules) === codesOf(rules)) ?? null;
}

/** @type {(presets: Preset[], rules: Rules) => string} */
export function titleOf(presets, rules) {
  const name = presetOf(presets, rules)?.name ?? rules.words;
  return name ? (t.rules.presets[name] ?? name) : t.rules.customGame;
}

/** @param {string | null | undefined} strategy */
export function serverName(strategy) {
  /** @type {[Partial<Record<string, { label: string }>>, Partial<Record<string, string>>]} */
  const [duellists, strategies] = [t.duel.opponents, t.rules.strategies];
  return strategy && (duellists[strategy]?.label ?? strategies[strategy] ?? strategy);
}

/**
 * An entry from an earlier release has the server's strategy only in its seat.
 * @type {(id: string, entry: import("../lib/journal.js").Entry) => string}
 */
export const duelTitle = (id, { opponent, strategy }) =>
  t.home.duelWith(opponent ?? serverName(strategy ?? recallEntry("seats", id)?.strategy));
