/** @file Why a code cannot be the secret, and what can still stand in each place. */

import { expect, test } from "../support/fixtures.js";
import { enter, follow, openCoached, openGame, press, rows } from "../support/moves.js";
import { marksOn, WORD_GAME } from "../support/words.js";

test("a player asks why not, at no cost, and the review says it of a guess that was played", async ({
  page,
  audit,
}) => {
  audit.tolerate(/422/);
  await openGame(page, { secret: "0129" }, ["0123", "0124"]);
  await page.getByText("List them").click();
  await expect(page.locator(".possible li")).toHaveText(["10", "21", "32", "456789"]);

  await page.keyboard.type("0423");
  await press(page, "Why not?");
  const answer = page.getByRole("dialog").getByRole("status");
  await expect(answer).toContainText("No: turn 2 rules out 0423.");
  await expect(answer.locator("dd")).toHaveText(["01243 bulls, 0 cows", "01242 bulls, 1 cow"]);
  for (const [code, verdict] of Object.entries({ "0127": "Yes: 0127 fits", "0112": "1 appears twice" })) {
    await page.getByLabel("Could the secret be").fill(code);
    await page.keyboard.press("Enter");
    await expect(answer).toContainText(verdict);
  }
  await page.keyboard.press("Escape");
  await expect(rows(page)).toHaveCount(2);

  for (const guess of ["0423", "0129"]) await enter(page, guess);
  await follow(page, "Review");
  const objections = page.locator(".reviewed").locator("summary");
  await expect(objections).toHaveText(["It could not be the secret: turn 2 had ruled it out"]);
  await objections.click();
  await expect(page.getByText("Were the secret 0423")).toBeVisible();
});

test("marks are shown as they would have been, and no reason is given where help is off", async ({ page }) => {
  await openCoached(page, ["cloud GBBBB"], { preset: "five-letters" });
  await press(page, "Why not?");
  await page.getByLabel("Could the secret be").fill("REACT");
  await press(page, "Ask");
  await expect(page.getByText("No: turn 1 rules out REACT.")).toBeVisible();
  expect(await marksOn(page.locator(".evidence"))).toBe("GBBBBYBBBB");

  await openGame(page, { ...WORD_GAME, help: false }, ["cloud"]);
  await expect(page.getByRole("button", { name: "Why not?" })).toHaveCount(0);
  await expect(page.locator(".candidates")).toBeHidden();
});
