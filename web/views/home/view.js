/** @file The home page: today's game, the player's games and results, and the ways to play. */

import { readGame } from "../../api/games.js";
import { isProblem } from "../../api/http.js";
import { listPresets } from "../../api/solver.js";
import { dailyFigures, dailyOf, dayInPlay, latestVariant, playedVariants, today } from "../../lib/dailies.js";
import { fill, h } from "../../lib/dom.js";
import { isOver, listJournal, noteGame, noteGone, openDuels, openGames, rematchableDuels } from "../../lib/journal.js";
import { hashOf, NEW, redraw } from "../../lib/route.js";
import { CLASSIC, rulesFromQuery, WORD_GAME, WORD_RULES } from "../../lib/rules.js";
import { t } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { dailyRecord } from "../../ui/daily-figures.js";
import { howToPlay } from "../../ui/how-to-play.js";
import { icon } from "../../ui/icons.js";
import { badge, card } from "../../ui/layout.js";
import { coveredTiles } from "../../ui/pieces.js";
import { summarise, titleOf } from "../../ui/rules-text.js";
import { checkDuel, recoverSeats } from "../shared/duel-news.js";
import { checkRaces } from "../shell/alerts.js";
import { ICONS, journalList } from "./game-list.js";

/** If the server takes longer, the page is drawn from the journal alone, and its lists again when the news is in. */
const PATIENCE_MS = 2500;
const CHECK_MS = 10_000;
const MIDNIGHT_MS = 10_000;

/** @type {import("../../lib/route.js").View} */
export async function view({ signal }) {
  const checks = Promise.all([
    ...openGames().map(checkGame),
    checkRaces(CHECK_MS),
    recoverSeats().then(() =>
      Promise.all([...openDuels(), ...rematchableDuels()].map((id) => checkDuel(id, CHECK_MS))),
    ),
  ]);
  const patience = new Promise((resume) => setTimeout(resume, PATIENCE_MS, "spent"));
  const [presets, waited] = await Promise.all([listPresets().catch(() => null), Promise.race([checks, patience])]);

  // A tab may stay open overnight, on show or asleep.
  const day = today();
  const keepDay = () => today() !== day && !signal.aborted && redraw();
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : keepDay()), MIDNIGHT_MS);
  document.addEventListener("visibilitychange", keepDay, { signal });

  const featured = latestVariant(["", WORD_GAME]);
  const lists = h("div", { class: "lists" });
  function drawLists() {
    const journal = listJournal();
    const open = journal.filter(([, entry]) => !isOver(entry));
    const results = journal.filter(([, entry]) => isOver(entry));
    fill(lists, journalList(t.home.inPlay, open, presets), journalList(t.home.results, results, presets));
  }
  drawLists();
  if (waited === "spent") checks.then(drawLists);
  return h(
    "div",
    { class: "home" },
    dailyCard(day, featured),
    recordCard(presets) ?? card(h("h2", {}, t.how.title), howToPlay(presets ? rulesOf(featured) : CLASSIC)),
    lists,
    h("section", { class: "ways", "aria-label": t.home.ways }, ways()),
  );
}

/** @param {string} variant */
const rulesOf = (variant) => rulesFromQuery(new URLSearchParams(variant));

/** @param {string} id */
const checkGame = (id) =>
  readGame(id, CHECK_MS).then(noteGame, (error) => isProblem(error, "not_found") && noteGone(id));

/**
 * The figures of the player's main daily, and a line for each that they play under other rules.
 * @param {import("../../api/types").Preset[] | null} presets
 */
function recordCard(presets) {
  const variants = playedVariants();
  if (variants.length === 0) return null;
  const nameOf = (/** @type {string} */ variant) =>
    presets ? titleOf(presets, rulesOf(variant)) : summarise(rulesOf(variant));
  const others = variants.filter(Boolean).map((variant) => {
    const name = h("span", {}, h("b", {}, nameOf(variant)), h("small", {}, summarise(rulesOf(variant))));
    const streak = badge(t.daily.streakOf(dailyFigures(variant).streak));
    return h("li", {}, h("a", { href: hashOf("daily", "", variant) }, icon(ICONS.play), name, streak));
  });
  return card(
    h("h2", {}, t.daily.record, variants[0] && ` · ${nameOf(variants[0])}`),
    dailyRecord(variants[0]),
    others.length > 0 && h("ul", { class: "journal" }, others),
  );
}

/**
 * Invites the player to one daily: the digits, or the word if they played that last. The other is a line below.
 * @type {(day: string, variant: string) => HTMLElement}
 */
function dailyCard(day, variant) {
  const isWord = variant === WORD_GAME;
  const other = isWord ? "" : WORD_GAME;
  const words = isWord ? t.daily.word : t.daily;
  const date = new Date(day).toLocaleDateString(t.language.html, { dateStyle: "full", timeZone: "UTC" });
  const [summary, action] = invitation(dailyOf(day, variant), words.intro);
  const hashFor = (/** @type {string} */ rules) => hashOf("daily", dayInPlay(rules) === day ? "" : NEW, rules);
  return h(
    "div",
    { class: "card stack today" },
    h("div", {}, h("p", {}, date), h("h1", {}, words.title)),
    coveredTiles(isWord ? 5 : CLASSIC.length, "large"),
    h("p", {}, summary),
    linkButton(action, hashFor(variant)),
    h("p", {}, h("a", { href: hashFor(other) }, words.other)),
  );
}

/** @type {(daily: ReturnType<typeof dailyOf>, intro: string) => [string, string]} */
function invitation(daily, intro) {
  if (!daily || (daily.status === "playing" && daily.turns === 0)) return [intro, t.daily.play];
  if (daily.status === "playing") return [t.daily.begun(daily.turns), t.daily.resume];
  return [
    `${daily.status === "solved" ? t.play.solved(daily.turns) : t.daily.missed} ${t.daily.tomorrow}`,
    t.daily.see,
  ];
}

/** A card for each section, and for what has no tab of its own. */
function ways() {
  /** @type {(href: string, picture: Parameters<typeof icon>[0], name: string, about: string) => HTMLElement} */
  const way = (href, picture, name, about) =>
    h("a", { class: "card way", href }, icon(picture), h("span", {}, h("b", {}, name), h("small", {}, about)));
  const [play, ...others] = Object.entries(t.shell.sections).map(([section, name]) => {
    const key = /** @type {keyof typeof t.shell.sections} */ (section);
    return way(hashOf(section), ICONS[key], name, t.home.about[key]);
  });
  return [
    play,
    way(hashOf("play", NEW, WORD_RULES), "letter", t.home.words, t.home.about.words),
    way(hashOf("elsewhere"), "edit", t.elsewhere.title, t.home.about.elsewhere),
    ...others,
  ];
}
