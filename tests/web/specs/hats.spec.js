import { expect, test } from "../support/fixtures.js";
import { expectHeading, press, switchLanguage, visit } from "../support/moves.js";

/** @type {(page: import("@playwright/test").Page, n: string, k: string) => Promise<void>} */
async function ask(page, n, k) {
  await page.getByLabel("Turn n").fill(n);
  await page.getByLabel("Number k").fill(k);
  await press(page, "Solve");
}

test("n and k give the table, and a row gives its reasoning step by step", async ({ page }) => {
  await visit(page, "/#/hats");
  await expectHeading(page, "3 ways for B to say 8 on turn 5");
  await expect(page.locator("tbody tr")).toHaveText([/^286/, /^583/, /^682/]);

  await page.locator("tbody td").first().click();
  const steps = page.getByRole("dialog").getByRole("listitem");
  await expect(steps).toHaveText([/Step 1 of 3.*no hat can be 0/]);
  await press(page, "Next step");
  await press(page, "Next step");
  await expect(steps.last()).toContainText(/In fact.*on turn 5 B knows it is 8/);
  await expect(page.getByRole("button", { name: "Next step" })).toBeHidden();
});

test("no solution is said plainly, and a reload keeps the question", async ({ page }) => {
  await visit(page, "/#/hats");
  await ask(page, "1", "3");
  await expectHeading(page, "No solution");
  await page.reload();
  await expect(page.getByText("No three hats let A be the first to know, on turn 1, with 3.")).toBeVisible();
});

test("numbers past 2^53 are never rounded", async ({ page }) => {
  await visit(page, "/#/hats");
  await ask(page, "1", "999,999,999,999,999,998");
  const [k, half] = ["999,999,999,999,999,998", "499,999,999,999,999,999"];
  await expect(page.locator("tbody td")).toHaveText([k, half, half, "Why?"]);
  await press(page, /^Why/);
  await expect(page.getByRole("dialog").locator(".wearer b")).toHaveText([k, half, half]);
});

test("long tables and long chains are read past their first page", async ({ page }) => {
  await visit(page, "/#/hats?n=20&k=55440");
  await expect(page.locator("tbody tr")).toHaveCount(50);
  await press(page, "Show more");
  await expect(page.locator("tbody tr")).toHaveCount(100);

  await ask(page, "35", "24");
  await press(page, "Why? 1; 24; 23");
  for (let step = 2; step <= 23; step++) {
    await press(page, "Next step");
    await expectHeading(page, `Step ${step} of 23`);
  }
});

test("a question that the server refuses is explained", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/hats");
  await ask(page, "five", "8");
  await expect(page.getByText("The turn must be a positive whole number")).toBeVisible();
  await ask(page, "1000", "1000000000000");
  await expect(page.getByText("more than the server will work out")).toBeVisible();
});

test("a refusal is in the page's language, not the browser's", async ({ page, audit }) => {
  audit.tolerate(/422/);
  await visit(page, "/#/hats");
  await switchLanguage(page);
  await page.getByLabel("第几次 n").fill("1000");
  await page.getByLabel("数字 k").fill("1000000000000");
  await press(page, "求解");
  await expect(page.getByText("请让次数不超过 30")).toBeVisible();
});
