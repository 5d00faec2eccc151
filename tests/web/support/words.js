/** @file What the player of a word game does, and where they look. */

import { expect } from "@playwright/test";

/** @import { Locator, Page } from "@playwright/test" */

/** For `POST /games`. */
export const WORD_GAME = { rules: "five-letters", secret: "crane" };

/**
 * The marks on some tiles or keys, as in "GYBBG".
 * @param {Locator} scope
 */
export const marksOn = (scope) =>
  scope
    .locator("[data-mark]")
    .evaluateAll((all) =>
      all.map((tile) => "BYG"[["miss", "cow", "bull"].indexOf(String(tile.dataset.mark))]).join(""),
    );

/**
 * Taps tiles that are all grey until they show these marks.
 * @type {(scope: Page | Locator, marks: string) => Promise<void>}
 */
export async function tapMarks(scope, marks) {
  const tiles = scope.locator(".picker").last().getByRole("button");
  for (const [place, mark] of [...marks].entries()) {
    for (let taps = "BYG".indexOf(mark); taps > 0; taps--) await tiles.nth(place).click();
  }
}

/**
 * Plays `WORD_GAME` to its end, in English and in any browser. It must be open, or about to be.
 *
 * @param {object} browser
 * @param {(keys: string) => Promise<unknown>} browser.type presses real keys, with "\n" for Enter
 * @param {(expression: string) => Promise<unknown>} browser.evaluate
 */
export async function playWordGame({ type, evaluate }) {
  /** @type {(selector: string, text: string) => Promise<void>} */
  const expectText = (selector, text) =>
    expect
      .poll(() => evaluate(`[...document.querySelectorAll('${selector}')].map((each) => each.textContent).join("")`))
      .toBe(text);

  await expectText("main:not([inert]) .letters > :first-child", "qwertyuiop");
  await type("crnae\n");
  await expectText("body:not(.busy) .message", "“crnae” is not in the word list.");
  await type("react\n");
  await expectText("body:not(.busy) .board [data-mark=cow]", "rec");
  await expectText(".key[data-mark=bull]", "a");
  await type("crane\n");
  await expectText(".outcome h2", "Solved in 2 guesses!");
}
