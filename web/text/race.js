/** @file The words of races, which only their view fetches. */

import { t } from "./index.js";

/**
 * A live binding, like `t`.
 * @type {typeof import("./en-race.js").race}
 */
export let words;

export async function loadRaceWords() {
  words = (await (t.language.api === "zh" ? import("./zh-race.js") : import("./en-race.js"))).race;
}
