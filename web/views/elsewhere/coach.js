/** @file What the turns of a game played elsewhere lead to: the best next guess, or a review. */

import { isProblem } from "../../api/http.js";
import { advise, findSecrets } from "../../api/solver.js";
import { countSecrets, hasWords } from "../../lib/codes.js";
import { fill, h } from "../../lib/dom.js";
import { positionHash, positionQuery } from "../../lib/position.js";
import { go, hashOf, markPlace } from "../../lib/route.js";
import { ANY_WORD, COMMON_WORDS } from "../../lib/rules.js";
import { t } from "../../text/index.js";
import { flagRows } from "../../ui/board.js";
import { actions, button, linkButton } from "../../ui/controls.js";
import { createHerd } from "../../ui/herd.js";
import { card, focusOn, outcome } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { inSentence, tiles } from "../../ui/pieces.js";
import { describe } from "../../ui/problems.js";
import { possibleGrid } from "../../ui/reasons.js";
import { fitsRareWord, rulesForAnswer, withRareWords } from "./rare-words.js";

/** @import { Clue, Rules } from "../../api/types" */

const MOST_LISTED = 24;

/**
 * @param {Rules} rules
 * @param {() => Clue[]} currentTurns
 * @param {object} parts
 * @param {HTMLElement} parts.board a suspect's row on it is flagged
 * @param {() => string} parts.givenAnswer
 * @param {(code: string) => void} parts.onPick
 */
export function createCoach(rules, currentTurns, { board, givenAnswer, onPick }) {
  const next = button(t.elsewhere.next, () => attempt(() => consult(showAdvice)), { kind: "primary", icon: "hint" });
  const review = button(t.game.review, () => attempt(() => consult(openReview)), { icon: "chart" });
  const answer = h("div", { class: "stack" });

  /**
   * @param {(rules: Rules, turns: Clue[]) => Promise<void>} task
   * @param {Rules} [chosen] in place of the rules that the answer calls for
   */
  async function consult(task, chosen) {
    const [turns, isStillHere] = [currentTurns(), markPlace()];
    const found = turns.find(({ score }) => score.bulls === rules.length)?.guess;
    const counted = chosen ?? (await rulesForAnswer(rules, givenAnswer() || found));
    try {
      if (isStillHere()) await task(counted, turns);
    } catch (error) {
      if (!isProblem(error, "inconsistent_scores", "invalid_score", "invalid_code")) throw error;
      const { suspects, field, code } = error.problem;
      const mayBeUnlisted = code === "inconsistent_scores" && hasWords(rules);
      // A slip often fits some rare word, so the player is asked which it is.
      const mayBeRare = mayBeUnlisted && (await fitsRareWord(counted, turns));
      if (turns !== currentTurns()) return;
      const blamed = Number(field?.match(/\d+/)?.[0] ?? NaN) + 1;
      const cause = blamed ? t.analysis.inTurn(blamed, describe(error, rules)) : describe(error, rules);
      flagRows(board, suspects?.map(({ turn }) => turn) ?? [blamed]);
      const notes = [cause, mayBeUnlisted && t.elsewhere.unlisted(countSecrets(counted))];
      const widen = () => attempt(() => consult(task, withRareWords(rules)));
      const offer = mayBeRare && actions(button(t.elsewhere.countRare, widen));
      focusOn(fill(answer, outcome(false, t.elsewhere.check, ...notes.map((note) => note && h("p", {}, note)), offer)));
    }
  }

  /** @type {(rules: Rules, turns: Clue[]) => Promise<void>} */
  async function openReview(rules, turns) {
    const isStillHere = markPlace();
    await findSecrets(rules, turns, 0);
    if (isStillHere()) go(hashOf("review", "", positionQuery(rules, turns)));
  }

  /** @type {(rules: Rules, turns: Clue[]) => Promise<void>} */
  async function showAdvice(rules, turns) {
    const { advice, remaining, candidates, possible } = await advise(rules, turns, MOST_LISTED);
    if (!advice || turns !== currentTurns()) return;
    flagRows(board, []);
    const herd = createHerd(countSecrets(rules));
    herd.show([{ remaining }]);
    /** @param {string} code */
    const pick = (code) => h("li", {}, h("button", { type: "button", onclick: () => onPick(code) }, code));
    fill(
      answer,
      outcome(
        false,
        t.elsewhere.play,
        tiles(rules, advice.guess, "large"),
        h("p", {}, t.play.advice({ ...advice, guess: inSentence(rules, advice.guess), expected_guesses: null })),
        rules.words === COMMON_WORDS && h("p", { class: "muted" }, t.elsewhere.common(countSecrets(rules))),
        rules.words === ANY_WORD && h("p", { class: "muted" }, t.elsewhere.rare(countSecrets(rules))),
        actions(
          button(t.solve.use, () => onPick(advice.guess)),
          linkButton(t.elsewhere.others, positionHash(rules, turns), { icon: "tree" }),
        ),
      ),
      herd.element,
      remaining <= MOST_LISTED && h("ul", { class: "codes" }, candidates.map(pick)),
      turns.length > 0 && possibleGrid(rules, possible),
    );
    focusOn(answer);
  }

  return {
    element: card(actions(next, review), answer),
    focus: () => review.focus(),

    /**
     * What was said belongs to the turns as they stood.
     * @param {boolean} isOver
     */
    forget(isOver) {
      next.hidden = isOver;
      review.disabled = currentTurns().length === 0;
      review.classList.toggle("primary", isOver);
      flagRows(board, []);
      fill(answer, h("p", { class: "muted" }, t.elsewhere.help));
    },
  };
}
