/** @file What a first visit transfers. */

import { rivalInvites } from "./duels.js";
import { post, visit } from "./moves.js";
import { friendHosts } from "./races.js";

/** @import { Page } from "@playwright/test" */

/**
 * The addresses that a newcomer is likely to be sent.
 * @param {Page} page
 */
export const firstVisits = async (page) => ({
  home: "/",
  daily: "/#/daily",
  challenge: `/#/play/${(await post(page, "/games", { secret: "1234" })).id}`,
  "you guess": "/#/solve",
  invitation: (await rivalInvites(page)).link,
  race: (await friendHosts(page)).link,
  "race, too late": await friendHosts(page).then(({ link, direct }) => direct("start").then(() => link)),
  "race, over": await friendHosts(page).then(({ link, direct }) => direct("finish").then(() => link)),
  lock: "/#/lock",
  analysis: "/#/analysis",
});

/**
 * Counts every response as it was sent, with its headers, the API's among them.
 * @type {(page: Page, url: string) => Promise<{ requests: number, bytes: number }>}
 */
export async function measureVisit(page, url) {
  const session = await page.context().newCDPSession(page);
  const total = { requests: 0, bytes: 0 };
  session.on("Network.loadingFinished", ({ encodedDataLength }) => {
    total.requests++;
    total.bytes += encodedDataLength;
  });
  await session.send("Network.enable");
  await visit(page, url);
  await page.close();
  return total;
}
