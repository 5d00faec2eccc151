import { invite } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import {
  confirm,
  enter,
  expectHeading,
  follow,
  openGame,
  post,
  press,
  rows,
  visit,
  winDaily,
} from "../support/moves.js";

/** @import { Page } from "@playwright/test" */

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const listed = (page, name) => page.getByRole("region", { name }).getByRole("listitem");

/** @type {(page: Page, time: string) => Promise<void>} */
async function comeBack(page, time) {
  await page.clock.setFixedTime(new Date(time));
  await visit(page, "/");
}

/** @type {(page: Page, figures: { streak: number, longest: number, played: number }) => Promise<void>} */
const expectRecord = (page, { streak, longest, played }) =>
  expect(page.locator(".record dd")).toHaveText([streak, longest, played].map(String));

test("a first visit explains the game and creates none, and the daily is one tap away", async ({ page }) => {
  /** @type {string[]} */
  const methods = [];
  page.on("request", (request) => methods.push(request.method()));
  await visit(page, "/");
  await expectHeading(page, "How to play");
  expect(methods).not.toContain("POST");

  await follow(page, "Play the daily");
  await page.keyboard.type("0123\n");
  await expect(rows(page)).toHaveCount(1);
});

test.describe("in New Zealand", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("a streak counts the player's own days, and ends with one missed or lost", async ({ page }) => {
    for (const time of ["2024-02-28T23:50+13:00", "2024-02-29T00:10+13:00"]) {
      await comeBack(page, time);
      await follow(page, "Play the daily");
      await winDaily(page);
    }
    await expectRecord(page, { streak: 2, longest: 2, played: 2 });
    await comeBack(page, "2024-03-01T20:00+13:00");
    await expectRecord(page, { streak: 2, longest: 2, played: 2 });
    await comeBack(page, "2024-03-02T08:00+13:00");
    await expectRecord(page, { streak: 0, longest: 2, played: 2 });

    await follow(page, "Play the daily");
    await confirm(page, "Give up");
    await expectRecord(page, { streak: 0, longest: 2, played: 3 });
    await expect(page.locator(".columns")).toHaveAccessibleName("2 in 2 guesses; 1 not solved");
  });
});

test("a daily that is begun is continued", async ({ page }) => {
  await comeBack(page, "2024-03-01T12:00");
  await follow(page, "Play the daily");
  await enter(page, "0123");
  await follow(page, "My games");
  // One time in 5,040 that guess has won.
  await follow(page, /^(Continue the daily|See your result)$/);
  await expect(rows(page)).toHaveText([/0123/]);
});

test("games and duels are listed as they now stand, and a result outlasts its game", async ({ page, audit }) => {
  audit.tolerate(/404/);
  const expired = await openGame(page, {});
  const finishedElsewhere = await openGame(page, { secret: "9876" });
  await openGame(page, { rules: "mastermind", secret: "6543" }, ["1122"]);
  await invite(page, "1234");
  await page.request.delete(expired);
  await post(page, `${finishedElsewhere}/guesses`, { guess: "9876" });

  await follow(page, "My games");
  await expect(listed(page, "In play")).toHaveText([/^Duel.*Waiting$/, /Mastermind.*1 guess$/]);
  await expect(listed(page, "Results")).toHaveText([/Bulls and Cows.*Solved in 1$/]);

  await page.request.delete(finishedElsewhere);
  await follow(page, /Solved in 1$/);
  await expectHeading(page, "This game is gone");
  await visit(page, "/");
  await expect(listed(page, "Results")).toHaveText([/Solved in 1$/]);
  await expect(listed(page, "Results").getByRole("link")).toHaveCount(0);
});

test("every preset that has no word list has a name and can be played", async ({ page }) => {
  const listed = await (await page.request.get("/presets")).json();
  const presets = listed.presets.filter((/** @type {any} */ preset) => preset.rules.words === null);
  await visit(page, "/#/play");
  for (const [index, { name, secrets }] of presets.entries()) {
    await press(page, "New game");
    await page.getByRole("group", { name: "Rules" }).getByRole("radio").nth(index).check();
    await press(page, "Start");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator(".herd strong")).toHaveText(secrets.toLocaleString("en"));
    await expect(page.locator("h1")).not.toHaveText(new RegExp(`^(${name}|House rules)$`));
  }
});
