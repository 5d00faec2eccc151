/** @file The fields that choose rules, and a secret under them. */

import { joinCode, randomSecret, readAlphabet } from "../lib/codes.js";
import { h } from "../lib/dom.js";
import { CLASSIC } from "../lib/rules.js";
import { t } from "../text/index.js";
import { button, checkbox, choice, field, offer, plainInput } from "./controls.js";
import { nameOf, presetOf, summarise } from "./rules-text.js";

/** @import { Preset, Rules } from "../api/types" */

const LIMITS = [6, 7, 8, 10, null];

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
    /** @param {boolean} isOn */
    offerLimit: (isOn) => offer(limit.element, isOn),
    /** @returns {Rules} */
    read: () => ({ ...CLASSIC, ...(preset.value?.rules ?? custom.read()), max_guesses: limit.value }),
  };
}

/** @param {() => Rules} currentRules */
export function secretField(currentRules) {
  const input = plainInput({ class: "code", required: true });
  function pickOne() {
    input.value = randomSecret(currentRules());
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const pick = button(t.rules.pickForMe, pickOne, { icon: "dice" });
  return { element: h("fieldset", { class: "inline" }, field(t.rules.secret, input), pick), input };
}
