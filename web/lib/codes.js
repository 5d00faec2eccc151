/**
 * @file Codes as arrays of symbols. Only the server says whether a code is legal: nothing here
 * refuses one, and whatever is typed is kept, to be shown and sent.
 */

import { pick } from "./random.js";

/** @import { Rules } from "../api/types" */

/** Spaces, punctuation and invisible marks. They stand between symbols, unless a symbol holds them. */
const GAP = /[\s\p{P}\p{Cf}|+=~<>]/u;

const segmenter = new Intl.Segmenter();

/** @type {(text: string) => string[]} */
const characters = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** A number that is circled, raised or on a keycap. Among plain ones, it may be a bullet or a footnote. */
const MARKED = /[\p{No}\u20e3]/u;

/** The number of "1. 682" or "(1) 682", whose mark does not also follow the other symbols. */
const LIST_NUMBER = /^\s*(\(?[1-9][.):、])([^.):、]+)[.):、]*$/;

/**
 * Makes full-width text plain, but does not make a digit of "①" or "²".
 * @param {string} text
 */
export const narrow = (text) => text.replace(/\P{No}+/gu, (run) => run.normalize("NFKC"));

/** @param {string} text */
const fold = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\ufe0f|\u20e3/g, "");

/**
 * The server's word lists by name, once `listPresets` has read them. The page never has their words.
 * @type {Map<string, { length: number, symbols: string[], secrets: number, digest: string }>}
 */
export const serverLists = new Map();

/** @param {Rules} rules */
export const hasWords = (rules) => Boolean(rules.words ?? rules.word_list);

/** @param {Rules} rules */
export const hasNamedSymbols = (rules) =>
  rules.symbols.some((symbol) => symbol.length > 1 && characters(symbol).length > 1);

/** @type {(rules: Rules, code: string) => string[]} */
export const splitCode = (rules, code) => (hasNamedSymbols(rules) ? code.split(" ") : characters(code));

/** @type {(rules: Rules, symbols: string[]) => string} */
export const joinCode = (rules, symbols) => symbols.join(hasNamedSymbols(rules) ? " " : "");

/**
 * Reads an alphabet: names between commas or the like, or else between spaces, or else one symbol a character.
 * @param {string} text
 */
export function readAlphabet(text) {
  const listed = text.split(/[,，、;；/|]/).flatMap((name) => name.trim() || []);
  const names = listed.length > 1 ? listed : listed.join("").split(/\s+/);
  return names.length > 1 ? names : characters(names.join(""));
}

/**
 * @typedef {object} Piece
 * @property {string} piece
 * @property {number} start where in the text it starts
 * @property {number} end
 * @property {boolean} isSymbol in any width or style
 */

/**
 * Cuts typed text into pieces: each is a symbol if it spells one, and otherwise stays as typed.
 * So does a marked number, unless the whole code or the symbol itself is written that way.
 *
 * @param {Rules} rules
 * @param {string} text
 * @returns {Piece[]}
 */
export function cut(rules, text) {
  const isNamed = hasNamedSymbols(rules);
  const keys = rules.symbols.map(fold);
  /** @param {string} character */
  const isGap = (character) => GAP.test([...character][0] ?? "") && !keys.join("").includes(fold(character));

  /** @type {{ piece: string, end: number }[]} */
  const pieces = [];
  let end = 0;
  for (const character of characters(text)) {
    const begun = isNamed && pieces.at(-1)?.end === end && !isGap(character) ? pieces.pop()?.piece : "";
    end += character.length;
    if (!isGap(character)) pieces.push({ piece: begun + character, end });
  }
  const areAllMarked = pieces.length >= rules.length && pieces.every(({ piece }) => MARKED.test(piece));
  return pieces.map(({ piece, end }) => {
    const symbol = rules.symbols[keys.indexOf(fold(piece))] ?? piece;
    const isPlain = areAllMarked || !MARKED.test(piece) || MARKED.test(symbol);
    return { piece: isPlain ? symbol : piece, start: end - piece.length, end, isSymbol: keys.includes(fold(piece)) };
  });
}

/**
 * The pieces of one code. A list's number keeps its mark, so that the server sees it for what it is.
 * @type {(rules: Rules, text: string) => string[]}
 */
export function readTyped(rules, text) {
  const piecesOf = (/** @type {string} */ part) => cut(rules, part).map(({ piece }) => piece);
  const [, number = "", rest = ""] = LIST_NUMBER.exec(narrow(text)) ?? [];
  // The mark may be a symbol. And in a shorter code, one mark may be all that stands between the symbols.
  const isListed = rules.length > 2 && piecesOf(number).length === 1 && piecesOf(rest).length > 0;
  return isListed ? [number, ...piecesOf(rest)] : piecesOf(text);
}

/**
 * The symbols that could come after `before` in a secret.
 * @type {(rules: Rules, before: string[]) => string[]}
 */
export const successors = (rules, before) =>
  rules.symbols.filter((symbol) =>
    before.length === 0 ? rules.leading_zero || fold(symbol) !== "0" : rules.repeats || !before.includes(symbol),
  );

/**
 * A legal secret, for rules with no word list; a shorter code if they have none.
 * @param {Rules} rules
 */
export function randomSecret(rules) {
  /** @type {string[]} */
  const secret = [];
  while (secret.length < rules.length && successors(rules, secret).length > 0) {
    secret.push(pick(successors(rules, secret)));
  }
  return joinCode(rules, secret);
}

/**
 * How many secrets the rules allow. For a list that has changed or gone since a game began, this is only a scale.
 * @param {Rules} rules
 */
export function countSecrets(rules) {
  const listed = rules.word_list?.secrets.length ?? serverLists.get(rules.words ?? "")?.secrets;
  if (listed) return listed;
  let count = successors(rules, []).length;
  for (let place = 1; place < rules.length; place++) count *= rules.symbols.length - (rules.repeats ? 0 : place);
  return count;
}
