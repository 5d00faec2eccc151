/** @file A game each way, a word game, a duel and a race, in Firefox and in WebKit. */

import { expect, test } from "../support/fixtures.js";
import { score } from "../support/moves.js";
import { BROWSERS, visitorAt } from "../support/other-browsers.js";
import { friendHosts } from "../support/races.js";
import { playWordGame, WORD_GAME } from "../support/words.js";

for (const [name, open] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    /** @type {ReturnType<typeof visitorAt>} */
    let host;
    /** @type {ReturnType<typeof visitorAt>} */
    let guest;

    // Two windows serve all the tests.
    test.describe.configure({ mode: "default" });
    test.beforeAll(async () => {
      host = visitorAt(await open());
      guest = visitorAt(await open());
    });
    test.afterEach(async () => expect([await host.leave(), await guest.leave()]).toEqual(["", ""]));
    test.afterAll(() => Promise.all([host?.close(), guest?.close()]));

    test("the player finds a secret by keys and by the keypad, through a reload", async ({ request, baseURL }) => {
      const { id } = await (await request.post("/games", { data: { secret: "5364" } })).json();
      await host.visit(`${baseURL}/#/play/${id}`);
      await host.click("button", "Hint");
      await host.expectText(".entry .tiles", /^0123$/);
      await host.enter(".entry input", "5346");
      await host.expectText(".board li", /^153462 bulls, 2 cows/);

      await host.reload();
      for (const digit of "5364") await host.click(".key", digit);
      await host.click(".composer .primary");
      await host.expectText(".outcome", /Solved in 2 guesses!.*the secret was fixed/);
      await host.click("a", "Review");
      await host.expectText(".reviewed .row > .tiles", /^5346\|5364$/);
    });

    test("the server finds a secret", async ({ baseURL }) => {
      await host.visit(`${baseURL}/#/solve`);
      await host.expectText(".proposal .tiles", /\d/);
      for (let guess; ([guess] = await host.textsOf(".proposal .tiles")), guess;) {
        const { bulls, cows } = score("0145", guess);
        await host.click(`.score-pad > div:nth-of-type(${bulls + 1}) .key:nth-child(${cows + 1})`);
        await host.expectText(".board li:last-child .tiles", new RegExp(guess));
      }
      await host.expectText(".outcome h2", /^Got it in/);
    });

    test("the player finds a word", async ({ request, baseURL }) => {
      const { id } = await (await request.post("/games", { data: WORD_GAME })).json();
      await host.visit(`${baseURL}/#/play/${id}`);
      await playWordGame(host);
    });

    test("two players duel", async ({ baseURL }) => {
      await host.visit(`${baseURL}/#/duel`);
      await host.enter("input.code", "1234");
      await host.expectText("textarea", /invite=/);
      await guest.visit(String(await host.textsOf("textarea")));
      await guest.enter("input.code", "5678");

      await host.expectText(".turn [role=status]", /^Your turn/);
      await host.enter(".entry input", "5678");
      await guest.expectText(".turn [role=status]", /^Your turn/);
      await guest.enter(".entry input", "1243");
      await host.expectText(".outcome h2", /^You win!$/);
      await guest.expectText(".outcome h2", /^You lose$/);
    });

    test("two players race, and go on to the next", async ({ page, baseURL }) => {
      const { link, direct } = await friendHosts(page);
      for (const [player, visitor] of Object.entries({ Ann: host, Bo: guest })) {
        await visitor.visit(baseURL + link);
        await visitor.enter("form input", player);
        await host.expectText(".lane bdi", new RegExp(`${player}$`));
      }
      await direct("start");
      await guest.enter(".entry input", "5243");
      await host.expectText(".lane small", /^Not begun\|1 guess$/);
      await host.enter(".entry input", "5234");
      await guest.expectText(".lane small", /^Solved in 1/);
      await guest.enter(".entry input", "5234");
      await host.expectText(".outcome h2", /^You win!$/);
      await guest.expectText(".outcome h2", /^You came 2nd of 2$/);
      await host.expectText(".lane .row > .tiles", /^5234\|5243\|5234$/);

      await direct("rematch");
      await guest.click("button", "Join the next race");
      await guest.expectText("h2", /You’re in.*1 player/);
    });
  });
}
