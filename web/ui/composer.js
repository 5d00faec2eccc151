/**
 * @file Where a code is entered. The tiles only picture a real text input that lies over them, so
 * pasting, input methods and screen readers all work as they do anywhere else.
 */

import { hasNamedSymbols, joinCode, objection, readTyped } from "../lib/codes.js";
import { fill, h, set, times } from "../lib/dom.js";
import { t } from "../text/index.js";
import { emptyRow } from "./board.js";
import { actions, button, form, plainInput, submitButton } from "./controls.js";
import { createKeypad } from "./keypad.js";
import { announce } from "./notices.js";
import { blankTile, isWide, tile } from "./pieces.js";

/** @import { Rules } from "../api/types" */

/** Empty rows pad a board to this many, so that the keypad stays put under the player's thumb. */
const STEADY_ROWS = 6;

/**
 * @param {object} options
 * @param {Rules} options.rules
 * @param {string} options.gameId
 * @param {AbortSignal} options.signal ends the listening for keys
 * @param {(symbols: string[]) => unknown} options.onSubmit
 * @param {() => void} [options.onCross]
 * @param {string} [options.label]
 * @param {string} [options.submitLabel]
 */
export function createComposer({ rules, gameId, signal, onSubmit, onCross = () => {}, label, submitLabel }) {
  const isNamed = hasNamedSymbols(rules);
  /** @type {string[]} */
  let tried = [];

  const input = plainInput({ "aria-label": label ?? t.board.yourGuess, inputmode: "none", autofocus: true, oninput });
  const slots = h("span", { class: "tiles", "data-wide": isWide(rules), "aria-hidden": true });
  const number = h("span", { class: "number", "aria-hidden": true });
  const aside = h("span", { class: "aside" });
  const upcoming = h("div", { class: "upcoming", "aria-hidden": true });
  const message = h("p", { class: "message", role: "status" });
  const keypad = createKeypad(rules, gameId, { onPress: press, onCross });
  const erase = button(t.board.erase, () => enter(draft().slice(0, -1)), { icon: "erase" });
  const send = submitButton(submitLabel ?? t.board.submit);
  const element = form(
    "composer",
    submit,
    h("div", {}, h("div", { class: "row" }, number, h("span", { class: "entry" }, slots, input), aside), upcoming),
    message,
    keypad.element,
    actions(keypad.modeSwitch, erase, send),
  );

  // After a click on a key, Enter should send the code, and not press that key again.
  element.addEventListener("click", (event) => event.detail > 0 && input.focus({ preventScroll: true }));
  // The caret cannot be seen, so a click must not leave it in the middle.
  input.addEventListener("click", () => input.setSelectionRange(input.value.length, input.value.length));
  document.addEventListener("keydown", catchTyping, { signal });
  draw();

  /**
   * Lets the player type without first finding the input.
   * @param {KeyboardEvent} event
   */
  function catchTyping({ key, target, ctrlKey, metaKey, altKey }) {
    const isTyping = (key === "Backspace" || /^\S$/u.test(key)) && !ctrlKey && !metaKey && !altKey;
    if (isTyping && !(target instanceof HTMLInputElement)) input.focus();
  }

  function draft() {
    return readTyped(rules, input.value).symbols;
  }

  /** @param {InputEvent} event */
  function oninput(event) {
    // Dropping stray characters would spoil a name or an input method's text while it is typed.
    if (!isNamed && !event.isComposing) input.value = joinCode(rules, draft());
    draw();
  }

  /** @param {string[]} symbols */
  function enter(symbols) {
    input.value = symbols.map((symbol) => (isNamed ? `${symbol} ` : symbol)).join("");
    draw();
  }

  /** @type {(before: string[], symbol: string) => ReturnType<typeof objection>} */
  function faultOf(before, symbol) {
    return rules.free_guesses ? null : objection(rules, before, symbol);
  }

  /** @param {string} symbol */
  function press(symbol) {
    const before = draft();
    if (before.length === rules.length) return;
    const fault = faultOf(before, symbol);
    if (fault) return refuse(t.board[fault]);
    enter([...before, symbol]);
    announce(draft().join(" "));
  }

  function submit() {
    const symbols = draft();
    const fault = symbols.map((symbol, place) => faultOf(symbols.slice(0, place), symbol)).find(Boolean);
    if (fault) refuse(t.board[fault]);
    else if (symbols.length < rules.length) refuse(t.board.incomplete(rules.length));
    else if (tried.includes(joinCode(rules, symbols))) refuse(t.board.tried);
    else onSubmit(symbols);
  }

  function draw() {
    const { symbols, partial } = readTyped(rules, input.value);
    const blanks = times(rules.length - symbols.length, (index) => blankTile(rules, index === 0 ? partial : ""));
    fill(slots, [...symbols.map((symbol) => tile(rules, symbol)), ...blanks]);
    keypad.markSpent((symbol) => faultOf(symbols, symbol) !== null);
    say("");
  }

  /** @param {string} text */
  function say(text) {
    fill(message, text).classList.remove("refusal");
  }

  /** @param {string} reason */
  function refuse(reason) {
    fill(message, reason).classList.add("refusal");
    slots.classList.add("shaking");
    slots.addEventListener("animationend", () => slots.classList.remove("shaking"), { once: true });
  }

  return {
    element,
    crossed: keypad.crossed,
    say,
    refuse,

    /** @param {string} code */
    suggest(code) {
      enter(readTyped(rules, code).symbols);
      input.focus();
    },

    /**
     * Moves on to the turn after `guesses`. The draft is kept until one of them is new.
     * @type {(guesses: string[], guessesLeft: number | null) => void}
     */
    follow(guesses, guessesLeft) {
      const hasMoved = guesses.length !== tried.length;
      tried = guesses;
      fill(number, String(guesses.length + 1));
      fill(aside, guessesLeft !== null && t.game.guessesLeft(guessesLeft));
      const padding = Math.min(STEADY_ROWS, rules.max_guesses ?? Infinity) - guesses.length - 1;
      fill(
        upcoming,
        times(Math.max(padding, 0), (index) => emptyRow(rules, guesses.length + index + 2)),
      );
      if (!hasMoved) return;
      enter([]);
      element.scrollIntoView({ block: "nearest" });
    },

    /**
     * While it is not the player's turn, a guess can be prepared but not sent.
     * @param {boolean} canSend
     */
    allowSending: (canSend) => void set(send, { disabled: !canSend }),
  };
}
