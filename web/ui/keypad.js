/**
 * @file A key for each symbol. Under marks it shows the best mark that its symbol has had. Otherwise it can be
 * crossed off, as a note to oneself. Either way it still works.
 */

import { hasNamedSymbols, hasWords, splitCode } from "../lib/codes.js";
import { h, set } from "../lib/dom.js";
import { MARKS, marksOf } from "../lib/scores.js";
import { recallEntry, rememberEntry } from "../lib/storage.js";
import { t } from "../text/index.js";
import { colourOf } from "./colours.js";
import { button } from "./controls.js";
import { columns, directionOf, hasCapitals } from "./pieces.js";

/** @import { Clue, Rules } from "../api/types" */

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/**
 * A list's letters in rows: as on a QWERTY keyboard if it has most of those, and any others in their own order.
 * @param {string[]} letters
 */
function keyboardRows(letters) {
  const latin = QWERTY.map((row) => [...row].filter((letter) => letters.includes(letter)));
  const rows = latin.flat().length >= 20 ? latin : [];
  const others = letters.filter((letter) => !rows.flat().includes(letter));
  const width = columns(others.length, 10);
  while (others.length > 0) rows.push(others.splice(0, width));
  return rows;
}

/**
 * @param {Rules} rules
 * @param {string} gameId under which the crossings are remembered
 * @param {{ onPress(symbol: string): void, onCross(): void }} listener
 */
export function createKeypad(rules, gameId, listener) {
  const crossed = new Set(recallEntry("crossed", gameId));
  const canCross = rules.feedback !== "marks";
  let isCrossing = false;

  const keys = new Map(rules.symbols.map((symbol) => [symbol, key(symbol)]));
  const rowOf = (/** @type {string[]} */ letters) =>
    h(
      "div",
      {},
      letters.map((letter) => keys.get(letter)),
    );
  const element = h(
    "div",
    { class: hasWords(rules) ? "keypad letters" : "keypad", role: "group", "aria-label": t.board.keypad },
    hasWords(rules) ? keyboardRows(rules.symbols).map(rowOf) : [...keys.values()],
  );
  set(element, { dir: directionOf(rules), "data-named": hasNamedSymbols(rules), "data-capitals": hasCapitals(rules) });
  element.style.setProperty("--keys", String(columns(keys.size, 10)));
  element.style.setProperty("--narrow-keys", String(columns(keys.size, 6)));

  const modeSwitch = button(t.board.crossOff, () => setCrossing(!isCrossing), { icon: "crossOff" });
  setCrossing(false);

  /** @param {boolean} isOn */
  function setCrossing(isOn) {
    isCrossing = isOn;
    set(modeSwitch, { "aria-pressed": isOn });
    element.classList.toggle("crossing", isOn);
  }

  /** @param {string} symbol */
  function key(symbol) {
    const control = h(
      "button",
      {
        type: "button",
        class: "key",
        "data-colour": colourOf(rules, symbol),
        onclick: () => (isCrossing ? cross() : listener.onPress(symbol)),
        oncontextmenu(/** @type {Event} */ event) {
          event.preventDefault();
          if (canCross) cross();
        },
      },
      symbol,
    );
    function mark() {
      control.classList.toggle("crossed", crossed.has(symbol));
      return set(control, { "aria-label": crossed.has(symbol) ? t.board.crossed(symbol) : null });
    }
    function cross() {
      if (!crossed.delete(symbol)) crossed.add(symbol);
      rememberEntry("crossed", gameId, [...crossed]);
      mark();
      listener.onCross();
    }
    return mark();
  }

  return {
    element,
    modeSwitch: canCross && modeSwitch,
    crossed,

    /** @param {Clue[]} turns */
    showMarks(turns) {
      if (canCross) return;
      const seen = turns.flatMap(({ guess, score }) =>
        splitCode(rules, guess).map((symbol, place) => ({ symbol, mark: marksOf(score)?.[place] })),
      );
      keys.forEach((control, symbol) => {
        const best = MARKS.findLast((mark) => seen.some((each) => each.symbol === symbol && each.mark === mark));
        set(control, { "data-mark": best, "aria-label": best && t.board.marked(symbol, t.score.marks[best]) });
      });
    },

    /** @param {(symbol: string) => boolean} isSpent whether a symbol cannot come next */
    markSpent(isSpent) {
      keys.forEach((control, symbol) => control.classList.toggle("spent", isSpent(symbol)));
    },
  };
}
