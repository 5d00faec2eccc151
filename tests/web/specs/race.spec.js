/** @file Races, from the setup to the next one. */

import { expect, test } from "../support/fixtures.js";
import {
  choose,
  confirm,
  enter,
  expectHeading,
  follow,
  idOf,
  listed,
  notice,
  press,
  read,
  reload,
  rows,
  unsent,
  visit,
} from "../support/moves.js";
import { CUT, hurryPolling, loseAnswer, loseRequest, stopPolling } from "../support/network.js";
import { expectPlayers, friendAt, friendHosts, friendJoins, join, lanes, linkOn, rigSecret } from "../support/races.js";

/** @param {import("@playwright/test").Page} page */
const progress = (page) => lanes(page).locator("> small");

test("three browsers race while a late one watches, and go on to the next", async ({ gateway, page, newVisitor }) => {
  const [ann, bo, cy, late] = [page, await newVisitor(), await newVisitor(), await newVisitor()];
  // All the news must come by the stream, of which each has one.
  for (const each of [ann, bo, late]) await stopPolling(each);
  await hurryPolling(cy);
  await rigSecret(ann, "5234");
  await visit(ann, `${gateway.url}#/duel`);
  await follow(ann, "More than two? Start a race");
  await ann.getByLabel("Your name").fill("Ann");
  await press(ann, "Open the race");
  const link = await linkOn(ann);
  expect(ann.url()).toBe(link);
  await join(bo, link, "Bo");
  await expectPlayers(ann, ["Ann", "Bo"]);
  await join(cy, link, "<b>Cy</b>");
  for (const each of [ann, bo, cy]) await expectPlayers(each, ["Ann", "Bo", "<b>Cy</b>"]);
  await expect(bo.getByRole("button", { name: "Start the race" })).toHaveCount(0);

  await press(ann, "Start the race");
  await expect(bo.locator(".entry input")).toBeFocused();
  await expect(bo.getByRole("timer")).toHaveText(/^(5:00|4:\d\d)$/);
  await bo.keyboard.type("5243\n");
  await visit(late, link);
  await expect(late.getByText("This race started before you joined, so you are watching.")).toBeVisible();
  for (const each of [ann, late]) {
    await expect(lanes(each).nth(1).getByRole("img")).toHaveAccessibleName("2 bulls, 2 cows");
    await expect(each.locator("main")).not.toContainText("5243");
  }
  await expect.poll(gateway.countStreams).toBe(4);

  await enter(ann, "0123");
  await enter(ann, "5234");
  await expectHeading(ann, "Solved in 2 guesses!");
  await reload(bo);
  await expect(rows(bo)).toHaveCount(1);
  await enter(bo, "5234");
  await expect(progress(late)).toHaveText([
    /^Solved in 2 \(\d:\d\d\.\d\)$/,
    /^Solved in 2 \(\d:\d\d\.\d\)$/,
    "Not begun",
  ]);
  await enter(cy, "9876");
  await confirm(cy, "Give up");
  await expectHeading(ann, "You win!");
  await expectHeading(bo, "You came 2nd of 3");
  for (const each of [cy, late]) await expectHeading(each, "Ann wins");
  await expect(rows(late).locator(".tiles")).toHaveText(["0123", "5234", "5243", "5234", "9876"]);
  await expect(bo.locator(".outcome")).toContainText(/The secret was5234.*the secret was fixed/);

  await follow(cy, "Review");
  await expect(cy.locator(".reviewed")).toHaveCount(1);
  await expect(cy.getByRole("link", { name: "Back to the game" })).toHaveAttribute("href", `#/race/${idOf(ann)}`);
  await press(ann, "Again");
  await press(bo, "Join the next race");
  await expect(cy.locator(".call")).toContainText("Next race open");
  await follow(cy, "Go to the race");
  await expectPlayers(ann, ["Ann", "Bo"]);
  await press(cy, "Join");
  for (const each of [ann, late]) await expectPlayers(each, ["Ann", "Bo", "<b>Cy</b>"]);
  expect(await linkOn(ann)).not.toBe(link);
});

test("a host loses the answer to every step, and reloads, and loses nothing", async ({ page, audit }) => {
  audit.tolerate(CUT);
  await visit(page, "/#/race");
  await page.getByLabel("Your name").fill("Ann");
  await loseAnswer(page, "/rooms");
  await press(page, "Open the race");
  await expect(notice(page)).toBeVisible();
  await reload(page);
  await loseAnswer(page, "/join");
  await press(page, "Open the race");
  await expectHeading(page, "That didn’t load");
  await reload(page);
  await expectPlayers(page, ["Ann"]);

  await loseAnswer(page, "/start");
  await press(page, "Start the race");
  await loseAnswer(page, "/guesses");
  await enter(page, "0123");
  await reload(page);
  await expect(rows(page)).toHaveCount(1);
  await loseAnswer(page, "/finish");
  await confirm(page, "End the race");
  await expectHeading(page, "Nobody solved it");

  const first = idOf(page);
  await page.route("**/rematch", (route) => route.fetch().then(() => route.abort("connectionreset")));
  await press(page, "Again");
  await expect(notice(page)).toBeVisible();
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await visit(page, `/#/race/${first}`);
  await press(page, "Go to the next race");
  await expectHeading(page, "Gather your players");
  await expectPlayers(page, ["Ann"]);
  expect((await read(page, `/rooms/${first}`)).rematch).toBe(idOf(page));
  await confirm(page, "Call it off");
  await expectHeading(page, "This race was called off");
});

test("a member is found again after a lost join, called back, and has a lost guess sent", async ({ page, audit }) => {
  audit.tolerate(CUT);
  await hurryPolling(page);
  const { link, path, direct } = await friendHosts(page, { seconds: 600 });
  await page.route("**/join", (route) => route.fetch().then(() => route.abort("connectionreset")));
  await join(page, link, "Bo");
  await expectHeading(page, "That didn’t load");
  await direct("start");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await expect(page.locator(".composer")).toBeVisible();
  expect((await read(page, path)).players).toBe(1);

  await follow(page, "My games");
  await expect(listed(page, "In play")).toHaveText([/^Race.*The race is on/]);
  await expect(page.locator(".call")).toContainText("the clock is running");
  await follow(page, "Go to the race");
  await loseRequest(page, "/guesses");
  await enter(page, "0123");
  await expect(rows(page)).toHaveCount(1);

  await page.route("**/guesses", (route) => route.abort("connectionreset"));
  await enter(page, "5234");
  await direct("finish");
  await expectHeading(page, "Nobody solved it");
  await expect(unsent(page)).toHaveText("5234 may not have been played.");
  await follow(page, "My games");
  await expect(listed(page, "Results")).toHaveText([/^Race.*Not solved/]);
});

test("a host who only watches has a class of thirty on one screen", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await rigSecret(page, "5234");
  await visit(page, "/#/race");
  await choose(page, /^I only watch/);
  await press(page, "Open the race");
  const link = await linkOn(page);
  await expect(page.getByRole("button", { name: "Start the race" })).toBeDisabled();
  const pupils = await Promise.all(Array.from({ length: 30 }, (_, n) => friendJoins(page, link, `Pupil ${n}`)));
  await press(page, "Start the race");
  await expect(page.getByText("30 of 30 still playing")).toBeVisible();
  await Promise.all(pupils.map((act, n) => act("guesses", { guess: n === 7 ? "5234" : "0123" })));
  await expect(lanes(page).getByRole("img")).toHaveCount(30);
  await expect(lanes(page).last()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("timer")).toBeInViewport();
  await confirm(page, "End the race");
  await expectHeading(page, "Pupil 7 wins");
});

test("whoever cannot join is told why, and time ends a race", async ({ page, audit }) => {
  audit.tolerate(/401|404|409/);
  const { link, direct } = await friendHosts(page, { max_players: 1, seconds: 2 });
  await visit(page, link.replace(/\?.*/, ""));
  await expect(page.getByText("This address only lets you watch.")).toBeVisible();
  await join(page, link.slice(0, -3), "Bo");
  await expectHeading(page, "This link is damaged");

  await visit(page, link);
  await friendJoins(page, link, "Ann");
  await press(page, "Join");
  await expect(page.getByText("This race is full, so you are watching.")).toBeVisible();
  await direct("start");
  await expect(page.locator(".outcome")).toContainText("Nobody solved itTime ran out.");
  await follow(page, "My games");
  await expect(page.locator(".journal")).toHaveCount(0);
  await visit(page, "/#/race/00000000-0000-4000-8000-000000000000");
  await expectHeading(page, "This game is gone");
});

test("a race of words shows the others' marks, and not their letters", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await rigSecret(page, "crane");
  await visit(page, "/#/race");
  await page.getByLabel("Your name").fill("Ann");
  await choose(page, /^Five.letter/);
  await press(page, "Open the race");
  const bo = await friendJoins(page, await linkOn(page), "Bo");
  await press(page, "Start the race");
  await enter(page, "crnae");
  await expect(page.locator(".message.refusal")).toBeVisible();
  await bo("guesses", { guess: "react" });
  await expect(lanes(page).last().locator(".peg")).toHaveClass([/cow/, /cow/, /bull/, /cow/, /miss/]);
  await expect(page.locator("main")).not.toContainText("react");
  await enter(page, "crane");
  await bo("resign");
  await expectHeading(page, "You win!");
  await expect(rows(page).locator(".tiles")).toHaveText(["crane", "react"]);
});

test("hard mode binds a member, who is told of a race missed and of a room deleted", async ({ page, audit }) => {
  audit.tolerate(/404|409|422/);
  await hurryPolling(page);
  const first = await friendHosts(page, { rules: { preset: "five-letters", hard_mode: "hints" }, secret: "crane" });
  await join(page, first.link, "Bo");
  await expectPlayers(page, ["Bo"]);
  await first.direct("start");
  await enter(page, "react");
  await enter(page, "moist");
  await expect(page.locator(".message.refusal")).toContainText(/hard mode/i);
  await enter(page, "crane");
  await expectHeading(page, "You win!");
  const tile = await page.locator(".lane .tile").first().boundingBox();
  expect(tile?.width).toBeCloseTo(tile?.height ?? 0, 0);

  const hosting = await first.direct("rematch");
  await expect(page.getByRole("button", { name: "Join the next race" })).toBeVisible();
  const second = friendAt(page, hosting);
  await friendJoins(page, second.link, "Ann");
  await second.direct("start");
  await expect(page.getByText("The next race went on without you.")).toBeVisible();
  await press(page, "Go to the next race");
  await expect(page.getByText("This race started before you joined")).toBeVisible();
  await page.request.delete(second.path, { headers: { Authorization: `Bearer ${hosting.token}` } });
  await expectHeading(page, "This game is gone");
});
