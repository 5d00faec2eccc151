/** @file About one of Wordle's answers in five is a word that the list of common words takes only as a guess. */

import { nullOn } from "../../api/http.js";
import { findSecrets, scoreGuess } from "../../api/solver.js";
import { ANY_WORD, COMMON_WORDS } from "../../lib/rules.js";

/** @import { Clue, Rules } from "../../api/types" */

/** @type {(rules: Rules) => Rules} */
export const withRareWords = (rules) =>
  rules.words === COMMON_WORDS ? { ...rules, words: ANY_WORD, words_digest: null } : rules;

/**
 * The rules that count rare words, if the answer is known and is one.
 * @type {(rules: Rules, answer: string | undefined) => Promise<Rules>}
 */
export async function rulesForAnswer(rules, answer) {
  if (!answer || rules.words !== COMMON_WORDS) return rules;
  return (await scoreGuess(rules, answer, answer).catch(nullOn("invalid_code"))) ? rules : withRareWords(rules);
}

/** @type {(rules: Rules, turns: Clue[]) => Promise<boolean>} */
export const fitsRareWord = async (rules, turns) =>
  rules.words === COMMON_WORDS && !!(await findSecrets(withRareWords(rules), turns, 0).catch(() => null));
