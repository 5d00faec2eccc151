/** @file A reverse proxy that serves the page under a path prefix, and can drop its connections. */

import { createServer, request } from "node:http";
import { pipeline } from "node:stream";
import { listen } from "./server.js";

const PREFIX = "/games/oxherd";

/** @param {string} upstream */
export async function startProxy(upstream) {
  let isUp = true;
  const server = createServer((incoming, outgoing) => {
    const { url = "", method, headers } = incoming;
    if (!isUp || !url.startsWith(`${PREFIX}/`)) return outgoing.writeHead(isUp ? 404 : 502).end();
    const forwarded = request(upstream + url.slice(PREFIX.length), { method, headers }, (answer) => {
      pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    pipeline(incoming, forwarded, () => {});
  });
  return {
    url: `http://${await listen(server)}${PREFIX}/`,
    fail() {
      isUp = false;
      server.closeAllConnections();
    },
    recover: () => void (isUp = true),
    stop: () => server.close().closeAllConnections(),
  };
}
