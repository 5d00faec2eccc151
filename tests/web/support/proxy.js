/** @file A reverse proxy that serves the page under a path prefix, and can drop or stall its connections. */

import { createServer, request } from "node:http";
import { pipeline } from "node:stream";
import { listen } from "./server.js";

const PREFIX = "/games/oxherd";

/** @param {string} upstream */
export async function startProxy(upstream) {
  let isUp = true;
  /** @type {Set<import("node:http").IncomingMessage>} */
  const streams = new Set();
  const server = createServer((incoming, outgoing) => {
    const { url = "", method, headers } = incoming;
    if (!isUp || !url.startsWith(`${PREFIX}/`)) return outgoing.writeHead(isUp ? 404 : 502).end();
    const forwarded = request(upstream + url.slice(PREFIX.length), { method, headers }, (answer) => {
      pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => streams.delete(answer));
      if (url.endsWith("/events")) streams.add(answer);
    });
    forwarded.on("error", () => outgoing.destroy());
    pipeline(incoming, forwarded, () => {});
  });
  return {
    url: `http://${await listen(server)}${PREFIX}/`,
    fail() {
      isUp = false;
      server.closeAllConnections();
    },
    /** The event streams that are open stay open, and carry nothing more. */
    stallStreams: () => streams.forEach((stream) => stream.unpipe()),
    countStreams: () => streams.size,
    recover: () => void (isUp = true),
    stop: () => server.close().closeAllConnections(),
  };
}
