/** @file The home page: today's game, the player's games and results, and the ways to play. */

import { readGame } from "../../api/games.js";
import { isProblem } from "../../api/http.js";
import { listPresets } from "../../api/solver.js";
import { dailyFigures, dailyOf, today } from "../../lib/dailies.js";
import { h } from "../../lib/dom.js";
import { isOver, listJournal, noteGame, noteGone, openDuels, openGames } from "../../lib/journal.js";
import { hashOf, redraw } from "../../lib/route.js";
import { CLASSIC } from "../../lib/rules.js";
import { t } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { dailyRecord } from "../../ui/daily-figures.js";
import { howToPlay } from "../../ui/how-to-play.js";
import { icon } from "../../ui/icons.js";
import { card } from "../../ui/layout.js";
import { coveredTiles } from "../../ui/pieces.js";
import { checkDuel } from "../shell/duel-alerts.js";
import { ICONS, journalList } from "./game-list.js";

/** The page is drawn from the journal alone if the server takes longer. */
const CHECK_MS = 2500;
const MOST_CHECKED = 10;

/** @type {import("../../lib/route.js").View} */
export async function view({ signal }) {
  const [presets] = await Promise.all([
    listPresets().catch(() => null),
    ...openGames().slice(0, MOST_CHECKED).map(checkGame),
    ...openDuels()
      .slice(0, MOST_CHECKED)
      .map((id) => checkDuel(id, CHECK_MS)),
  ]);
  // A phone keeps its tabs open overnight.
  const day = today();
  document.addEventListener("visibilitychange", () => today() !== day && redraw(), { signal });

  const journal = listJournal();
  const open = journal.filter(([, entry]) => !isOver(entry));
  const results = journal.filter(([, entry]) => isOver(entry));
  return h(
    "div",
    { class: "home" },
    dailyCard(day),
    dailyFigures().played > 0
      ? card(h("h2", {}, t.daily.record), dailyRecord())
      : card(h("h2", {}, t.how.title), howToPlay()),
    journalList(t.home.inPlay, open, presets),
    journalList(t.home.results, results, presets),
    h("section", { class: "ways", "aria-label": t.home.ways }, Object.entries(t.shell.sections).map(way)),
  );
}

/** @param {string} id */
const checkGame = (id) =>
  readGame(id, CHECK_MS).then(noteGame, (error) => isProblem(error, "not_found") && noteGone(id));

/** @param {string} day */
function dailyCard(day) {
  const daily = dailyOf(day);
  const date = new Date(day).toLocaleDateString(t.language.html, { dateStyle: "full", timeZone: "UTC" });
  const [summary, action] = invitation(daily);
  return h(
    "div",
    { class: "card stack today" },
    h("div", {}, h("p", {}, date), h("h1", {}, t.daily.title)),
    coveredTiles(CLASSIC.length, "large"),
    h("p", {}, summary),
    linkButton(action, hashOf("daily")),
  );
}

/** @type {(daily: ReturnType<typeof dailyOf>) => [string, string]} */
function invitation(daily) {
  if (!daily || (daily.status === "playing" && daily.turns === 0)) return [t.daily.intro, t.daily.play];
  if (daily.status === "playing") return [t.daily.begun(daily.turns), t.daily.resume];
  return [
    `${daily.status === "solved" ? t.play.solved(daily.turns) : t.daily.missed} ${t.daily.tomorrow}`,
    t.daily.see,
  ];
}

/** @param {[string, string]} section */
function way([section, name]) {
  const key = /** @type {keyof typeof t.shell.sections} */ (section);
  return h(
    "a",
    { class: "card way", href: hashOf(section) },
    icon(ICONS[key]),
    h("span", {}, h("b", {}, name), h("small", {}, t.home.about[key])),
  );
}
