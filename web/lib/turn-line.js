/** @file Finds the guess in one pasted turn. All the rest is its score, which only the server can read. */

import { cut, hasNamedSymbols, joinCode } from "./codes.js";

/**
 * @import { Rules } from "../api/types"
 * @import { Piece } from "./codes.js"
 */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} guess as it was typed, however short or long
 * @property {string} score
 * @property {number} size the symbols in the guess: 0 if the line has none, and is all score
 * @property {boolean} [endsInGuess] whether the score comes first
 */

/** No turn is longer, so a longer text is not searched. */
const LONGEST = 600;

/** What may be a list's bullet: "-", "1.", "(3)", "4:", "#5", "A)", "① ", "Clue 6:". */
const BULLET =
  /^(?:(?:[-*•]|\p{No}|\d\ufe0f?\u20e3|#\d\d?|\d\d? -|\d\d?(?=\s+\d{3}))\s|[(#]?(?:\d\d?|[a-z])[).:、]|(?:clue|hint|guess|turn|attempt|线索|提示|条件|第)\s*(?:\d\d?|[一二三四五六七八九十])?\s*次?:)\s*/iu;

/** What else may stand before a whole turn: "Crack the code:", "一、", "And" or an emoji. */
const LEAD_IN = /^(?:[^:]{1,40}:|[一二三四五六七八九十]、|and\s|[\p{Extended_Pictographic}\ufe0f]+)\s*/iu;

/** A circled or keycap number with no other of its kind after it, as in "①682", can only be a bullet. */
const MARKED_BULLET = /^(?:\p{No}(?![\s,]*\p{No})|\d\ufe0f?\u20e3(?![\s,]*\d\ufe0f?\u20e3))[\s.、:)]*/u;

/** A count that touches its label, as in "2A" or "2个". */
const TOUCHING_COUNT = /^\d(?:[abcs](?![a-z])|bull|cow|[个個])/i;

/** A count before its label, as in "2 bulls". The label of "bulls: 2" has its count after it. */
const SPACED_COUNT =
  /^[0-5]\s*(?:[个個位]|(?:(?:bull|cow|strike|ball|black|white|digit|number)s?|of|is|are|right|correct)\b(?!\D*[:=]))/i;

/** What joins a guess and its score. A sign that touches the score may be part of it, as in "+1 -2". */
const BEFORE_SCORE = /^(?:[\s:,=>→—–|)\]】」。]|\.\s|-(?=[\s>\p{L}]))+/u;
const AFTER_SCORE = /(?:[\s:,;=>→—–|([【「]|(?<=[\p{L}.]\s*)-)+$/u;

/** @type {(rules: Rules, typed: string) => Line} */
export function readLine(rules, typed) {
  const text = typed.trim().replace(MARKED_BULLET, "");
  if (text.length > LONGEST) return { text, guess: "", score: text, size: 0 };
  // The "6、" of "6、8、2" is no bullet, which shows in the shorter guess that it would leave.
  const [whole, unlisted] = [split(rules, text), split(rules, text.replace(BULLET, ""))];
  const line = whole.size > unlisted.size ? whole : unlisted;
  const led = split(rules, text.replace(LEAD_IN, ""));
  return led.size > line.size && led.score ? led : line;
}

/**
 * Marks may be letters or digits too, so under them the guess always comes first: as one word, or as single symbols.
 * @type {(rules: Rules, typed: string) => Line}
 */
export function readMarkedLine(rules, typed) {
  const text = typed.trim().replace(MARKED_BULLET, "").replace(BULLET, "");
  const pieces = cut(rules, text.slice(0, LONGEST));
  const wordEnd = text.search(/[^\p{L}\p{M}\p{N}]|$/u);
  const word = pieces.filter(({ end }) => end <= wordEnd);
  const code = word.length > 1 ? word : pieces.slice(0, rules.length);
  const symbols = code.map(({ piece }) => piece);
  const score = text.slice(code.at(-1)?.end).replace(/^(?:[\s:,=→]|->|- (?=\S\S))+/, "");
  return { text, guess: joinCode(rules, symbols), score, size: code.length };
}

/**
 * The guess starts the line, or else ends it.
 * @type {(rules: Rules, text: string) => Line}
 */
function split(rules, text) {
  const pieces = cut(rules, text);
  for (const [at, { start }] of pieces.entries()) {
    if (at > 0 && pieces[at - 1]?.isSymbol && pieces[at - 1]?.end === start) continue;
    const code = codeAt(rules, text, pieces, at);
    const [size, end] = [code.filter(({ isSymbol }) => isSymbol).length, code.at(-1)?.end];
    const after = text.slice(end);
    const isPlaced = at === 0 || /^[\s\p{P}]*$/u.test(after);
    if (size < Math.min(rules.length, 2) || !isPlaced || after.startsWith("%")) continue;
    const symbols = cut(rules, text.slice(start, end)).map(({ piece }) => piece);
    const score = at === 0 ? after.replace(BEFORE_SCORE, "") : text.slice(0, start).replace(AFTER_SCORE, "");
    return { text, guess: joinCode(rules, symbols), score: score.replace(/[\s,;|]+$/, ""), size, endsInGuess: at > 0 };
  }
  return { text, guess: "", score: text, size: 0 };
}

/**
 * The code that starts at a piece: "682", or even groups such as "6 8 2". It ends where it was typed to end,
 * and never takes a digit from its score to make up its length.
 * @type {(rules: Rules, text: string, pieces: Piece[], at: number) => Piece[]}
 */
function codeAt(rules, text, pieces, at) {
  const isNamed = hasNamedSymbols(rules);
  /** @type {(index: number) => string} */
  const gapBefore = (index) => text.slice(pieces[index - 1]?.end, pieces[index]?.start);

  /** @type {(from: number, belongs: (piece: Piece) => boolean) => Piece[]} */
  function runAt(from, belongs) {
    const run = [];
    for (let piece; (piece = pieces[from + run.length]) && belongs(piece); run.push(piece)) {
      if (run.length > 0 && gapBefore(from + run.length)) break;
    }
    return run;
  }
  // A misspelt name is kept, for the server to point at. So is a word with one slip, such as "01x3".
  const isOfCode = (/** @type {Piece} */ { piece, isSymbol, start }) =>
    (isSymbol || (isNamed && !/^\d/.test(piece))) && !TOUCHING_COUNT.test(text.slice(start));
  const word = at === 0 ? runAt(at, () => true) : [];
  if (word.length === rules.length && word.filter(({ isSymbol }) => !isSymbol).length <= 1) return word;

  const code = runAt(at, isOfCode);
  const size = code.length;
  while (code.length < rules.length && (size === 1 || rules.length % size === 0)) {
    const next = at + code.length;
    const group = runAt(next, isOfCode);
    const rest = text.slice(group[0]?.start);
    const isApart = /^\d/.test(rest) && gapBefore(next).trim() !== gapBefore(at + size).trim();
    const startsWord = /^[a-z]/i.test(text.slice(group.at(-1)?.end));
    if (group.length !== size || isApart || startsWord || SPACED_COUNT.test(rest)) break;
    code.push(...group);
  }
  return code;
}
