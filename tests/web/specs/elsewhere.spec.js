/** @file A game that was played elsewhere: advice in the middle of it, and a review at its end. */

import { expect, test } from "../support/fixtures.js";
import {
  choose,
  enter,
  expectHeading,
  follow,
  message,
  press,
  reload,
  rows,
  settled,
  visit,
} from "../support/moves.js";
import { marksOn, tapMarks } from "../support/words.js";

test.beforeEach(({ audit }) => audit.tolerate(/422/));

test("tapped marks lead to advice, a slip is pointed at, and the end leads to a review", async ({ page }) => {
  await visit(page, "/");
  await follow(page, /^I played it elsewhere/);
  await page.keyboard.type("slaet\n");
  await expect(message(page)).toContainText("not in the word list");
  await enter(page, "slate");
  await tapMarks(page, "BBGBG");
  await enter(page, "crane");
  await press(page, "What next?");
  await expect(page.locator(".outcome")).toContainText(/Check turn .* not among the 1,979 answers/);
  await expect(page.getByText("Count rare words too")).toHaveCount(0);
  await expect(page.locator(".flagged").last()).toContainText("crane");

  await tapMarks(page, "GGGBG");
  await expect(page.locator(".outcome, .flagged")).toHaveCount(0);
  await reload(page);
  await press(page, "What next?");
  await expect(page.locator(".outcome")).toContainText(/CRA[VZ]E is provably the best guess/);
  await expect(page.locator(".possible li")).toHaveText(["1c", "2r", "3a", "4vz", "5e"]);
  await press(page, "craze");
  await press(page, "Add");
  await expect(rows(page)).toHaveCount(3);
  await rows(page).last().getByRole("button").first().focus();
  for (let place = 0; place < 5; place++) for (const key of ["Space", "Enter", "Tab"]) await page.keyboard.press(key);
  await press(page, "Review");
  await expect(page.getByRole("img", { name: /^1,979 → \d+ → 2 → 1$/ })).toBeVisible();
  await follow(page, "Back to the game");
  expect(await marksOn(rows(page))).toBe("BBGBGGGGBGGGGGG");
});

test("the answer fills in the scores, of earlier guesses and of later ones", async ({ page }) => {
  await visit(page, "/#/elsewhere");
  for (const guess of ["cloud", "moist", "react"]) await enter(page, guess);
  await press(page, "Remove turn 2");
  const answer = page.getByLabel("The answer");
  await answer.fill("aahex");
  await press(page, "Fill in");
  await expect(page.getByText("“aahex” is not one of the list’s secrets.")).toBeVisible();
  await answer.fill("CRANE");
  await press(page, "Fill in");
  await settled(page);
  await visit(page, "/#/elsewhere");
  await enter(page, "crane");
  expect(await marksOn(rows(page))).toBe("GBBBBYYGYBGGGGG");
  await press(page, "Review");
  await expect(page.locator(".objection")).toHaveText([/turn 1 had ruled it out/]);

  await page.goBack();
  await expect(answer).toHaveValue("CRANE");
  await press(rows(page).first(), "l, grey");
  await expect(answer).toBeEmpty();
  await expect(page).toHaveURL(/cloud-GYBBB.*answer=$/);
});

const WORDS = "/#/elsewhere?words=five-letters&feedback=marks&max_guesses=6";

test("marks that only a rare word fits are taken for a slip, until the player says otherwise", async ({ page }) => {
  await visit(page, `${WORDS}&turn=crane-BBGBG`);
  await press(page, "What next?");
  await expect(page.locator(".outcome")).toContainText("This counts the 1,979 common words.");

  await visit(page, `${WORDS}&turn=crane-BBGBG&turn=agate-GGGBG`);
  await press(page, "What next?");
  await expect(page.locator(".flagged")).toContainText("agate");
  await press(page, "Count rare words too");
  await expect(page.locator(".codes li")).toHaveText(["agape", "agave", "agaze"]);
  await expect(page.locator(".flagged")).toHaveCount(0);
  await follow(page, "Other guesses");
  await expect(page.getByText("Five letters, rare words too")).toBeVisible();
});

test("a game won with a rare word is reviewed against all words, and the next has common ones", async ({ page }) => {
  await visit(page, `${WORDS}&turn=crane-BBGBG&turn=shade-BBGBG&turn=agape-GGGGG`);
  await press(page, "Review");
  await expect(page.getByRole("img", { name: "11,550 → 85 → 37 → 1" })).toBeVisible();
  await expect(page.getByText("each guess is judged against all 11,550")).toBeVisible();
  await follow(page, "Back to the game");
  await expect(page).toHaveURL(/words=five-letters/);
  await press(page, "New game");
  await expect(page.getByRole("radio", { name: /^Five letters/ })).toHaveCount(1);
});

test("a rare answer that is given counts, though a common word still fits", async ({ page }) => {
  await visit(page, WORDS);
  await page.getByLabel("The answer").fill("RASPY");
  await press(page, "Fill in");
  await settled(page);
  for (const guess of ["trace", "lorry"]) await enter(page, guess);
  await press(page, "What next?");
  await expect(page.locator(".codes")).toContainText(/rainy.*raspy/);
});

test("digits are scored from a menu, and a link that is cut says so", async ({ page }) => {
  await visit(page, "/#/elsewhere");
  await press(page, "New game");
  await choose(page, /^Bulls and Cows/);
  await choose(page, "No limit");
  await press(page, "Start");
  await expect(page.locator(".key")).toHaveCount(10);
  for (const [index, guess] of ["0123", "0124"].entries()) {
    await enter(page, guess);
    await page.getByLabel(`Score of turn ${index + 1}`).selectOption("3 bulls, 0 cows");
  }
  await press(page, "What next?");
  await expect(page.locator(".outcome .tiles")).toHaveText("0567");

  for (const section of ["elsewhere", "review"]) {
    await visit(page, `/#/${section}?words=five-letters&feedback=marks&turn=slate-BBG`);
    await expectHeading(page, "This link is damaged");
  }
});
