/**
 * @file The list of the secrets that still fit. It holds one short page at a time, and a slider
 * reaches any page, so a million cost no more than ten.
 */

import { readCandidates } from "../api/games.js";
import { fill, h, set } from "../lib/dom.js";
import { t } from "../text/index.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { withProgress } from "./notices.js";
import { describe } from "./problems.js";
import { possibleGrid } from "./reasons.js";

/** @import { Game } from "../api/types" */

const PAGE_SIZE = 40;

/**
 * @param {Game} game
 * @param {(code: string) => void} onPick
 */
export function createCandidateList(game, onPick) {
  let latestLoad = 0;

  const grid = h("div");
  const list = h("ul", { class: "codes" });
  const range = h("p", { class: "muted", role: "status" });
  const failure = h("div", { class: "failure", role: "status" });
  const slider = h("input", {
    type: "range",
    min: 0,
    value: 0,
    "aria-label": t.herd.position,
    oninput: label,
    onchange: load,
  });
  const pager = h(
    "div",
    { class: "pager" },
    iconButton("left", t.herd.previous, () => turnPage(-1)),
    slider,
    iconButton("right", t.herd.next, () => turnPage(1)),
  );
  const element = h(
    "details",
    { class: "candidates", ontoggle: load },
    h("summary", { class: "button quiet" }, t.herd.list, icon("right")),
    h("div", { class: "stack tight" }, grid, pager, range, list, failure),
  );

  const offset = () => slider.valueAsNumber * PAGE_SIZE;

  /** @param {number} pages */
  function turnPage(pages) {
    slider.stepUp(pages);
    load();
  }

  function label() {
    const text = t.herd.range(offset() + 1, Math.min(offset() + PAGE_SIZE, game.remaining), game.remaining);
    set(slider, { "aria-valuetext": text });
    // Whatever is listed belongs to the label before.
    latestLoad++;
    fill(list);
    fill(failure);
    fill(range, text);
  }

  /** @param {string} code */
  const item = (code) => h("li", {}, h("button", { type: "button", onclick: () => onPick(code) }, code));

  async function load() {
    label();
    if (!element.open) return;
    const thisLoad = latestLoad;
    try {
      const { candidates, possible } = await withProgress(() => readCandidates(game.id, offset(), PAGE_SIZE));
      if (thisLoad !== latestLoad) return;
      fill(list, candidates.map(item));
      fill(grid, possibleGrid(game.rules, possible));
    } catch (error) {
      if (thisLoad === latestLoad) fill(failure, h("p", {}, describe(error)), button(t.shell.retry, reload));
    }
  }

  function reload() {
    element.querySelector("summary")?.focus();
    load();
  }

  return {
    element,

    /** @param {Game} current */
    show(current) {
      game = current;
      fill(grid);
      element.hidden = !game.help && game.status === "playing";
      pager.hidden = game.remaining <= PAGE_SIZE;
      slider.max = String(Math.ceil(game.remaining / PAGE_SIZE) - 1);
      slider.value = "0";
      load();
    },
  };
}
