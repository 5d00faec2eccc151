/** @file The fields that choose rules, and a secret under them. */

import { nullOn } from "../api/http.js";
import { pickSecret } from "../api/solver.js";
import { hasWords, joinCode, readAlphabet } from "../lib/codes.js";
import { DAILY_GUESSES } from "../lib/dailies.js";
import { h } from "../lib/dom.js";
import { CLASSIC } from "../lib/rules.js";
import { t } from "../text/index.js";
import { button, checkbox, choice, field, offer, plainInput } from "./controls.js";
import { attempt, notify } from "./notices.js";
import { presetOf, summarise, titleOf } from "./rules-text.js";

/** @import { Preset, Rules } from "../api/types" */

const LIMITS = [6, 7, 8, 10, null];
const FEEDBACKS = /** @type {const} */ (["counts", "marks", "bulls"]);
const HARD_MODES = /** @type {const} */ ([null, "hints", "strict"]);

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
  initial = { ...CLASSIC, ...initial };
  const custom = customFields(hasWords(initial) ? CLASSIC : initial);
  // A game may have a list of its own, or one that the server has dropped.
  const first = presetOf(presets, initial)?.rules ?? (hasWords(initial) ? initial : null);
  const bases = new Set([...presets.map(({ rules }) => rules), ...(first ? [first] : [])]);
  const options = [...bases].map((value) => ({ value, label: titleOf(presets, value), help: summarise(value) }));
  const preset = choice(t.rules.legend, [...options, { value: null, label: t.rules.custom }], first, adopt);
  const feedback = choice(
    t.rules.feedback,
    FEEDBACKS.map((value) => ({ value, ...t.rules.feedbacks[value] })),
    initial.feedback,
    offerHardModes,
  );
  const hardMode = choice(
    t.rules.hardMode,
    HARD_MODES.map((value) => ({ value, ...t.rules.hardModes[value ?? "off"] })),
    initial.hard_mode,
  );
  const limit = choice(
    t.rules.limit,
    [...new Set([initial.max_guesses, ...LIMITS])]
      .sort((a, b) => (a ?? Infinity) - (b ?? Infinity))
      .map((value) => ({ value, label: String(value ?? t.rules.noLimit) })),
    initial.max_guesses,
  );
  let wasWords = hasWords(initial);

  /**
   * A word game brings its own feedback and limit, and takes them away again.
   * @param {Rules | null} chosen
   */
  function adopt(chosen) {
    offer(custom.element, chosen === null);
    const words = chosen && hasWords(chosen) ? chosen : null;
    if (!words && !wasWords) return;
    wasWords = words !== null;
    feedback.select(words?.feedback ?? "counts");
    limit.select(words ? words.max_guesses : hasWords(initial) ? DAILY_GUESSES : initial.max_guesses);
  }

  /** Only marks give hints to keep to. */
  function offerHardModes() {
    const hasHints = feedback.value === "marks";
    hardMode.cardOf("hints")?.toggleAttribute("hidden", !hasHints);
    if (!hasHints && hardMode.value === "hints") hardMode.select(null);
  }

  offerHardModes();
  offer(custom.element, first === null);
  const fields = [preset, custom, feedback, hardMode, limit].map(({ element }) => element);
  return {
    element: h("div", { class: "stack" }, fields),
    /** @param {boolean} isOn a daily has its own feedback and limit */
    setDaily(isOn) {
      feedback.element.hidden = limit.element.hidden = isOn;
      if (isOn) feedback.select(preset.value?.feedback ?? "counts");
    },
    /** @returns {Rules} */
    read: () => ({
      ...CLASSIC,
      ...(preset.value ?? custom.read()),
      feedback: feedback.value,
      hard_mode: hardMode.value,
      max_guesses: limit.value,
    }),
  };
}

/** @param {() => Rules} currentRules */
export function secretField(currentRules) {
  const input = plainInput({ class: "code", required: true });
  async function pickOne() {
    const secret = await pickSecret(currentRules()).catch(nullOn("invalid_api_key"));
    if (secret === null) return notify(t.problems.closed);
    input.value = secret;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const pick = button(t.rules.pickForMe, () => attempt(pickOne), { icon: "dice" });
  return { element: h("fieldset", { class: "inline" }, field(t.rules.secret, input), pick), input };
}
