import { expect, test } from "../support/fixtures.js";
import { choose, confirm, enter, expectHeading, press, rows, score, visit } from "../support/moves.js";

test("a lock is cracked from its clues alone, and a miss points at the clues it breaks", async ({ page }) => {
  await visit(page, "/#/lock");
  const clues = await rows(page).evaluateAll((items) =>
    items.map((item) => ({
      guess: String(item.querySelector(".tiles")?.textContent),
      bulls: item.querySelectorAll(".bull").length,
      cows: item.querySelectorAll(".cow").length,
    })),
  );
  const codes = Array.from({ length: 1000 }, (_, index) => String(index).padStart(3, "0"));
  const legal = codes.filter((code) => new Set(code).size === 3);
  /** @param {string} code */
  const brokenBy = (code) =>
    clues.filter(({ guess, bulls, cows }) => JSON.stringify(score(code, guess)) !== JSON.stringify({ bulls, cows }));
  const solutions = legal.filter((code) => brokenBy(code).length === 0);
  expect(solutions).toHaveLength(1);

  const miss = String(legal.find((code) => code !== solutions[0]));
  await enter(page, miss);
  await expect(page.locator(".message")).toContainText("does not fit clue");
  await expect(page.locator(".flagged .tiles")).toHaveText(brokenBy(miss).map((clue) => clue.guess));

  await enter(page, String(solutions[0]));
  await expectHeading(page, "It’s open");
  await page.reload();
  await expectHeading(page, "It’s open");
});

test("a bigger lock is the same for whoever gets its link, and can be given up", async ({ page, newVisitor }) => {
  await visit(page, "/#/lock");
  await press(page, "Another lock");
  await choose(page, "4 digits");
  await press(page, "Start");
  await expect(rows(page).first().locator(".tile")).toHaveCount(4);
  await press(page, "Share this lock");

  const friend = await newVisitor();
  await visit(friend, await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(rows(friend)).toHaveText(await rows(page).allTextContents());
  await confirm(friend, "Show answer");
  await expectHeading(friend, "Here is the code");
});

test("clues with no digits are answered with an example", async ({ page }) => {
  await visit(page, "/#/clues");
  await page.getByRole("textbox").fill("One is right");
  await press(page, "Solve");
  await expect(page.locator(".outcome")).toContainText("I found no digits. A clue looks like “682");
});
