/** @file The page on a server with API keys, where only a back end can start games. */

import { test as open, expect } from "../support/fixtures.js";
import { enter, expectHeading, notice, press, rows, visit } from "../support/moves.js";
import { startServer } from "../support/server.js";

const KEY = "a-key-for-the-tests";

const test = open.extend({
  async baseURL({ audit }, use) {
    audit.tolerate(/401/);
    const server = await startServer("--api-keys", `studio:${KEY}`);
    await use(server.url);
    await server.stop();
  },
});

for (const [locale, heading] of Object.entries({ "en-GB": "This server is private", "zh-CN": "这是私有服务器" })) {
  test.describe(locale, () => {
    test.use({ locale });

    test("says that the server is private", async ({ page }) => {
      for (const section of ["play", "solve", "lock"]) {
        await visit(page, `/#/${section}`);
        await expectHeading(page, heading);
      }
    });
  });
}

test("plays a game by its link, and offers no help that the game forbids", async ({ page }) => {
  const created = await page.request.post("/games", {
    data: { secret: "5234", help: false },
    headers: { "X-API-Key": KEY },
  });
  await visit(page, `/#/play/${(await created.json()).id}`);
  await enter(page, "5346");
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Hint" })).toHaveCount(0);
  await expect(page.locator(".candidates")).toBeHidden();

  await enter(page, "5234");
  await expect(page.locator(".candidates")).toBeVisible();
  await press(page, "Play again");
  await expect(notice(page)).toContainText("Only this server’s owner can start games");
});
