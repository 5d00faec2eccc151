/** @file A key for each symbol. Keys can be crossed off, as a note to oneself: they still work. */

import { hasNamedSymbols } from "../lib/codes.js";
import { h, set } from "../lib/dom.js";
import { recallEntry, rememberEntry } from "../lib/storage.js";
import { t } from "../text/index.js";
import { colourOf } from "./colours.js";
import { button } from "./controls.js";
import { columns } from "./pieces.js";

/** @import { Rules } from "../api/types" */

/**
 * @param {Rules} rules
 * @param {string} gameId under which the crossings are remembered
 * @param {{ onPress(symbol: string): void, onCross(): void }} listener
 */
export function createKeypad(rules, gameId, listener) {
  const crossed = new Set(recallEntry("crossed", gameId));
  let isCrossing = false;

  const keys = new Map(rules.symbols.map((symbol) => [symbol, key(symbol)]));
  const element = h("div", { class: "keypad", role: "group", "aria-label": t.board.keypad }, [...keys.values()]);
  element.toggleAttribute("data-named", hasNamedSymbols(rules));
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
          cross();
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
    modeSwitch,
    crossed,

    /** @param {(symbol: string) => boolean} isSpent whether a symbol cannot come next */
    markSpent(isSpent) {
      keys.forEach((control, symbol) => control.classList.toggle("spent", isSpent(symbol)));
    },
  };
}
