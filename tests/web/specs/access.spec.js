/** @file Every scene, for every kind of visitor. With `GALLERY=folder`, each is saved there as a picture. */

import axe from "axe-core";
import { en } from "../../../web/text/en.js";
import { zh } from "../../../web/text/zh.js";
import { expect, test } from "../support/fixtures.js";
import { settled } from "../support/moves.js";
import { RACE_TOURS } from "../support/race-scenes.js";
import { TOURS } from "../support/scenes.js";

/** @import { Page } from "@playwright/test" */

/** Any two of language, theme and width meet in every combination. */
const SETTINGS = /** @type {const} */ ([
  { t: en, widths: { light: 1280, dark: 320 } },
  { t: zh, widths: { light: 320, dark: 1280 } },
]);

/** @param {Page} page */
async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  /** @type {axe.Result[]} */
  const found = await page.evaluate(
    "axe.run({ resultTypes: ['violations'], preload: false }).then((all) => all.violations)",
  );
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** Runs in the page. */
const sidewaysScrollers = () =>
  [...document.querySelectorAll("html, dialog, textarea, .card")]
    .filter((element) => element.scrollWidth > element.clientWidth)
    .map((element) => `${element.tagName} ${element.className}`);

/** Runs in the page. A label of one word that takes two lines has been cut in two. */
const brokenLabels = () =>
  [...document.querySelectorAll(".button, .badge, nav a")].flatMap(({ lastChild: label }) => {
    const range = new Range();
    if (label instanceof Text && /^\w+$/.test(label.data)) range.selectNodeContents(label);
    return range.getClientRects().length > 1 ? String(range) : [];
  });

for (const { t, widths } of SETTINGS) {
  test.describe(t.language.html, () => {
    test.use({ locale: t.language.html });

    for (const [name, tour] of Object.entries({ ...TOURS, ...RACE_TOURS })) {
      test(`${name}: axe finds nothing, and nothing scrolls sideways`, async ({ page, audit }) => {
        test.slow();
        audit.tolerate(/404|412|422/);

        for await (const scene of tour(page, t)) {
          await settled(page);
          for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
            const look = `${name}-${scene}-${t.language.api}-${colorScheme}-${widths[colorScheme]}`;
            await page.setViewportSize({ width: widths[colorScheme], height: 800 });
            await page.emulateMedia({ colorScheme });
            await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
            expect.soft(await violations(page), look).toEqual([]);
            expect.soft(await page.evaluate(sidewaysScrollers), look).toEqual([]);
            expect.soft(await page.evaluate(brokenLabels), look).toEqual([]);
            if (process.env.GALLERY)
              await page.screenshot({ path: `${process.env.GALLERY}/${look}.png`, fullPage: true });
          }
        }
      });
    }
  });
}
