import { invite } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import {
  confirm,
  enter,
  expectHeading,
  follow,
  listed,
  idOf,
  openGame,
  post,
  press,
  reload,
  rows,
  setChallenge,
  store,
  visit,
  winDaily,
} from "../support/moves.js";

/** @import { Page } from "@playwright/test" */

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

test("every preset has a name and can be played", async ({ page }) => {
  const { presets } = await (await page.request.get("/presets")).json();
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

test("a daily under other rules has its streak at home", async ({ page }) => {
  const won = { id: "gone", status: "solved", turns: 4 };
  const mastermind = "symbols=123456&repeats=true";
  await page.clock.setFixedTime(new Date("2024-03-02T12:00"));
  await store(page, { dailies: { [`2024-02-29 ${mastermind}`]: won, [`2024-03-01 ${mastermind}`]: won } });
  await reload(page);
  await expectHeading(page, "Your dailies · Mastermind");
  await expectRecord(page, { streak: 2, longest: 2, played: 2 });
  await follow(page, /^Mastermind.*Streak: 2$/);
  await expect(page.locator(".heading")).toContainText(/Mastermind.*Daily 2024-03-02/);
});

test("midnight takes neither the daily in play nor the streak", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2024-03-01T23:58"));
  await store(page, { dailies: { "2024-02-29 ": { id: "gone", status: "solved", turns: 4 } } });
  const { secret } = await post(page, `/games/${(await post(page, "/games", { daily: "2024-03-01" })).id}/resign`);
  await follow(page, "Play the daily");
  await enter(page, [...secret].reverse().join(""));

  await comeBack(page, "2024-03-02T00:01");
  await expectRecord(page, { streak: 1, longest: 1, played: 1 });
  await expect(page.getByRole("link", { name: "Play the daily" })).toHaveAttribute("href", "#/daily/new");
  await visit(page, "/#/daily");
  await expect(rows(page)).toHaveCount(1);
  await enter(page, secret);
  await expectRecord(page, { streak: 2, longest: 2, played: 2 });
  await follow(page, "Play today’s daily");
  await expect(page.getByText("Daily 2024-03-02")).toBeVisible();
  await expect(page).toHaveURL("/#/daily");
});

test("a home page that stays on show moves on to the new day", async ({ page }) => {
  await page.clock.install({ time: new Date("2024-03-01T23:50") });
  await visit(page, "/");
  await expect(page.locator(".today")).toContainText("March 1");
  await page.clock.fastForward("20:00");
  await expect(page.locator(".today")).toContainText("March 2");
});

test("every open game is checked, however many there are", async ({ page }) => {
  await openGame(page, { secret: "9876" });
  const entry = await page.evaluate(() => Object.values(JSON.parse(localStorage["oxherd.journal"]))[0]);
  const games = await Promise.all(Array.from({ length: 12 }, () => post(page, "/games", { secret: "9876" })));
  await store(page, { latest: {}, journal: Object.fromEntries(games.map(({ id }) => [id, entry])) });
  for (const { id } of games) await post(page, `/games/${id}/resign`);
  await reload(page);
  await expect(page.getByRole("region", { name: "Results" }).getByRole("button")).toHaveText("Show all 12");
  await expect(listed(page, "In play")).toHaveCount(0);
});

test("a game can be removed from the list, and one that is begun asks first", async ({ page }) => {
  await openGame(page, { secret: "9876" }, ["0123"]);
  await openGame(page, {});
  await follow(page, "My games");
  await press(listed(page, "In play").filter({ hasText: "Not begun" }), "Remove");
  await expect(listed(page, "In play")).toHaveText([/1 guess$/]);
  await confirm(page, "Remove");
  await expect(listed(page, "In play")).toHaveCount(0);
  await reload(page);
  await expect(listed(page, "In play")).toHaveCount(0);
});

test("a challenge shows its setter the secret, and is no loss to a later visitor", async ({ page, newVisitor }) => {
  await visit(page, "/#/play");
  const link = await setChallenge(page, "5 9 1 8");
  await expectHeading(page, "Bulls and Cows");
  await reload(page);
  await expect(page.locator(".reveal")).toHaveText("Your secret5918");
  await post(page, `/games/${idOf(page)}/resign`);

  const latecomer = await newVisitor();
  await visit(latecomer, link);
  await expectHeading(latecomer, "This game was given up");
  await follow(latecomer, "My games");
  await expect(listed(latecomer, "Results")).toHaveCount(0);
});
