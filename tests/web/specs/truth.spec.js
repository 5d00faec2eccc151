/** @file The page says true things, in the player's language. */

import { accept, move, rivalInvites, side } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import {
  enter,
  expectHeading,
  follow,
  message,
  openCoached,
  openGame,
  playElsewhere,
  post,
  press,
  rows,
  settled,
  tap,
  turnsOf,
  visit,
} from "../support/moves.js";
import { CUT, loseAnswer, stopPolling } from "../support/network.js";

test.describe("with the secret 5234 and slips in the first two scores", () => {
  let game = "";

  test.beforeEach(async ({ page, audit }) => {
    audit.tolerate(/422/, CUT);
    await stopPolling(page);
    game = await openCoached(page, ["0123 0A1B", "4567 0A1B"]);
    await playElsewhere(page, "5243");
    await tap(page, { bulls: 2, cows: 2 });
    await expect(page.getByText("there may be more")).toBeVisible();
  });

  /** @param {import("@playwright/test").Page} page */
  async function mendBoth(page) {
    for (const turn of [1, 2]) await page.getByLabel(`Score of turn ${turn}`).selectOption("0 bulls, 2 cows");
    await press(page, "Use these scores");
    await settled(page);
  }
  const TRUTH = ["0123 0A2B", "4567 0A2B", "5243 2A2B"];

  test("both can be changed at once", async ({ page }) => {
    await mendBoth(page);
    expect(await turnsOf(page, game)).toEqual(TRUTH);
    await expect(rows(page)).toHaveCount(3);
  });

  test("a change that is cut short halfway is finished after a reload", async ({ page }) => {
    await loseAnswer(page, "/undo");
    await mendBoth(page);
    await page.reload();
    await press(page, "Use these scores");
    await expect(rows(page)).toHaveCount(3);
    expect(await turnsOf(page, game)).toEqual(TRUTH);
  });

  test("changing only one leaves the game as it was, and points at the other", async ({ page }) => {
    await page.getByLabel("Score of turn 1").selectOption("0 bulls, 2 cows");
    await press(page, "Use these scores");
    await expect(page.getByRole("group", { name: /^If turn 2/ })).toContainText("0 bulls, 2 cows");
    expect(await turnsOf(page, game)).toEqual(["0123 0A1B", "4567 0A1B"]);
  });

  test("turns can be undone instead", async ({ page }) => {
    for (const name of ["Drop the last turn", "Drop the last turn", "Use these scores"]) await press(page, name);
    await expect(rows(page)).toHaveText([/0123/]);
    expect(await turnsOf(page, game)).toEqual(["0123 0A1B"]);
  });
});

test("a coached player who runs out of guesses is not told that they won", async ({ page }) => {
  await openCoached(page, [], { max_guesses: 1 });
  await playElsewhere(page, "5678");
  await tap(page, { bulls: 0, cows: 1 });
  await expect(page.locator(".outcome h2")).toHaveText("Out of guesses, with the secret not found");
});

for (const [locale, words] of Object.entries({
  "en-GB": {
    codes: ["It takes 4 symbols, not 2.", "1 appears twice, and no symbol may.", "“x” is not one of 0–9."],
    hat: "The number must be a positive whole number, of at most 18 digits.",
  },
  "zh-CN": {
    codes: ["需要 4 位，现在是 2 位。", "1 重复了，每个符号只能用一次。", "“x”不在 0–9 之中。"],
    hat: "数字必须是正整数，最多 18 位。",
  },
})) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a refusal is in a player's words", async ({ page, audit }) => {
      audit.tolerate(/422/);
      await openGame(page, {});
      for (const [index, code] of ["12", "1123", "12x3"].entries()) {
        await enter(page, code);
        await expect(message(page)).toHaveText(String(words.codes[index]));
      }
      await visit(page, "/#/hats?n=5&k=99999999999999999999999");
      await expect(page.getByText(words.hat)).toBeVisible();
    });
  });
}

test("the page refuses no code that the server takes", async ({ page }) => {
  const named = await openGame(page, {
    secret: "c b a",
    rules: { length: 3, symbols: ["a", "b", "c", "red", "blue"] },
  });
  await enter(page, "RedBlueA");
  expect(await turnsOf(page, named)).toEqual(["red blue a 1A0B"]);

  const free = await openGame(page, { secret: "9876", rules: { leading_zero: false, free_guesses: true } });
  await enter(page, "0、0、9、９");
  expect(await turnsOf(page, free)).toEqual(["0099 0A1B"]);
});

test("a hint gives its unit, and under a limit the chance to win", async ({ page }) => {
  await openGame(page, { secret: "0129", think_ms: 3000 }, ["0123", "0124"]);
  await press(page, "Hint");
  await expect(message(page)).toHaveText(/best guess\. It takes 2\.40 more guesses on average, counting this one\.$/);

  await openGame(page, { secret: "0129", rules: { max_guesses: 3 }, think_ms: 3000 }, ["0123", "0124"]);
  await press(page, "Hint");
  await expect(message(page)).toHaveText(/ Best play has a 20% chance to win\.$/);
});

test.describe("a review", () => {
  /** @type {(page: import("@playwright/test").Page, settings: object, guesses: string[]) => Promise<void>} */
  async function review(page, settings, guesses) {
    const { id } = await post(page, "/games", { think_ms: 3000, ...settings });
    for (const guess of guesses) await post(page, `/games/${id}/guesses`, { guess });
    await visit(page, `/#/review/${id}`);
  }

  test("marks the weakest guess, and says Best only of a guess that was", async ({ page }) => {
    await review(page, { secret: "0129" }, ["0123", "0124", "0123", "0129"]);
    const turns = page.locator(".reviewed");
    await expect(turns.filter({ hasText: "The weakest guess" })).toHaveText([/30123.*Costly.*Better.*Cost\s*1\.00/]);
    await expect(turns.filter({ hasText: "Best" })).toHaveText([/^10123/]);
  });

  /**
   * Reviews a game whose last turn has figures that only a large position would give.
   * @type {(page: import("@playwright/test").Page, figures: object) => Promise<void>}
   */
  async function reviewWith(page, figures) {
    await page.route("**/review", async (route) => {
      const { turns } = await (await route.fetch()).json();
      Object.assign(turns[1], figures, { proven: true });
      await route.fulfill({ json: { turns } });
    });
    await review(page, { secret: "0129", rules: { max_guesses: 4 } }, ["0123", "0129"]);
  }

  test("grades a turn that is proven only for its wins by its chance", async ({ page }) => {
    await reviewWith(page, { guesses_lost: null, luck: null, win_chance: 0.75, chance_lost: 0 });
    await expect(page.locator(".reviewed .badge").last()).toHaveText("Best");
  });

  test("shows a guess that is quicker but riskier as a lost chance, and no negative cost", async ({ page }) => {
    await reviewWith(page, { guesses_lost: -0.25, win_chance: 0.75, chance_lost: 0.25 });
    await expect(page.locator(".reviewed").last()).toContainText(/Costly.*Chance to win\s*75% \(−25%\)/);
    await expect(page.locator(".totals dd").nth(1)).toHaveText(/^≈?0\.00$/);
  });

  test("calls it costly to throw away the last small chance, and totals what is known", async ({ page }) => {
    await reviewWith(page, { guesses_lost: null, luck: null, win_chance: 0, chance_lost: 0.0005 });
    const last = page.locator(".reviewed").last();
    await expect.soft(last.locator(".badge")).toHaveText("Costly");
    await expect.soft(last).toContainText(/Chance to win\s*0% \(under 0\.1% lost\)$/);
    await expect(page.locator(".totals dd")).toHaveText(["2", /^≈\d\.\d\d$/, /^≈[+−]\d\.\d\d$/]);
    await expect(page.getByText("not worked out for turn 2")).toBeVisible();
  });

  test("gives the chance to win after each guess, under a limit", async ({ page }) => {
    await review(page, { secret: "0129", rules: { max_guesses: 3 } }, ["0123", "0124", "0125"]);
    await expect(page.locator(".reviewed").last()).toContainText(/Chance to win\s*20%/);
  });

  test("that ran out of time marks its estimates, and can think longer", async ({ page }) => {
    await review(page, { secret: "012", rules: { length: 3, symbols: "01234567" }, think_ms: 0 }, ["345", "012"]);
    await expect(page.getByText("≈ marks an estimate")).toBeVisible();
    await follow(page, "Think longer");
    await expect(page.locator(".totals dd")).toHaveText(["2", /^\d\.\d\d$/, /^\+\d\.\d\d$/]);
  });

  test("does not call the adversary's dodging luck", async ({ page }) => {
    await review(page, { adversary: true, rules: { length: 3, max_guesses: 2 } }, ["012", "345"]);
    await expect(page.getByText("Shortest win found", { exact: true })).toBeVisible();
    await expect(page.locator(".reviewed").last()).toContainText(/Chance to win\s*≈?0%/);
    await expect(page.locator("main")).not.toContainText(/luck/i);
  });
});

test("against the adversary, a hint gives no chance that only a random secret would", async ({ page }) => {
  await openGame(page, { adversary: true, rules: { max_guesses: 6 } });
  await press(page, "Hint");
  await expect(message(page)).toHaveText(/^\d{4} is the best guess found\.$/);

  await openGame(page, { adversary: true, rules: { length: 3, max_guesses: 2 } }, ["012"]);
  await press(page, "Hint");
  await expect(message(page)).toHaveText(/ has a 0% chance to win\.$/);
});

test("a duel's last guess is rated, and analysed, as the last that the race left", async ({ page }) => {
  const rival = await rivalInvites(page, { rules: { length: 3 }, secret: "019" });
  await accept(page, rival.link, "132");
  await expect(side(page, "You")).toBeVisible();
  for (const [guess, answer] of Object.entries({ 456: "012", 789: "013" })) {
    await rival.act("guesses", { guess });
    await move(page, answer);
  }
  await rival.act("guesses", { guess: "132" });
  await move(page, "019");
  await follow(page, "Review");
  const last = side(page, "You").locator(".reviewed").last();
  await expect(last).toHaveText(/^3019.*Best.*Chance in time\s*16\.7%/);
  await expect(page.locator("main")).not.toContainText(/chance to win/i);

  await last.getByRole("link").click();
  await expect(page.locator("ol .rated summary").first()).toHaveText(/^01[4-9].*16\.7%/);
});

test("a reasoning of hundreds of steps is shown with one click", async ({ page }) => {
  await visit(page, "/#/hats?n=500&k=334");
  await press(page, "Why? 1; 334; 333");
  await press(page, "Show all steps");
  const steps = page.getByRole("dialog").locator("li");
  await expect(steps.last()).toContainText("In fact");
  await expect(steps).toHaveCount(333);
});

test("a refused question about hats takes the last one's table down", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/hats");
  await expect(page.getByRole("table")).toBeVisible();
  await page.getByLabel("Number k").fill("0");
  await press(page, "Solve");
  await expectHeading(page, "That can’t be answered");
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("a damaged link says so, and opens nothing else", async ({ page, audit }) => {
  audit.tolerate(/422/);
  for (const hash of ["lock/3-0123abc", "lock/7-0123abcd", "lock/3-0123abcd).", "analysis?turn=012-0A1B", "loc"]) {
    await visit(page, `/#/${hash}`);
    await expectHeading(page, "This link is damaged");
  }
});

test("How to play explains the game on show", async ({ page }) => {
  await openGame(page, { rules: "super-mastermind" });
  await press(page, "How to play");
  await expect(page.getByRole("dialog")).toContainText(
    /5 symbols from 1–8, which may repeat.*2 bulls.*2 cows.*5 bulls/,
  );
  await expect(page.locator(".example .tiles")).toHaveText(["23456", "24357"]);
});

test("a symbol of two words is not taken for two symbols", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/play");
  await press(page, "New game");
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByLabel("Length").fill("2");
  await page.getByRole("textbox", { name: /^Symbols/ }).fill("light blue, red, green");
  await press(page, "Start");
  await expect(page.getByRole("dialog")).toContainText("“light blue” holds a space");
});
