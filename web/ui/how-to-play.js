/** @file The rules of the game on show, in a few lines and one example. */

import { hasWords, joinCode } from "../lib/codes.js";
import { h, landmark, times } from "../lib/dom.js";
import { CLASSIC } from "../lib/rules.js";
import { scoreOfMarks } from "../lib/scores.js";
import { t } from "../text/index.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { pegLegend, pegs, tiles } from "./pieces.js";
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

/** For a list with their length and letters: a secret, and a guess with every kind of mark. */
const WORDS = [
  ["herd", "hare"],
  ["crane", "cause"],
];

/**
 * A secret, and a guess that swaps its second and third symbols, and ends in a new one if there is any.
 * @param {Rules} rules
 */
function exampleOf({ length, symbols }) {
  const symbolAt = (/** @type {number} */ place) => symbols[(place + 1) % symbols.length] ?? "";
  const secret = times(length, symbolAt);
  const guess = times(length, (place) => symbolAt(length > 2 && [1, 2].includes(place) ? 3 - place : place));
  if (length !== 3 && symbols.length > length) guess[length - 1] = symbolAt(length);
  return [secret, guess];
}

/** @param {Rules} rules */
export function howToPlay(rules) {
  const { length, symbols, feedback, hard_mode: hardMode } = rules;
  const words = WORDS.map((pair) => pair.map((word) => [...word])).find(
    (pair) => hasWords(rules) && pair[0]?.length === length && pair.flat().every((letter) => symbols.includes(letter)),
  );
  const [secret = [], guess = []] = words ?? exampleOf(rules);
  const marks = guess.map((symbol, place) =>
    symbol === secret[place] ? "bull" : feedback !== "bulls" && secret.includes(symbol) ? "cow" : "miss",
  );
  const [bulls = [], cows = []] = ["bull", "cow"].map((kind) => guess.filter((_, place) => marks[place] === kind));
  const hasMarks = feedback === "marks";
  const marked = tiles(rules, joinCode(rules, guess), "small", hasMarks ? scoreOfMarks(marks) : undefined);
  if (!hasMarks) marks.forEach((kind, place) => marked.children[place]?.classList.add(kind));
  /** @type {(bulls: number, cows: number, text: string) => HTMLElement} */
  const meaning = (bulls, cows, text) => h("li", {}, pegs(1, { bulls, cows }), text);
  const meanings = [meaning(1, 0, t.how.bulls(bulls)), feedback === "counts" && meaning(0, 1, t.how.cows(cows))];
  return h(
    "div",
    { class: "how stack tight" },
    h("p", {}, hasWords(rules) ? t.how.wordGoal(length) : t.how.goal(length, abbreviate(symbols), rules.repeats)),
    h(
      "div",
      { class: "example" },
      [h("span", {}, t.how.secret), tiles(rules, joinCode(rules, secret), "small"), h("span")],
      [h("span", {}, t.how.guess), marked],
      hasMarks ? h("span") : pegs(length, { bulls: bulls.length, cows: cows.length }),
    ),
    hasMarks ? pegLegend(rules) : h("ul", { class: "legend" }, meanings),
    h("p", {}, hasMarks ? t.how.allGreen : t.how.which(length), rules.repeats !== false && t.how.once),
    hardMode && h("p", {}, t.how.hardMode[hardMode]),
  );
}

export function howToPlayButton() {
  const rules = () => rulesOfViews.get(landmark("view").firstElementChild ?? {}) ?? CLASSIC;
  return button(t.how.title, () => openDialog(t.how.title, howToPlay(rules())), { kind: "quiet", icon: "help" });
}
