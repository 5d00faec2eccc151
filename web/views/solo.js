/** @file What the two games for one player share: opening one, changing it, and its frame. */

import { createGame, listPresets, readGame } from "../api/games.js";
import { isProblem } from "../api/http.js";
import { countSecrets } from "../lib/codes.js";
import { h } from "../lib/dom.js";
import { go, hashOf, NEW, redraw, settle } from "../lib/route.js";
import { recallEntry, rememberEntry } from "../lib/storage.js";
import { t } from "../text/index.js";
import { createCandidateList } from "../ui/candidates.js";
import { createHerd } from "../ui/herd.js";
import { attempt, notify } from "../ui/notices.js";
import { pegLegend } from "../ui/pieces.js";

/**
 * @import { Game, NewGame } from "../api/types"
 * @import { Route } from "../lib/route.js"
 */

/** @param {Game} game */
export const sectionOf = (game) => (game.guesser === "player" ? "play" : "solve");

/**
 * Opens the game that the route names, or else the last one played, or else a new one.
 *
 * @param {Route} route
 * @param {NewGame} fresh
 */
export async function openGame(route, fresh) {
  const [game, presets] = await Promise.all([findGame(route, fresh), listPresets()]);
  rememberEntry("latest", sectionOf(game), game.id);
  settle(route, hashOf(sectionOf(game), game.id));
  if (sectionOf(game) !== route.section && !route.signal.aborted) redraw();
  return { game, presets };
}

/** @type {(route: Route, fresh: NewGame) => Promise<Game>} */
async function findGame({ section, id }, fresh) {
  if (id && id !== NEW) return readGame(id);
  const latest = id === NEW ? undefined : recallEntry("latest", section);
  try {
    if (latest) return await readGame(latest);
  } catch (error) {
    if (!isProblem(error, "not_found")) throw error;
    notify(t.shell.replaced);
  }
  return createGame(fresh);
}

/**
 * Starts a game and goes to it. Its rules become the section's default.
 * @param {NewGame} settings
 */
export const startGame = (settings) =>
  attempt(async () => {
    const game = await createGame(settings);
    rememberEntry("rules", sectionOf(game), game.rules);
    go(hashOf(sectionOf(game), game.id));
  });

/**
 * Holds a game, makes one change to it at a time, and shows each result.
 *
 * @param {Game} game
 * @param {(game: Game) => void} show
 */
export function holdGame(game, show) {
  let isBusy = false;

  /** @param {Game} next */
  function adopt(next) {
    // A replayed answer can be older than what is on show.
    if (next.version >= game.version) show((game = next));
  }

  /** @param {unknown} error */
  async function recover(error) {
    if (isProblem(error, "not_found")) return redraw();
    if (isProblem(error, "version_mismatch", "game_over")) adopt(await readGame(game.id));
    throw error;
  }

  return {
    current: () => game,

    /**
     * A retry starts from the same version as the first try, which makes it the same request.
     * @param {(game: Game) => Promise<Game | null>} step gives the changed game, if it changed
     */
    change(step) {
      const before = game;
      return attempt(async () => {
        if (isBusy) return;
        isBusy = true;
        try {
          const after = await step(before);
          if (after) adopt(after);
        } catch (error) {
          await recover(error);
        } finally {
          isBusy = false;
        }
      });
    },
  };
}

/**
 * The panel beside the board: the herd, its list, and what the pegs mean.
 *
 * @param {Game} game
 * @param {(code: string) => void} onPick
 */
export function createPasture(game, onPick) {
  const herd = createHerd(countSecrets(game.rules));
  const list = createCandidateList(game, onPick);
  return {
    element: h("div", { class: "card pasture" }, herd.element, list.element),
    legend: pegLegend(),
    /** @param {Game} current */
    show(current) {
      herd.show(current.turns);
      list.show(current);
    },
  };
}
