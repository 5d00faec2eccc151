/** @file Playwright's `test`, with a server, and with every page held to a clean console and one origin. */

import { test as base, expect } from "@playwright/test";
import { startProxy } from "./proxy.js";
import { startDefaultServer, startServer } from "./server.js";

/** @import { Fixtures, Page, PlaywrightTestArgs, PlaywrightTestOptions, PlaywrightWorkerArgs } from "@playwright/test" */

/**
 * @typedef {object} PerTest
 * @property {{ watch(page: Page): void, tolerate(...failures: RegExp[]): void }} audit
 *   The browser itself logs each failed request, so a test that provokes one must tolerate it.
 * @property {() => Promise<Page>} newVisitor a page in a browser context of its own
 * @property {Awaited<ReturnType<typeof startProxy>>} gateway
 * @property {boolean} hasOwnServer an option: whether the test runs against `ownServer`, and not its worker's
 * @property {Awaited<ReturnType<typeof startDefaultServer>> | null} ownServer
 */

/** @typedef {{ server: Awaited<ReturnType<typeof startServer>> }} PerWorker */

/**
 * On a busy machine the solver may refuse any question for want of time, and the page then asks again.
 * @param {import("@playwright/test").ConsoleMessage} message
 */
const wantsTime = (message) => /422.*\/(puzzles|solve|review|analyze)$/.test(message.text() + message.location().url);

/** @type {Fixtures<PerTest, PerWorker, PlaywrightTestArgs & PlaywrightTestOptions, PlaywrightWorkerArgs>} */
const fixtures = {
  server: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  hasOwnServer: [false, { option: true }],

  async ownServer({ hasOwnServer }, use) {
    const server = hasOwnServer ? await startDefaultServer() : null;
    await use(server);
    await server?.stop();
  },

  baseURL: ({ server, ownServer }, use) => use((ownServer ?? server).url),

  async gateway({ baseURL }, use) {
    const proxy = await startProxy(String(baseURL));
    await use(proxy);
    proxy.stop();
  },

  async audit({}, use) {
    /** @type {string[]} */
    const faults = [];
    /** @type {RegExp[]} */
    const tolerated = [];
    await use({
      tolerate: (...failures) => void tolerated.push(...failures),
      watch(page) {
        page.on(
          "console",
          (message) => message.type() === "error" && !wantsTime(message) && faults.push(message.text()),
        );
        page.on("pageerror", (error) => faults.push(String(error.stack)));
        page.on("request", (request) => {
          const isOwn = request.isNavigationRequest() || new URL(request.url()).origin === new URL(page.url()).origin;
          if (!isOwn) faults.push(`A request to another origin: ${request.url()}`);
        });
      },
    });
    const isTolerated = (/** @type {string} */ fault) =>
      fault.startsWith("Failed to load resource") && tolerated.some((failure) => failure.test(fault));
    expect(faults.filter((fault) => !isTolerated(fault))).toEqual([]);
  },

  async page({ page, audit }, use) {
    audit.watch(page);
    await use(page);
  },

  async newVisitor({ browser, audit }, use) {
    /** @type {Page[]} */
    const pages = [];
    await use(async () => {
      const page = await browser.newPage();
      audit.watch(page);
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
  },
};

export const test = base.extend(fixtures);
export { expect };
