import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "../support/fixtures.js";

test("the TypeScript example wins a game through the generated types", async ({ server }) => {
  const example = fileURLToPath(new URL("../generated/example/play.js", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [example, server.url]);
  expect(stdout).toMatch(/4A0B {2}1 left\nsolved in [1-6]: the secret was [1-6]{4}\n$/);
});
