/** @file The rules of the game on show, in a few lines and one example. */

import { joinCode } from "../lib/codes.js";
import { h, landmark, times } from "../lib/dom.js";
import { CLASSIC } from "../lib/rules.js";
import { t } from "../text/index.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { pegs, tiles } from "./pieces.js";
import { abbreviate } from "./rules-text.js";

/** @import { Rules } from "../api/types" */

/** @type {WeakMap<object, Rules>} */
const rulesOfViews = new WeakMap();

/**
 * Has "How to play" explain these rules while this view is on show.
 * @type {(rules: Rules, view: HTMLElement) => HTMLElement}
 */
export function teach(rules, view) {
  rulesOfViews.set(view, rules);
  return view;
}

/**
 * A secret, and a guess that swaps its second and third symbols, and ends in a new one if there is any.
 * @param {Rules} rules
 */
function exampleOf({ length, symbols }) {
  const symbolAt = (/** @type {number} */ place) => symbols[(place + 1) % symbols.length] ?? "";
  const secret = times(length, symbolAt);
  const guess = times(length, (place) => symbolAt(length > 2 && [1, 2].includes(place) ? 3 - place : place));
  if (length !== 3 && symbols.length > length) guess[length - 1] = symbolAt(length);
  const marks = guess.map((symbol, place) =>
    symbol === secret[place] ? "bull" : secret.includes(symbol) ? "cow" : "miss",
  );
  return { secret, guess, marks };
}

/** @param {Rules} rules */
export function howToPlay(rules) {
  const { secret, guess, marks } = exampleOf(rules);
  const [bulls = [], cows = []] = ["bull", "cow"].map((kind) => guess.filter((_, place) => marks[place] === kind));
  const marked = tiles(rules, joinCode(rules, guess), "small");
  marks.forEach((kind, place) => marked.children[place]?.classList.add(kind));
  /** @type {(bulls: number, cows: number, text: string) => HTMLElement} */
  const meaning = (bulls, cows, text) => h("li", {}, pegs(1, { bulls, cows }), text);
  return h(
    "div",
    { class: "how stack tight" },
    h("p", {}, t.how.goal(rules.length, abbreviate(rules.symbols), rules.repeats)),
    h(
      "div",
      { class: "example" },
      [h("span", {}, t.how.secret), tiles(rules, joinCode(rules, secret), "small"), h("span")],
      [h("span", {}, t.how.guess), marked, pegs(rules.length, { bulls: bulls.length, cows: cows.length })],
    ),
    h("ul", { class: "legend" }, meaning(1, 0, t.how.bulls(bulls)), meaning(0, 1, t.how.cows(cows))),
    h("p", {}, t.how.which(rules.length), rules.repeats && t.how.once),
  );
}

export function howToPlayButton() {
  const rules = () => rulesOfViews.get(landmark("view").firstElementChild ?? {}) ?? CLASSIC;
  return button(t.how.title, () => openDialog(t.how.title, howToPlay(rules())), { kind: "quiet", icon: "help" });
}
