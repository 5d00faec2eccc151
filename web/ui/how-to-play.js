/** @file The rules, in a few lines and one example. */

import { h } from "../lib/dom.js";
import { CLASSIC } from "../lib/rules.js";
import { t } from "../text/index.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { pegs, tiles } from "./pieces.js";

export function howToPlay() {
  const guess = tiles(CLASSIC, "5346", "small");
  ["bull", "cow", "cow"].forEach((kind, place) => guess.children[place]?.classList.add(kind));
  /** @type {(bulls: number, cows: number, text: string) => HTMLElement} */
  const meaning = (bulls, cows, text) => h("li", {}, pegs(1, { bulls, cows }), text);
  return h(
    "div",
    { class: "how stack tight" },
    h("p", {}, t.how.goal),
    h(
      "div",
      { class: "example" },
      [h("span", {}, t.how.secret), tiles(CLASSIC, "5234", "small"), h("span")],
      [h("span", {}, t.how.guess), guess, pegs(CLASSIC.length, { bulls: 1, cows: 2 })],
    ),
    h("ul", { class: "legend" }, meaning(1, 0, t.how.bull), meaning(0, 1, t.how.cows)),
    h("p", {}, t.how.which),
  );
}

export const howToPlayButton = () =>
  button(t.how.title, () => openDialog(t.how.title, howToPlay()), { kind: "quiet", icon: "help" });
