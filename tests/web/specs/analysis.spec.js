import { expect, test } from "../support/fixtures.js";
import {
  draft,
  enter,
  expectHeading,
  follow,
  herdCount,
  message,
  notice,
  openGame,
  press,
  visit,
} from "../support/moves.js";
import { CUT, loseRequest } from "../support/network.js";

/** @import { Page } from "@playwright/test" */

/** 0125, 0126, 0127, 0128 and 0129 fit. */
const FIVE_LEFT = "/#/analysis?turn=0123-3A0B&turn=0124-3A0B";

/** @type {(page: Page, label?: string) => import("@playwright/test").Locator} */
const rated = (page, label = "") => page.locator(".rated", { hasText: label });

test("a review leads to each turn's position, with the guess that was played", async ({ page }) => {
  await openGame(page, { secret: "0129" }, ["0123", "0124", "0125", "0129"]);
  await follow(page, "Review");
  await follow(page, "Analyse turn 3");
  await expect(herdCount(page)).toHaveText("5");
  await expect(rated(page, "Played").locator("summary")).toHaveText(/^0125Played2\.800\.40 more$/);
  await expect(page.locator("ol .rated summary").first()).toHaveText(/^05672\.40guesses$/);
  await expect(page.getByText("Proven")).toBeVisible();

  await rated(page, "Played").getByRole("link", { name: "3 bulls, 0 cows" }).click();
  await expect(rated(page, "Played")).toContainText("0129");
  await expect(herdCount(page)).toHaveText("4");
});

test("a guess of one's own is rated, followed onward, and shared by the link", async ({ page, newVisitor }) => {
  await visit(page, FIVE_LEFT);
  await enter(page, "5678");
  await expect(rated(page, "Yours").getByRole("link")).toHaveText([/0 cows1$/, /1 cow3$/, /1 bull, 0 cows1$/]);

  const friend = await newVisitor();
  await visit(friend, page.url());
  await rated(friend, "Yours").getByRole("link", { name: "0 bulls, 1 cow" }).click();
  await expect(friend.locator(".codes li")).toHaveText(["0125", "0126", "0127"]);
  await friend.goBack();
  await expect(herdCount(friend)).toHaveText("5");
});

test("the arrow keys step through the turns", async ({ page }) => {
  await visit(page, FIVE_LEFT);
  for (const [key, count] of [
    ["ArrowLeft", "24"],
    ["ArrowLeft", "5,040"],
    ["ArrowRight", "24"],
  ]) {
    await page.keyboard.press(String(key));
    await expect(herdCount(page)).toHaveText(String(count));
  }
});

test("typed turns set up a position, and a fault names its turn", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/analysis");
  await press(page, "Set up");
  const turns = page.getByRole("textbox", { name: /^Turns/ });
  for (const [text, fault] of Object.entries({
    "0123 3A0B\n0114 3A0B": "Turn 2: 1 appears twice",
    "0123 3A0B\n0124 nearly": "Turn 2: I don’t understand “nearly”",
    "0123 3A0B\n0124 0A0B": "No secret fits all of these scores",
  })) {
    await turns.fill(text);
    await press(page, "Analyse");
    await expect(notice(page)).toContainText(fault);
  }
  await turns.fill("1. 0 1 2 3 → 3 bulls\n\n2) ０１２４：３Ａ０Ｂ");
  await press(page, "Analyse");
  await expect(page).toHaveURL(FIVE_LEFT);
  await expect(herdCount(page)).toHaveText("5");

  await enter(page, "0012");
  await expect(message(page)).toContainText("0 appears twice");
});

test("under a limit, guesses are ranked by their chance to win, up to the last", async ({ page }) => {
  await visit(page, `${FIVE_LEFT}&max_guesses=3`);
  await expect(rated(page).first().locator("summary")).toContainText(/^012\d20%to win/);
  await rated(page).first().getByRole("link", { name: "3 bulls" }).click();
  await expectHeading(page, "Out of guesses");
});

test("rules of named symbols survive the link", async ({ page }) => {
  const symbols = ["red", "a&b", "青", "🐂"];
  await openGame(page, { secret: ["🐂", "a&b"], rules: { length: 2, symbols } }, ["a&b 🐂", "🐂 a&b"]);
  await follow(page, "Review");
  await follow(page, "Analyse turn 2");
  await page.reload();
  await expect(page.locator(".codes li")).toHaveText(["🐂 a&b"]);
});

test("an estimate is marked as one, and a failed search can be tried again", async ({ page, audit }) => {
  audit.tolerate(CUT);
  await loseRequest(page, "/analyze");
  await visit(page, "/#/analysis?length=6&repeats=true&turn=012345-1A2B");
  await press(page, "Try again");
  await expect(page.getByText("The best found so far.")).toBeVisible();
  await expect(rated(page).first().locator(".value b")).toHaveText(/^(≈\d\.\d\d|–)$/);
  await expect(page.getByRole("button", { name: "Think longer" })).toBeVisible();
});

test("a ranking that is not proven grows, and has each guess once", async ({ page }) => {
  // The least effort proves nothing, and gives as many rows on a busy machine as on an idle one.
  await page.route("**/analyze", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), think_ms: undefined, effort: 1 } }),
  );
  await visit(page, "/#/analysis?repeats=true&turn=0123-0A1B");
  const guesses = page.locator("ol .rated summary .tiles");
  await expect(guesses).toHaveCount(5);
  await press(page, "More guesses");
  await expect(guesses).toHaveCount(15);
  await expect(page.getByText("The best found so far.")).toBeVisible();
  expect(new Set(await guesses.allTextContents()).size).toBe(15);
});

test("stepping keeps the rated guess, Set up keeps the later turns, and typing does not step", async ({ page }) => {
  await visit(page, FIVE_LEFT);
  await enter(page, "5678");
  await expect(rated(page, "Yours")).toContainText("5678");
  await page.keyboard.press("ArrowLeft");
  await expect(herdCount(page)).toHaveText("24");
  await expect.soft(rated(page, "Yours")).toContainText("5678");

  await page.keyboard.type("45");
  await page.keyboard.press("ArrowLeft");
  await expect.soft(page).toHaveURL(/at=1/);
  await expect(draft(page)).toHaveText("45");

  await press(page, "Set up");
  await expect.soft(page.getByRole("textbox", { name: /^Turns/ })).toHaveValue("0123 3A0B\n0124 3A0B");
  await press(page, "Analyse");
  await expect(page).toHaveURL(`${FIVE_LEFT}&at=1`);
});

test("a short guess takes no digit from its score", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/analysis");
  await press(page, "Set up");
  for (const line of ["456 2A", "4562A", "4 5 6 2A", "4 5 6 1 bull", "4,5,6 2A0B"]) {
    await page.getByRole("textbox", { name: /^Turns/ }).fill(`0123 0A1B\n${line}`);
    await press(page, "Analyse");
    await expect(notice(page), line).toContainText("Turn 2: It takes 4 symbols, not 3.");
  }
});

test("a link that is cut in its own guess opens without it", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, `${FIVE_LEFT}&try=45`);
  await expect(page.getByText("Proven")).toBeVisible();
  await expect(notice(page)).toContainText("“45”, is damaged");
  await expect(page.getByRole("button", { name: "Try again" })).toHaveCount(0);
});
