import { AxeBuilder } from "@axe-core/playwright";
import { en } from "../../../web/text/en.js";
import { zh } from "../../../web/text/zh.js";
import { expect, test } from "../support/fixtures.js";
import { settled } from "../support/moves.js";
import { TOURS } from "../support/scenes.js";

/** Any two of language, theme and width meet in every combination. */
const SETTINGS = /** @type {const} */ ([
  { t: en, colorScheme: "light", width: 1280 },
  { t: en, colorScheme: "dark", width: 360 },
  { t: zh, colorScheme: "light", width: 360 },
  { t: zh, colorScheme: "dark", width: 1280 },
]);

/** Runs in the page. */
const sidewaysScrollers = () =>
  [...document.querySelectorAll("html, dialog, textarea")]
    .filter((element) => element.scrollWidth > element.clientWidth)
    .map((element) => element.tagName);

for (const { t, colorScheme, width } of SETTINGS) {
  test.describe(`${t.language.html}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale: t.language.html, colorScheme, viewport: { width, height: 800 }, hasTouch: width === 360 });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`${name}: axe finds nothing, and nothing scrolls sideways`, async ({ page, audit }) => {
        audit.tolerate(/404|412|422/);
        for await (const scene of tour(page, t)) {
          await settled(page);
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
          const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
          expect.soft(found, scene).toEqual([]);
          expect.soft(await page.evaluate(sidewaysScrollers), scene).toEqual([]);
        }
      });
    }
  });
}
