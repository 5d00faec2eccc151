import { expect, test } from "../support/fixtures.js";
import { enter, expectHeading, follow, notice, openGame, post, press, rows, settled, visit } from "../support/moves.js";
import { CUT, loseAnswer, stopReadings, stopPolling } from "../support/network.js";

test.describe("a lost answer", () => {
  test.beforeEach(({ audit }) => audit.tolerate(CUT));

  for (const [how, retry] of Object.entries({ "the notice": "Try again", "guessing again": "Guess" })) {
    test(`is retried by ${how} without costing a turn`, async ({ page }) => {
      const game = await openGame(page, { secret: "9876" });
      await stopReadings(page);
      await loseAnswer(page, "/guesses");
      await enter(page, "0123");
      await expect(notice(page)).toContainText("can’t be reached");
      await press(page, retry);
      await expect(rows(page)).toHaveCount(1);
      await expect(notice(page)).toHaveCount(0);
      expect((await (await page.request.get(game)).json()).turns).toHaveLength(1);
    });
  }

  test("to a score is not applied to the next guess", async ({ page }) => {
    await openGame(page, { guesser: "server" });
    const resume = await stopReadings(page);
    await loseAnswer(page, "/feedback");
    await press(page, "0 bulls, 1 cow");
    await press(page, "Try again");
    await settled(page);
    await resume();
    await page.reload();
    await expect(rows(page)).toHaveCount(1);
  });
});

test("a guess made offline is kept, and sent once back online", async ({ page, context, audit }) => {
  audit.tolerate(/ERR_INTERNET_DISCONNECTED/);
  await openGame(page, { secret: "9876" });
  await context.setOffline(true);
  await enter(page, "9876");
  await expect(notice(page)).toContainText("never costs a turn");
  await context.setOffline(false);
  await press(page, "Try again");
  await expectHeading(page, "Solved in 1 guess!");
});

test("a move made elsewhere is shown before another is taken", async ({ page, audit }) => {
  audit.tolerate(/412/);
  await stopPolling(page);
  const game = await openGame(page, { secret: "9876" });
  await post(page, `${game}/guesses`, { guess: "0123" });
  await enter(page, "4567");
  await expect(notice(page)).toContainText("had moved on");
  await expect(rows(page)).toHaveText([/0123/]);
});

test("a game that expires under the player leads to a new one", async ({ page, audit }) => {
  audit.tolerate(/404/);
  await stopPolling(page);
  await page.request.delete(await openGame(page, {}));
  await enter(page, "0123");
  await expectHeading(page, "This game is gone");
  await follow(page, "Start a new game");
  await expectHeading(page, "Bulls and Cows");
});

test("a last game that has expired is replaced, with a word of why", async ({ page, audit }) => {
  audit.tolerate(/404/);
  await page.request.delete(await openGame(page, {}));
  await visit(page, "/#/play");
  await expect(notice(page)).toContainText("Your last game expired");
  await expectHeading(page, "Bulls and Cows");
});

test("a busy server and a proxy's error page both offer a retry", async ({ page, audit }) => {
  audit.tolerate(/50[23]/);
  await stopPolling(page);
  const problem = { status: 503, title: "Busy", detail: "Busy.", code: "busy" };
  const headers = { "Content-Type": "application/problem+json", "Retry-After": "2" };
  await page.route("**/games", (route) => route.fulfill({ status: 503, headers, json: problem }), { times: 1 });
  await visit(page, "/#/play");
  await expect(page.getByText("The server is busy. Wait 2 seconds first.")).toBeVisible();

  await page.route("**/games", (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }), { times: 1 });
  await press(page, "Try again");
  await expect(page.getByText("can’t be reached")).toBeVisible();
  await press(page, "Try again");
  await expectHeading(page, "Bulls and Cows");
});

test("a game that could not be loaded comes back by itself with the server", async ({ page, gateway, audit }) => {
  audit.tolerate(/502/, /net::ERR_/);
  await visit(page, `${gateway.url}#/play`);
  await enter(page, "0123");
  gateway.fail();
  await page.getByRole("link", { name: "I guess" }).click();
  await expectHeading(page, "That didn’t load");
  gateway.recover();
  await expect(rows(page)).toHaveText([/0123/]);
});

test("a lock is dealt by a server so busy that it needs more time", async ({ page }) => {
  const json = {
    status: 422,
    code: "too_much_work",
    reason: "needs_more_time",
    params: { think_ms: 250, most: 10_000 },
  };
  await page.route("**/puzzles", (route) =>
    route.request().postDataJSON().think_ms > 250 ? route.continue() : route.fulfill({ status: 422, json }),
  );
  await visit(page, "/#/lock");
  await expectHeading(page, "Crack the lock");
});

test("the page works where the browser blocks storage", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await visit(page, "/#/play");
  await enter(page, "0123");
  await press(page, "中文");
  await expect(rows(page)).toContainText(/\dA\dB/);
});
