/**
 * @file A restless player on a bad network, in every mode that has turns on the server. `SEED=7` plays
 * other actions, and `STEPS=200` more of them.
 */

import { invite, rivalAccepts, rivalAt } from "../support/duels.js";
import { expect, test } from "../support/fixtures.js";
import {
  choose,
  idOf,
  post,
  press,
  proposal,
  read,
  rows,
  score,
  setChallenge,
  settled,
  switchLanguage,
  visit,
} from "../support/moves.js";
import { hurryPolling } from "../support/network.js";
import { dice, once, SECRET, SEED, STEPS, TOUCHES, visitTheHats } from "../support/restless.js";
import { boardsOn, FATES, installWitness, watchChanges } from "../support/witness.js";

/**
 * @import { Locator, Page } from "@playwright/test"
 * @import { Touch } from "../support/restless.js"
 */

/**
 * @typedef {object} Match
 * @property {string} path
 * @property {"guesser" | "scorer" | "watcher"} role the player's
 * @property {(guess: string) => Promise<unknown>} [otherMove] a friend's, or the player's own on another device
 * @property {number} [side] the player's, in a duel
 * @property {(isOffered: boolean) => Promise<Match>} [rematch] ends the duel, and offers or accepts the next
 */

/** @type {(settings: object) => (page: Page, root: string) => Promise<Match>} */
const guessing = (settings) => async (page, root) => {
  const { id } = await post(page, "/games", settings);
  await visit(page, `${root}#/play/${id}`);
  return sharedGame(page, id, "guesser");
};

/** @type {(page: Page, id: string, role: Match["role"]) => Match} */
const sharedGame = (page, id, role) => ({
  path: `/games/${id}`,
  role,
  otherMove: (guess) => page.request.post(`/games/${id}/guesses`, { data: { guess } }),
});

/** @type {(page: Page, rival: import("../support/duels.js").Rival, side: number) => Match} */
const friendlyDuel = (page, { path, act }, side) => ({
  path,
  side,
  role: "guesser",
  otherMove: async (guess) => (await read(page, path)).to_move === 1 - side && act("guesses", { guess }),

  async rematch(isOffered) {
    const ask = () => act("rematch", { secret: SECRET });
    await act("resign");
    const offer = isOffered && (await ask());
    await page.locator(".outcome .primary:visible").click();
    await page.locator("dialog .code").fill(SECRET);
    await page.locator("dialog .primary").click();
    // If the request or its answer is lost, the player tries again, unless the page is ahead of them.
    await expect(async () => {
      await once(page.locator(".notice .button:not(.square)"));
      expect(path).not.toContain(idOf(page));
    }).toPass({ timeout: 15_000 });
    return friendlyDuel(page, rivalAt(page, offer || (await ask())), 1 - side);
  },
});

const TIMED = "a timed duel, with restarts";
const WORDS = "a word game";

/**
 * Draws guesses from a page of the server's list. One in five has a slip, and so is no word.
 * @type {(page: Page, below: (count: number) => number) => Promise<() => string>}
 */
async function wordsFrom(page, below) {
  const { candidates } = await post(page, "/solve", { rules: "five-letters", offset: 900, limit: 1000 });
  return () => {
    const [word] = candidates.splice(below(candidates.length), 1);
    return below(5) === 0 ? `${word.slice(1)}q` : word;
  };
}

/** @type {Record<string, (page: Page, root: string) => Promise<Match>>} */
const MODES = {
  "I guess": guessing({ secret: SECRET }),
  adversary: guessing({ adversary: true }),
  [WORDS]: guessing({ secret: "crane", rules: { preset: "five-letters", max_guesses: 100 } }),

  async daily(page, root) {
    await page.clock.setFixedTime(new Date("2024-03-01T12:00"));
    await visit(page, `${root}#/daily`);
    const id = await page.evaluate(() => Object.keys(JSON.parse(localStorage["oxherd.journal"]))[0]);
    return sharedGame(page, String(id), "guesser");
  },

  async "a challenge's setter"(page, root) {
    await visit(page, `${root}#/play`);
    await setChallenge(page, SECRET);
    return sharedGame(page, idOf(page), "watcher");
  },

  async "You guess"(page, root) {
    await visit(page, `${root}#/solve`);
    return { path: `/games/${idOf(page)}`, role: "scorer" };
  },

  async "a duel with a friend"(page, root) {
    return friendlyDuel(page, await rivalAccepts(page, await invite(page, SECRET, root)), 0);
  },

  async [TIMED](page, root) {
    await visit(page, `${root}#/duel/new`);
    await choose(page, "120 s");
    return friendlyDuel(page, await rivalAccepts(page, await invite(page, SECRET, root)), 0);
  },

  async "a duel with the server"(page, root) {
    await visit(page, `${root}#/duel`);
    await choose(page, /^Calf/);
    await page.getByLabel("Your secret").fill(SECRET);
    await press(page, "Start the duel");
    await page.waitForURL(/[\da-f-]{36}/);
    return { path: `/duels/${idOf(page)}`, role: "guesser" };
  },
};

/**
 * What a player can do in each role. A `move` should add a turn, or take one back.
 * @type {Record<Match["role"], (page: Page, luck: ReturnType<typeof dice>) => Record<string, (touch: Touch) => Promise<unknown>>>}
 */
const ROLES = {
  watcher: (page, { code }) => ({ "type a guess": () => page.keyboard.type(`${code()}\n`) }),

  guesser(page, { code, below }) {
    const composer = page.locator(".composer");
    /** @param {string} text */
    const retype = (text) =>
      composer
        .locator("input")
        .fill(text, { timeout: 5000 })
        .catch(() => {});
    return {
      move: (touch) => retype(code()).then(() => touch(composer.locator(".primary:enabled"))),
      "type a guess": () => retype("").then(() => page.keyboard.type(`${code()}\n`)),
      "change the draft": () => retype(code()),
      "tap a key": (touch) => touch(composer.locator(".key").nth(below(10))),
      "ask for a hint": (touch) => touch(page.getByRole("button", { name: /^(Hint|提示)$/ })),
    };
  },

  scorer(page, { code, below }) {
    const undo = page.getByRole("button", { name: /^(Undo|撤销)$/ });
    /** @type {(scope: string, score: { bulls: number, cows: number }) => Locator} */
    const key = (scope, { bulls, cows }) =>
      page.locator(`${scope} .score-pad > div`).nth(bulls).locator(".key").nth(cows);
    async function playAnother() {
      const guess = code();
      await once(page.getByRole("button", { name: /^(Play another guess|换一个猜测)$/ }));
      await page.keyboard.type(`${guess}\n`);
      await settled(page);
      return guess;
    }
    return {
      async move(touch) {
        const [guess] = await page.locator(".proposal .tiles").allTextContents();
        await touch(guess ? key("main", score(SECRET, guess)) : undo);
      },
      slip: (touch) => touch(key("main", { bulls: below(2), cows: below(3) })),
      undo: (touch) => touch(undo.and(page.locator(":enabled"))),
      async "correct a score"(touch) {
        await once(page.locator(".correct").nth(below(2)));
        await touch(key("dialog", { bulls: below(2), cows: below(3) }));
      },
      "play another guess": playAnother,
      async "undo an own guess"(touch) {
        const guess = await playAnother();
        await once(key("main", score(SECRET, guess)));
        await settled(page);
        const count = await rows(page).count();
        const isLast = (await rows(page).locator(".tiles").allTextContents()).at(-1) === guess;
        await touch(undo.and(page.locator(":enabled")));
        await settled(page);
        if (isLast && (await rows(page).count()) === count - 1) await expect(proposal(page)).toHaveText(guess);
      },
    };
  },
};

for (const [mode, open] of Object.entries(MODES)) {
  const title = `${mode}: what was confirmed, and only that, is played or shown as unsent`;
  test.extend({ hasOwnServer: mode === TIMED })(title, async ({ page, gateway, ownServer, audit }) => {
    test.setTimeout(STEPS * 10_000);
    audit.tolerate(/ERR_/, /409|412|422/);
    await hurryPolling(page);
    await installWitness(page);
    let match = await open(page, gateway.url);
    let address = page.url();
    const { role } = match;
    const luck = dice(`${SEED} ${mode}`);
    if (mode === WORDS) luck.code = await wordsFrom(page, luck.below);
    const { move, ...gestures } = ROLES[role](page, luck);

    /** @type {(side: { turns: { guess: string, score: { text: string } }[] }) => string[]} */
    const turnsOf = ({ turns }) =>
      turns.map(({ guess, score }) => (role === "scorer" ? `${guess} ${score.text}` : guess));
    /** @returns {Promise<string[][]>} the player's own first */
    async function serverBoards() {
      const state = await read(page, match.path);
      const boards = (state.sides ?? [state]).map(turnsOf);
      return match.side ? boards.reverse() : boards;
    }
    const network = await watchChanges(page, async () => (await serverBoards())[0] ?? []);
    const viewReady = () => page.locator("main:not([inert]) h1").waitFor();

    /** A reload needs the server, and a stray second tap may have opened a dialog or another view. */
    async function comeBack(/** @type {() => Promise<unknown>} */ leave) {
      network.isDown = false;
      await page.keyboard.press("Escape");
      await leave();
      await viewReady();
      if (page.url() !== address) await visit(page, address);
    }

    async function catchUp() {
      await comeBack(network.quiet);
      network.fate = "fine";
      await settled(page);
      await once(page.locator(".contradiction > .actions .quiet"));
      await expect(async () => expect(await boardsOn(page)).toEqual(await serverBoards())).toPass({ timeout: 15_000 });
    }

    /** @type {Record<string, () => Promise<unknown>>} */
    const upsets = {
      reload: () => comeBack(() => page.reload()),
      "switch language": () => comeBack(() => switchLanguage(page)),
      "visit the hats": () => comeBack(() => visitTheHats(page)),
      "stall the stream": async () => gateway.stallStreams(),
      "lose the readings": async () => (network.isDown = true),
      "someone else moves": () => network.inTurn(() => match.otherMove?.(luck.code())),
      "catch up": catchUp,
    };

    async function expectNothingAmiss() {
      expect(network.unwished).toEqual([]);
      await expect.poll(network.dropped).toBeNull();
    }

    /** The player moves while the server is down. */
    async function restart() {
      await catchUp();
      await upsets["someone else moves"]?.();
      await catchUp();
      network.isServerDown = true;
      await network.quiet();
      await ownServer?.restart(async () => move?.(once).then(expectNothingAmiss));
      network.isServerDown = false;
    }

    async function playAgain() {
      await catchUp();
      network.fate = luck.pick(FATES);
      match = (await match.rematch?.(luck.below(2) === 0)) ?? match;
      address = page.url();
      await page.evaluate(() => sessionStorage.clear());
      await catchUp();
    }

    for (let step = 0; step < STEPS; step++) {
      if (ownServer && step % 7 === 2) await test.step("the server restarts", restart);
      if (match.rematch && step % 8 === 5) await test.step("a rematch", playAgain);
      const [gesture, act] = luck.pick(Object.entries(move && luck.below(2) ? { move } : gestures));
      const [upset, disturb] = luck.pick(Object.entries(upsets));
      const [manner, touch] = luck.pick(Object.entries(TOUCHES));
      const fate = luck.pick(FATES);
      await test.step(`${gesture} ${manner}, ${fate}, ${upset}`, async () => {
        network.fate = fate;
        await act(touch);
        await disturb();
        if (luck.below(2)) await touch(page.locator(".notice .button:not(.square)"));
        if (luck.below(2)) await upsets["someone else moves"]?.();
        if (await page.locator("dialog, .contradiction").count()) await catchUp();
        await expectNothingAmiss();
      });
    }
    await catchUp();
    await expectNothingAmiss();
    expect(network.changes > 0).toBe(role !== "watcher");
  });
}
