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

/** @type {(page: Page, path: string, data?: object) => Promise<any>} */
export async function post(page, path, data = {}) {
  const response = await page.request.post(path, { data });
  await expect(response).toBeOK();
  return response.json();
}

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
