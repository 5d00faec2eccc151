/** @file About one of Wordle's answers in five is a word that the list here takes only as a guess. */

import { nullOn } from "../../api/http.js";
import { findSecrets } from "../../api/solver.js";
import { countSecrets } from "../../lib/codes.js";
import { h } from "../../lib/dom.js";
import { ANY_WORD, COMMON_WORDS } from "../../lib/rules.js";
import { t } from "../../text/index.js";

/** @import { Rules } from "../../api/types" */

/** @type {(rules: Rules) => Rules} */
export const withRareWords = (rules) =>
  rules.words === COMMON_WORDS ? { ...rules, words: ANY_WORD, words_digest: null } : rules;

/**
 * The rules to judge a game played elsewhere by, with a note if they count rare words. They do once no common one fits.
 * @type {(rules: Rules, turns: Parameters<typeof findSecrets>[1]) => Promise<[Rules, HTMLElement | null]>}
 */
export async function rulesThatFit(rules, turns) {
  const wider = withRareWords(rules);
  if (wider === rules || (await findSecrets(rules, turns, 0).catch(nullOn("inconsistent_scores"))))
    return [rules, null];
  return [wider, h("p", { class: "muted" }, t.elsewhere.rare(countSecrets(wider)))];
}
