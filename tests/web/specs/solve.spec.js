import { expect, test } from "../support/fixtures.js";
import {
  choose,
  enter,
  expectHeading,
  herdCount,
  notice,
  openGame,
  press,
  rows,
  score,
  settled,
  visit,
} from "../support/moves.js";

/** @import { Page } from "@playwright/test" */

/** @param {Page} page */
const proposal = (page) => page.locator(".proposal .tiles");

/** @type {(page: Page, score: { bulls: number, cows: number }) => Promise<void>} */
async function tap(page, { bulls, cows }) {
  await press(page, bulls === 4 ? "That’s it!" : new RegExp(`^${bulls} bulls?, ${cows} cows?$`));
  await settled(page);
}

/** @type {(page: Page, guess: string, bulls: number, cows: number) => Promise<void>} */
async function relay(page, guess, bulls, cows) {
  await press(page, "Play another guess");
  await enter(page, guess);
  await expect(proposal(page)).toHaveText(guess);
  await tap(page, { bulls, cows });
}

/** @type {(page: Page, secret: string) => Promise<void>} */
async function scoreHonestly(page, secret) {
  while (await proposal(page).isVisible()) await tap(page, score(secret, String(await proposal(page).textContent())));
  await expectHeading(page, /Got it in/);
  await expect(rows(page).last().getByRole("img")).toHaveText(secret);
}

test("the server finds a secret with one tap a score, and its game can be reviewed", async ({ page }) => {
  await visit(page, "/#/solve");
  await expect(page.locator(".score-pad button")).toHaveCount(14);
  await scoreHonestly(page, "9053");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".reviewed .badge").first()).toHaveText("Best");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expectHeading(page, /Got it in/);
});

test("Knuth's strategy opens Mastermind with 1122, and undo brings that back", async ({ page }) => {
  await visit(page, "/#/solve");
  await press(page, "New game");
  await choose(page, /^Mastermind/);
  await choose(page, "Knuth’s minimax");
  await press(page, "Start");
  await expect(proposal(page)).toHaveText("1122");
  await tap(page, { bulls: 4, cows: 0 });
  await press(page, "Undo");
  await expect(proposal(page)).toHaveText("1122");
  await scoreHonestly(page, "3632");
});

test.describe("a contradiction", () => {
  test.beforeEach(async ({ page, audit }) => {
    audit.tolerate(/422/);
    await openGame(page, { guesser: "server" });
    await relay(page, "0123", 0, 0);
    await relay(page, "4567", 0, 2);
    await relay(page, "0189", 0, 1);
    await expectHeading(page, "No secret fits those scores");
    await expect(rows(page)).toHaveCount(2);
  });

  test("is mended at an earlier turn, and the refused score is kept", async ({ page }) => {
    await expect(rows(page).first()).toHaveClass(/flagged/);
    await press(page.getByRole("group", { name: /^Turn 1: not 0 bulls, 0 cows/ }), "0 bulls, 2 cows");
    await expect(rows(page)).toHaveText([/0123.*0 bulls, 2 cows/, /4567/, /0189.*0 bulls, 1 cow/]);
  });

  test("is mended at the refused turn, and the game goes on to its end", async ({ page }) => {
    await press(page.getByRole("group", { name: /^Turn 3/ }), "0 bulls, 2 cows");
    await expect(rows(page)).toHaveCount(3);
    await expect(page.locator(".flagged")).toHaveCount(0);
    await scoreHonestly(page, "8945");
  });

  test("can be left, with the same guess still to score", async ({ page }) => {
    await press(page, "Back to the scores");
    await expect(proposal(page)).toHaveText("0189");
  });
});

test("an earlier score can be corrected, but not into a contradiction", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await openGame(page, { guesser: "server" });
  await relay(page, "0123", 0, 1);
  await relay(page, "4567", 0, 3);
  await press(page, /Correct turn 1/);
  await press(page.getByRole("dialog"), "0 bulls, 4 cows");
  await expect(notice(page)).toContainText("No secret fits that score");
  const before = String(await herdCount(page).textContent());
  await press(page.getByRole("dialog"), "1 bull, 0 cows");
  await expect(rows(page).first()).toContainText("1 bull, 0 cows");
  await expect(herdCount(page)).not.toHaveText(before);
});
