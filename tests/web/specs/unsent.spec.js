/** @file A move that was meant is played, or the page says that it was not. */

import { expectPrompt, meetGrace, side } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import {
  confirm,
  enter,
  expectHeading,
  notice,
  openCoached,
  openGame,
  post,
  press,
  read,
  reload,
  rows,
  tap,
  turnsOf,
  unsent,
} from "../support/moves.js";
import {
  CUT,
  holdRequest,
  hurryPolling,
  loseAnswer,
  loseRequest,
  stopPolling,
  stopReadings,
} from "../support/network.js";

test.describe("when the server restarts in a timed duel", () => {
  test.use({ hasOwnServer: true });
  test.beforeEach(({ audit }) => audit.tolerate(/ERR_|412/));

  test("the clock waits and says why, and the guess is played by itself", async ({ page, ownServer }) => {
    await page.clock.install();
    const { path } = await meetGrace(page, { turn_seconds: 30 });
    await ownServer?.restart(async () => {
      await enter(page, "4567");
      await expect(unsent(page)).toHaveText("4567 may not have been played.");
      await page.clock.fastForward(2000);
      await expect(page.getByText("If the server is down, this time is given back.")).toBeVisible();
      await page.clock.fastForward(60_000);
      await expect(page.getByRole("timer")).toHaveText(/^0:[12]\d$/);
    });
    await expect(rows(side(page, "You"))).toHaveText([/4567/]);
    await expect(page.locator(".notice, .unsent:not(:empty)")).toHaveCount(0);
    expect((await read(page, path)).sides[1].turns).toHaveLength(1);
  });

  test("Try again is not refused for the time that was given back", async ({ page, ownServer }) => {
    await stopPolling(page);
    const { path } = await meetGrace(page, { turn_seconds: 30 });
    await ownServer?.restart(() => enter(page, "4567"));
    await expect.poll(async () => (await read(page, path)).version).toBe(4);
    await press(page, "Try again");
    await expectPrompt(page, /thinking/);
    await expect(rows(side(page, "You"))).toHaveText([/4567/]);
  });
});

test("with the clock running, a lost guess that is typed anew waits for Enter", async ({ page, audit }) => {
  audit.tolerate(CUT);
  await hurryPolling(page);
  const { path } = await meetGrace(page, { turn_seconds: 120 });
  const resume = await stopReadings(page);
  await loseRequest(page, "/guesses");
  await enter(page, "4567");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("7");
  await resume();
  for (let reading = 0; reading < 2; reading++) await page.waitForResponse(`**${path}`);
  await reload(page);
  expect((await read(page, path)).sides[1].turns).toHaveLength(0);
  await press(page, "Guess");
  await expect(rows(side(page, "You"))).toHaveText([/4567/]);
});

test("a guess whose answer was lost is not said to be unplayed", async ({ page, audit }) => {
  audit.tolerate(CUT);
  const game = await openGame(page, { secret: "9876" });
  await stopReadings(page);
  await loseAnswer(page, "/guesses");
  await enter(page, "4567");
  expect(await turnsOf(page, game)).toEqual(["4567 0A2B"]);
  await expect(unsent(page)).toHaveText("4567 may not have been played.");
});

test("a failed Give up stays on offer, though the opponent moves", async ({ page, audit }) => {
  audit.tolerate(CUT);
  const rival = await meetGrace(page);
  await enter(page, "4567");
  await loseRequest(page, "/resign");
  await confirm(page, "Give up");
  await expect(notice(page)).toBeVisible();
  await rival.act("guesses", { guess: "0986" });
  await expectPrompt(page, "Your turn");
  await press(page, "Try again");
  await expectHeading(page, "You lose");
});

test("a lost guess is shown as unsent through a reload, and after a move made elsewhere", async ({ page, audit }) => {
  audit.tolerate(CUT);
  await hurryPolling(page);
  const game = await openGame(page, { secret: "9876" });
  await loseRequest(page, "/guesses");
  await enter(page, "4567");
  await reload(page);
  await expect(unsent(page)).toHaveText("4567 may not have been played.");
  await post(page, `${game}/guesses`, { guess: "0123" });
  await expect(rows(page)).toHaveCount(1);
  await expect(unsent(page)).toHaveText("4567 may not have been played.");
  await press(page, "Guess");
  await expect(rows(page)).toHaveText([/0123/, /4567/]);
  await expect(unsent(page)).toBeEmpty();
});

test("a hint taken elsewhere does not stand in the way of a guess", async ({ page, audit }) => {
  audit.tolerate(/412/);
  await stopPolling(page);
  const game = await openGame(page, { secret: "9876" });
  await post(page, `${game}/hint`);
  await enter(page, "4567");
  expect(await turnsOf(page, game)).toEqual(["4567 0A2B"]);
});

test("a second score, tapped while the first is on its way, is said not to count", async ({ page, audit }) => {
  audit.tolerate(CUT);
  const game = await openCoached(page, []);
  await stopReadings(page);
  const release = await holdRequest(page, "/feedback");
  await press(page, "0 bulls, 1 cow");
  await press(page, "0 bulls, 2 cows");
  release();
  await expect(unsent(page)).toHaveText("Your score for 0123 may not have been recorded: 0 bulls, 2 cows.");
  expect(await turnsOf(page, game)).toEqual(["0123 0A1B"]);
  await tap(page, { bulls: 0, cows: 1 });
  await expect(unsent(page)).toBeEmpty();
});
