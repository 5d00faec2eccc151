/** @file What a player does, and where they look. */

import { expect } from "@playwright/test";

/** @import { Locator, Page } from "@playwright/test" */

/** @type {(scope: Page | Locator, name: string | RegExp) => Promise<void>} */
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
export const choose = (page, name) => page.getByRole("radio", { name }).check();

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
export const expectHeading = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();

/** @param {Page | Locator} scope */
export const rows = (scope) => scope.locator(".board > li");

/** @param {Page} page */
export const herdCount = (page) => page.locator(".herd strong");

/** @param {Page} page */
export const notice = (page) => page.locator(".notice");

/** @param {Page} page */
export const draft = (page) => page.locator(".entry .tiles");

/** @param {Page} page */
export const message = (page) => page.locator(".composer .message");

/** @param {Page} page */
export const proposal = (page) => page.locator(".proposal .tiles");

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
export async function follow(page, name) {
  const before = await page.locator("main > *").elementHandle();
  await page.getByRole("link", { name, exact: true }).click();
  await before?.waitForElementState("hidden");
  await settled(page);
}

/**
 * Presses a button that asks first, and agrees.
 * @type {(page: Page, name: string) => Promise<void>}
 */
export async function confirm(page, name) {
  await press(page, name);
  await press(page.getByRole("dialog"), name);
}

/** @param {Page} page */
export async function switchLanguage(page) {
  const before = await page.locator("main > *").elementHandle();
  await page.locator("#language").click();
  await before?.waitForElementState("hidden");
  await settled(page);
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await settled(page);
}

/**
 * The id of the game or duel in the address.
 * @param {Page} page
 */
export const idOf = (page) => String(page.url().match(/[\da-f-]{36}/)?.[0]);

/** @type {(page: Page, path: string) => Promise<any>} */
export const read = async (page, path) => (await page.request.get(path)).json();

/**
 * A game's turns on the server, such as "0123 1A0B".
 * @type {(page: Page, path: string) => Promise<string[]>}
 */
export const turnsOf = async (page, path) =>
  (await read(page, path)).turns.map((/** @type {any} */ { guess, score }) => `${guess} ${score.text}`);

/** @type {(page: Page, path: string, data?: object, headers?: Record<string, string>) => Promise<any>} */
export async function post(page, path, data = {}, headers = {}) {
  const response = await page.request.post(path, { data, headers });
  await expect(response).toBeOK();
  return response.json();
}

/** @type {(page: Page, name: string) => Locator} */
export const listed = (page, name) => page.getByRole("region", { name }).getByRole("listitem");

/** @param {Page} page */
export const unsent = (page) => page.locator(".unsent");

/**
 * Creates a game through the API, plays `guesses` there, and opens it. Gives the game's path.
 * @type {(page: Page, settings: object, guesses?: string[]) => Promise<string>}
 */
export async function openGame(page, settings, guesses = []) {
  const { id, guesser } = await post(page, "/games", settings);
  for (const guess of guesses) await post(page, `/games/${id}/guesses`, { guess });
  await visit(page, `/#/${guesser === "player" ? "play" : "solve"}/${id}`);
  return `/games/${id}`;
}

/**
 * Like `openGame`, but the guesses are typed, so that a game that they end is the player's own.
 * @type {typeof openGame}
 */
export async function playGame(page, settings, guesses = []) {
  const path = await openGame(page, settings);
  for (const guess of guesses) await enter(page, guess);
  return path;
}

/**
 * Opens a game where the server guesses, after turns such as "0123 1A0B". Gives the game's path.
 * @type {(page: Page, turns: string[], rules?: object) => Promise<string>}
 */
export async function openCoached(page, turns, rules = {}) {
  const { id } = await post(page, "/games", { guesser: "server", rules });
  for (const [guess, score] of turns.map((turn) => turn.split(" ")))
    await post(page, `/games/${id}/feedback`, { guess, score });
  await visit(page, `/#/solve/${id}`);
  return `/games/${id}`;
}

/** @type {(page: Page, score: { bulls: number, cows: number }) => Promise<void>} */
export async function tap(page, { bulls, cows }) {
  await press(page, bulls === 4 ? "That’s it!" : new RegExp(`^${bulls} bulls?, ${cows} cows?$`));
  await settled(page);
}

/** @type {(page: Page, guess: string) => Promise<void>} */
export async function playElsewhere(page, guess) {
  await press(page, "Play another guess");
  await enter(page, guess);
  await expect(proposal(page)).toHaveText(guess);
}

/**
 * Fills the browser's storage, as earlier visits would have.
 * @type {(page: Page, items: Record<string, unknown>) => Promise<void>}
 */
export async function store(page, items) {
  await visit(page, "/");
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`oxherd.${key}`, JSON.stringify(value));
  }, items);
}

/** @type {(page: Page, url: string) => Promise<void>} */
export async function visit(page, url) {
  // Between two fragments of one page, `goto` returns before the old view has left.
  await page.goto("about:blank");
  await page.goto(url);
  await settled(page);
}

/**
 * Waits until a view is on show and no request of the player's is under way.
 * @param {Page} page
 */
export const settled = (page) => expect(page.locator("body:not(.busy) main:not([inert]) h1")).toBeAttached();

/** @type {(page: Page, code: string) => Promise<void>} */
export async function enter(page, code) {
  const input = page.locator(".composer input");
  await input.fill(code);
  await input.press("Enter");
  await settled(page);
}

/**
 * An honest score, worked out apart from the server.
 * @type {(secret: string, guess: string) => { bulls: number, cows: number }}
 */
export function score(secret, guess) {
  /** @type {(code: string, symbol: string) => number} */
  const count = (code, symbol) => code.split(symbol).length - 1;
  const bulls = [...secret].filter((symbol, place) => guess[place] === symbol).length;
  const common = [...new Set(secret)].reduce((sum, each) => sum + Math.min(count(secret, each), count(guess, each)), 0);
  return { bulls, cows: common - bulls };
}

/**
 * Taps a control twice. The page itself times the second tap, so that a busy machine cannot draw the two apart.
 *
 * @param {Locator} control
 * @param {"180 ms" | "the answer"} pause the second is the worst case, a tap just as the screen changes
 * @param {{ timeout?: number }} [options]
 */
export async function doubleTap(control, pause, options) {
  const echo = await control.evaluateHandle(
    (element, awaitsAnswer) => {
      const answer = () =>
        new Promise((resolve) => {
          new MutationObserver(resolve).observe(document.querySelector(".board") ?? element, { childList: true });
          const check = () => (document.body.matches(".busy") ? setTimeout(check, 20) : resolve(null));
          setTimeout(check);
        });
      /** @param {MouseEvent} event */
      async function tapAgain({ clientX, clientY }) {
        await Promise.all([new Promise((resolve) => setTimeout(resolve, 180)), awaitsAnswer && answer()]);
        // No finger reaches a control whose view has left, or is leaving.
        const isInReach = element.isConnected && !element.closest("[inert]");
        const target = awaitsAnswer ? (isInReach ? element : null) : document.elementFromPoint(clientX, clientY);
        target?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2 }));
      }
      const first = new Promise((resolve) => element.addEventListener("click", resolve, { once: true }));
      return { done: first.then(tapAgain) };
    },
    pause === "the answer",
    options,
  );
  await control.click(options);
  await echo.evaluate(({ done }) => Promise.race([done, new Promise((resolve) => setTimeout(resolve, 15_000))]));
}

/**
 * Sets a challenge from the game on show, and gives its link.
 * @type {(page: Page, secret: string) => Promise<string>}
 */
export async function setChallenge(page, secret) {
  await press(page, "New game");
  await choose(page, /^Challenge/);
  await page.getByLabel("Your secret").fill(secret);
  await press(page, "Start");
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/**
 * Learns the secret of the daily on show from a game of its own, and wins in two guesses.
 * @param {Page} page
 */
export async function winDaily(page) {
  const daily = (await page.locator(".heading .badge").innerText()).split(" ")[1];
  const { secret } = await post(page, `/games/${(await post(page, "/games", { daily })).id}/resign`);
  await enter(page, [...secret].reverse().join(""));
  await enter(page, secret);
  await expectHeading(page, "Solved in 2 guesses!");
}
