/** @file Every view, in each state that looks different, reached in either language. */

import { rivalAccepts, rivalInvites } from "./duels.js";
import {
  confirm,
  enter,
  follow,
  idOf,
  openCoached,
  openGame,
  playGame,
  post,
  press,
  settled,
  store,
  visit,
} from "./moves.js";
import { tapMarks, WORD_GAME } from "./words.js";

/** @import { Page } from "@playwright/test" */

/** @typedef {(page: Page, t: typeof import("../../../web/text/en.js").en) => AsyncGenerator<string>} Tour */

const GUESSES = ["0123", "1456", "7158"];

/** @type {(page: Page, t: Parameters<Tour>[1]) => Promise<void>} */
async function setChallenge(page, t) {
  await press(page, t.game.newGame);
  await page.getByRole("radio", { name: t.play.modes.secret }).check();
  await page.getByLabel(t.rules.secret).fill("5918");
  await press(page, t.game.start);
  await page.getByText(t.challenge.ready).waitFor();
}

/**
 * Goes to the home page of someone who has played for a few weeks.
 * @type {(page: Page, t: Parameters<Tour>[1]) => Promise<void>}
 */
async function liveIn(page, t) {
  const guesses = [..."56475655467056854657563"].map(Number);
  const dailies = guesses.map((turns, age) => [
    `${new Date(Date.now() - (age + 1) * 86_400_000).toLocaleDateString("sv")} `,
    { id: "gone", turns: turns || 10, status: turns ? "solved" : "out_of_guesses" },
  ]);
  await store(page, { dailies: Object.fromEntries(dailies) });
  await playGame(page, { rules: "mastermind", secret: "3632" }, ["1122", "1344", "3526", "3632"]);
  await playGame(page, { adversary: true, rules: { max_guesses: 3 } }, GUESSES);
  await openGame(page, { seed: "home" }, GUESSES);
  await setChallenge(page, t);
  await visit(page, "/");
}

/**
 * Each tour stops wherever there is something to look at, and names it.
 * @type {Record<string, Tour>}
 */
export const TOURS = {
  async *home(page, t) {
    await visit(page, "/");
    yield "first-visit";
    await press(page, t.how.title);
    yield "how-to-play";
    await liveIn(page, t);
    yield "lived-in";
    await follow(page, t.daily.play);
    await enter(page, "0123");
    await confirm(page, t.game.giveUp.yes);
    await page.locator(".outcome").waitFor();
    yield "daily-over";
  },

  async *challenge(page, t) {
    await openGame(page, {});
    await setChallenge(page, t);
    yield "ready";
    await post(page, `/games/${idOf(page)}/guesses`, { guess: "0123" });
    await page.getByText(t.challenge.watching).waitFor();
    yield "watching";
  },

  async *play(page, t) {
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
    await page.keyboard.press("Escape");
    await follow(page, t.review.analyse(3));
    yield "analysis";
  },

  async *variants(page, t) {
    await playGame(page, { secret: "88123", rules: { preset: "super-mastermind", max_guesses: 2 } }, [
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
    await openGame(
      page,
      { seed: "names", rules: { symbols: "red green blue yellow black white".split(" "), repeats: true } },
      ["red red yellow black"],
    );
    await enter(page, "white gren blue red");
    yield "colours";
    await press(page, t.how.title);
    yield "colours-explained";
    await visit(page, `/#/play/${game.split("/")[2]}`);
    await page.request.delete(game);
    await page.reload();
    yield "gone";
  },

  async *words(page, t) {
    await playGame(page, WORD_GAME, ["cloud", "react", "crnae"]);
    await page.getByText(t.herd.list).click();
    yield "playing";
    await page.locator(".composer input").fill("cheap");
    await press(page, t.reasons.whyNot);
    await page.locator(".evidence").waitFor();
    yield "why-not";
    await page.keyboard.press("Escape");
    await enter(page, "crane");
    await follow(page, t.game.review);
    await page.locator(".objection summary").click();
    yield "review";
    await follow(page, t.review.analyse(2));
    yield "analysis";
    await playGame(page, { secret: "3632", rules: { preset: "mastermind", feedback: "marks" } }, ["3321", "4656"]);
    yield "colours";
    await openCoached(page, ["cloud GBBBB"], { preset: "five-letters" });
    await tapMarks(page, "GYBBB");
    yield "scoring";
    await press(page, t.solve.useMarks);
    await page.locator(".contradiction").waitFor();
    yield "contradiction";
  },

  async *elsewhere(page, t) {
    await visit(page, "/#/elsewhere?words=five-letters&feedback=marks&max_guesses=6&turn=cloud-GBBBB");
    await enter(page, "react");
    await tapMarks(page, "YYGYB");
    await press(page, t.elsewhere.next);
    yield "advice";
  },

  async *solve(page, t) {
    await openCoached(page, []);
    yield "first-guess";
    await openCoached(page, ["0123 0A0B", "4567 0A2B"]);
    await press(page, t.solve.other);
    yield "other-guess";
    await enter(page, "0189");
    yield "scoring";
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
    const rival = await rivalAccepts(page, link, "Grace");
    for (const guess of GUESSES) {
      await page.getByText(t.duel.yourTurn).waitFor();
      await enter(page, guess);
      await rival.act("guesses", { guess });
    }
    await page.getByText(t.duel.yourTurn).waitFor();
    yield "playing";
    await follow(page, t.shell.sections.hats);
    yield "called-back";
    await follow(page, t.duel.goBack);
    await rival.act("resign");
    await page.getByText(t.duel.won).waitFor();
    await rival.act("rematch", { secret: "1357" });
    await page.getByText(t.duel.wantsRematch("Grace")).waitFor();
    yield "won";
    await press(page, t.duel.rematch);
    yield "rematch";
    await page.keyboard.press("Escape");
    await follow(page, t.game.review);
    yield "review";
    await follow(page, t.home.title);
    await follow(page, new RegExp(t.home.duelStates.offered));
    yield "offer";
    await visit(page, (await rivalInvites(page, { player: "Ada", turn_seconds: 60, rules: { max_guesses: 7 } })).link);
    yield "invitation";
  },

  async *lock(page, t) {
    await visit(page, "/#/lock/3-0123abcd");
    await enter(page, "012");
    yield "missed";
    await confirm(page, t.lock.reveal.yes);
    yield "open";
    await follow(page, t.clues.title);
    await press(page, t.clues.tryExample);
    yield "solved";
    await page.getByRole("textbox").fill("682 1A0B\n614 0A1B");
    await press(page, t.hats.solve);
    yield "several";
  },

  async *analysis(page, t) {
    await visit(page, "/#/analysis");
    yield "opening";
    await press(page, t.analysis.setUp);
    await page.getByRole("dialog").getByRole("textbox").fill("0123 0A1B\n1456 1A1B\n1578 0A3B");
    yield "setup";
    await press(page, t.analysis.analyse);
    await page.locator(".turns").waitFor();
    await enter(page, "5719");
    yield "tried";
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
