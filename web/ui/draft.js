/**
 * @file The code being entered. Its tiles only picture a real text input that lies over them, so
 * pasting, input methods and screen readers all work as they do anywhere else.
 *
 * A whole code that was not just typed, such as a hint or the one last sent, is *loose*: the next
 * symbol starts a new code in its place, as typing does over selected text.
 */

import { hasNamedSymbols, joinCode, readTyped } from "../lib/codes.js";
import { fill, h, times } from "../lib/dom.js";
import { recallEntry, rememberEntry } from "../lib/storage.js";
import { plainInput } from "./controls.js";
import { blankTile, rack, tile } from "./pieces.js";

/** @import { Rules } from "../api/types" */

/** Symbols past the end are shown, for the player to see the slip, but only this many. */
const MOST_EXTRA = 2;

/** The caret cannot be seen, so nothing may move it from the end. */
const CARET_KEYS = /^(Arrow(Left|Up)|Home|PageUp)$/;

/**
 * @param {Rules} rules
 * @param {object} options
 * @param {string} options.id under which it is remembered
 * @param {string} options.label
 * @param {() => void} options.onChange
 */
export function createDraft(rules, { id, label, onChange }) {
  const isNamed = hasNamedSymbols(rules);
  let isLoose = false;

  const slots = rack(rules, { "aria-hidden": true });
  const input = plainInput({
    "aria-label": label,
    inputmode: "none",
    autofocus: true,
    oninput,
    onbeforeinput,
    onkeydown: (event) => CARET_KEYS.test(event.key) && !event.isComposing && event.preventDefault(),
    onclick: () => input.setSelectionRange(input.value.length, input.value.length),
  });
  const element = h("span", { class: "entry" }, slots, input);

  const symbols = () => readTyped(rules, input.value).slice(0, rules.length + MOST_EXTRA);
  const code = () => joinCode(rules, symbols());

  /** @param {InputEvent} event */
  function onbeforeinput(event) {
    if (!isLoose || !event.inputType.startsWith("insert") || event.inputType === "insertLineBreak") return;
    if (!event.cancelable || event.data === null) return input.select();
    // By now WebKit has chosen where the text goes, and would ignore a new selection.
    event.preventDefault();
    input.value = event.data;
    oninput(event);
  }

  /** @param {InputEvent} event */
  function oninput(event) {
    // Tidying would spoil a name, or an input method's text, while it is typed.
    if (!isNamed && !event.isComposing) input.value = code();
    changed();
  }

  /** @param {string[]} entered */
  function write(entered) {
    input.value = entered.map((symbol) => (isNamed ? `${symbol} ` : symbol)).join("");
  }

  /** @param {string[]} entered */
  function enter(entered) {
    write(entered);
    changed();
  }

  function changed() {
    setLoose(false);
    rememberEntry("drafts", id, input.value || undefined);
    draw();
    onChange();
  }

  /** @param {boolean} isOn */
  function setLoose(isOn) {
    isLoose = isOn && symbols().length >= rules.length;
    element.classList.toggle("loose", isLoose);
  }

  function draw() {
    const entered = symbols();
    const begun = isNamed && entered.at(-1) && input.value.endsWith(String(entered.at(-1))) ? entered.length - 1 : -1;
    const filled = entered.map((symbol, place) => {
      const isSymbol = rules.symbols.includes(symbol) && place < rules.length;
      if (!isSymbol && place === begun) return blankTile(rules, symbol);
      const piece = tile(rules, symbol);
      piece.classList.toggle("strange", !isSymbol);
      return piece;
    });
    fill(
      slots,
      filled,
      times(Math.max(rules.length - entered.length, 0), () => blankTile(rules)),
    );
  }

  input.value = recallEntry("drafts", id) ?? "";
  setLoose(true);
  draw();

  return {
    element,
    code,
    /** The symbols that the next one would follow. */
    stem: () => (isLoose ? [] : symbols()),
    enter,
    erase: () => enter(symbols().slice(0, -1)),
    loosen: () => setLoose(true),
    /** @param {FocusOptions} [options] */
    focus: (options) => input.focus(options),
    shake() {
      slots.classList.add("shaking");
      slots.addEventListener("animationend", () => slots.classList.remove("shaking"), { once: true });
    },
  };
}
