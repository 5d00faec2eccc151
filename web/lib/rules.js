/** @file Rules in a link, which holds only where they differ from Bulls and Cows. */

import { countSecrets, joinCode, readAlphabet, serverLists } from "./codes.js";

/** @import { Rules } from "../api/types" */

/** @type {Rules} */
export const CLASSIC = {
  length: 4,
  symbols: [..."0123456789"],
  repeats: false,
  leading_zero: true,
  free_guesses: false,
  max_guesses: null,
  feedback: "counts",
  hard_mode: null,
  words: null,
  words_digest: null,
  word_list: null,
};

/** Wordle's limit, for words with marks. */
export const WORD_GUESSES = 6;

/** Two lists on the server. The second has every guess of the first as a secret, and the page does not offer it. */
export const [COMMON_WORDS, ANY_WORD] = ["five-letters", "any-five-letters"];

/** The word game that the page offers first: its variant, and its whole rules as in a link. */
export const WORD_GAME = `words=${COMMON_WORDS}&feedback=marks`;
export const WORD_RULES = `${WORD_GAME}&max_guesses=${WORD_GUESSES}`;

/**
 * A list decides whether letters repeat, and the server refuses rules that say otherwise. Null leaves it unsaid.
 * @type {(words: string) => Rules}
 */
export function rulesOfList(words) {
  const { length, symbols } = serverLists.get(words) ?? { length: 0, symbols: [] };
  return { ...CLASSIC, length, symbols, words, repeats: /** @type {any} */ (null) };
}

/** @param {Rules} rules */
export const barsLeadingZero = (rules) => countSecrets(rules) !== countSecrets({ ...rules, leading_zero: true });

/**
 * Rules that an earlier release stored have no `feedback`, `hard_mode` or list.
 * @type {(rules: Rules) => [string, string][]}
 */
function fieldsOf(rules) {
  const codes = {
    length: rules.length,
    symbols: joinCode(rules, rules.symbols),
    repeats: rules.repeats,
    leading_zero: !barsLeadingZero(rules),
    free_guesses: rules.free_guesses,
    ...rules.word_list,
  };
  const { words, feedback = "counts", hard_mode = null, max_guesses } = rules;
  const fields = { ...(words ? { words } : codes), feedback, hard_mode, max_guesses };
  return Object.entries(fields).map(([name, value]) => [name, String(value)]);
}

/** @param {Rules} rules */
export function rulesToQuery(rules) {
  const usual = new Map(fieldsOf(CLASSIC));
  return new URLSearchParams(fieldsOf(rules).filter(([name, value]) => value !== usual.get(name)));
}

/**
 * What a damaged link holds is passed on, for the server to refuse. Call `listPresets` first, for its lists.
 * @type {(query: URLSearchParams) => Rules}
 */
export function rulesFromQuery(query) {
  /** @type {(name: Exclude<keyof Rules, "symbols">) => any} */
  function read(name) {
    const text = query.get(name);
    if (text === null) return CLASSIC[name];
    return /^(true|false|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text;
  }
  const [words, secrets] = [query.get("words"), query.get("secrets")?.split(",")];
  const codes = {
    ...CLASSIC,
    length: read("length"),
    symbols: readAlphabet(query.get("symbols") ?? CLASSIC.symbols.join("")),
    repeats: read("repeats"),
    leading_zero: read("leading_zero"),
    free_guesses: read("free_guesses"),
    word_list: secrets ? { secrets, guesses: query.get("guesses")?.split(",") ?? secrets } : null,
  };
  const digest = query.get("words_digest");
  const version = digest && { words_digest: digest, length: codes.length, symbols: codes.symbols };
  return {
    ...(words ? { ...rulesOfList(words), ...version } : codes),
    feedback: read("feedback"),
    hard_mode: read("hard_mode"),
    max_guesses: read("max_guesses"),
  };
}

/**
 * The same for any rules that make the same game, whatever their limit or hard mode. Empty for Bulls and Cows.
 * @param {Rules} rules
 */
export const variantOf = (rules) => String(rulesToQuery({ ...rules, hard_mode: null, max_guesses: null }));
