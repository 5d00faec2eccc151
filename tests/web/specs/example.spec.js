import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "../support/fixtures.js";

/**
 * What an example prints.
 * @param {string} name
 * @param {string} url
 */
async function run(name, url) {
  const example = fileURLToPath(new URL(`../generated/example/${name}.js`, import.meta.url));
  return (await promisify(execFile)(process.execPath, [example, url])).stdout;
}

test("the TypeScript example wins a game through the generated types", async ({ server }) => {
  expect(await run("play", server.url)).toMatch(/4A0B {2}1 left\nsolved in [1-6]: the secret was [1-6]{4}\n$/);
});

test("the TypeScript example plays a race", async ({ server }) => {
  expect(await run("race", server.url)).toMatch(/^1 Ann solved[ \d]* (\d{3})\n- Bo resigned\nthe secret was \1\n$/);
});
