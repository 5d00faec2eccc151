/** @file Draws the icons of the installed page from icon.svg. */

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findBrowser } from "../support/browsers.js";

/** A system cuts its own shape from an icon with a `margin`, so that one is filled to its corners. */
const ICONS = [
  { name: "round", size: 192 },
  { name: "round", size: 512 },
  { name: "touch", size: 180, margin: "4%" },
  { name: "maskable", size: 512, margin: "14%" },
];

/** @param {string} path */
const inWeb = (path) => fileURLToPath(new URL(`../../../web/${path}`, import.meta.url));

const svg = await readFile(inWeb("icon.svg"), "utf8");
const [, ground] = /<rect [^>]*fill="(.*?)"/.exec(svg) ?? [];
const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium") });
const page = await browser.newPage();
for (const { name, size, margin } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: ${margin ?? 0}; background: ${margin ? ground : "none"}">${svg}`);
  await page.screenshot({ path: inWeb(`icons/${name}-${size}.png`), omitBackground: true });
}
await browser.close();
