/** @file "I guess": the server holds the secret. */

import { askHint, readGame, resign, sendGuess } from "../api/games.js";
import { fill, h } from "../lib/dom.js";
import { hashOf } from "../lib/route.js";
import { recallEntry } from "../lib/storage.js";
import { t } from "../text/index.js";
import { createBoard, dimTiles } from "../ui/board.js";
import { commitmentCheck } from "../ui/commitment.js";
import { createComposer } from "../ui/composer.js";
import { actions, button, linkButton } from "../ui/controls.js";
import { giveUpButton } from "../ui/dialog.js";
import { card, focusOn, heading, outcome } from "../ui/layout.js";
import { tiles } from "../ui/pieces.js";
import { summarise, titleOf } from "../ui/rules-fields.js";
import { shareResultButton } from "../ui/share.js";
import { openPlaySetup } from "./play-setup.js";
import { createPasture, holdGame, openGame, startGame } from "./solo.js";

/** @import { Advice, Game } from "../api/types" */

const FIRST_RULES = { max_guesses: 10 };

/** @type {import("../lib/route.js").View} */
export async function playView(route) {
  const { game: opened, presets } = await openGame(route, { rules: recallEntry("rules", "play") ?? FIRST_RULES });
  const { rules } = opened;
  const title = titleOf(presets, rules);

  const held = holdGame(opened, show);
  const board = createBoard(rules);
  const composer = createComposer({
    rules,
    gameId: opened.id,
    signal: route.signal,
    onSubmit: (guess) => held.change((game) => sendGuess(game, guess)),
    onCross: () => dimTiles(board.element, composer.crossed),
  });
  const pasture = createPasture(opened, composer.suggest);
  const tools = actions(
    opened.help && button(t.play.hint, hint, { kind: "quiet", icon: "hint" }),
    giveUpButton(() => held.change(resign)),
  );
  const controls = h("div", { class: "stack tight controls" }, composer.element, tools);

  function hint() {
    /** @type {Advice | undefined} */
    let advice;
    held.change(async (game) => {
      advice ??= await askHint(game);
      // A hint is counted, so the game has a new version.
      const counted = await readGame(game.id);
      composer.suggest(advice.guess);
      composer.say(t.play.advice(advice.guess, advice.proven, advice.expected_guesses));
      return counted;
    });
  }

  /** @param {Game} game */
  function show(game) {
    board.show(game.turns);
    pasture.show(game);
    if (game.status === "playing") {
      const guesses = game.turns.map((turn) => turn.guess);
      composer.follow(guesses, game.guesses_left);
      dimTiles(board.element, composer.crossed);
    } else {
      dimTiles(board.element, new Set());
      focusOn(fill(controls, ending(game, game.status, title)));
    }
  }

  show(opened);
  if (opened.turns.length === 0) composer.say(t.play.intro);
  const newGame = button(t.game.newGame, () => openPlaySetup(presets, held.current()), { icon: "plus" });
  return h(
    "div",
    { class: "table" },
    heading(title, [badge(opened), h("span", {}, summarise(rules))], newGame),
    pasture.element,
    card(board.element, controls),
    pasture.legend,
  );
}

/** @param {Game} game */
function badge({ source, daily }) {
  if (source === null || source === "random" || source === "seed") return null;
  return h("span", { class: "badge" }, t.play.modes[source], daily && ` ${daily}`);
}

/** @type {(game: Game, status: Exclude<Game["status"], "playing">, title: string) => HTMLElement} */
function ending(game, status, title) {
  const { rules, turns, secret } = game;
  const isWin = status === "solved";
  const again = () => startGame(game.source === "adversary" ? { rules, adversary: true } : { rules });
  return outcome(
    isWin,
    isWin ? t.play.solved(turns.length) : t.play[status],
    !isWin && secret && h("div", { class: "reveal" }, t.play.secretWas, tiles(rules, secret)),
    actions(
      button(t.game.playAgain, again, { kind: "primary" }),
      turns.length > 0 && linkButton(t.game.review, hashOf("review", game.id), { icon: "chart" }),
      turns.length > 0 && shareResultButton(game, title),
    ),
    commitmentCheck(game),
  );
}
