import { expect, test } from "../support/fixtures.js";
import {
  choose,
  enter,
  expectHeading,
  herdCount,
  notice,
  openCoached,
  playElsewhere,
  proposal,
  press,
  reload,
  rows,
  score,
  tap,
  turnsOf,
  visit,
} from "../support/moves.js";
import { CUT, loseAnswer, loseRequest, stopPolling } from "../support/network.js";

/** @import { Page } from "@playwright/test" */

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
    await openCoached(page, ["0123 0A0B", "4567 0A2B"]);
    await playElsewhere(page, "0189");
    await tap(page, { bulls: 0, cows: 1 });
    await expectHeading(page, "No secret fits those scores");
  });

  test("is mended at an earlier turn, and the refused score is kept", async ({ page }) => {
    await press(page.getByRole("group", { name: /^If turn 1/ }), "0 bulls, 2 cows");
    await expect(rows(page)).toHaveText([/0123.*0 bulls, 2 cows/, /4567/, /0189.*0 bulls, 1 cow/]);
  });

  test("is mended at the refused turn, and the game goes on to its end", async ({ page }) => {
    await press(page.getByRole("group", { name: /^If turn 3/ }), "0 bulls, 2 cows");
    await expect(rows(page)).toHaveCount(3);
    await scoreHonestly(page, "8945");
  });

  test("keeps its suspects through a reload", async ({ page }) => {
    await reload(page);
    await expect(page.getByRole("group", { name: /^If turn/ })).toHaveCount(3);
  });

  test("is mended by changing a guess", async ({ page }) => {
    await press(page, /Change the guess of turn 3/);
    await enter(page, "0183");
    await press(page, "Use these scores");
    await expect(rows(page)).toHaveText([/0123/, /4567/, /0183.*0 bulls, 1 cow/]);
  });

  test("can be left, with the same guess still to score", async ({ page }) => {
    await press(page, "Back to the game");
    await expect(proposal(page)).toHaveText("0189");
    await expect(rows(page)).toHaveCount(2);
  });
});

test("an earlier score can be corrected, but not into a contradiction", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await openCoached(page, ["0123 0A1B", "4567 0A3B"]);
  const before = String(await herdCount(page).textContent());
  await press(page, /Correct turn 1/);
  await press(page.getByRole("dialog"), "0 bulls, 4 cows");
  await expectHeading(page, "No secret fits those scores");
  await press(page.getByRole("group", { name: /^If turn 1/ }), "1 bull, 0 cows");
  await expect(rows(page).first()).toContainText("1 bull, 0 cows");
  await expect(herdCount(page)).not.toHaveText(before);
});

test("Undo brings the player's own guess back, even if its answer is lost", async ({ page, audit }) => {
  audit.tolerate(CUT);
  const game = await openCoached(page, []);
  for (const guess of ["5678", "9012"]) {
    await playElsewhere(page, guess);
    await tap(page, { bulls: 0, cows: 1 });
  }
  await press(page, "Undo");
  await expect(proposal(page)).toHaveText("9012");
  await loseAnswer(page, "/undo");
  await press(page, "Undo");
  await expect(notice(page)).toBeVisible();
  await reload(page);
  await expect(proposal(page)).toHaveText("5678");
  await tap(page, { bulls: 0, cows: 2 });
  expect(await turnsOf(page, game)).toEqual(["5678 0A2B"]);
  await expect(page.locator(".proposal")).toContainText("My guess");
});

test("a mistyped guess is corrected, and the turns after it stay", async ({ page }) => {
  const game = await openCoached(page, ["0132 0A1B", "4567 0A2B"]);
  await playElsewhere(page, "8901");
  await press(page, /Correct turn 1/);
  await press(page, "Change the guess");
  await enter(page, "0123");
  await expect(rows(page)).toHaveText([/0123/, /4567/]);
  expect(await turnsOf(page, game)).toEqual(["0123 0A1B", "4567 0A2B"]);
  await expect(proposal(page)).toHaveText("8901");
});

for (const [mishap, path] of /** @type {const} */ ([
  [loseRequest, "/feedback"],
  [loseAnswer, "/undo"],
])) {
  test(`a correction that fails at ${path} and is then left costs no turn`, async ({ page, audit }) => {
    audit.tolerate(CUT, /422/);
    await stopPolling(page);
    const turns = ["0123 0A1B", "4567 0A1B", "8901 0A2B"];
    const game = await openCoached(page, turns);
    await playElsewhere(page, "5243");
    await tap(page, { bulls: 2, cows: 2 });
    for (const turn of [1, 2]) await page.getByLabel(`Score of turn ${turn}`).selectOption("0 bulls, 2 cows");
    await page.getByLabel("Score of turn 3").selectOption("0 bulls, 0 cows");
    await mishap(page, path);
    await press(page, "Use these scores");
    await expect(notice(page)).toBeVisible();
    await press(page, "Back to the game");
    await expect(proposal(page)).toHaveText("5243");
    expect(await turnsOf(page, game)).toEqual(turns);
  });
}

test("the limit is on show", async ({ page }) => {
  await openCoached(page, ["0123 0A1B"], { max_guesses: 7 });
  await expect(page.locator(".proposal")).toContainText("6 guesses left");
});
