/** @file Runs the real binary on a free loopback port. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const BINARY = process.env.OXHERD_BIN ?? fileURLToPath(new URL("../../../target/release/oxherd", import.meta.url));

/**
 * Has `server` listen on a free loopback port, and gives its address.
 * @param {import("node:net").Server} server
 */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

/** @param {string[]} flags */
export async function startServer(...flags) {
  const placeholder = createServer();
  const address = await listen(placeholder);
  await once(placeholder.close(), "close");

  const child = spawn(BINARY, ["--store", "memory", "--listen", address, "--rate-limit", "0", ...flags], {
    env: { ...process.env, OXHERD_SHUTDOWN_DELAY: "0" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  await once(child, "spawn");
  const exited = once(child, "exit");

  const url = `http://${address}`;
  while (!(await fetch(`${url}/readyz`).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error(`${BINARY} did not start:\n${log}`);
    await sleep(50);
  }
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
