/** @file Every view, in each state that looks different, reached in either language. */

import { enter, openGame, post, press, settled, visit } from "./moves.js";

/** @import { Page } from "@playwright/test" */

/** @typedef {(page: Page, t: typeof import("../../../web/text/en.js").en) => AsyncGenerator<string>} Tour */

const GUESSES = ["0123", "1456", "7158"];

/**
 * Each tour stops wherever there is something to look at, and names it.
 * @type {Record<string, Tour>}
 */
export const TOURS = {
  async *play(page, t) {
    await visit(page, "/");
    yield "first-visit";
    await openGame(page, { secret: "5918", rules: { max_guesses: 8 } }, GUESSES);
    for (const key of [t.board.crossOff, "0", "4", t.board.crossOff, "5", "8"]) await press(page, key);
    await page.getByText(t.herd.list).click();
    yield "playing";
    await press(page, t.game.newGame);
    await page.getByRole("radio", { name: t.play.modes.secret }).check();
    await page.getByRole("radio", { name: t.rules.custom }).check();
    yield "setup";
    await page.keyboard.press("Escape");
    await enter(page, "5918");
    yield "won";
    await page.getByRole("link", { name: t.game.review }).click();
    await page.locator(".chart").waitFor();
    yield "review";
    await press(page, t.share.result);
    yield "share";
  },

  async *variants(page) {
    await openGame(page, { secret: "88123", rules: { preset: "super-mastermind", max_guesses: 2 } }, [
      "11234",
      "56788",
    ]);
    yield "lost";
    await openGame(page, { secret: "9876543210", rules: { length: 10 } }, ["0123456789", "9876501234"]);
    yield "longest";
    const symbols = ["vermilion", "ultramarine", "a".repeat(32), "ochre", "青", "🐂"];
    const game = await openGame(page, { seed: "names", rules: { length: 5, symbols } });
    await post(page, `${game}/guesses`, { guess: symbols.slice(0, 5), player: "Grace" });
    await enter(page, symbols.slice(1).join(" "));
    yield "names";
    await page.request.delete(game);
    await page.reload();
    yield "gone";
  },

  async *solve(page, t) {
    const game = await openGame(page, { guesser: "server" });
    yield "first-guess";
    await post(page, `${game}/feedback`, { guess: "0123", score: "0A0B" });
    await post(page, `${game}/feedback`, { guess: "4567", score: "0A2B" });
    await page.reload();
    yield "scoring";
    await press(page, t.solve.other);
    yield "other-guess";
    await enter(page, "0189");
    await press(page, t.score.full({ bulls: 0, cows: 1 }));
    yield "contradiction";
  },

  async *duel(page, t) {
    await visit(page, "/#/duel");
    await page.getByLabel(t.rules.secret).fill("5918");
    await page.getByRole("radio", { name: t.duel.seconds(120) }).check();
    yield "lobby";
    await press(page, t.duel.create);
    const link = await page.getByRole("textbox", { name: t.share.link }).inputValue();
    yield "waiting";
    const [, id, invite] = link.split(/#\/duel\/|\?invite=/);
    const { token } = await post(page, `/duels/${id}/join`, { invite, secret: "2790" });
    const headers = { Authorization: `Bearer ${token}` };
    for (const guess of GUESSES) {
      await page.getByText(t.duel.yourTurn).waitFor();
      await enter(page, guess);
      await page.request.post(`/duels/${id}/guesses`, { data: { guess }, headers });
    }
    await page.getByText(t.duel.yourTurn).waitFor();
    yield "playing";
    await page.request.post(`/duels/${id}/resign`, { headers });
    await page.getByText(t.duel.won).waitFor();
    yield "won";
    const other = await post(page, "/duels", { secret: "1234" });
    await visit(page, `/#/duel/${other.duel.id}?invite=${other.invite}`);
    yield "invitation";
  },

  async *lock(page, t) {
    await visit(page, "/#/lock/3-tour");
    await enter(page, "012");
    yield "missed";
    await press(page, t.lock.reveal);
    yield "open";
  },

  async *hats(page, t) {
    await visit(page, "/#/hats");
    yield "table";
    await page.locator("tbody tr").first().click();
    await press(page, t.hats.nextStep);
    await settled(page);
    yield "reasoning";
    await visit(page, "/#/hats?n=2&k=999999999999999990");
    yield "huge";
  },
};
