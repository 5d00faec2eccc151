/** @file Takes the README's screenshot. */

import { fileURLToPath } from "node:url";
import { test } from "../support/fixtures.js";
import { openGame, press } from "../support/moves.js";

test.use({ viewport: { width: 1080, height: 700 }, colorScheme: "light" });

test("screenshot", async ({ page }) => {
  await openGame(page, { secret: "5918", rules: { max_guesses: 7 } }, ["0123", "1456", "5207"]);
  for (const key of ["Cross off", "3", "4", "Cross off", "5", "9"]) await press(page, key);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL("../../../docs/screenshot.png", import.meta.url)) });
});
