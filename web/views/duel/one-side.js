/** @file One side of a duel: its name, and its hunt for the other's secret. */

import { countSecrets } from "../../lib/codes.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { createBoard } from "../../ui/board.js";
import { createHerd } from "../../ui/herd.js";
import { coveredTiles, pegs, tiles } from "../../ui/pieces.js";
import { serverName } from "../../ui/rules-text.js";

/** @import { Duel, DuelSide, Rules } from "../../api/types" */

/** @type {(duel: Duel, side: number) => DuelSide} */
export const sideOf = (duel, side) => /** @type {DuelSide} */ (duel.sides[side]);

/** @type {(duel: Duel, side: number, you: number | null) => string} */
export function nameOf(duel, side, you) {
  if (side === you) return t.duel.you;
  const { player, strategy } = sideOf(duel, side);
  return player ?? serverName(strategy) ?? (you === null ? t.duel.player(side) : t.duel.them);
}

/** @param {Rules} rules */
export function createSide(rules) {
  const title = h("h2");
  const board = createBoard(rules, { owner: () => title.textContent ?? "" });
  const herd = createHerd(countSecrets(rules));
  const target = h("div", { class: "reveal" });
  const element = h(
    "section",
    { class: "card stack side" },
    h("div", { class: "spread" }, title, target),
    herd.element,
    board.element,
  );
  // Screen readers have the board itself, which tells them of each turn.
  const summary = h("div", { class: "standing", "aria-hidden": true });

  return {
    element,
    summary,
    board: board.element,

    /** @type {(name: string, side: DuelSide, secret: string | null, isToMove: boolean) => void} */
    show(name, { turns, remaining }, secret, isToMove) {
      element.setAttribute("aria-label", name);
      fill(title, h("bdi", {}, name));
      board.show(turns);
      herd.show(turns, remaining);
      fill(target, t.duel.target, secret ? tiles(rules, secret, "small") : coveredTiles(rules.length, "small"));
      const last = turns.at(-1);
      fill(
        summary,
        h("bdi", {}, name),
        last && pegs(rules.length, last.score, rules),
        h("small", {}, t.duel.standing(turns.length, remaining)),
      );
      for (const part of [element, summary]) part.classList.toggle("to-move", isToMove);
    },
  };
}
