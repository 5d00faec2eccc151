/** @file How the page looks and loads, and where the focus goes. */

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { enter, expectHeading, openCoached, openGame, press, rows, store, visit } from "../support/moves.js";
import { firstVisits, measureVisit } from "../support/weight.js";

test("named colours are in their colours, and no name breaks on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const symbols = ["vermilion", "ultramarine", "turquoise", "yellow", "purple", "绿色"];
  await openGame(page, { seed: "names", rules: { length: 6, symbols } }, [symbols.join(" ")]);
  for (const pieces of [rows(page).locator(".tile"), page.locator(".key")]) {
    const looks = await pieces.evaluateAll((all) =>
      all.map((piece) => {
        const text = new Range();
        text.selectNodeContents(piece);
        return { colour: getComputedStyle(piece).backgroundColor, lines: text.getClientRects().length };
      }),
    );
    expect(new Set(looks.map(({ colour }) => colour)).size).toBe(symbols.length);
    expect(looks.map(({ lines }) => lines)).toEqual(symbols.map(() => 1));
  }
});

test("a chosen dark theme is on before the page's modules have come", async ({ page }) => {
  await store(page, { theme: "dark" });
  await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto("/");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 21, 18)");
});

test("the focus stays in the game after a correction", async ({ page }) => {
  await openCoached(page, ["0123 0A1B", "4567 0A3B"]);
  await press(page, /Correct turn 1/);
  await press(page.getByRole("dialog"), "1 bull, 0 cows");
  await expect(rows(page).first()).toContainText("1 bull, 0 cows");
  await expect(page.getByRole("heading", { name: "How did it score?" })).toBeFocused();
});

test("an emoji of several code points is one symbol", async ({ page }) => {
  const symbols = ["👩‍🌾", "🇳🇴", "👍🏽", "❤️"];
  await openGame(page, { secret: symbols, rules: { symbols } });
  await enter(page, symbols.join(""));
  await expectHeading(page, "Solved in 1 guess!");
  await expect(rows(page).locator(".tile")).toHaveText(symbols);
});

test("the styles need no light-dark(), and nest no rule that starts with an element's name", () => {
  const folder = new URL("../../../web/styles/", import.meta.url);
  const styles = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const outsideAtRules = styles.join("\n").replace(/^@[^]*?^\}/gm, "");
  expect(styles.join("\n")).not.toContain("light-dark(");
  expect(outsideAtRules.match(/^ +[a-z][^:\n]*(?::[^ \n][^\n]*)? \{$/gm)).toBeNull();
});

test("a first visit transfers under 100 kB, wherever it lands", async ({ page, newVisitor }) => {
  for (const [name, url] of Object.entries(await firstVisits(page))) {
    const { bytes, requests } = await measureVisit(await newVisitor(), url);
    if (name === "race") expect.soft(30 * requests, "a class's requests, in the rate limit's burst").toBeLessThan(2000);
    expect.soft(bytes, name).toBeLessThan(100_000);
  }
});

test("a view whose files fail to load can be tried again", async ({ page, audit }) => {
  audit.tolerate(/ERR_/);
  await visit(page, "/");
  await page.route("**/hats/view.js", (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Hats", exact: true }).click();
  await press(page, "Try again");
  await expectHeading(page, "Three hats");
});
