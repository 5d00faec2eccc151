/** @file What the players of a duel do, and where they look. */

import { expect } from "@playwright/test";
import { enter, post, press, visit } from "./moves.js";

/** @import { Locator, Page } from "@playwright/test" */

/** @type {(page: Page, name: string) => Locator} */
export const side = (page, name) => page.getByRole("region", { name, exact: true });

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const expectPrompt = (page, text) => expect(page.locator(".turn [role=status]")).toHaveText(text);

/**
 * Starts a duel with a friend, from the lobby on show or else from a new visit to it. Gives the link.
 * @type {(page: Page, secret: string, root?: string) => Promise<string>}
 */
export async function invite(page, secret, root = "/") {
  if (!page.url().endsWith("#/duel/new")) await visit(page, `${root}#/duel/new`);
  await page.getByLabel("Your secret").fill(secret);
  await press(page, "Start the duel");
  await expectPrompt(page, "Waiting for an opponent");
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** @type {(page: Page, link: string, secret: string) => Promise<void>} */
export async function accept(page, link, secret) {
  await visit(page, link);
  await page.getByLabel("Your secret").fill(secret);
  await press(page, "Accept");
}

/** @type {(page: Page, guess: string) => Promise<void>} */
export async function move(page, guess) {
  await expectPrompt(page, /^Your turn/);
  await enter(page, guess);
}

/**
 * An opponent who plays through the API.
 * @type {(page: Page, seat: { duel: { id: string }, token: string }) => Rival}
 *
 * @typedef {object} Rival
 * @property {string} path the duel's
 * @property {(action: string, data?: object) => Promise<any>} act
 * @property {() => Promise<unknown>} decline a rematch
 */
export function rivalAt(page, { duel, token }) {
  const path = `/duels/${duel.id}`;
  const headers = { Authorization: `Bearer ${token}` };
  return {
    path,
    act: (action, data) => post(page, `${path}/${action}`, data, headers),
    decline: () => page.request.delete(`${path}/rematch`, { headers }),
  };
}

/**
 * Has a rival accept an invitation, with the secret 5678.
 * @type {(page: Page, link: string, player?: string) => Promise<Rival>}
 */
export async function rivalAccepts(page, link, player) {
  const [, id, invite] = link.split(/#\/duel\/|\?invite=/);
  return rivalAt(page, await post(page, `/duels/${id}/join`, { invite, secret: "5678", player }));
}

/**
 * Has a rival start a duel, with the secret 5678.
 * @type {(page: Page, settings?: object) => Promise<Rival & { link: string }>}
 */
export async function rivalInvites(page, settings) {
  const seat = await post(page, "/duels", { secret: "5678", ...settings });
  return { ...rivalAt(page, seat), link: `/#/duel/${seat.duel.id}?invite=${seat.invite}` };
}

/**
 * Has the player accept a duel from Grace, which starts with their turn.
 * @type {(page: Page, settings?: object) => Promise<Rival>}
 */
export async function meetGrace(page, settings) {
  const rival = await rivalInvites(page, { player: "Grace", ...settings });
  await accept(page, rival.link, "1234");
  await expectPrompt(page, /thinking/);
  await rival.act("guesses", { guess: "0987" });
  await expectPrompt(page, "Your turn");
  return rival;
}
