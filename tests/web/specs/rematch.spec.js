/** @file The players of a duel, and those who watch, find each other. */

import { expectPrompt, invite, meetGrace, move, rivalAccepts, rivalAt, side } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import { choose, expectHeading, follow, listed, notice, press, read, visit } from "../support/moves.js";
import { CUT, hurryPolling, loseAnswer, loseRequest, stopPolling } from "../support/network.js";

/** @import { Page } from "@playwright/test" */

/**
 * Plays a timed duel to its end, which the player sees.
 * @param {Page} page
 */
async function beatGrace(page) {
  const rival = await meetGrace(page, { turn_seconds: 600 });
  await rival.act("resign");
  await expectHeading(page, "You win!");
  return rival;
}

/** @type {(page: Page, secret: string) => Promise<void>} */
async function startRematch(page, secret) {
  await page.getByLabel("Your secret").fill(secret);
  await press(page, "Start");
}

test("an offer calls the player back, warns of the clock, and can be declined or accepted", async ({ page }) => {
  await hurryPolling(page);
  const rival = await beatGrace(page);
  await follow(page, "Hats");
  const first = await rival.act("rematch", { secret: "1357" });
  await expect(page.locator(".call")).toContainText(/Rematch offered.*Duel with Grace/);
  await expect(page).toHaveTitle(/^● /);
  await follow(page, "See the offer");
  await expectHeading(page, "Grace wants a rematch");
  await expect(page.getByText("The clock starts as soon as you accept.")).toBeVisible();
  await press(page, "Decline");
  await expect(page.getByText("The rematch was declined")).toBeVisible();
  expect(await (await page.request.get(`/duels/${first.duel.id}`)).json()).toMatchObject({ status: "finished" });

  await rival.act("rematch", { secret: "1357" });
  await press(page, "Decline");
  await expect(page.getByText("Grace wants a rematch")).toBeHidden();
  await rival.act("rematch", { secret: "1357" });
  await follow(page, "My games");
  await follow(page, /^Duel with Grace.*Rematch offered$/);
  await page.getByLabel("Your secret").fill("2468");
  await press(page, "Accept");
  await expectPrompt(page, "Your turn");
  await expect(page.locator(".call")).toHaveCount(0);
});

test("an offer's own address invites the player, and spectators hear of it", async ({ page, newVisitor }) => {
  const rival = await beatGrace(page);
  const spectator = await newVisitor();
  await hurryPolling(spectator);
  await visit(spectator, page.url());
  await page.goto("about:blank");
  const { duel } = await rival.act("rematch", { secret: "1357" });
  await expect(spectator.getByText("Grace wants a rematch")).toBeVisible();

  await visit(page, `/#/duel/${duel.id}`);
  await page.getByLabel("Your secret").fill("2468");
  await press(page, "Accept");
  await expectPrompt(page, "Your turn");
  await follow(spectator, "Watch the rematch");
  await expectPrompt(spectator, "Player 1 to move");
});

test("whoever offered is told of a refusal, which is no draw, and can offer again", async ({ page }) => {
  await hurryPolling(page);
  const rival = await beatGrace(page);
  await press(page, "Rematch");
  await expect(page.getByRole("dialog")).toContainText("The clock starts");
  await startRematch(page, "2468");
  await expectPrompt(page, "Waiting for an opponent");
  await rival.decline();
  await expectHeading(page, "The rematch was declined");
  await follow(page, "My games");
  await expect(listed(page, "Results")).toHaveText([/Called off$/, /You won$/]);
  await follow(page, /You won$/);
  await press(page, "Rematch");
  await startRematch(page, "2468");
  await expectPrompt(page, "Waiting for an opponent");
});

test("an offer that never arrived is not made later for one that was declined", async ({ page, audit }) => {
  audit.tolerate(CUT);
  await hurryPolling(page);
  const rival = await beatGrace(page);
  await press(page, "Rematch");
  await startRematch(page, "2468");
  await expectPrompt(page, "Waiting for an opponent");
  await rival.decline();
  await follow(page, "Back to the last duel");
  const { rematch } = await read(page, rival.path);
  await loseRequest(page, "/rematch");
  await press(page, "Rematch");
  await startRematch(page, "1357");
  await expect(notice(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await follow(page, "My games");
  for (let checks = 0; checks < 3; checks++) await page.waitForResponse(`**${rival.path}`);
  expect(await read(page, rival.path)).toMatchObject({ rematch });
});

test.describe("when accepting a timed rematch gets no answer", () => {
  test.beforeEach(({ audit }) => audit.tolerate(CUT, /409/));

  /** @type {(page: Page, mishap: typeof loseAnswer) => Promise<import("../support/duels.js").Rival>} */
  async function acceptInVain(page, mishap) {
    const offer = await (await beatGrace(page)).act("rematch", { secret: "1357" });
    await mishap(page, "/rematch");
    await press(page, "Rematch");
    await startRematch(page, "2468");
    return rivalAt(page, offer);
  }

  test("the player is taken to it", async ({ page }) => {
    await hurryPolling(page);
    await acceptInVain(page, loseAnswer);
    await expectPrompt(page, "Your turn");
  });

  test("accepting again says which secret counts", async ({ page }) => {
    await stopPolling(page);
    await acceptInVain(page, loseAnswer);
    await expect(notice(page)).toBeVisible();
    await startRematch(page, "9753");
    await expectPrompt(page, "Your turn");
    await expect(notice(page)).toContainText("your secret is 2468");
  });

  for (const [mishap, state] of /** @type {const} */ ([
    [loseAnswer, "Your turn"],
    [loseRequest, "Rematch offered"],
  ])) {
    test(`the home page has it as it stands: ${state}`, async ({ page }) => {
      await stopPolling(page);
      await acceptInVain(page, mishap);
      await expect(notice(page)).toBeVisible();
      await visit(page, "/");
      await expect(listed(page, "In play")).toHaveText([new RegExp(`^Duel with Grace.*${state}$`)]);
    });
  }
});

test("the host's own address says what to ask for, and the first to solve is told of the last chance", async ({
  page,
  newVisitor,
}) => {
  const link = await invite(page, "1234");
  const friend = await newVisitor();
  await visit(friend, page.url());
  await expect(friend.getByText("ask your friend for the invitation link")).toBeVisible();
  await rivalAccepts(page, link, "Grace");
  await move(page, "5678");
  await expectPrompt(page, "Cracked! Your opponent has one last guess to draw");
  await expectPrompt(friend, "Grace has one last guess to draw");
});

test("the server's duellists have their names, at home and for a spectator", async ({ page, newVisitor }) => {
  for (const name of [/^Calf/, /^Ox/]) {
    await visit(page, "/#/duel/new");
    await choose(page, name);
    await press(page, "Pick for me");
    await press(page, "Start the duel");
    await expectPrompt(page, "Your turn");
  }
  const spectator = await newVisitor();
  await visit(spectator, page.url());
  await expect.soft(side(spectator, "Ox")).toBeVisible();
  await follow(page, "My games");
  await expect(listed(page, "In play")).toHaveText([/^Duel with Ox/, /^Duel with Calf/]);
});
