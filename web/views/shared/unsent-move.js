/** @file The line that says that a move was not played. It is remembered, so that a reload does not hide it. */

import { isProblem } from "../../api/http.js";
import { splitCode } from "../../lib/codes.js";
import { fill, h } from "../../lib/dom.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";

/**
 * @import { Rules, Turn } from "../../api/types"
 * @import { Move } from "../../lib/storage.js"
 */

/**
 * @param {{ id: string, rules: Rules }} game
 * @param {() => Turn[]} currentTurns
 */
export function createUnsent({ id, rules }, currentTurns) {
  const element = h("p", { class: "unsent", role: "status" });
  let underWay = 0;

  /** The move that is neither played nor on its way. */
  const move = () => (underWay > 0 ? undefined : recallEntry("unsent", id));

  /** @param {Move} sent */
  function isPlayed({ turn, guess, score }) {
    const played = currentTurns()[turn];
    if (!played) return false;
    // The server spells out a code such as "RedBlue", which then cannot be compared.
    const isRespelt = splitCode(rules, guess).some((symbol) => !rules.symbols.includes(symbol));
    return (played.guess === guess || isRespelt) && played.score.text === (score ?? played.score).text;
  }

  function update() {
    const last = recallEntry("unsent", id);
    if (last && isPlayed(last)) rememberEntry("unsent", id, undefined);
    const { guess, score } = move() ?? {};
    const text = guess ? t.board.unsent(guess, score && t.score.full(score)) : "";
    if (element.textContent !== text) fill(element, text);
  }

  update();
  return {
    element,
    move,
    update,

    /** @type {(turn: Omit<Move, "turn">, send: () => Promise<void>) => Promise<void>} */
    async during(turn, send) {
      rememberEntry("unsent", id, { ...turn, turn: currentTurns().length });
      underWay++;
      update();
      try {
        await send();
      } catch (error) {
        // These refusals are explained where the move was entered.
        if (isProblem(error, "invalid_code", "invalid_score", "inconsistent_scores"))
          rememberEntry("unsent", id, undefined);
        throw error;
      } finally {
        underWay--;
        update();
      }
    },
  };
}
