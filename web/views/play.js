/** @file "I guess": opens a game whose secret the server holds, to play it or to watch a friend play it. */

import { DAILY_GUESSES } from "../lib/dailies.js";
import { recallEntry } from "../lib/storage.js";
import { playTable } from "./play-table.js";
import { watchTable } from "./play-watch.js";
import { openGame } from "./solo.js";

/** @type {import("../lib/route.js").View} */
export async function view(route) {
  const rules = recallEntry("rules", "play") ?? { max_guesses: DAILY_GUESSES };
  const { game, presets } = await openGame(route, { rules });
  const table = recallEntry("journal", game.id)?.kind === "challenge" ? watchTable : playTable;
  return table(game, presets, route.signal);
}
