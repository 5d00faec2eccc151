/** @file The best guesses of a position, with the one that was played and the player's own above them. */

import { isTransient } from "../../api/http.js";
import { analyze } from "../../api/solver.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { actions, button } from "../../ui/controls.js";
import { withProgress } from "../../ui/notices.js";
import { describe } from "../../ui/problems.js";
import { ratedGuess } from "./rated-guess.js";

/** @import { Clue, RatedGuess, Rules } from "../../api/types" */

const [FIRST_ROWS, MORE_ROWS] = [5, 10];
const [QUICK_MS, LONG_MS] = [1000, 8000];

/**
 * @param {object} position
 * @param {Rules} position.rules
 * @param {Clue[]} position.turns
 * @param {Clue | undefined} position.played the turn that came next
 * @param {string | undefined} position.tried
 * @param {(turn: Clue) => string} position.onward the address of the position after a turn
 * @param {AbortSignal} position.signal
 */
export function createRanking({ rules, turns, played, tried, onward, signal }) {
  let [limit, thinkMs, latestLoad] = [FIRST_ROWS, QUICK_MS, 0];

  const title = h("h2", { tabindex: -1 }, t.analysis.best);
  const [triedList, playedList, bestList] = [h("ul"), h("ul"), h("ol")];
  const status = h("p", { class: "muted", role: "status" });
  const footer = h("div");
  const help = h("p", { class: "muted" }, rules.max_guesses === null ? t.analysis.help : t.analysis.helpInTime);

  /** @param {string} guess */
  const rateOne = async (guess) =>
    /** @type {RatedGuess} */ ((await analyze({ rules, turns, guesses: [guess], think_ms: thinkMs })).guesses[0]);

  /** @type {(row: RatedGuess, look?: { label?: string, isOpen?: boolean }) => HTMLElement} */
  const draw = (row, look) =>
    ratedGuess(rules, row, { ...look, onward, scored: row.guess === played?.guess ? played.score : undefined });

  async function load() {
    const thisLoad = ++latestLoad;
    if (footer.contains(document.activeElement)) title.focus({ preventScroll: true });
    fill(footer);
    fill(status, t.analysis.thinking);
    try {
      const { guesses, proven, next_offset } = await analyze({ rules, turns, limit, think_ms: thinkMs });
      if (thisLoad !== latestLoad || signal.aborted) return;
      fill(
        bestList,
        guesses.map((row, rank) => draw(row, { isOpen: rank === 0 && !played && !tried })),
      );
      if (played) fill(playedList, draw(await rateOne(played.guess), { label: t.analysis.played, isOpen: !tried }));
      if (tried) await showTried(tried);
      fill(status, proven ? t.analysis.proven : t.analysis.unproven);
      // A list that is not proven has no next page, but can be asked for again with more rows.
      const mayGoOn = next_offset !== null || (!proven && guesses.length === limit);
      const more = mayGoOn && button(t.analysis.more, () => reload(limit + MORE_ROWS, thinkMs));
      const longer = !proven && thinkMs < LONG_MS && button(t.analysis.longer, () => reload(limit, LONG_MS));
      fill(footer, actions(more, longer));
    } catch (error) {
      if (thisLoad !== latestLoad) return;
      fill(status, describe(error));
      fill(footer, isTransient(error) && button(t.shell.retry, () => reload(limit, thinkMs)));
    }
  }

  /** @type {(rows: number, ms: number) => void} */
  function reload(rows, ms) {
    [limit, thinkMs] = [rows, ms];
    withProgress(load);
  }

  /** @param {string} guess */
  async function showTried(guess) {
    const before = tried;
    const row = await rateOne(guess);
    if (guess === before && tried !== before) return;
    tried = row.guess;
    fill(triedList, draw(row, { label: t.analysis.yours, isOpen: true }));
  }

  withProgress(load);
  return {
    element: h("section", { class: "card stack tight ranking", "aria-label": t.analysis.best }, [
      h("div", { class: "own" }, triedList, playedList),
      title,
      status,
      bestList,
      footer,
      help,
    ]),

    /**
     * Shows a guess of the player's own, and gives it as the server spells it.
     * @param {string} guess
     */
    async rate(guess) {
      await showTried(guess);
      triedList.querySelector("summary")?.focus({ preventScroll: true });
      triedList.scrollIntoView({ block: "nearest" });
      return tried ?? guess;
    },
  };
}
