/** @file The views for daily players, by keyboard alone. */

import { race as enRace } from "../../../web/text/en-race.js";
import { en } from "../../../web/text/en.js";
import { race as zhRace } from "../../../web/text/zh-race.js";
import { zh } from "../../../web/text/zh.js";
import { rivalAccepts } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import { expectHeading, herdCount, openCoached, rows, settled, visit } from "../support/moves.js";

/** @import { Locator, Page } from "@playwright/test" */

const MOST_TABS = 80;

/**
 * Presses Tab until the focus is on a control, which must show that it is.
 * @param {Locator} control
 */
async function tabTo(control) {
  await settled(control.page());
  const isFocused = () => control.evaluate((element) => element.matches(":focus-visible"));
  for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++) await control.page().keyboard.press("Tab");
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
  await expect(control).toBeEnabled();
}

/** @type {(scope: Page | Locator, role: "button" | "link", name: string) => Promise<void>} */
async function operate(scope, role, name) {
  const control = scope.getByRole(role, { name }).first();
  await tabTo(control);
  await control.page().keyboard.press("Enter");
}

/** @type {(field: Locator, text: string) => Promise<void>} */
const typeIn = (field, text) => tabTo(field).then(() => field.page().keyboard.type(text));

for (const [t, race, colorScheme] of /** @type {const} */ ([
  [en, enRace, "dark"],
  [zh, zhRace, "light"],
])) {
  test.describe(`${t.language.html}, ${colorScheme}`, () => {
    test.use({ locale: t.language.html, colorScheme });

    test("from home to the daily and back, and on the analysis board", async ({ page }) => {
      await visit(page, "/");
      await operate(page, "link", t.daily.play);
      await operate(page, "button", t.game.giveUp.yes);
      await operate(page.getByRole("dialog"), "button", t.game.giveUp.yes);
      await expect(page.getByRole("heading", { name: t.play.resigned })).toBeFocused();
      await operate(page, "link", t.home.title);
      await operate(page, "link", t.home.unsolved);
      await expectHeading(page, t.play.resigned);

      await operate(page, "link", t.shell.sections.analysis);
      await operate(page, "button", t.analysis.setUp);
      await expect(page.getByRole("dialog").getByRole("textbox")).toBeFocused();
      await page.keyboard.type("0123 3A0B\n0124 3A0B");
      await operate(page.getByRole("dialog"), "button", t.analysis.analyse);
      await expect(herdCount(page)).toHaveText("5");
      await page.keyboard.type("5678\n");
      await expect(page.locator(".own summary")).toBeFocused();
      await operate(page.locator(".own"), "link", t.score.full({ bulls: 0, cows: 1 }));
      await expect(herdCount(page)).toHaveText("3");
    });

    test("a duel, its review and a rematch", async ({ page }) => {
      await visit(page, "/#/duel");
      await typeIn(page.getByLabel(t.duel.name), "Ada");
      await typeIn(page.getByLabel(t.rules.secret), "1234\n");
      const rival = await rivalAccepts(page, await page.getByRole("textbox", { name: t.share.link }).inputValue());
      await expect(page.getByRole("textbox", { name: t.board.yourGuess })).toBeFocused();
      await page.keyboard.type("5678\n");
      await expect(rows(page)).toHaveCount(1);
      await rival.act("resign");
      await operate(page, "link", t.game.review);
      await tabTo(page.getByRole("link", { name: t.review.analyse(1) }));
      await operate(page, "link", t.review.back);
      await operate(page, "button", t.duel.rematch);
      await typeIn(page.getByLabel(t.rules.secret), "4321\n");
      await expect(page.getByText(t.duel.rematchOffered)).toBeVisible();
    });

    test("a race, and the next", async ({ page }) => {
      await visit(page, "/#/race");
      await typeIn(page.getByLabel(race.name), "Ada\n");
      await operate(page, "button", race.start);
      await expect(page.getByRole("textbox", { name: t.board.yourGuess })).toBeFocused();
      await operate(page, "button", race.end.yes);
      await operate(page.getByRole("dialog"), "button", race.end.yes);
      await expect(page.getByRole("heading", { name: race.nobody })).toBeFocused();
      await operate(page, "button", race.again);
      await expectHeading(page, race.gather);
    });

    test("a contradiction is mended, and a lock from elsewhere solved", async ({ page, audit }) => {
      audit.tolerate(/422/);
      await openCoached(page, ["0123 0A0B", "4567 0A2B"]);
      await operate(page, "button", t.solve.other);
      await page.keyboard.type("0189\n");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await operate(page.locator(".score-pad"), "button", t.score.full({ bulls: 0, cows: 1 }));
      await tabTo(page.getByLabel(t.solve.scoreOf(3)));
      await page.keyboard.press("ArrowDown");
      await operate(page, "button", t.solve.apply);
      await expect(rows(page).nth(2)).toContainText(t.score.full({ bulls: 0, cows: 2 }));

      await operate(page, "link", t.shell.sections.lock);
      await operate(page, "link", t.clues.title);
      await operate(page, "button", t.clues.tryExample);
      await expect(page.getByRole("heading", { name: t.clues.one })).toBeFocused();
    });
  });
}
