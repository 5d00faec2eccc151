import { defineConfig } from "@playwright/test";
import { findBrowser } from "./support/browsers.js";

export default defineConfig({
  outputDir: "generated/results",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    launchOptions: {
      // The shell is Chromium without its window's controls, and takes a third less time.
      executablePath: findBrowser("CHROMIUM", "chromium-headless-shell", "chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  projects: [
    { name: "specs", testDir: "specs" },
    { name: "bench", testDir: "bench", testMatch: "figures.js", workers: 1 },
    { name: "screenshot", testDir: "bench", testMatch: "screenshot.js" },
  ],
});
