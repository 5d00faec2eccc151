/** @file A restless host, and a restless guest, in race after race on a bad network. */

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/fixtures.js";
import { idOf, read, settled, switchLanguage, visit } from "../support/moves.js";
import { hurryPolling } from "../support/network.js";
import { expectPlayers, friendAt, friendHosts, friendJoins, lanes, linkOn } from "../support/races.js";
import { dice, once, SEED, STEPS, TOUCHES, visitTheHats } from "../support/restless.js";
import { boardsOn, FATES, installWitness, watchChanges } from "../support/witness.js";

const RACES = Math.ceil(STEPS / 10);
const GUESSES = 3;

for (const role of ["host", "guest"]) {
  test(`a race's ${role} is one member of each race, and loses no move`, async ({ gateway, page, audit }) => {
    test.setTimeout(STEPS * 10_000);
    audit.tolerate(/ERR_/, /409|412/);
    const luck = dice(`${SEED} ${role}`);
    let id = "";
    const standings = async () => (await read(page, `/rooms/${id}/standings`)).standings;
    /** @returns {Promise<string[]>} */
    async function ownTurns() {
      const game = await read(page, `/games/${[...games].at(-1)}`);
      return game.turns.map((/** @type {{ guess: string }} */ { guess }) => guess);
    }

    await hurryPolling(page);
    await installWitness(page);
    const network = await watchChanges(page, ownTurns);
    /** What the server has made for the page, whether or not the page was told. */
    const [rooms, games] = [new Set(), new Set()];
    await page.route(/\/rooms(\/[\w-]+\/(join|start|finish|rematch))?$/, async (route) => {
      const { fate } = network;
      network.fate = "fine";
      if (fate === "lost request") return route.abort("connectionreset");
      if (fate === "slow request") await sleep(400);
      const response = await route.fetch();
      const made = response.status() === 201 && (await response.json());
      if (made) made.token ? rooms.add(made.room.id) : games.add(made.id);
      if (fate === "slow answer") await sleep(400);
      await (fate === "lost answer" ? route.abort("connectionreset") : route.fulfill({ response }));
    });

    /** @type {Record<string, () => Promise<unknown>>} */
    const upsets = {
      reload: () => page.reload(),
      "switch language": () => page.keyboard.press("Escape").then(() => switchLanguage(page)),
      "visit the hats": () => visitTheHats(page),
      "stall the stream": async () => gateway.stallStreams(),
      wait: () => settled(page),
    };

    /**
     * Presses a control, with whatever luck.
     * @type {(selector: string, prepare?: () => Promise<unknown>) => Promise<void>}
     */
    async function fumble(selector, prepare) {
      const [[manner, touch], [upset, disturb]] = [
        luck.pick(Object.entries(TOUCHES)),
        luck.pick(Object.entries(upsets)),
      ];
      const fate = luck.pick(FATES);
      await test.step(`${selector} ${manner}, ${fate}, ${upset}`, async () => {
        await prepare?.();
        network.fate = fate;
        await touch(page.locator(selector));
        await disturb();
        await settled(page);
        network.fate = "fine";
      });
    }

    /** @type {(goal: string, ...fumbling: Parameters<typeof fumble>) => Promise<void>} */
    async function insist(goal, ...fumbling) {
      for (let tries = 0; tries < 12 && !(await page.locator(goal).isVisible()); tries++) {
        await fumble(...fumbling);
        await page
          .locator(goal)
          .waitFor({ timeout: 1000 })
          .catch(() => {});
      }
      await expect(page.locator(goal)).toBeVisible();
    }

    /** @type {(selector: string, text: string) => Promise<unknown>} */
    const write = (selector, text) =>
      page
        .locator(selector)
        .fill(text, { timeout: 1000 })
        .catch(() => {});
    const inWaitingRoom = ".roster .lane[data-own]";
    let friend = role === "guest" ? await friendHosts(page) : null;
    await visit(page, gateway.url + (friend?.link.slice(1) ?? "#/race"));
    await insist(inWaitingRoom, "main form > .primary", () => write("[autocomplete=nickname]", "Ann"));

    for (let count = 1; count <= RACES; count++) {
      id = idOf(page);
      const bo = await friendJoins(page, await linkOn(page), "Bo");
      await expectPlayers(page, ["Ann", "Bo"]);
      await friend?.direct("start");
      await insist(".composer", ".race:has(.roster) .spread .primary");

      for (let guess = 0; guess < GUESSES; guess++) {
        await fumble(".composer .primary", () => write(".entry input", luck.code()));
        if (guess === 1) await bo("guesses", { guess: luck.code() });
        expect(network.unwished).toEqual([]);
        await expect.poll(network.dropped).toBeNull();
      }
      await expect(async () => {
        expect(await boardsOn(page)).toEqual([await ownTurns()]);
        const played = (await standings()).flatMap((/** @type {{ turns: [] }} */ { turns }) => turns);
        expect(await lanes(page).locator(".pegs").count()).toBe(played.length);
      }).toPass({ timeout: 15_000 });

      await friend?.direct("finish");
      await insist(".boards", "dialog .primary", () => once(page.locator(".card:has(.lanes) > .actions .button")));
      await page.evaluate(() => sessionStorage.clear());
      if (friend) friend = friendAt(page, await friend.direct("rematch"));
      await insist(inWaitingRoom, ".outcome .primary:visible");
      expect(await standings()).toHaveLength(2);
      expect((await read(page, `/rooms/${id}`)).rematch).toBe(idOf(page));
      expect([rooms.size, games.size]).toEqual([friend ? 0 : count + 1, count + 1]);
    }
    expect(network.changes).toBeGreaterThan(0);
  });
}
