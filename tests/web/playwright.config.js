import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const chromium = process.env.CHROMIUM ?? folders.map((folder) => join(folder, "chromium")).find(existsSync);
if (!chromium) throw new Error("Put chromium on PATH, or name a browser in CHROMIUM.");

export default defineConfig({
  outputDir: "generated/results",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    { name: "specs", testDir: "specs" },
    { name: "bench", testDir: "bench", testMatch: "figures.js" },
    { name: "screenshot", testDir: "bench", testMatch: "screenshot.js" },
  ],
});
