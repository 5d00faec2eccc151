/** @file Takes the manual's pictures. */

import { fileURLToPath } from "node:url";
import { en } from "../../../web/text/en.js";
import { test } from "../support/fixtures.js";
import { follow, openGame, press, settled } from "../support/moves.js";
import { liveIn } from "../support/scenes.js";

const HEIGHT = 700;

test.use({ viewport: { width: 1000, height: HEIGHT }, deviceScaleFactor: 1.25, colorScheme: "light" });

/** @param {string} name */
const inDocs = (name) => fileURLToPath(new URL(`../../../docs/${name}.png`, import.meta.url));

test("a game on a desk, beside the home page on a phone", async ({ page }) => {
  await liveIn(page, en);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: HEIGHT });
  await page.locator("[data-theme=dark]").waitFor();
  await page.mouse.move(0, 0);
  const phone = await page.screenshot();

  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 1000, height: HEIGHT });
  await openGame(page, { seed: "round 1", rules: { max_guesses: 7 } }, ["0123", "1456", "5207"]);
  for (const key of ["Cross off", "0", "2", "5", "7", "Cross off", "3", "1"]) await press(page, key);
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
