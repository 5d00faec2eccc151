/** @file What a real browser's cache does with answers that depend on who asks. */

import { test, expect } from "../support/fixtures.js";
import { post, visit } from "../support/moves.js";
import { startServer } from "../support/server.js";

/** @type {(page: import("@playwright/test").Page, path: string, headers: Record<string, string>) => Promise<any>} */
const read = (page, path, headers) =>
  page.evaluate(async ({ path, headers }) => (await fetch(path, { headers })).json(), { path, headers });

test("one browser shows each side of a duel only its own secret", async ({ page }) => {
  await visit(page, "/");
  const host = await post(page, "/duels", { secret: "1234" });
  const path = `/duels/${host.duel.id}`;
  const guest = await post(page, `${path}/join`, { invite: host.invite, secret: "5678" });
  /** @param {string} [token] */
  const secrets = async (token) => {
    const { sides } = await read(page, path, token ? { Authorization: `Bearer ${token}` } : {});
    return [sides[0].secret, sides[1].secret];
  };
  expect(await secrets(host.token)).toEqual(["1234", null]);
  expect(await secrets(guest.token)).toEqual([null, "5678"]);
  expect(await secrets()).toEqual([null, null]);
});

test("one browser shows each API key only its own game of a name", async ({ page }) => {
  const keys = ["the-key-of-the-bot", "the-key-of-the-studio"];
  const server = await startServer("--api-keys", `bot:${keys[0]},studio:${keys[1]}`);
  try {
    await visit(page, server.url);
    for (const key of keys) {
      const game = await post(page, `${server.url}/games`, { name: "general" }, { "X-API-Key": key });
      expect((await read(page, "/games?name=general", { "X-API-Key": key })).id).toBe(game.id);
    }
  } finally {
    await server.stop();
  }
});
