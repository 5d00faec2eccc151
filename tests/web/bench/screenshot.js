/** @file Takes the manual's pictures. */

import { fileURLToPath } from "node:url";
import { race } from "../../../web/text/en-race.js";
import { test } from "../support/fixtures.js";
import { enter, follow, openGame, press, settled, visit } from "../support/moves.js";
import { friendJoins, lanes, linkOn, rigSecret } from "../support/races.js";

const HEIGHT = 842;

test.use({ viewport: { width: 1000, height: HEIGHT }, deviceScaleFactor: 1.25, colorScheme: "light" });

/** @param {string} name */
const inDocs = (name) => fileURLToPath(new URL(`../../../docs/${name}.png`, import.meta.url));

test("a word game on a desk, beside a race on a phone", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: HEIGHT });
  await rigSecret(page, "5918");
  await visit(page, "/#/race");
  await page.getByLabel(race.name).fill("Ann");
  await press(page, race.create);
  const link = await linkOn(page);
  const [grace, ming] = [await friendJoins(page, link, "Grace"), await friendJoins(page, link, "小明")];
  await lanes(page).nth(2).waitFor();
  await press(page, race.start);
  for (const guess of ["0123", "1456"]) await enter(page, guess);
  await ming("guesses", { guess: "7158" });
  for (const guess of ["4567", "7158", "9518", "5918"]) await grace("guesses", { guess });
  await page.getByText(race.stillPlaying(2, 3)).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(0, 0);
  const phone = await page.screenshot();

  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 1000, height: HEIGHT });
  // Or the race would call its player back.
  await page.goto("/assets/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await openGame(page, { rules: "five-letters", secret: "shade" }, ["react", "snake"]);
  await page.getByText("List them").click();
  await page.locator(".possible").waitFor();
  await page.keyboard.type("sh");
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(0, 0);
  const desk = await page.screenshot();

  const picture = (/** @type {Buffer} */ png) =>
    `<img src="data:image/png;base64,${png.toString("base64")}" height="${HEIGHT}" style="border-radius: 20px">`;
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1380, height: HEIGHT });
  await page.setContent(`<body style="display: flex; gap: 20px; margin: 0">${picture(desk)}${picture(phone)}`);
  await page.screenshot({ path: inDocs("screenshot"), omitBackground: true });
});

test("the analysis board", async ({ page }) => {
  await openGame(page, { secret: "5918" }, ["0123", "1456", "7158", "9518", "5918"]);
  await follow(page, "Review");
  await follow(page, "Analyse turn 4");
  await settled(page);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: inDocs("analysis") });
});
