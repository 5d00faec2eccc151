import { expect, test } from "../support/fixtures.js";
import { expectHeading, openGame, post, press, rows } from "../support/moves.js";

test("a player's label and a symbol's name that hold HTML show as text", async ({ page }) => {
  const [bold, image, label] = ["<b>x", "<img>", "<img src=x onerror=alert(1)>"];
  const game = await openGame(page, { rules: { length: 2, symbols: [bold, image, "&lt"] }, secret: [image, bold] });
  await post(page, `${game}/guesses`, { guess: [bold, image], player: label });
  await page.reload();
  await expect(rows(page).locator(".tile")).toHaveText([bold, image]);
  await expect(rows(page).locator(".player")).toHaveText(label);
  await expect(page.locator(".key")).toHaveText([bold, image, "&lt"]);

  await page.getByText("List them").click();
  await press(page, `${image} ${bold}`);
  await press(page, "Guess");
  await expectHeading(page, "Solved");
  await expect(page.locator("main").locator("img, b")).toHaveCount(0);

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".reviewed").last().locator(".tile")).toHaveText([image, bold]);
  await expect(page.locator("main").locator("img, b")).toHaveCount(0);
});

test("the page's policy allows only its own files", async ({ page }) => {
  const policy = (await page.goto("/"))?.headers()["content-security-policy"];
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe-|\*|data:|https?:/);
});
