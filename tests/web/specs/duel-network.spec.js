/** @file Duels on networks that stall and fail, and on devices with a wrong clock or many tabs. */

import { accept, expectPrompt, invite, move, rivalAccepts, rivalInvites, side } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import { enter, notice, rows, visit } from "../support/moves.js";
import { CUT, hurryPolling, loseRequest, stopPolling, stopReadings } from "../support/network.js";

test("a stream that stalls without closing does not hold up the duel", async ({ page, gateway }) => {
  const rival = await rivalAccepts(page, await invite(page, "1234", gateway.url));
  await move(page, "0123");
  await expectPrompt(page, "Your opponent is thinking");
  expect(gateway.countStreams()).toBe(1);
  gateway.stallStreams();
  await rival.act("guesses", { guess: "0987" });
  await expectPrompt(page, "Your turn");
});

test("a guess refused as out of date brings the boards up to date", async ({ page, gateway, audit }) => {
  audit.tolerate(/412/);
  await stopPolling(page);
  const rival = await rivalAccepts(page, await invite(page, "1234", gateway.url));
  await expectPrompt(page, "Your turn");
  gateway.stallStreams();
  const otherTab = await page.context().newPage();
  await visit(otherTab, page.url());
  await move(otherTab, "0123");
  await rival.act("guesses", { guess: "0987" });

  await enter(page, "4567");
  await expect(notice(page)).toContainText("had moved on");
  await expect(rows(side(page, "You"))).toHaveText([/0123/]);
  await expect(rows(side(page, "Opponent"))).toHaveText([/0987/]);
});

test("a warning that the server can't be reached ends when it can", async ({ page, audit }) => {
  audit.tolerate(CUT);
  await hurryPolling(page);
  await rivalAccepts(page, await invite(page, "1234"));
  await expectPrompt(page, "Your turn");
  const resume = await stopReadings(page);
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await loseRequest(page, "/guesses");
  await enter(page, "0123");
  await expect(notice(page)).toContainText("can’t be reached");
  await resume();
  await expect(notice(page)).toContainText("The connection is back, but that may not have got through.");
  await expect(page.getByText("Reconnecting")).toBeHidden();
});

test("the countdown is right on a device whose clock is an hour fast", async ({ page }) => {
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await accept(page, (await rivalInvites(page, { turn_seconds: 600 })).link, "1234");
  await expect(page.getByRole("timer")).toHaveText(/^9:\d\d$/);
});

test("seven tabs of duels share one stream, and each of them keeps up", async ({ context, gateway, audit }) => {
  const duels = [];
  while (duels.length < 7) {
    const tab = await context.newPage();
    audit.watch(tab);
    duels.push({ tab, link: await invite(tab, "1234", gateway.url) });
  }
  await expect.poll(gateway.countStreams).toBe(1);
  for (const { tab, link } of duels) await rivalAccepts(tab, link);
  for (const { tab } of duels) await expectPrompt(tab, "Your turn");
});
