/** @file Where a code is entered and sent. What it sends, the first time or again, is what its tiles show. */

import { isProblem } from "../api/http.js";
import { hasWords, readTyped, successors } from "../lib/codes.js";
import { fill, h, set, times } from "../lib/dom.js";
import { recallEntry, rememberEntry } from "../lib/storage.js";
import { t } from "../text/index.js";
import { emptyRow } from "./board.js";
import { actions, button, form, submitButton } from "./controls.js";
import { createDraft } from "./draft.js";
import { createKeypad } from "./keypad.js";
import { announce, attempt } from "./notices.js";
import { describe } from "./problems.js";
import { steady } from "./steady.js";

/** @import { Rules } from "../api/types" */

/** Empty rows pad a board to this many, so that the keypad stays put under the player's thumb. */
const STEADY_ROWS = 6;

/**
 * @param {object} options
 * @param {Rules} options.rules
 * @param {string} options.gameId under which the draft and the crossings are remembered
 * @param {AbortSignal} options.signal ends the listening for keys
 * @param {(code: string) => Promise<unknown>} options.onSubmit the server's refusal of the code is shown here
 * @param {() => void} [options.onCross] offers crossing symbols off
 * @param {string} [options.label]
 * @param {string} [options.submitLabel]
 */
export function createComposer({ rules, gameId, signal, onSubmit, onCross, label, submitLabel }) {
  /** @type {string[] | null} */
  let tried = null;
  /** @type {{ code: string } | null} */
  let underWay = null;
  let edits = 0;
  /** Under this the draft is remembered as it was sent, until it is edited. */
  const sentId = `${gameId} sent`;

  const draft = createDraft(rules, { id: gameId, label: label ?? t.board.yourGuess, onChange });
  const number = h("span", { class: "number", "aria-hidden": true });
  const aside = h("span", { class: "aside" });
  const upcoming = h("div", { class: "upcoming", "aria-hidden": true });
  const message = h("p", { class: "message", role: "status" });
  const keypad = createKeypad(rules, gameId, { onPress: press, onCross: () => onCross?.() });
  const send = set(submitButton(submitLabel ?? t.board.submit), { "data-commits": true });
  const element = form(
    "composer",
    submit,
    h("div", {}, h("div", { class: "row" }, number, draft.element, aside), upcoming),
    message,
    keypad.element,
    actions(onCross && keypad.modeSwitch, button(t.board.erase, draft.erase, { icon: "erase" }), send),
  );

  // After a click on a key, Enter should send the code, and not press that key again.
  element.addEventListener("click", (event) => event.detail > 0 && draft.focus({ preventScroll: true }));
  document.addEventListener("keydown", catchTyping, { signal });
  markSpent();

  /**
   * Lets the player type without first finding the input.
   * @param {KeyboardEvent} event
   */
  function catchTyping({ key, target, ctrlKey, metaKey, altKey }) {
    const isTyping = (key === "Backspace" || /^\S$/u.test(key)) && !ctrlKey && !metaKey && !altKey;
    if (isTyping && !(target instanceof Element && target.matches("input, textarea, select"))) draft.focus();
  }

  function onChange() {
    edits++;
    rememberEntry("drafts", sentId, undefined);
    markSpent();
    say("");
  }

  function markSpent() {
    const open = rules.free_guesses || hasWords(rules) ? rules.symbols : successors(rules, draft.stem());
    keypad.markSpent((symbol) => !open.includes(symbol));
  }

  function loosen() {
    draft.loosen();
    markSpent();
  }

  /** @param {string} symbol */
  function press(symbol) {
    if (draft.stem().length >= rules.length) return refuse(t.board.length(rules.length, hasWords(rules)));
    draft.enter([...draft.stem(), symbol]);
    announce(draft.stem().join(" "));
  }

  function submit() {
    const code = draft.code();
    if (send.disabled || code === underWay?.code) return;
    if (underWay) return say(t.board.wait);
    if (!code) return refuse(t.board.length(rules.length, hasWords(rules)));
    edits++;
    rememberEntry("drafts", sentId, code);
    loosen();
    if (tried?.includes(code)) refuse(t.board.tried);
    else attempt(() => deliver(code), submit);
  }

  /** @param {string} code */
  async function deliver(code) {
    const delivery = (underWay = { code });
    try {
      await onSubmit(code);
    } catch (error) {
      if (!isProblem(error, "invalid_code")) throw error;
      refuse(describe(error, rules));
    } finally {
      if (underWay === delivery) underWay = null;
    }
  }

  /** @param {string} text */
  function say(text) {
    fill(message, text).classList.remove("refusal");
  }

  /** @param {string} reason */
  function refuse(reason) {
    fill(message, reason).classList.add("refusal");
    draft.shake();
  }

  /** @param {string} code */
  function suggest(code) {
    draft.enter(readTyped(rules, code));
    loosen();
    draft.focus();
    steady();
  }

  return {
    element,
    crossed: keypad.crossed,
    showMarks: keypad.showMarks,
    say,
    refuse,
    suggest,
    code: draft.code,
    focus: () => draft.focus({ preventScroll: true }),
    clear: () => draft.enter([]),

    /**
     * Sends a code again, unless the player has touched the draft since: one that is typed anew is not yet confirmed.
     * @param {string} code
     */
    resend: (code) => code === draft.code() && code === recallEntry("drafts", sentId) && submit(),

    /** For a suggestion that takes time to come: it will not replace what the player enters meanwhile. */
    expectSuggestion() {
      const editsBefore = edits;
      return (/** @type {string} */ code) => edits === editsBefore && suggest(code);
    },

    /**
     * Moves on to the turn after `guesses`. A draft is kept, unless it is the guess just played.
     * @type {(guesses: string[], guessesLeft: number | null) => void}
     */
    follow(guesses, guessesLeft) {
      const hasMoved = guesses.length !== tried?.length;
      const isNews = hasMoved && tried !== null;
      tried = guesses;
      fill(number, String(guesses.length + 1));
      fill(aside, guessesLeft !== null && t.game.guessesLeft(guessesLeft));
      const padding = Math.min(STEADY_ROWS, rules.max_guesses ?? Infinity) - guesses.length - 1;
      fill(
        upcoming,
        times(Math.max(padding, 0), (index) => emptyRow(rules, guesses.length + index + 2)),
      );
      if (hasMoved && guesses.includes(draft.code())) draft.enter([]);
      if (!isNews) return;
      underWay = null;
      steady();
      say("");
      element.scrollIntoView({ block: "nearest" });
    },

    /**
     * While it is not the player's turn, a guess can be prepared but not sent.
     * @param {boolean} canSend
     */
    allowSending(canSend) {
      if (!canSend && document.activeElement === send) draft.focus({ preventScroll: true });
      send.disabled = !canSend;
    },
  };
}
