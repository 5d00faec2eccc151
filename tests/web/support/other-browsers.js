/**
 * @file Stock Firefox and WebKit, behind one small interface. Playwright needs its own builds of them, so Puppeteer
 * drives Firefox, and WebKit is spoken to in plain WebDriver.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./browsers.js";
import { freeAddress } from "./server.js";

/**
 * A window with a storage of its own.
 * @typedef {object} Window
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(script: string) => Promise<any>} evaluate an expression
 * @property {(x: number, y: number) => Promise<unknown>} clickAt
 * @property {(text: string) => Promise<unknown>} type in which a line's end is Enter
 * @property {() => Promise<unknown>} close
 */

const LAUNCH_MS = 100_000;

/** @type {Promise<import("puppeteer-core").Browser> | null} */
let firefox = null;

/** @returns {Promise<Window>} */
async function openFirefox() {
  const executablePath = findBrowser("FIREFOX", "firefox-esr", "firefox");
  const browser = await (firefox ??= puppeteer.launch({ browser: "firefox", executablePath, timeout: LAUNCH_MS }));
  const page = await (await browser.createBrowserContext()).newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

const ENTER = "\ue007";

/**
 * A driver holds one session, and its browser needs a display.
 * @returns {Promise<Window>}
 */
async function openWebKit() {
  const address = await freeAddress();
  const command = [findBrowser("WEBKIT_DRIVER", "WebKitWebDriver"), `--port=${address.split(":")[1]}`];
  const driver = spawn("xvfb-run", ["--auto-servernum", ...command], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  // It leads a process group, with the display and the browser in it.
  const stop = () => process.kill(-Number(driver.pid));

  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  async function send(method, path, body) {
    const response = await fetch(`http://${address}${path}`, { method, body: body ? JSON.stringify(body) : null });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await expect(() => send("GET", "/status"))
    .toPass({ timeout: LAUNCH_MS })
    .then(() => send("POST", "/session", { capabilities: {} }))
    .catch((error) => (stop(), Promise.reject(error)));

  /** @type {(path: string, body: object) => Promise<any>} */
  const post = (path, body) => send("POST", `/session/${sessionId}/${path}`, body);
  /** @type {(type: "key" | "pointer", actions: object[]) => Promise<unknown>} */
  const perform = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
  const stroke = (/** @type {string} */ value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    goto: (url) => post("url", { url }),
    evaluate: (script) => post("execute/sync", { script: `return ${script}`, args: [] }),
    clickAt: (x, y) => perform("pointer", [{ type: "pointerMove", x, y }, ...click]),
    type: (text) => perform("key", [...text.replaceAll("\n", ENTER)].flatMap(stroke)),
    close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
  };
}

export const BROWSERS = { Firefox: openFirefox, WebKit: openWebKit };

/** Runs in the page. */
function noteErrors() {
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (/** @type {any} */ { message, reason, violatedDirective }) => {
      sessionStorage.errors = `${sessionStorage.errors ?? ""}${message ?? reason ?? violatedDirective}\n`;
    });
  }
}

/**
 * Runs in the page. Gives the middle of a control, once it is there and takes taps.
 * @type {(selector: string, text: string) => number[] | null}
 */
function aimAt(selector, text) {
  const all = document.querySelectorAll(`:is(main:not([inert]), dialog) ${selector}:not([aria-disabled], :disabled)`);
  const control = [...all].find((each) => each.textContent?.includes(text));
  if (!control) return null;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return width > 0 ? [x + width / 2, y + height / 2].map(Math.round) : null;
}

/**
 * What a player does in a window, with real clicks and keys.
 * @param {Window} window
 */
export function visitorAt(window) {
  /** @type {(task: Function, ...values: string[]) => Promise<any>} */
  const run = (task, ...values) => window.evaluate(`(${task})(...${JSON.stringify(values)})`);

  /** @type {(selector: string) => Promise<string[]>} */
  const textsOf = (selector) =>
    run((/** @type {string} */ all) => [...document.querySelectorAll(all)].map((each) => each.textContent), selector);

  /** @param {string} url */
  async function visit(url) {
    await window.goto("about:blank");
    await window.goto(url);
    await run(noteErrors);
  }

  /** @type {(selector: string, text?: string) => Promise<void>} */
  async function click(selector, text = "") {
    let point = [0, 0];
    const aim = async () => (point = await run(aimAt, selector, text));
    await expect.poll(aim, { message: `${selector} ${text}`, intervals: [100] }).not.toBeNull();
    await window.clickAt(Number(point[0]), Number(point[1]));
  }

  return {
    ...window,
    visit,
    reload: async () => visit(await window.evaluate("location.href")),
    textsOf,
    click,

    /** @type {(selector: string, text: RegExp) => Promise<void>} */
    expectText: (selector, text) =>
      expect.poll(async () => (await textsOf(selector)).join("|"), { intervals: [100] }).toMatch(text),

    /** @type {(selector: string, text: string) => Promise<unknown>} */
    enter: (selector, text) => click(selector).then(() => window.type(`${text}\n`)),

    /** Forgets all that it has played, and gives the errors that the page had. */
    async leave() {
      if ((await window.evaluate("location.protocol")) === "about:") return "";
      const errors = await window.evaluate(
        "[sessionStorage.errors ?? '', sessionStorage.clear(), localStorage.clear()][0]",
      );
      await window.goto("about:blank");
      return errors;
    },
  };
}
