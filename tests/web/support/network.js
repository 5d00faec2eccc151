/** @file What a bad network does to the next request of a page. Each takes the end of a path. */

/** @import { Page } from "@playwright/test" */

/** What the browser logs when one of these cuts a request. */
export const CUT = /ERR_CONNECTION_RESET/;

/**
 * It never reaches the server.
 * @type {(page: Page, path: string) => Promise<unknown>}
 */
export const loseRequest = (page, path) =>
  page.route(`**${path}`, (route) => route.abort("connectionreset"), { times: 1 });

/**
 * It reaches the server, and its answer is lost.
 * @type {(page: Page, path: string) => Promise<unknown>}
 */
export const loseAnswer = (page, path) =>
  page.route(`**${path}`, (route) => route.fetch().then(() => route.abort("connectionreset")), { times: 1 });

/**
 * It waits until the function that this gives is called.
 * @type {(page: Page, path: string) => Promise<() => void>}
 */
export async function holdRequest(page, path) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  await page.route(`**${path}`, (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

/**
 * Keeps the page from learning the state of any game or duel, until the function that this gives is called.
 * @param {Page} page
 */
export async function stopReadings(page) {
  const isReading = (/** @type {URL} */ url) => /\/(games|duels)\/[\w-]+(\/events)?$/.test(url.pathname);
  await page.route(isReading, (route) => route.abort("connectionreset"));
  return () => page.unroute(isReading);
}

/**
 * From its next load, the page waits this many times as long between its readings of the server.
 * @type {(page: Page, factor: number) => Promise<unknown>}
 */
const scalePolling = (page, factor) =>
  page.addInitScript((scale) => {
    const { setTimeout } = window;
    /** @type {(task: () => void, delay?: number, ...values: unknown[]) => number} */
    const scaled = (task, delay = 0, ...values) => setTimeout(task, delay > 1000 ? delay * scale : delay, ...values);
    Object.assign(window, { setTimeout: scaled });
  }, factor);

/**
 * Only an answer or an event will tell the page of a change, as between two of its readings.
 * @param {Page} page
 */
export const stopPolling = (page) => scalePolling(page, 1000);

/** @param {Page} page */
export const hurryPolling = (page) => scalePolling(page, 0.1);
