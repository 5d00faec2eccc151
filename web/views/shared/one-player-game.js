/** @file What the two games for one player share: opening one, holding it, and its frame. */

import { createGame, gameSource, readGame } from "../../api/games.js";
import { nullOn } from "../../api/http.js";
import { listPresets } from "../../api/solver.js";
import { countSecrets } from "../../lib/codes.js";
import { h } from "../../lib/dom.js";
import { mayBeOpen, noteGame, noteGone, sectionOf } from "../../lib/journal.js";
import { go, hashOf, markPlace, NEW, redraw, settle } from "../../lib/route.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createCandidateList } from "../../ui/candidates.js";
import { button } from "../../ui/controls.js";
import { createHerd } from "../../ui/herd.js";
import { teach } from "../../ui/how-to-play.js";
import { badge, heading } from "../../ui/layout.js";
import { notify, withPart } from "../../ui/notices.js";
import { pegLegend } from "../../ui/pieces.js";
import { summarise } from "../../ui/rules-text.js";
import { hold } from "./sync-with-server.js";

/**
 * @import { Game, NewGame } from "../../api/types"
 * @import { Child } from "../../lib/dom.js"
 * @import { Route } from "../../lib/route.js"
 */

/**
 * Opens the game that the route names, or else the section's own, or else a new one.
 *
 * @param {Route} route
 * @param {NewGame} fresh
 */
export async function openGame(route, fresh) {
  const { section, id } = route;
  const found = id && id !== NEW ? visitGame(id) : findOwnGame(id === NEW ? null : section, fresh);
  const [game, presets] = await Promise.all([found, listPresets()]);
  settle(route, hashOf(sectionOf(game), game.id));
  if (sectionOf(game) !== section && !route.signal.aborted) redraw();
  return { game, presets };
}

/**
 * A game opened by its link becomes its section's own only if that displaces no game in play.
 * @param {string} id
 */
async function visitGame(id) {
  const game = await readGame(id);
  noteGame(game);
  const own = recallEntry("latest", sectionOf(game));
  const isPlayable = game.status === "playing" && !game.daily && recallEntry("journal", id)?.kind !== "challenge";
  if (isPlayable && !(own && mayBeOpen(own))) rememberEntry("latest", sectionOf(game), id);
  return game;
}

/** @type {(section: string | null, fresh: NewGame) => Promise<Game>} */
async function findOwnGame(section, fresh) {
  const own = section && recallEntry("latest", section);
  if (!own) return createOwnGame(fresh);
  const game = await readGame(own).catch(nullOn("not_found"));
  if (game) return game;
  if (mayBeOpen(own)) notify(t.shell.replaced);
  noteGone(own);
  return createOwnGame(fresh);
}

/** @param {NewGame} settings */
async function createOwnGame(settings) {
  const game = await createGame(settings);
  noteGame(game);
  rememberEntry("latest", sectionOf(game), game.id);
  return game;
}

/**
 * Starts a game and goes to it. Its rules become the section's default.
 * @param {NewGame} settings
 */
export async function startGame(settings) {
  const isStillHere = markPlace();
  const game = await createOwnGame(settings);
  rememberEntry("rules", sectionOf(game), game.rules);
  if (isStillHere()) go(hashOf(sectionOf(game), game.id));
}

/** @type {(game: Game, signal: AbortSignal, show: (game: Game) => void) => ReturnType<typeof hold<Game>>} */
export const holdGame = (game, signal, show) =>
  hold(game, {
    source: gameSource(game.id),
    signal,
    turnsOf: ({ turns }) => turns,
    show,
    note: noteGame,
    // The server's last guess can be taken back.
    isFinal: ({ status, guesser }) => status === "resigned" || (status !== "playing" && guesser === "player"),
  });

/**
 * @param {() => Game} currentGame
 * @param {() => string} [currentCode] asked about at once
 */
export function whyNotButton(currentGame, currentCode = () => "") {
  const open = () => withPart(import("./why-not.js"), ({ openWhyNot }) => openWhyNot(currentGame, currentCode()));
  return button(t.reasons.whyNot, open, { kind: "quiet", icon: "help" });
}

/**
 * What surrounds a board: its heading, and beside it the herd, its list, and what the pegs mean.
 *
 * @param {Game} game
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child} parts.action
 * @param {HTMLElement} parts.board
 * @param {(code: string) => void} [parts.onPick] offers the list of candidates
 */
export function createTable(game, { title, action, board, onPick }) {
  const herd = createHerd(countSecrets(game.rules));
  const list = onPick && createCandidateList(game, onPick);
  return {
    element: teach(
      game.rules,
      h(
        "div",
        { class: "table" },
        heading(title, [sourceBadge(game), h("span", {}, summarise(game.rules))], action),
        h("div", { class: "card pasture" }, herd.element, list?.element),
        board,
        pegLegend(game.rules),
      ),
    ),
    /** @param {Game} current */
    show(current) {
      herd.show(current.turns, current.remaining);
      list?.show(current);
    },
  };
}

/** @param {Game} game */
function sourceBadge({ source, daily }) {
  if (source === null || source === "random" || source === "seed") return null;
  return badge([t.play.modes[source], daily].filter(Boolean).join(" "));
}
