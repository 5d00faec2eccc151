/** @file Solving a lock from elsewhere. */

import { expect, test } from "../support/fixtures.js";
import { expectHeading, follow, herdCount, press, reload, rows, switchLanguage, visit } from "../support/moves.js";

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
