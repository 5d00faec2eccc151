/** @file Installing the page, and keeping what it has stored. */

import { findBrowser } from "../support/browsers.js";
import { expect, test } from "../support/fixtures.js";
import { enter, openGame, playGame, visit } from "../support/moves.js";

test("Chromium finds it installable, behind a path prefix", async ({ playwright, launchOptions, gateway, audit }) => {
  // Nothing can be installed from the headless shell or a private window, which is what other tests have.
  const executablePath = findBrowser("CHROMIUM", "chromium");
  const profile = await playwright.chromium.launchPersistentContext("", { ...launchOptions, executablePath });
  const page = await profile.newPage();
  audit.watch(page);
  await visit(page, gateway.url);
  const session = await profile.newCDPSession(page);
  const { url, errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: gateway.url, scope: gateway.url });
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  const response = await page.request.get(url);
  expect(response.headers()["content-type"]).toBe("application/manifest+json");
  const touchIcon = await page.locator("[rel=apple-touch-icon]").evaluate((link) => Object(link).href);
  for (const { src, sizes } of [...(await response.json()).icons, { src: touchIcon, sizes: "180x180" }]) {
    const icon = await page.request.get(new URL(src, url).href);
    const png = await icon.body();
    expect([icon.headers()["content-type"], `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`]).toEqual([
      "image/png",
      sizes,
    ]);
  }
  await profile.close();
});

test("the browser is asked to keep its storage at the first result, and not at each", async ({ page }) => {
  await page.addInitScript(() => {
    if (navigator.storage)
      navigator.storage.persist = async () => Boolean((localStorage.asked = `${localStorage.asked ?? ""}+`));
  });
  const asked = () => page.evaluate(() => localStorage.asked);
  await openGame(page, { secret: "5234" }, ["0123"]);
  expect(await asked()).toBeUndefined();
  await enter(page, "5234");
  expect(await asked()).toBe("+");
  await playGame(page, { secret: "5234" }, ["5234"]);
  expect(await asked()).toBe("+");
});
