/** @file A game each way and a duel, in a stock Firefox. Playwright needs its own build of that, so Puppeteer drives it. */

import puppeteer from "puppeteer-core";
import { findBrowser } from "../support/browsers.js";
import { expect, test } from "../support/fixtures.js";
import { score } from "../support/moves.js";

/** @import { Browser, Page } from "puppeteer-core" */

/** @type {Browser} */
let firefox;
/** @type {unknown[]} */
const errors = [];

// One Firefox serves all three.
test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 100_000 });
});
test.afterEach(() => expect(errors.splice(0)).toEqual([]));
test.afterAll(() => firefox.close());

/** @param {string} url */
async function newVisitor(url) {
  const page = await (await firefox.createBrowserContext()).newPage();
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);
  return page;
}

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const textsOf = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent ?? ""));

/** @type {(page: Page, selector: string, text: RegExp) => Promise<void>} */
const expectText = (page, selector, text) =>
  expect.poll(async () => (await textsOf(page, selector)).join("|")).toMatch(text);

/** @type {(page: Page, selector: string) => Promise<void>} */
const click = (page, selector) => page.locator(`main:not([inert]) ${selector}:not([aria-disabled])`).click();

/** @type {(page: Page, selector: string, text: string) => Promise<void>} */
async function enter(page, selector, text) {
  await click(page, selector);
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

test("the player finds a secret by keys and by the keypad, through a reload", async ({ request, baseURL }) => {
  const { id } = await (await request.post("/games", { data: { secret: "5364" } })).json();
  const page = await newVisitor(`${baseURL}/#/play/${id}`);
  await click(page, "button::-p-text(Hint)");
  await expectText(page, ".entry .tiles", /^0123$/);
  await enter(page, ".entry input", "5346");
  await expectText(page, ".board li", /^153462 bulls, 2 cows/);

  await page.reload();
  for (const digit of "5364") await click(page, `.key::-p-text(${digit})`);
  await click(page, ".composer .primary");
  await expectText(page, ".outcome", /Solved in 2 guesses!.*the secret was fixed/);
  await click(page, "a::-p-text(Review)");
  await expectText(page, ".reviewed .tiles", /^5346\|5364$/);
});

test("the server finds a secret", async ({ baseURL }) => {
  const page = await newVisitor(`${baseURL}/#/solve`);
  await page.waitForSelector(".proposal");
  for (let guess; ([guess] = await textsOf(page, ".proposal .tiles")), guess;) {
    const { bulls, cows } = score("9053", guess);
    await click(page, `.score-pad > div:nth-of-type(${bulls + 1}) .key:nth-child(${cows + 1})`);
    await expectText(page, ".board li:last-child .tiles", new RegExp(guess));
  }
  await expectText(page, ".outcome h2", /^Got it in/);
});

test("two players duel", async ({ baseURL }) => {
  const host = await newVisitor(`${baseURL}/#/duel`);
  await enter(host, "input.code", "1234");
  await expectText(host, "textarea", /invite=/);
  const guest = await newVisitor(String(await textsOf(host, "textarea")));
  await enter(guest, "input.code", "5678");

  for (const [page, guess] of /** @type {const} */ ([
    [host, "5678"],
    [guest, "1243"],
  ])) {
    await expectText(page, ".turn [role=status]", /^Your turn/);
    await enter(page, ".entry input", guess);
  }
  await expectText(host, ".outcome h2", /^You win!$/);
  await expectText(guest, ".outcome h2", /^You lose$/);
});
