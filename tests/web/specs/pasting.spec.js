/** @file Where a pasted turn's guess ends. These need no browser, so layouts are cheap to add. */

import { expect, test } from "@playwright/test";
import { CLASSIC } from "../../../web/lib/rules.js";
import { lengthOfLock, readTurns } from "../../../web/lib/turns.js";

/** @type {(rules: object, text: string) => string[][]} */
const turnsOf = (rules, text) => readTurns({ ...CLASSIC, ...rules }, text).map(({ guess, score }) => [guess, score]);

const CLUES = [
  ["682", "1 of them is right"],
  ["614", "1 位正确但位置不对"],
  ["206", "Two are misplaced"],
];

/** @type {Record<string, (guess: string, words: string, number: number) => string>} */
const LAYOUTS = {
  "with a count after spaced digits": (guess, words) => `${[...guess].join(" ")} ${words}`,
  "from a spreadsheet with row numbers": (guess, words, number) => `${number}\t${[...guess].join(" ")}\t${words}`,
  "with row numbers and two spaces": (guess, words, number) => `${number}  ${[...guess].join(" ")} ${words}`,
  "with uneven spaces": (guess, words) => `${guess[0]}  ${guess[1]} ${guess[2]} ${words}`,
  "after labels": (guess, words, number) => `${["Hints: ", "已知：", "And "][number - 1]}${guess} ${words}`,
  "after ordinals": (guess, words, number) => `${["第1次：", "二、", "Attempt 3: "][number - 1]}${guess} ${words}`,
  "after emoji": (guess, words) => `🔒 ${guess} ${words}`,
};
for (const [how, write] of Object.entries(LAYOUTS)) {
  test(`clues are split ${how}`, () => {
    const text = CLUES.map(([guess = "", words = ""], index) => write(guess, words, index + 1)).join("\n");
    expect(turnsOf({ length: lengthOfLock(text) }, text)).toEqual(CLUES);
  });
}

test("guesses that count upwards keep their first digits", () => {
  expect(turnsOf({}, "1 2 3 4 0A1B\n2 3 4 5 0A1B").flat()).toEqual(["1234", "0A1B", "2345", "0A1B"]);
});

test("turns read back as the page writes them, under any alphabet", () => {
  for (const [symbols, guesses] of /** @type {const} */ ([
    ["0123456789ABCDEF", ["123A", "1B23", "9C0D", "1A2B"]],
    ["RGBYOP", ["RGBY", "BBBB"]],
    ["🔴🟢🔵🟡", ["🔴🟢🔵🟡"]],
  ])) {
    const turns = guesses.map((guess) => [guess, "1A0B"]);
    expect(turnsOf({ symbols: [...symbols] }, turns.map((turn) => turn.join(" ")).join("\n"))).toEqual(turns);
  }
  expect(turnsOf({ symbols: [..."RGBYOP"] }, "RGBY\nBBWW")).toEqual([["RGBY", "BBWW"]]);
});
