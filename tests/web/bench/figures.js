/** @file Prints what a first visit transfers, and how long listing the candidates blocks the main thread. */

import { expect, test } from "../support/fixtures.js";
import { openGame } from "../support/moves.js";
import { firstVisits, measureVisit } from "../support/weight.js";

const RUNS = 9;

test("first visits", async ({ page, newVisitor }) => {
  for (const [name, url] of Object.entries(await firstVisits(page))) {
    const { requests, bytes } = await measureVisit(await newVisitor(), url);
    console.log(`${name}: ${requests} requests, ${(bytes / 1000).toFixed(1)} kB`);
  }
});

for (const [name, rules] of Object.entries({ "5,040": {}, "1,000,000": { length: 6, repeats: true } })) {
  test(`opening the list of ${name} candidates`, async ({ page, browser }) => {
    const longest = [];
    for (let run = 0; run < RUNS; run++) {
      await openGame(page, { rules });
      const summary = await page.getByText("List them").boundingBox();
      if (!summary) throw new Error("The list is not on show.");

      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
      await page.mouse.click(summary.x + 10, summary.y + 10);
      await page.waitForTimeout(500);
      longest.push(longestTask(await browser.stopTracing()));
      await expect(page.locator(".codes li")).toHaveCount(40);
    }
    for (const clock of /** @type {const} */ (["wall", "cpu"])) {
      const times = longest.map((task) => task[clock]).sort((a, b) => a - b);
      const [median, worst] = [times[RUNS >> 1], times.at(-1)].map((time) => time?.toFixed(1));
      console.log(`longest main-thread task, ${clock} time, ${RUNS} runs: median ${median} ms, worst ${worst} ms`);
    }
  });
}

/**
 * In milliseconds, with style, layout and paint. On a busy machine, wall time includes waiting for a core.
 * @param {Buffer} trace
 */
function longestTask(trace) {
  /** @type {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const mainThreads = events.filter((event) => event.args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && mainThreads.some((main) => main.pid === pid && main.tid === tid),
  );
  /** @param {"dur" | "tdur"} field */
  const longest = (field) => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000;
  return { wall: longest("dur"), cpu: longest("tdur") };
}
