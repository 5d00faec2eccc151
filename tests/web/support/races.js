/** @file What the players of a race do, and where they look. */

import { expect } from "@playwright/test";
import { post, press, visit } from "./moves.js";

/** @import { Page } from "@playwright/test" */

/** @param {Page} page */
export const lanes = (page) => page.locator(".lane");

/** @type {(page: Page, names: string[]) => Promise<void>} */
export const expectPlayers = (page, names) => expect(lanes(page).locator("bdi")).toHaveText(names);

/** @type {(page: Page, link: string, name: string) => Promise<void>} */
export async function join(page, link, name) {
  await visit(page, link);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
}

/**
 * Has a friend join through the API. Gives the way to make their moves.
 * @type {(page: Page, link: string, player: string) => Promise<(action: string, data?: object) => Promise<any>>}
 */
export async function friendJoins(page, link, player) {
  const [, id, invite] = link.split(/#\/race\/|\?invite=/);
  const game = await post(page, `/rooms/${id}/join`, { invite, player });
  return (action, data) => post(page, `/games/${game.id}/${action}`, data);
}

/**
 * A friend who hosts through the API.
 * @param {Page} page
 * @param {import("../../../web/api/types").Hosting} hosting
 */
export const friendAt = (page, { room, token, invite }) => ({
  path: `/rooms/${room.id}`,
  link: `/#/race/${room.id}?invite=${invite}`,
  /** @param {"start" | "finish" | "rematch"} step */
  direct: (step) => post(page, `/rooms/${room.id}/${step}`, {}, { Authorization: `Bearer ${token}` }),
});

/**
 * Has a friend open a race, by default on the secret 5234.
 * @type {(page: Page, settings?: object) => Promise<ReturnType<typeof friendAt>>}
 */
export const friendHosts = async (page, settings) =>
  friendAt(page, await post(page, "/rooms", { secret: "5234", start: "host", ...settings }));

/**
 * The next race that the page opens has this secret, which a test could not otherwise know.
 * @type {(page: Page, secret: string) => Promise<unknown>}
 */
export const rigSecret = (page, secret) =>
  page.route("**/rooms", (route) => route.fallback({ postData: { ...route.request().postDataJSON(), secret } }));

/** @param {Page} page */
export const linkOn = (page) => page.getByRole("textbox", { name: /^(Link|链接)$/ }).inputValue();
