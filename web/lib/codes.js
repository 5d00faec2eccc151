/** @file Codes as arrays of symbols. The server is the judge of them; this only guides typing. */

import { pick } from "./random.js";

/** @import { Rules } from "../api/types" */

const SEPARATORS = /[\s,，、]+/;
const segmenter = new Intl.Segmenter();

/** @param {string} text */
const graphemes = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** @param {string} text */
const fold = (text) => text.normalize("NFKC").toLowerCase();

/** @param {Rules} rules */
export const hasNamedSymbols = (rules) =>
  rules.symbols.some((symbol) => symbol.length > 1 && graphemes(symbol).length > 1);

/** @type {(rules: Rules, code: string) => string[]} */
export const splitCode = (rules, code) => (hasNamedSymbols(rules) ? code.split(" ") : graphemes(code));

/** @type {(rules: Rules, symbols: string[]) => string} */
export const joinCode = (rules, symbols) => symbols.join(hasNamedSymbols(rules) ? " " : "");

/**
 * Reads an alphabet: names if there is a separator, and otherwise one symbol a character.
 * @param {string} text
 */
export function readAlphabet(text) {
  const names = text.split(SEPARATORS).filter(Boolean);
  return names.length > 1 ? names : graphemes(names.join(""));
}

/**
 * Reads a code that is being typed, skipping what is not a symbol.
 *
 * @param {Rules} rules
 * @param {string} text
 * @returns {{ symbols: string[], partial: string }} `partial` is a name that is not finished yet
 */
export function readTyped(rules, text) {
  const isNamed = hasNamedSymbols(rules);
  const words = isNamed ? text.split(SEPARATORS) : graphemes(text);
  const matches = words.map((word) => rules.symbols.find((symbol) => fold(symbol) === fold(word)));
  return {
    symbols: matches.flatMap((symbol) => symbol ?? []).slice(0, rules.length),
    partial: isNamed && !matches.at(-1) ? (words.at(-1) ?? "") : "",
  };
}

/**
 * Why `symbol` cannot follow `before` in a secret, if it cannot.
 * @type {(rules: Rules, before: string[], symbol: string) => "repeated" | "leadingZero" | null}
 */
export function objection(rules, before, symbol) {
  if (!rules.repeats && before.includes(symbol)) return "repeated";
  if (!rules.leading_zero && before.length === 0 && symbol === "0") return "leadingZero";
  return null;
}

/**
 * A legal secret; a shorter code if the rules have none.
 * @param {Rules} rules
 */
export function randomSecret(rules) {
  /** @type {string[]} */
  const secret = [];
  while (secret.length < rules.length) {
    const allowed = rules.symbols.filter((symbol) => !objection(rules, secret, symbol));
    if (allowed.length === 0) break;
    secret.push(pick(allowed));
  }
  return joinCode(rules, secret);
}

/**
 * How many secrets the rules allow.
 * @param {Rules} rules
 */
export function countSecrets({ length, symbols, repeats, leading_zero }) {
  let count = symbols.length - Number(!leading_zero && symbols.includes("0"));
  for (let place = 1; place < length; place++) count *= symbols.length - (repeats ? 0 : place);
  return count;
}
