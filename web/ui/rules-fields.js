/** @file Rules: describing them, and the fields that choose them and a secret under them. */

import { joinCode, randomSecret, readAlphabet } from "../lib/codes.js";
import { h, set } from "../lib/dom.js";
import { t } from "../text/index.js";
import { button, checkbox, choice, field, plainInput } from "./controls.js";

/** @import { Preset, Rules } from "../api/types" */

const LIMITS = [6, 7, 8, 10, null];

/**
 * "0–9" for a run of characters, and otherwise the symbols themselves.
 * @param {string[]} symbols
 */
function abbreviate(symbols) {
  const start = symbols.join("").charCodeAt(0);
  const isRun = symbols.length > 2 && symbols.every((symbol, index) => symbol === String.fromCharCode(start + index));
  return isRun ? `${symbols[0]}–${symbols.at(-1)}` : symbols.join(" ");
}

/** @param {Rules} rules */
const barsLeadingZero = (rules) => !rules.leading_zero && rules.symbols.includes("0");

/** @param {Rules} rules */
export const summarise = (rules) =>
  t.rules.summary(rules.length, abbreviate(rules.symbols), rules.repeats) +
  (barsLeadingZero(rules) ? t.rules.noLeadingZero : "");

/** @param {Rules} rules */
const identity = (rules) =>
  JSON.stringify([rules.length, rules.symbols, rules.repeats, barsLeadingZero(rules), rules.free_guesses]);

/** @type {(presets: Preset[], rules: Rules) => Preset | null} */
const presetOf = (presets, rules) => presets.find((preset) => identity(preset.rules) === identity(rules)) ?? null;

/** @param {Preset} preset */
const nameOf = ({ name }) => t.rules.presets[name] ?? name;

/** @type {(presets: Preset[], rules: Rules) => string} */
export function titleOf(presets, rules) {
  const preset = presetOf(presets, rules);
  return preset ? nameOf(preset) : t.rules.customGame;
}

/** @param {Rules} initial */
function customFields(initial) {
  const length = h("input", { type: "number", min: 1, max: 10, required: true, value: initial.length });
  const symbols = plainInput({ required: true, value: joinCode(initial, initial.symbols) });
  const repeats = checkbox(t.rules.repeats, initial.repeats);
  const leadingZero = checkbox(t.rules.leadingZero, initial.leading_zero);
  const freeGuesses = checkbox(t.rules.freeGuesses, initial.free_guesses);
  return {
    element: h(
      "fieldset",
      { class: "custom", "aria-label": t.rules.custom },
      field(t.rules.length, length),
      field(t.rules.symbols, symbols, t.rules.symbolsHelp),
      [repeats.element, leadingZero.element, freeGuesses.element],
    ),
    read: () => ({
      length: length.valueAsNumber,
      symbols: readAlphabet(symbols.value),
      repeats: repeats.input.checked,
      leading_zero: leadingZero.input.checked,
      free_guesses: freeGuesses.input.checked,
    }),
  };
}

/**
 * Shows or hides a group of fields. Hidden ones are disabled too, or they would block the form.
 * @type {(fieldset: HTMLFieldSetElement, isOn: boolean) => HTMLFieldSetElement}
 */
export const offer = (fieldset, isOn) => set(fieldset, { hidden: !isOn, disabled: !isOn });

/**
 * @param {Preset[]} presets
 * @param {Rules} initial
 */
export function rulesFields(presets, initial) {
  const custom = customFields(initial);
  const options = presets.map((value) => ({ value, label: nameOf(value), help: summarise(value.rules) }));
  const preset = choice(
    t.rules.legend,
    [...options, { value: null, label: t.rules.custom }],
    presetOf(presets, initial),
    (chosen) => offer(custom.element, chosen === null),
  );
  const limit = choice(
    t.rules.limit,
    [...new Set([initial.max_guesses, ...LIMITS])]
      .sort((a, b) => (a ?? Infinity) - (b ?? Infinity))
      .map((value) => ({ value, label: String(value ?? t.rules.noLimit) })),
    initial.max_guesses,
  );
  return {
    element: h("div", { class: "stack" }, preset.element, offer(custom.element, preset.value === null), limit.element),
    /** @returns {Rules} */
    read: () => ({ ...(preset.value?.rules ?? custom.read()), max_guesses: limit.value }),
  };
}

/** @param {() => Rules} currentRules */
export function secretField(currentRules) {
  const input = plainInput({ class: "code", required: true });
  const pick = button(t.rules.pickForMe, () => (input.value = randomSecret(currentRules())), { icon: "dice" });
  return { element: h("fieldset", { class: "inline" }, field(t.rules.secret, input), pick), input };
}
