/** @file The turns played so far. */

import { h, times } from "../lib/dom.js";
import { t } from "../text/index.js";
import { icon } from "./icons.js";
import { announce } from "./notices.js";
import { blankTile, rack, scoredTiles, spell } from "./pieces.js";

/**
 * @import { Clue, Rules } from "../api/types"
 * @typedef {Clue & { remaining?: number, player?: string | null }} Turn
 */

/**
 * @param {Rules} rules
 * @param {object} [options]
 * @param {() => string} [options.owner] spoken before each new turn, where there are two boards
 * @param {(turn: number, guess: string) => void} [options.onCorrect] makes each score a button
 */
export function createBoard(rules, { owner, onCorrect } = {}) {
  const element = h("ol", { class: "board", "aria-label": t.board.turns });
  /** @type {string[] | null} */
  let drawn = null;

  /** @type {(turn: Turn, number: number) => HTMLElement} */
  function row({ guess, score, remaining, player }, number) {
    const [code, mark] = scoredTiles(rules, { guess, score });
    const correction = () =>
      h(
        "button",
        { type: "button", class: "correct", onclick: () => onCorrect?.(number, guess) },
        mark,
        icon("edit"),
        h("span", { class: "unseen" }, t.solve.correct(number)),
      );
    return h(
      "li",
      { class: "row", "data-won": score.bulls === rules.length },
      h("span", { class: "number" }, String(number)),
      code,
      onCorrect ? correction() : mark,
      remaining !== undefined && h("span", { class: "left" }, t.board.left(remaining)),
      player && h("bdi", { class: "player" }, player),
    );
  }

  return {
    element,

    /**
     * Redraws from the first turn that differs, so that only what is new moves or is spoken.
     * @param {Turn[]} turns
     */
    show(turns) {
      const keys = turns.map((turn) => JSON.stringify(turn));
      let kept = 0;
      while (kept < keys.length && keys[kept] === drawn?.[kept]) kept++;
      [...element.children].slice(kept).forEach((stale) => stale.remove());
      const rows = turns.slice(kept).map((turn, index) => row(turn, kept + index + 1));
      element.append(...rows);

      const last = turns.at(-1);
      if (drawn && last && rows.length > 0) {
        rows.forEach((each) => each.classList.add("fresh"));
        if (owner) announce(owner());
        announce(t.board.spoken(spell(rules, last.guess), t.score.full(last.score), last.remaining));
      }
      drawn = keys;
    },
  };
}

/** @type {(rules: Rules, number: number) => HTMLElement} */
export const emptyRow = (rules, number) =>
  h(
    "div",
    { class: "row" },
    h("span", { class: "number" }, String(number)),
    rack(
      rules,
      {},
      times(rules.length, () => blankTile(rules)),
    ),
  );

/**
 * Flags some rows of a board, by their numbers, and no others.
 * @type {(board: Element, numbers: number[]) => void}
 */
export function flagRows(board, numbers) {
  [...board.children].forEach((row, index) => row.classList.toggle("flagged", numbers.includes(index + 1)));
}

/**
 * Dims the tiles of the symbols that the player has crossed off.
 * @type {(board: Element, crossed: Set<string>) => void}
 */
export function dimTiles(board, crossed) {
  for (const tile of board.querySelectorAll(".tile")) {
    tile.classList.toggle("crossed", crossed.has(tile.getAttribute("data-symbol") ?? ""));
  }
}
