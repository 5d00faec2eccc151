/** @file "I guess": opens a game whose secret the server holds, to play it or to watch a friend play it. */

import { listPresets } from "../../api/solver.js";
import { DAILY_GUESSES } from "../../lib/dailies.js";
import { rulesFromQuery } from "../../lib/rules.js";
import { recallEntry } from "../../lib/storage.js";
import { openGame } from "../shared/one-player-game.js";
import { playTable } from "./guessing-board.js";
import { watchTable } from "./watch-challenge.js";

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const linked = String(route.query) ? await listPresets().then(() => rulesFromQuery(route.query)) : null;
  const rules = linked ?? recallEntry("rules", "play") ?? { max_guesses: DAILY_GUESSES };
  const { game, presets } = await openGame(route, { rules });
  const table = recallEntry("journal", game.id)?.kind === "challenge" ? watchTable : playTable;
  return table(game, presets, route.signal);
}
