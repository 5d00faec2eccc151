/** @file The player guesses at a secret that the server holds. */

import { askHint, readGame, resign, sendGuess } from "../../api/games.js";
import { dailyOf } from "../../lib/dailies.js";
import { fill, h } from "../../lib/dom.js";
import { hashOf } from "../../lib/route.js";
import { variantOf } from "../../lib/rules.js";
import { t } from "../../text/index.js";
import { createBoard, dimTiles } from "../../ui/board.js";
import { commitmentCheck } from "../../ui/commitment.js";
import { createComposer } from "../../ui/composer.js";
import { actions, button, linkButton } from "../../ui/controls.js";
import { dailyRecord } from "../../ui/daily-figures.js";
import { giveUpButton } from "../../ui/dialog.js";
import { card, focusOn, outcome } from "../../ui/layout.js";
import { attempt, notify } from "../../ui/notices.js";
import { tiles } from "../../ui/pieces.js";
import { titleOf } from "../../ui/rules-text.js";
import { shareResultButton } from "../../ui/share.js";
import { createTable, holdGame, startGame } from "../shared/one-player-game.js";
import { openPlaySetup } from "./new-game-dialog.js";

/** @import { Game, Preset } from "../../api/types" */

/** @type {(opened: Game, presets: Preset[], signal: AbortSignal) => HTMLElement} */
export function playTable(opened, presets, signal) {
  const { rules } = opened;
  const title = titleOf(presets, rules);

  const held = holdGame(opened, signal, show);
  const isOn = () => held.current().status === "playing" && !signal.aborted;
  const board = createBoard(rules);
  const composer = createComposer({
    rules,
    gameId: opened.id,
    signal,
    onSubmit: playGuess,
    onCross: () => dimTiles(board.element, composer.crossed),
  });
  const tools = actions(
    opened.help && button(t.play.hint, () => attempt(hint), { kind: "quiet", icon: "hint", commits: true }),
    giveUpButton(() => attempt(giveUp)),
  );
  const controls = h("div", { class: "stack tight controls" }, composer.element, tools);
  const table = createTable(opened, {
    title,
    action: button(t.game.newGame, () => openPlaySetup(presets, opened), { icon: "plus" }),
    board: card(board.element, controls),
    onPick: composer.suggest,
  });

  /**
   * A guess waits for a hint that is on its way, but not to be played after a turn that the player had not seen.
   * @param {string} guess
   */
  async function playGuess(guess) {
    const seen = held.current().turns.length;
    await held.idle();
    if (!isOn()) return;
    if (held.current().turns.length === seen) await held.change((game) => sendGuess(game, guess));
    else notify(t.problems.codes.version_mismatch);
  }

  async function giveUp() {
    await held.idle();
    if (isOn()) await held.change(resign);
  }

  function hint() {
    const suggest = composer.expectSuggestion();
    return held.change(async (game) => {
      const advice = await askHint(game);
      // A hint is counted, so the game has a new version.
      const counted = await readGame(game.id);
      if (counted.turns.length === game.turns.length && held.current().turns.length === game.turns.length) {
        suggest(advice.guess);
        composer.say(t.play.advice(advice));
      }
      return counted;
    });
  }

  /** @param {Game} game */
  function show(game) {
    board.show(game.turns);
    table.show(game);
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
  return table.element;
}

/** @type {(game: Game, status: Exclude<Game["status"], "playing">, title: string) => HTMLElement} */
function ending(game, status, title) {
  const { id, rules, turns, secret, daily } = game;
  const isWin = status === "solved";
  const isOwnDaily = daily !== null && dailyOf(daily, variantOf(rules))?.id === id;
  const again = () => attempt(() => startGame(game.source === "adversary" ? { rules, adversary: true } : { rules }));
  return outcome(
    isWin,
    isWin ? t.play.solved(turns.length) : t.play[status],
    !isWin && secret && h("div", { class: "reveal" }, t.play.secretWas, tiles(rules, secret)),
    isOwnDaily && dailyRecord(variantOf(rules)),
    actions(
      button(daily ? t.daily.practise : t.game.playAgain, again, { kind: "primary", commits: true }),
      turns.length > 0 && linkButton(t.game.review, hashOf("review", id), { icon: "chart" }),
      turns.length > 0 && shareResultButton(game, title),
    ),
    commitmentCheck(game),
  );
}
