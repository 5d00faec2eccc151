import { expect, test } from "../support/fixtures.js";
import {
  choose,
  confirm,
  enter,
  expectHeading,
  herdCount,
  notice,
  openGame,
  press,
  rows,
  settled,
  visit,
} from "../support/moves.js";

/** @import { Page } from "@playwright/test" */

/** @type {(page: Page, ...options: (string | RegExp)[]) => Promise<void>} */
async function startGame(page, ...options) {
  await press(page, "New game");
  for (const option of options) await choose(page, option);
  await press(page, "Start");
  await settled(page);
}

/** @param {Page} page */
async function giveUp(page) {
  await confirm(page, "Give up");
  await expectHeading(page, "You gave up");
  return page.locator(".reveal .tiles").getAttribute("aria-label");
}

test("a guess can be typed at once, and a reload or a return resumes the game", async ({ page }) => {
  await visit(page, "/#/play");
  await expect(herdCount(page)).toHaveText("5,040");
  await page.keyboard.type("0123\n");
  await expect(rows(page)).toHaveCount(1);
  await expect(herdCount(page)).not.toHaveText("5,040");

  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await visit(page, "/#/play");
  await expect(rows(page).getByRole("img")).toHaveAccessibleName("0 1 2 3");
});

test("a game is won on the keypad, reviewed, and shared without a spoiler", async ({ page, context, baseURL }) => {
  await openGame(page, { secret: "5364", rules: { max_guesses: 7 }, think_ms: 3000 });
  for (const key of ["5", "3", "9", "Erase", "4", "6"]) await press(page, key);
  await page.keyboard.press("Enter");
  await expect(rows(page)).toContainText("2 bulls, 2 cows");
  await expect(page.getByRole("log")).toContainText("5 3 4 6: 2 bulls, 2 cows. 6 candidates");
  await expect(page.getByText("6 guesses left")).toBeVisible();
  await enter(page, "５３６４");
  await expect(page.getByRole("heading", { name: "Solved in 2 guesses!" })).toBeFocused();
  await expect(page.getByText("the secret was fixed")).toBeVisible();

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("img", { name: "5,040 → 6 → 1" })).toBeVisible();
  await expect(page.locator(".reviewed").first()).toContainText(
    /Best\s*Chance to win\s*≈?[\d.]+%\s*Luck\s*≈?\+\d\.\d\d/,
  );

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Share result");
  await press(page, "Copy");
  await expect(page.getByText("Copied")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toBe(`oxherd · Bulls and Cows · 2/7\n🔴🔴⭕⭕\n🔴🔴🔴🔴\n${baseURL}/`);
});

test("hints alone win a game of Mastermind", async ({ page }) => {
  await visit(page, "/#/play");
  await startGame(page, /^Mastermind/, "No limit");
  await expect(herdCount(page)).toHaveText("1,296");
  while (await page.getByRole("button", { name: "Hint" }).isVisible()) {
    await press(page, "Hint");
    await expect(page.locator(".message")).toContainText("best guess");
    await press(page, "Guess");
    await settled(page);
  }
  await expectHeading(page, /Solved in [1-6] guess/);
  await press(page, "Play again");
  await expect(herdCount(page)).toHaveText("1,296");
});

test("the adversary outlasts six poor guesses", async ({ page }) => {
  await visit(page, "/#/play");
  await startGame(page, /^Adversary/, /^6$/);
  for (const guess of ["0123", "1230", "2301", "3012", "3210", "1032"]) await enter(page, guess);
  await expectHeading(page, "Out of guesses");
  await expect(rows(page).first()).toContainText("0 bulls, 1 cow");
  await expect(page.locator(".reveal .tile")).toHaveCount(4);
});

test("the daily secret is the same for everyone", async ({ page, newVisitor }) => {
  const secrets = [];
  const noon = new Date("2024-03-01T12:00:00");
  for (const visitor of [page, await newVisitor()]) {
    await visitor.clock.setFixedTime(noon);
    await visit(visitor, "/#/play");
    await startGame(visitor, /^Daily/);
    await expect(visitor.getByText("Daily 2024-03-01")).toBeVisible();
    secrets.push(await giveUp(visitor));
  }
  expect(secrets[0]).toBe(secrets[1]);
});

test("a friend plays a challenge under custom rules, from a link that hides the secret", async ({
  page,
  newVisitor,
}) => {
  await visit(page, "/#/play");
  await press(page, "New game");
  await choose(page, /^Challenge/);
  await choose(page, "Custom");
  await page.getByLabel("Length").fill("3");
  await page.getByRole("textbox", { name: /^Symbols/ }).fill("red, green, blue, gold");
  await page.getByLabel("Your secret").fill("gold red blue");
  await press(page, "Start");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).not.toContain("gold");

  const friend = await newVisitor();
  await visit(friend, link);
  await expect(herdCount(friend)).toHaveText("24");
  await friend.keyboard.type("GOLD red ");
  await press(friend, "blue");
  await press(friend, "Guess");
  await expectHeading(friend, "Solved in 1 guess!");
});

test("rules that make no game are explained in the dialog", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/play");
  await press(page, "New game");
  await choose(page, "Custom");
  await page.getByRole("textbox", { name: /^Symbols/ }).fill("🐂🐄");
  await press(page, "Start");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("2 symbols can’t fill 4 places");
  await page.getByLabel("may repeat a symbol").check();
  await press(page, "Start");
  await expect(herdCount(page)).toHaveText("16");
  await expect(notice(page)).toHaveCount(0);
});

test("a guess that cannot be right is stopped before it costs a turn", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await openGame(page, { secret: "9876", rules: { leading_zero: false } }, ["1234"]);
  await expect(page.locator(".herd .rings circle")).toHaveCount(2);
  const refusals = { 12: "takes 4 symbols", 1123: "twice", "0123": "start with 0", 1234: "tried that" };
  for (const [guess, reason] of Object.entries(refusals)) {
    await enter(page, guess);
    await expect(page.locator(".message")).toContainText(reason);
  }
  await expect(rows(page)).toHaveCount(1);
});

test("digits stay crossed off after a reload, and can still be played", async ({ page }) => {
  await openGame(page, { secret: "9876" }, ["0123"]);
  for (const key of ["Cross off", "0", "1", "Cross off"]) await press(page, key);
  await page.getByRole("button", { name: "2", exact: true }).click({ button: "right" });
  await page.reload();
  await expect(page.getByRole("button", { name: /crossed off/ })).toHaveText(["0", "1", "2"]);
  await expect(rows(page).locator(".crossed")).toHaveText(["0", "1", "2"]);
  await press(page, "1, crossed off");
  await expect(page.getByRole("textbox", { name: "Your guess" })).toHaveValue("1");
});

test("a million candidates are listed a page at a time, to the very last", async ({ page }) => {
  await openGame(page, { rules: { length: 6, repeats: true } });
  await expect(herdCount(page)).toHaveText("1,000,000");
  await page.getByText("List them").click();
  const codes = page.locator(".codes li");
  await expect(codes.first()).toHaveText("000000");
  await press(page, "Next page");
  await expect(codes.first()).toHaveText("000040");
  await page.getByRole("slider").press("End");
  await expect(codes.last()).toHaveText("999999");
  await expect(codes).toHaveCount(40);
  await press(page, "999999");
  await expect(page.getByRole("textbox", { name: "Your guess" })).toHaveValue("999999");
});

test("a game can be played with Tab, Space and Enter alone", async ({ page }) => {
  await openGame(page, { secret: "0123" });
  for (let digit = 0; digit < 4; digit++) {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
  }
  const send = page.getByRole("button", { name: "Guess", exact: true });
  while (!(await send.evaluate((button) => button === document.activeElement))) await page.keyboard.press("Tab");
  await expect(send).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Solved in 1 guess!" })).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a game can be played by touch, and the keypad stays on screen", async ({ page }) => {
    await openGame(page, { secret: "9876" });
    const send = page.getByRole("button", { name: "Guess", exact: true });
    for (const guess of ["0123", "1234", "2345", "3456", "4567", "9876"]) {
      for (const digit of guess) await page.getByRole("button", { name: digit, exact: true }).tap();
      await send.tap();
      await settled(page);
      if (guess !== "9876") await expect(send).toBeInViewport({ ratio: 1 });
    }
    await expectHeading(page, "Solved in 6 guesses!");
  });
});

test("the herd shrinks to its count when motion is allowed", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openGame(page, { secret: "9876" });
  await enter(page, "0123");
  await expect(herdCount(page)).toHaveText("360");
});

test("the language and the theme are remembered, and switching keeps the game", async ({ page }) => {
  await openGame(page, { secret: "9876" }, ["6870"]);
  await press(page, "Dark theme");
  await press(page, "中文");
  await page.reload();
  await expect(rows(page)).toContainText("2A1B");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a list's number or a footnote is not played as a digit, but a code all in one style is", async ({
  page,
  audit,
}) => {
  audit.tolerate(/422/);
  await openGame(page, { secret: "9876" });
  const marks = { "①682": "①", "682¹": "¹", "1️⃣682": "1️⃣", "1. 682": "1.", "（１）682": "(1)" };
  for (const [typed, mark] of Object.entries(marks)) {
    await enter(page, typed);
    await expect(page.locator(".refusal")).toContainText(`“${mark}” looks like a list’s number`);
  }
  for (const typed of ["①⑥⑧②", "1️⃣2️⃣3️⃣4️⃣", "2.3.4.5", "３４５６"]) await enter(page, typed);
  await expect(rows(page).locator(".tiles")).toHaveText(["1682", "1234", "2345", "3456"]);
});
