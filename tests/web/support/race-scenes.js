/** @file The scenes of races. */

import { race as en } from "../../../web/text/en-race.js";
import { race as zh } from "../../../web/text/zh-race.js";
import { confirm, enter, press, visit } from "./moves.js";
import { friendHosts, friendJoins, lanes, linkOn, rigSecret } from "./races.js";

const NAMES = ["Grace", "Ada", "小明", "Wolfeschlegelsteinhausen"];

/** @type {Record<string, import("./scenes.js").Tour>} */
export const RACE_TOURS = {
  async *race(page, t) {
    const words = t.language.api === "zh" ? zh : en;
    await rigSecret(page, "5918");
    await visit(page, "/#/race");
    await page.getByLabel(words.name).fill("Ann");
    yield "setup";
    await press(page, words.create);
    const link = await linkOn(page);
    const friends = [];
    for (const name of NAMES) friends.push(await friendJoins(page, link, name));
    await lanes(page).nth(NAMES.length).waitFor();
    yield "waiting";
    await press(page, words.start);
    for (const guess of ["0123", "1456"]) await enter(page, guess);
    for (const [place, act] of friends.entries()) {
      for (const guess of ["4567", "7158", "5918"].slice(0, 3 - place)) await act("guesses", { guess });
    }
    await page.getByText(words.stillPlaying(4, 5)).waitFor();
    yield "playing";
    await enter(page, "5918");
    await confirm(page, words.end.yes);
    await page.locator(".boards").waitFor();
    yield "results";

    const lesson = await friendHosts(page, { rules: "five-letters", secret: "crane", seconds: 600 });
    const pupils = await Promise.all(
      Array.from({ length: 30 }, (_, n) => friendJoins(page, lesson.link, `${NAMES[n % 4]} ${n + 1}`)),
    );
    await visit(page, lesson.link);
    yield "invitation";
    await lesson.direct("start");
    const guesses = ["slate", "react", "brain", "crave", "crane"];
    await Promise.all(pupils.map((act, n) => act("guesses", { guess: guesses[n % 5] })));
    await page.getByText(words.stillPlaying(24, 30)).waitFor();
    yield "classroom";
  },
};
