/** @file Solving a lock from elsewhere. */

import { expect, test } from "../support/fixtures.js";
import {
  expectHeading,
  follow,
  herdCount,
  press,
  reload,
  rows,
  score,
  settled,
  switchLanguage,
  visit,
} from "../support/moves.js";

/** @import { Page } from "@playwright/test" */

/** @type {(page: Page, ...lines: string[]) => Promise<void>} */
async function solve(page, ...lines) {
  await page.getByRole("textbox").fill(lines.join("\n"));
  await press(page, "Solve");
}

/** @param {Page} page */
const answer = (page) => page.locator(".outcome .tiles");

test.beforeEach(async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/lock");
  await follow(page, "Solve a lock from elsewhere");
});

test("the example is solved in both languages, and stays through a reload", async ({ page }) => {
  await press(page, "Try an example");
  await expect(answer(page)).toHaveText("042");
  await switchLanguage(page);
  await press(page, "试试示例");
  await press(page, "替换");
  await reload(page);
  await expect(page.getByRole("textbox")).toHaveValue(/^682 一个/);
  await expect(answer(page)).toHaveText("042");
});

const PASTED = {
  "with a title, numbers and dashes": [
    "Can you crack the code?",
    "1. 682 - One number is correct and well placed",
    "2. 614 – One number is correct but wrongly placed",
    "3. 206 — Two numbers are correct but wrongly placed",
    "4. 738: Nothing is correct",
  ],
  "with spaced digits above each clue": [
    ...["6 8 2", "One digit is right and in its place", "", "6 1 4", "One digit is right but in the wrong place"],
    ...["2 0 6", "Two digits are right but both are in the wrong place", "7 3 8", "All digits are wrong"],
  ],
  "with a count after spaced digits": ["6 8 2 1 bull", "6 1 4 1 cow", "2 0 6 2 cows", "7 3 8 0A0B"],
  "with bracketed digits and a question after them": [
    ...["[6][8][2] 1A0B", "[6][1][4] 0A1B", "[2][0][6] 0A2B", "[7][3][8] 0A0B"],
    "What is the code?",
  ],
  "with circled numbers": ["①682 One number is correct and well placed", "②614 0A1B", "③ 206 0A2B", "④738 0A0B"],
  "with other marked numbers": ["⑴682 1A0B", "⒉614 0A1B", "❸ 2 0 6 0A2B", "4️⃣738 0A0B"],
  "in circled digits": ["⑥⑧② 1A0B", "⑥①④ 0A1B", "②⓪⑥ 0A2B", "⑦③⑧ 0A0B"],
  "in full-width Chinese": [
    "６８２：一个号码正确且位置正确",
    "６１４：一个号码正确但位置不对",
    "２０６：两个号码正确但位置都不对",
    "７３８：没有一个号码正确",
  ],
};
for (const [how, lines] of Object.entries(PASTED)) {
  test(`a lock is read ${how}`, async ({ page }) => {
    await solve(page, ...lines);
    await expect(answer(page)).toHaveText("042");
    await expect(rows(page)).toHaveCount(4);
  });
}

const WORDS = [
  "One is right and in its place",
  "One is right; it is in the wrong place",
  "Two are right, but both are in the wrong place",
  "Nothing is right",
];
const GUESSES = ["682", "614", "206", "738"];

/** @type {(write: (guess: string, words: string, index: number) => string) => string[]} */
const written = (write) => GUESSES.map((guess, index) => write(guess, String(WORDS[index]), index));
const plain = written((guess, words) => `${guess} ${words}`);

test("a lock is read however its lines are laid out", async ({ page }) => {
  test.slow();
  for (const lines of [
    ["99% fail this puzzle", ...plain],
    ["Puzzle 2024", "Can you open this 3 digit lock?", ...plain, "Find the code."],
    [...plain, "求密码"],
    ["Level 101", "Only 1 in 100", ...plain],
    [`Crack the code: ${plain.join("\n")}`],
    ["| Digits | Clue |", "|---|---|", ...written((guess, words) => `| ${guess} | ${words} |`)],
    [plain.join("; ")],
    [`Crack the lock. ${plain.join(". ")}. Find the code.`],
    [written((guess, words, index) => `${index + 1}. ${guess} ${words}.`).join(" ")],
    ["682一个正确且放置正确；614一个正确但位置不对；206两个正确但位置都不对。738没有什么是正确的。求密码"],
    [written((guess, words, index) => `${"①②③④"[index]}${guess} ${words}`).join(" ")],
    written((guess, words, index) => `${"①②③④"[index]} ${words}: ${guess}`),
    written((guess, words, index) => `${"ABCD"[index]}) ${guess} ${words}`),
    written((guess, words, index) => `${index + 1}: ${guess} ${words}`),
    written((guess, words, index) => `${index + 1}\t${guess}\t${words}`),
    written((guess, words) => `${guess.replace(/\d/g, "$&\ufe0f\u20e3")} ${words}`),
    written((guess, words) => [...guess, words].join("\t")),
    written((guess, words) => `${[...guess].join("、")}：${words}`),
    written((guess, words) => `${words} - ${[...guess].join(" ")}`),
    written((guess, words) => `${words}\n${guess}`),
  ]) {
    await solve(page, ...lines);
    await settled(page);
    const read = await page.locator(".outcome, .clues .tiles").allTextContents();
    expect.soft(read, lines.join("\n")).toEqual(["The code is042", ...GUESSES]);
  }
});

test("a slip is blamed on its own line alone, and a line that is left out is named", async ({ page }) => {
  for (const [index, guess] of GUESSES.entries()) {
    await solve(page, ...plain.with(index, `${guess.slice(0, 2)} ${WORDS[index]}`));
    await expect(page.locator(".outcome p")).toHaveText([`Clue ${index + 1}: It takes 3 symbols, not 2.`]);
  }
  for (const last of [`7 ${WORDS[1]}`, "7800 one right, rong place", `Finally we have 780 ${WORDS[1]}`]) {
    await solve(page, ...plain, last);
    await expect(page.locator(".outcome p")).toHaveText([/^Clue 5: /]);
  }
  await solve(page, ...plain, "1 cow");
  await expect(page.locator(".outcome p")).toHaveText(["Clue 5: “1 cow” has no digits to go with it."]);
  await solve(page, ...plain, "Good luck!");
  await expect(page.getByText("Left out, as it is no clue: “Good luck!”")).toBeVisible();
});

test("the example asks before it replaces typed clues", async ({ page }) => {
  await page.getByRole("textbox").fill("123 1A0B");
  await press(page, "Try an example");
  await expect(page.locator("main textarea")).toHaveValue("123 1A0B");
  await press(page, "Replace them");
  await expect(answer(page)).toHaveText("042");
});

test.describe("under the default limits", () => {
  test.use({ hasOwnServer: true });

  test("twenty clues are solved, and a slip among them is found", async ({ page }) => {
    const clues = Array.from({ length: 20 }, (_, index) => {
      const guess = "01234567890123".slice(index % 10).slice(0, 4);
      const typed = index < 10 ? guess : [...guess].reverse().join("");
      const { bulls, cows } = score("5918", typed);
      return `${typed} ${bulls}A${cows}B`;
    });
    await solve(page, "Twenty clues", ...clues);
    await expect(answer(page)).toHaveText("5918");
    await solve(page, ...clues.with(19, "210 1A0B"));
    await expect(page.locator(".outcome p")).toHaveText([/^Clue 20: /]);
  });
});

test("too few clues list the codes, and lead to the best one to try", async ({ page }) => {
  await solve(page, "682 1A0B", "614 0A1B");
  await expectHeading(page, "30 codes fit");
  await follow(page, "Which to try next?");
  await expect(herdCount(page)).toHaveText("30");
});

test("a clue that cannot be read, or that contradicts the rest, is pointed at", async ({ page }) => {
  await solve(page, "682 1A0B", "614 one digit is right", "2066 0A2B");
  await expect(page.locator(".outcome")).toContainText(/Clue 2: It does not say whether.*Clue 3: /);
  await solve(page, "682 1A0B", "61⁴ 0A1B", "206 0A²B");
  await expect(page.locator(".outcome")).toContainText(/Clue 2: “⁴” looks like a list’s number.*Clue 3: .*“²”/);
  await solve(page, "123 0A0B", "456 1A0B", "321 1A0B");
  await expectHeading(page, "No code fits");
  await expect(page.locator(".flagged .tiles")).toHaveText(["123", "321"]);
  await solve(page, "no digits at all");
  await expectHeading(page, "I could not read that");
});
