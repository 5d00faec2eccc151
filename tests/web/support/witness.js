/**
 * @file Holds every change to a game against what the player saw and confirmed. A witness in the page
 * notes what each real tap or Enter asks for, from the screen alone. A bad network between the page
 * and the server then compares that with what each request did. The other way round, the last move
 * that was confirmed must have been played, or refused, or be on show as unsent.
 */

import { setTimeout as sleep } from "node:timers/promises";

/**
 * @import { Page, Route } from "@playwright/test"
 * @typedef {{ from: string[], to: string[] }} Wish a board's turns as they were seen, and as they should become
 * @typedef {(typeof FATES)[number]} Fate
 */

export const FATES = /** @type {const} */ (["fine", "slow request", "slow answer", "lost request", "lost answer"]);

/** Runs in the page. Sends the wishes since the page was last idle along with each request. */
function witness() {
  if (location.protocol === "about:") return;
  /** @type {Wish[]} */
  let wishes = JSON.parse(sessionStorage.wishes ?? "[]");
  /** @type {{ wish: Wish, said: unknown } | null} */
  let tap = null;
  let lastChange = "";
  const said = () => document.querySelector("main .message")?.firstChild;

  /** @type {(scope: ParentNode, selector: string) => string} */
  const textOf = (scope, selector) => scope.querySelector(selector)?.textContent ?? "";
  /** @param {Element} scope */
  const scoreOf = (scope) => `${scope.querySelectorAll(".bull").length}A${scope.querySelectorAll(".cow").length}B`;
  /** @param {Element} board */
  const turnsOn = (board) =>
    [...board.children].map((row) => textOf(row, ".tiles") + (row.querySelector(".correct") ? ` ${scoreOf(row)}` : ""));
  const boards = () => [...document.querySelectorAll(".board:not(.clues)")].map(turnsOn);

  /** @type {(control: Element, from: string[]) => string[] | false | undefined} */
  function outcomeOf(control, from) {
    const [draft, proposal] = [textOf(document, "main .entry .tiles"), textOf(document, ".proposal .tiles")];
    const isRetry = control.matches(".notice :not(.square)");
    if (isRetry && lastChange.endsWith("/hint")) return false;
    if (control.matches("main .composer .primary") || (isRetry && draft)) return [...from, draft];
    if (control.matches("main .score-pad *")) return [...from, `${proposal} ${scoreOf(control)}`];
    if (control.matches("dialog .score-pad *")) {
      const index = Number(textOf(document, "dialog h2").match(/\d+/)) - 1;
      return from.with(index, `${textOf(document, "dialog .tiles")} ${scoreOf(control)}`);
    }
    if (/^(Undo|撤销)$/.test(control.textContent ?? "")) return from.slice(0, -1);
    // A score may be tried again only for the guess that is still on show.
    const last = wishes.at(-1);
    return isRetry && !last?.to[last.from.length]?.match(`^(?!${proposal})`) && last?.to;
  }

  /** @param {MouseEvent} event */
  function note({ target, isTrusted }) {
    const control = isTrusted && target instanceof Element && target.closest("button");
    const [from = []] = boards();
    const to = control && outcomeOf(control, from);
    tap = to ? { wish: { from, to }, said: said() } : null;
    if (!to) return;
    sessionStorage.wishes = JSON.stringify(
      (wishes = [...(document.body.matches(".busy") ? wishes : []), { from, to }]),
    );
  }

  /**
   * A tap that the page lets go by never comes back up, and nor is a code sent that the page answers in words.
   * @param {Event} event
   */
  function confirm({ type, target }) {
    if (type === "click" && target instanceof Element && target.closest(".composer .primary")) return;
    if (tap && tap.said === said()) sessionStorage.confirmed = JSON.stringify(tap.wish);
    tap = null;
  }
  for (const type of ["click", "submit"]) addEventListener(type, confirm);
  addEventListener("click", note, true);

  const { fetch } = window;
  window.fetch = (url, init) => {
    if (init?.method !== "GET") lastChange = String(url);
    return fetch(url, { ...init, headers: { ...init?.headers, "X-Wishes": JSON.stringify(wishes) } });
  };
  Object.assign(window, { boards });
}

/**
 * The turns on each board of the page.
 * @type {(page: Page) => Promise<string[][]>}
 */
export const boardsOn = (page) => page.evaluate("boards()");

/** @param {Page} page */
export const installWitness = (page) => page.addInitScript(witness);

/**
 * @param {Page} page
 * @param {() => Promise<string[]>} ownTurns as the server has them
 */
export async function watchChanges(page, ownTurns) {
  let queue = Promise.resolve();
  /** The changes that were made, and the wishes that the server refused as illegal. */
  let settled = "";
  const network = {
    /** @type {Fate} What becomes of the next change. */
    fate: "fine",
    /** Whether readings fail. */
    isDown: false,
    /** Whether the server is down, and so every change is lost. */
    isServerDown: false,
    /** @type {object[]} The changes that nobody asked for. */
    unwished: [],
    changes: 0,
    quiet: () => queue,

    /**
     * Runs a task while no change is being delivered, so that what it does is not taken for the page's doing.
     * @param {() => unknown} task
     */
    inTurn: (task) => (queue = queue.then(task).then(() => {})),

    /** The last turn that the player confirmed, if it was neither played nor refused, and is not shown as unsent. */
    async dropped() {
      const [wish, shown] = await page.evaluate(() => [
        sessionStorage.confirmed,
        document.querySelector(".unsent")?.textContent,
      ]);
      const { from = [], to = [] } = JSON.parse(wish ?? "{}");
      const isAccountedFor = settled.includes(wish) || shown?.includes(to.at(-1)?.split(" ")[0]);
      return to.length > from.length && !isAccountedFor ? wish : null;
    },
  };

  /** @type {(route: Route, fate: Fate) => Promise<void>} */
  async function deliver(route, fate) {
    if (fate === "lost request" || network.isServerDown) return route.abort("connectionreset");
    if (fate === "slow request") await sleep(400);
    const from = await ownTurns();
    const response = await route.fetch();
    const change = JSON.stringify({ from, to: await ownTurns() });
    const wishes = String(route.request().headers()["x-wishes"]);
    settled += response.status() === 422 ? wishes : change;
    if (change !== JSON.stringify({ from, to: from })) {
      network.changes++;
      if (!wishes.includes(change)) network.unwished.push({ change, wishes });
    }
    if (fate === "slow answer") await sleep(400);
    await (fate === "lost answer" ? route.abort("connectionreset") : route.fulfill({ response }));
  }

  await page.route(/\/(games|duels)\/[\da-f-]{36}(?!.*events)/, (route) => {
    if (route.request().method() === "GET") return network.isDown ? route.abort("connectionreset") : route.continue();
    const { fate } = network;
    network.fate = "fine";
    return network.inTurn(() => deliver(route, fate));
  });
  return network;
}
