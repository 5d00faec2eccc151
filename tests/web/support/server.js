/** @file Runs the real binary on a free loopback port. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const BINARY = process.env.OXHERD_BIN ?? fileURLToPath(new URL("../../../target/release/oxherd", import.meta.url));

/** The server gives no time back for less. */
const SHORTEST_OUTAGE_MS = 1000;

/**
 * Has `server` listen on a free loopback port, and gives its address.
 * @param {import("node:net").Server} server
 */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

/**
 * Runs the binary until the function that this gives is called.
 * @type {(address: string, flags: string[]) => Promise<() => Promise<unknown>>}
 */
async function run(address, flags) {
  const child = spawn(BINARY, ["--listen", address, ...flags], {
    env: { ...process.env, OXHERD_SHUTDOWN_DELAY: "0" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  await once(child, "spawn");
  const exited = once(child, "exit");

  while (!(await fetch(`http://${address}/readyz`).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error(`${BINARY} did not start:\n${log}`);
    await sleep(50);
  }
  return () => (child.kill(), exited);
}

export async function freeAddress() {
  const placeholder = createServer();
  const address = await listen(placeholder);
  await once(placeholder.close(), "close");
  return address;
}

/**
 * A server that keeps nothing and limits nobody.
 * @param {string[]} flags
 */
export async function startServer(...flags) {
  const address = await freeAddress();
  return { url: `http://${address}`, stop: await run(address, ["--store", "memory", "--rate-limit", "0", ...flags]) };
}

/** A server with its default limits, and a SQLite file that outlasts a restart. */
export async function startDefaultServer() {
  const [address, folder] = [await freeAddress(), await mkdtemp(join(tmpdir(), "oxherd-"))];
  const start = () => run(address, ["--store", join(folder, "oxherd.db")]);
  let stop = await start();
  return {
    url: `http://${address}`,
    stop: () => stop().then(() => rm(folder, { recursive: true })),

    /** @param {() => Promise<unknown>} meanwhile */
    async restart(meanwhile) {
      await stop();
      await Promise.all([meanwhile(), sleep(SHORTEST_OUTAGE_MS)]);
      stop = await start();
    },
  };
}
