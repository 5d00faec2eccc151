/** @file Nobody loses a game or a result. */

import { accept, expectPrompt, invite, move, rivalAccepts, rivalInvites, side } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import {
  choose,
  enter,
  expectHeading,
  follow,
  idOf,
  notice,
  openCoached,
  openGame,
  playElsewhere,
  post,
  press,
  reload,
  rows,
  setChallenge,
  store,
  tap,
  turnsOf,
  visit,
  winDaily,
} from "../support/moves.js";
import { CUT, hurryPolling, loseAnswer, stopPolling, stopReadings } from "../support/network.js";

test.describe("a daily that is won", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(new Date("2024-03-01T12:00:00"));
    await visit(page, "/#/daily");
    await winDaily(page);
  });

  test("is not dealt again", async ({ page }) => {
    await follow(page, "I guess");
    await press(page, "New game");
    await choose(page, /^Daily/);
    await press(page, "Start");
    await expectHeading(page, "Solved in 2 guesses!");
    await expect(rows(page)).toHaveCount(2);
  });

  test("keeps its result after the server has forgotten it", async ({ page, audit }) => {
    audit.tolerate(/404/);
    await follow(page, "Review");
    await page.request.delete(`/games/${idOf(page)}`);
    await visit(page, "/#/daily");
    await expectHeading(page, "Solved in 2 guesses!");
  });

  test("is shared with a link that deals the daily to a friend", async ({ page, newVisitor }) => {
    await press(page, "Share result");
    const lines = (await page.getByRole("textbox", { name: "Result" }).inputValue()).split("\n");
    expect(lines[0]).toBe("oxherd · Bulls and Cows · 2024-03-01 · 2/10");
    const friend = await newVisitor();
    await visit(friend, String(lines.at(-1)));
    await expect(friend.locator(".heading .badge")).toHaveText(/^Daily/);
    await expect(rows(friend)).toHaveCount(0);
  });
});

test("a challenge does not displace an unfinished game, and both can be found again", async ({ page }) => {
  await openGame(page, { secret: "9876" }, ["0123"]);
  await openGame(page, { secret: "5918" }, ["4567", "8901"]);
  await follow(page, "Hats");
  await follow(page, "I guess");
  await expect(rows(page)).toHaveText([/0123/]);
  await follow(page, "My games");
  await follow(page, /2 guesses$/);
  await expect(rows(page)).toHaveText([/4567/, /8901/]);
});

test("a challenge's setter watches it live with no keypad, and can find its link again", async ({ page }) => {
  await stopPolling(page);
  await visit(page, "/#/play");
  const link = await setChallenge(page, "5918");
  await visit(page, link);
  await post(page, `/games/${idOf(page)}/guesses`, { guess: "0123" });
  await expect(rows(page)).toHaveText([/0123/]);
  await expect(page.getByRole("button", { name: /^(Guess|Hint|Give up)$/ })).toHaveCount(0);

  await visit(page, "/");
  await follow(page, /^Your challenge to a friend/);
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  await post(page, `/games/${idOf(page)}/guesses`, { guess: "5918" });
  await expectHeading(page, "Your friend solved it in 2 guesses");
});

test("a challenge can be handed to a friend on the same device", async ({ page }) => {
  await visit(page, "/#/play");
  await setChallenge(page, "5918");
  await press(page, "Play it on this device");
  await press(page.getByRole("dialog"), "Play it on this device");
  await enter(page, "5918");
  await expectHeading(page, "Solved in 1 guess!");
});

test.describe("when an answer is lost", () => {
  test.beforeEach(({ audit }) => audit.tolerate(CUT, /409|422/));

  /** @type {Record<string, (page: import("@playwright/test").Page) => Promise<unknown>>} */
  const comebacks = {
    "a reload": reload,
    "accepting with another secret": (page) =>
      page
        .getByLabel("Your secret")
        .fill("4321")
        .then(() => press(page, "Accept")),
  };
  for (const [how, comeBack] of Object.entries(comebacks)) {
    test(`a duel's seat is found again by ${how}`, async ({ page }) => {
      await stopPolling(page);
      const rival = await rivalInvites(page);
      await loseAnswer(page, "/join");
      await accept(page, rival.link, "1234");
      await expect(notice(page)).toBeVisible();
      await comeBack(page);
      await rival.act("guesses", { guess: "0987" });
      await move(page, "5678");
      await expectHeading(page, "You win!");
      await expect(side(page, "Opponent").locator(".reveal")).toContainText("1234");
    });
  }

  for (const [how, isReloaded] of Object.entries({ "at once": false, "after a reload": true })) {
    test(`a correction is finished ${how}, with the refused score`, async ({ page }) => {
      await stopPolling(page);
      const game = await openCoached(page, ["0123 0A0B", "4567 0A2B"]);
      await playElsewhere(page, "0189");
      await tap(page, { bulls: 0, cows: 1 });
      await loseAnswer(page, "/turns/1");
      await press(page.getByRole("group", { name: /^If turn 1/ }), "0 bulls, 2 cows");
      await expect(notice(page)).toBeVisible();
      if (isReloaded) await reload(page);
      await press(page, isReloaded ? "Use these scores" : "Try again");
      await expect(rows(page)).toHaveCount(3);
      expect(await turnsOf(page, game)).toEqual(["0123 0A2B", "4567 0A2B", "0189 0A1B"]);
    });
  }

  test("the board catches up by itself, and the warning goes", async ({ page }) => {
    await hurryPolling(page);
    await openGame(page, { secret: "9876" });
    const resume = await stopReadings(page);
    await loseAnswer(page, "/guesses");
    await enter(page, "0123");
    await expect(notice(page)).toBeVisible();
    await resume();
    await expect(rows(page)).toHaveText([/0123/]);
    await expect(notice(page)).toHaveCount(0);
  });
});

test("a timed duel calls its player back from another section, and its result is shown", async ({ page }) => {
  await hurryPolling(page);
  await visit(page, "/#/duel");
  await choose(page, "120 s");
  const link = await invite(page, "1234");
  await follow(page, "Hats");
  const rival = await rivalAccepts(page, link, "Grace");
  await expect(page.locator(".call")).toContainText(/Your turn.*Duel with Grace · the clock is running/);
  await expect(page).toHaveTitle(/^● /);

  await rival.act("resign");
  await follow(page, "See the result");
  await expectHeading(page, "You win!");
  await expect(page.locator(".call")).toHaveCount(0);
});

test("a duel that was lost on time while the page was closed shows its result", async ({ page }) => {
  const { duel, token, invite } = await post(page, "/duels", { secret: "1234", turn_seconds: 1 });
  await store(page, { seats: { [duel.id]: { token, invite } } });
  await visit(page, `/#/duel/${duel.id}`);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto("about:blank");
  await rivalAccepts(page, link);
  await visit(page, "/#/lock");
  await expect(page.locator(".call")).toContainText("You lost");
  await follow(page, "See the result");
  await expect(page.getByText("The clock ran out.")).toBeVisible();
});

test("one press of Back leaves a duel that was just started", async ({ page }) => {
  await invite(page, "1234");
  await page.goBack();
  await expect(page.getByRole("button", { name: "Start the duel" })).toBeVisible();
});

test("one press of Back leaves a duel that was just accepted", async ({ page }) => {
  await visit(page, "/#/hats");
  await page.goto((await rivalInvites(page)).link);
  await page.getByLabel("Your secret").fill("1234");
  await press(page, "Accept");
  await expectPrompt(page, /thinking/);
  await page.goBack();
  await expectHeading(page, "Three hats");
});

test("Back reaches a game, though the view that it leaves is just then writing its own address", async ({ page }) => {
  await openGame(page, { secret: "5234" }, ["0123"]);
  const address = page.url();
  await page.goto("/#/hats");
  await expectHeading(page, "Three hats");
  // The address has changed by then, and the view has not yet been told.
  await page.evaluate(() => addEventListener("popstate", () => document.forms[0]?.requestSubmit()));
  await page.goBack();
  await expect(rows(page)).toHaveCount(1);
  expect(page.url()).toBe(address);
});

test("Back leaves the analysis board, though it is just then stepping", async ({ page }) => {
  await visit(page, "/#/hats");
  await page.goto("/#/analysis?turn=0123-0A1B&turn=4567-1A0B");
  await expect(page.locator("ol .rated").first()).toBeVisible();
  await page.evaluate(() => {
    const step = new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true });
    addEventListener("popstate", () => document.body.dispatchEvent(step));
  });
  await page.goBack();
  await expectHeading(page, "Three hats");
});

test("what the first release stored opens whole", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2024-03-01T12:00:00"));
  const daily = await post(page, "/games", { daily: "2024-03-01" });
  await post(page, `/games/${daily.id}/resign`);
  const game = await post(page, "/games", { guesser: "server", rules: "mastermind" });
  const { duel, token, invite } = await post(page, "/duels", { secret: "1234" });
  await store(page, {
    theme: "dark",
    latest: { play: daily.id, solve: game.id, duel: duel.id, lock: "4-0123abcd" },
    rules: { play: game.rules },
    crossed: { "4-0123abcd": ["7"] },
    seats: { [duel.id]: { token, invite } },
    locks: { "3-0123abcd": "cracked" },
  });
  await visit(page, "/");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("region", { name: "In play" }).getByRole("link")).toHaveCount(2);
  await follow(page, "See your result");
  await expectHeading(page, "You gave up");
  await follow(page, "You guess");
  expect(idOf(page)).toBe(game.id);
  await follow(page, "Duel");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(new RegExp(`${invite}$`));
  await follow(page, "Lock");
  await expect(page.getByRole("button", { name: "7, crossed off" })).toBeVisible();
  await visit(page, "/#/lock/3-0123abcd");
  await expectHeading(page, "It’s open");
  await visit(page, "/#/play/new");
  await expectHeading(page, "Mastermind");
});
