/** @file Word lists, marks, bulls alone and hard mode, in each way to play. */

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { accept, invite, move, side } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import {
  choose,
  enter,
  expectHeading,
  follow,
  herdCount,
  listed,
  message,
  notice,
  openCoached,
  openGame,
  playGame,
  post,
  press,
  reload,
  rows,
  setChallenge,
  settled,
  turnsOf,
  unsent,
  visit,
} from "../support/moves.js";
import { startServer } from "../support/server.js";
import { marksOn, playWordGame, tapMarks, WORD_GAME } from "../support/words.js";

test.beforeEach(({ audit }) => audit.tolerate(/422/));

test("a word is found, reviewed and analysed, and its marks never rest on colour", async ({ page }) => {
  const game = await openGame(page, WORD_GAME);
  await playWordGame({ type: (keys) => page.keyboard.type(keys), evaluate: (script) => page.evaluate(script) });
  expect(await turnsOf(page, game)).toEqual(["react YYGYB", "crane GGGGG"]);
  const first = rows(page).first();
  await expect(first.getByRole("img")).toHaveAccessibleName("r e a c t: yellow, yellow, green, yellow, grey");
  const shapes = await first.locator(".tile").evaluateAll((all) =>
    all.map((tile) => {
      const { content, backgroundColor } = getComputedStyle(tile, "::after");
      return content === "none" ? "none" : backgroundColor.endsWith(", 0)") ? "ring" : "dot";
    }),
  );
  expect(shapes).toEqual(["ring", "ring", "dot", "ring", "none"]);

  await follow(page, "Review");
  expect(await marksOn(page.locator(".reviewed .row"))).toBe("YYGYBGGGGG");
  await follow(page, "Analyse turn 2");
  await expect(page).toHaveURL(/words=five-letters&feedback=marks&max_guesses=6&turn=react-YYGYB&.*at=1$/);
  await reload(page);
  await expect(page.locator(".codes li")).toContainText(["crane"]);
  await page
    .locator(".own")
    .getByRole("link", { name: /green, green, green, green, green/ })
    .click();
  await expectHeading(page, "Solved in 2 guesses!");
});

test("the daily word has its own streak, one attempt in any mode, and squares to share", async ({
  page,
  baseURL,
  audit,
}) => {
  // The board that hard mode replaces may be read once more.
  audit.tolerate(/404/);
  await page.clock.setFixedTime(new Date("2024-03-01T12:00"));
  const { id } = await post(page, "/games", { daily: "2024-03-01", rules: "five-letters" });
  const { secret } = await post(page, `/games/${id}/resign`);
  await visit(page, "/");
  await follow(page, /today’s word$/);
  await press(page, "New game");
  for (const option of [/^Daily/, /^On /]) await choose(page, option);
  await press(page, "Start");
  await expect(page.locator(".heading")).toContainText("hard mode");
  for (const key of [..."qwerz", "Erase", "t", "Guess"]) await press(page, key);
  await expect(message(page)).toHaveText("“qwert” is not in the word list.");
  await enter(page, secret.toUpperCase());
  await expect(page.locator(".columns span")).toHaveText([..."123456✕"]);
  await press(page, "Share result");
  await expect(page.getByRole("textbox", { name: "Result" })).toHaveValue(
    `oxherd · Five letters · 2024-03-01 · 1/6 · Hard mode\n🟩🟩🟩🟩🟩\n${baseURL}/#/daily?words=five-letters&feedback=marks`,
  );

  await visit(page, "/");
  await expectHeading(page, "Today’s word");
  await expect(page.getByRole("link", { name: /^Five letters.*Streak: 1$/ })).toBeVisible();
  await follow(page, "See your result");
  await expectHeading(page, "Solved in 1 guess!");
  await visit(page, "/#/daily");
  await expect(page.getByText("10 guesses left")).toBeVisible();
});

test("a daily is one game in any feedback or tab, and keeps its hard mode", async ({ page, context, audit }) => {
  audit.tolerate(/404/);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.setFixedTime(new Date("2024-03-01T12:00"));
  await visit(page, "/#/daily?feedback=marks");
  await expect(page).toHaveURL("/#/daily");
  await expect(page.locator(".heading")).not.toContainText("marks");

  await visit(page, "/#/daily?words=five-letters");
  await expect(page.getByRole("button", { name: "Guess", exact: true })).toBeInViewport({ ratio: 1 });
  const other = await context.newPage();
  await visit(other, "/#/daily?words=five-letters&hard_mode=hints");
  await expect(page.locator(".heading")).toContainText("hard mode");
  await other.close();
  await visit(page, "/");
  await expect(listed(page, "In play").filter({ hasText: "Five letters" })).toHaveCount(1);

  await page.clock.setFixedTime(new Date("2024-03-02T12:00"));
  await visit(page, "/#/daily?words=five-letters");
  await expect(page.locator(".heading")).toContainText(/2024-03-02.*hard mode/);
  await press(page, "New game");
  for (const option of [/^Daily/, /^Bulls and Cows/, /^Five letters/]) await choose(page, option);
  await expect(page.getByRole("radio", { name: /^Off/ })).toBeChecked();
  await expect(page.getByRole("radio", { name: /^Marks/ })).toBeHidden();
  await press(page, "Start");
  await expect(page.locator(".heading")).toContainText(/with marks(?!, hard)/);
});

test("a word in Hebrew letters starts on the right", async ({ page }) => {
  const rules = { word_list: { secrets: ["ספר", "סוס", "דוב"] }, feedback: "marks" };
  await openGame(page, { rules, secret: "סוס" }, ["ספר"]);
  await page.getByText("List them").click();
  for (const places of [rows(page).locator(".tile"), page.locator(".possible li")]) {
    await expect(places).toHaveCount(3);
    const lefts = await places.evaluateAll((all) => all.map((place) => place.getBoundingClientRect().x));
    expect(lefts[0]).toBeGreaterThan(Number(lefts[2]));
  }
});

test("hard mode says what a guess breaks, at no cost, and the keys keep their best marks", async ({ page }) => {
  const game = await playGame(page, { ...WORD_GAME, rules: { preset: "five-letters", hard_mode: "hints" } }, ["cheer"]);
  for (const [guess, reason] of Object.entries({
    brain: "Hard mode: place 1 must be “c”, as turn 1 showed.",
    cloud: /^Hard mode: it must have “[er]”, as turn 1 showed.$/,
    cat: "It takes 5 letters, not 3.",
  })) {
    await enter(page, guess);
    await expect(message(page)).toHaveText(reason);
  }
  await expect(unsent(page)).toBeEmpty();
  await enter(page, "cream");
  await reload(page);
  expect(await turnsOf(page, game)).toEqual(["cheer GBYBY", "cream GGYYB"]);
  for (const name of ["c, green", "r, green", "e, yellow", "h, grey", "q"]) {
    await expect(page.getByRole("button", { name, exact: true })).toBeVisible();
  }

  await playGame(page, { secret: "9876", rules: { hard_mode: "strict" } }, ["0123", "3456"]);
  await expect(message(page)).toHaveText("Hard mode: it must fit every score, and turn 1 rules it out.");
});

test("colours can have marks, and a friend is set a word from the home page", async ({ page, newVisitor }) => {
  await visit(page, "/");
  await follow(page, /^Words/);
  await expect(herdCount(page)).toHaveText("1,979");
  const friend = await newVisitor();
  await visit(friend, await setChallenge(page, "Crane"));
  for (const guess of ["react", "crane"]) await enter(friend, guess);
  await expectHeading(page, "Your friend solved it in 2 guesses");
  expect(await marksOn(rows(page))).toBe("YYGYBGGGGG");

  await press(page, "New game");
  await choose(page, /^Mastermind/);
  await expect(page.getByRole("radio", { name: /^Counts/ })).toBeChecked();
  await expect(page.getByRole("radio", { name: /^On / })).toBeHidden();
  for (const option of [/^Marks/, /^Challenge/]) await choose(page, option);
  await page.getByLabel("Your secret").fill("3632");
  await press(page, "Start");
  await expectHeading(page, "Mastermind");
  await visit(friend, await page.getByRole("textbox", { name: "Link" }).inputValue());
  for (const guess of ["3321", "3632"]) await enter(friend, guess);
  expect(await marksOn(rows(friend))).toBe("GYYBGGGG");
});

test("a duel of words is played to its end and reviewed", async ({ page, newVisitor }) => {
  await visit(page, "/#/duel/new");
  await choose(page, /^Five letters/);
  await reload(page);
  await expect(page.getByRole("radio", { name: /^Marks/ })).toBeChecked();
  await page.getByLabel("Your secret").fill("aahed");
  await press(page, "Start the duel");
  await expect(notice(page)).toContainText("“aahed” is not one of the list’s secrets.");
  await page.getByLabel("Your secret").clear();
  await press(page, "Pick for me");
  await expect(page.getByLabel("Your secret")).toHaveValue(/^[a-z]{5}$/);

  const friend = await newVisitor();
  await accept(friend, await invite(page, "cloud"), "crane");
  await move(page, "react");
  await expect(page.getByRole("button", { name: "a, green" })).toBeVisible();
  await move(friend, "could");
  await move(page, "crane");
  await move(friend, "clout");
  await expectHeading(page, "You win!");
  await follow(page, "Review");
  expect(await marksOn(side(page, "Opponent").locator(".row"))).toBe("GYYYGGGGGB");
});

test("the server guesses from tapped marks, and a slip is mended", async ({ page }) => {
  const game = await openCoached(page, ["cloud GBBBB"], { preset: "five-letters" });
  await press(page, "Play another guess");
  await enter(page, "crnae");
  await expect(message(page)).toContainText("not in the word list");
  await enter(page, "react");
  await tapMarks(page, "YYGBB");
  await press(page, "Use these marks");
  await expectHeading(page, "No secret fits those scores");
  await page.getByRole("group", { name: "Score of turn 2" }).getByRole("button", { name: "c, grey" }).click();
  await press(page, "Use these scores");
  await expect(rows(page)).toHaveCount(2);
  await press(page, /Correct turn 2/);
  expect(await marksOn(page.getByRole("dialog"))).toBe("YYGYB");
  await page.keyboard.press("Escape");
  await press(page, "Play another guess");
  await enter(page, "crane");
  await press(page, "That’s it!");
  await expectHeading(page, "Got it in 3 guesses!");
  expect(await turnsOf(page, game)).toEqual(["cloud GBBBB", "react YYGYB", "crane GGGGG"]);
});

test("with only bulls, nothing speaks of cows", async ({ page }) => {
  const rules = { feedback: "bulls", length: 2, symbols: "123" };
  await playGame(page, { rules, secret: "12" }, ["21", "12"]);
  await expect(rows(page).locator(".score")).toHaveText(["0 bulls", "2 bulls"]);
  await follow(page, "Review");
  await follow(page, "Analyse turn 2");
  await expect(herdCount(page)).toHaveText("3");
  await expect(page.locator("main")).not.toContainText(/cow/i);

  const game = await openCoached(page, [], rules);
  await expect(page.locator(".score-pad button")).toHaveText(["0 bulls", "1 bull", "That’s it!"]);
  for (const score of ["1 bull", "That’s it!"]) await press(page, score).then(() => settled(page));
  expect(await turnsOf(page, game)).toEqual([expect.stringMatching(/ 1A$/), expect.stringMatching(/ 2A$/)]);
});

test("marks are pasted on the analysis board, in any writing", async ({ page }) => {
  await visit(page, "/#/analysis?words=five-letters&feedback=marks&turn=slate-BBGBG");
  await press(page, "Set up");
  const turns = page.getByRole("textbox", { name: /^Turns/ });
  await turns.fill("slate BBGBG\ncrane 1A2B");
  await press(page, "Analyse");
  await expect(notice(page)).toContainText("Turn 2: It takes a mark for each place");
  await turns.fill("1. SLATE ⬛⬛🟩⬛🟩\n\nc r a n e: ggg.g\nmoist - -----");
  await press(page, "Analyse");
  await expect(page.locator(".codes li")).toHaveText(["crave", "craze"]);
});

test("an operator's list is offered, with a key for each letter, and so is a game's own", async ({ page }) => {
  const folder = await mkdtemp(join(tmpdir(), "oxherd-"));
  await writeFile(join(folder, "beasts.secrets.txt"), "кот\nкит\nрак\nбык\n");
  const server = await startServer("--words", folder);
  try {
    await visit(page, `${server.url}/#/play`);
    await press(page, "New game");
    for (const option of [/^beasts/, /^Challenge/]) await choose(page, option);
    await page.getByLabel("Your secret").fill("КИТ");
    await press(page, "Start");
    await press(page, "Play it on this device");
    await press(page.getByRole("dialog"), "Play it on this device");
    await expect(page.locator(".key")).toHaveText([..."абикорты"]);
    for (const key of [..."рак", "Guess", "к, yellow", "и", "т", "Guess"]) await press(page, key);
    await expectHeading(page, "Solved in 2 guesses!");
    await follow(page, "Review");
    await follow(page, "Analyse turn 1");
    await expect(herdCount(page)).toHaveText("4");
  } finally {
    await page.goto("about:blank");
    await server.stop();
    await rm(folder, { recursive: true });
  }

  const rules = { word_list: { secrets: ["año", "ano", "oso"] }, feedback: "marks" };
  await playGame(page, { rules, secret: "año" }, ["oso", "AÑO"]);
  await follow(page, "Review");
  await follow(page, "Analyse turn 2");
  await expect(page.locator(".codes li")).toHaveText(["ano", "año"]);
});
