/** @file Small screens. */

import { meetGrace, move } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import { enter, follow, notice, openGame, press, reload, settled, visit } from "../support/moves.js";
import { CUT, loseRequest } from "../support/network.js";

/** @import { Locator } from "@playwright/test" */

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/**
 * Whether all of it is on screen, with nothing on top.
 * @param {Locator} locator
 */
const isClear = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });

test("five named colours line up on one line, on the board and in the review", async ({ page }) => {
  const symbols = ["red", "orange", "yellow", "green", "blue", "purple"];
  const guesses = ["red red blue red green", "purple orange yellow purple orange", "green green red yellow blue"];
  await openGame(page, { rules: { length: 5, symbols, repeats: true }, secret: guesses[2] }, guesses);
  for (const list of [".board", ".reviewed"]) {
    if (list === ".reviewed") await follow(page, "Review");
    const lefts = await page
      .locator(`${list} .row .tile`)
      .evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().x));
    expect([lefts.length, new Set(lefts).size]).toEqual([15, 5]);
  }
});

test("a duel opens with Guess in reach, says what it counts, and no notice covers its clock", async ({
  page,
  audit,
}) => {
  audit.tolerate(CUT);
  await page.setViewportSize({ width: 390, height: 720 });
  const rival = await meetGrace(page, { turn_seconds: 600 });
  const send = page.getByRole("button", { name: "Guess", exact: true });
  await expect.soft(send).toBeInViewport({ ratio: 1 });
  await expect.soft(page.locator(".standing small").first()).toHaveText("0 guesses · 5,040 codes fit");
  for (const guess of ["0123", "1456", "7158", "1243"]) {
    await move(page, guess);
    await rival.act("guesses", { guess });
  }
  await reload(page);
  await expect.soft(send).toBeInViewport({ ratio: 1 });

  await page.route("**/guesses", (route) => route.abort("connectionreset"));
  await enter(page, "4567");
  for (const part of [notice(page), page.getByRole("timer"), send]) await expect.poll(() => isClear(part)).toBe(true);
});

test("a notice is whole, and covers no field, in a page or a dialog", async ({ page, audit }) => {
  audit.tolerate(CUT, /422/);
  const rival = await meetGrace(page);
  await rival.act("resign");
  await press(page, "Rematch");
  await page.getByLabel("Your secret").fill("1123");
  await loseRequest(page, "/rematch");
  await press(page, "Start");
  for (const part of [notice(page), page.getByLabel("Your secret")]) await expect.poll(() => isClear(part)).toBe(true);

  await visit(page, "/#/duel/new");
  await page.getByLabel("Your secret").fill("1123");
  await press(page, "Start the duel");
  await expect.poll(() => isClear(notice(page))).toBe(true);
  await page.getByLabel("Your secret").evaluate((field) => field.scrollIntoView());
  expect(await isClear(page.getByLabel("Your secret"))).toBe(true);
});

test("from 320 px the navigation's labels stand apart, on one line", async ({ page }) => {
  await visit(page, "/");
  for (const width of [320, 340, 360, 390, 430]) {
    await page.setViewportSize({ width, height: 640 });
    const gaps = await page.locator("nav a").evaluateAll((links) => {
      const boxes = links.map((link) => {
        const label = new Range();
        label.selectNodeContents(link);
        return label.getBoundingClientRect();
      });
      return boxes.slice(1).map(({ left }, index) => left - Number(boxes[index]?.right));
    });
    expect.soft(Math.min(...gaps), `${width} px`).toBeGreaterThanOrEqual(8);
  }
});

test("Back returns to a review where it was left", async ({ page }) => {
  await openGame(page, { secret: "0129" }, ["0123", "0124", "0125", "0126", "0129"]);
  await follow(page, "Review");
  const link = page.getByRole("link", { name: "Analyse turn 5" });
  await link.scrollIntoViewIfNeeded();
  await follow(page, "Analyse turn 5");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await settled(page);
  await expect(link).toBeInViewport();
});

test("the API's docs have its name, and fit the screen", async ({ page }) => {
  await page.goto("/docs");
  await page.getByText("Play again").first().click();
  await page.getByText("Responses", { exact: true }).waitFor();
  await expect.soft(page).toHaveTitle("oxherd API");
  expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([360, 360]);
});
