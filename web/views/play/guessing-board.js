/** @file The player guesses at a secret that the server holds. */

import { askHint, readGame, resign, sendGuess } from "../../api/games.js";
import { hasWords } from "../../lib/codes.js";
import { dailyOf, today } from "../../lib/dailies.js";
import { fill, h } from "../../lib/dom.js";
import { isOwn } from "../../lib/journal.js";
import { hashOf, NEW } from "../../lib/route.js";
import { variantOf } from "../../lib/rules.js";
import { t } from "../../text/index.js";
import { createBoard, dimTiles } from "../../ui/board.js";
import { commitmentCheck } from "../../ui/commitment.js";
import { createComposer } from "../../ui/composer.js";
import { actions, button, linkButton } from "../../ui/controls.js";
import { dailyRecord } from "../../ui/daily-figures.js";
import { giveUpButton } from "../../ui/dialog.js";
import { card, focusOn, outcome } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { inSentence, tiles } from "../../ui/pieces.js";
import { titleOf } from "../../ui/rules-text.js";
import { shareResultButton } from "../../ui/share.js";
import { createTable, holdGame, startGame, whyNotButton } from "../shared/one-player-game.js";
import { newGameButton } from "./new-game-button.js";

/** @import { Advice, Game, Preset } from "../../api/types" */

/** @type {(opened: Game, presets: Preset[], signal: AbortSignal) => HTMLElement} */
export function playTable(opened, presets, signal) {
  const { rules } = opened;
  const title = titleOf(presets, rules);

  const held = holdGame(opened, signal, show);
  const board = createBoard(rules);
  const composer = createComposer({
    rules,
    gameId: opened.id,
    signal,
    onSubmit: (guess) => held.play({ guess }, (game) => sendGuess(game, guess)),
    onCross: () => dimTiles(board.element, composer.crossed),
  });
  const whyNot = whyNotButton(held.current, composer.code);
  const tools = actions(
    opened.help && button(t.play.hint, () => attempt(hint), { kind: "quiet", icon: "hint", commits: true }),
    opened.help && whyNot,
    todaysDaily(opened, "quiet"),
    giveUpButton(() => attempt(() => held.resign(resign))),
  );
  const controls = h("div", { class: "stack tight controls" }, composer.element, tools);
  const table = createTable(opened, {
    title,
    action: newGameButton(presets, opened),
    board: card(board.element, held.unsent.element, controls),
    onPick: composer.suggest,
  });

  function hint() {
    const suggest = composer.expectSuggestion();
    return held.change(async (game) => {
      const advice = await askHint(game);
      // A hint is counted, so the game has a new version.
      const counted = await readGame(game.id);
      if (counted.turns.length === game.turns.length && held.current().turns.length === game.turns.length) {
        suggest(advice.guess);
        const expected = isSureInTime(advice, game) ? advice.expected_guesses : null;
        composer.say(t.play.advice({ ...advice, guess: inSentence(rules, advice.guess), expected_guesses: expected }));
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
      composer.showMarks(game.turns);
      whyNot.hidden = guesses.length === 0;
      dimTiles(board.element, composer.crossed);
    } else {
      dimTiles(board.element, new Set());
      focusOn(fill(controls, ending(game, game.status, title)));
    }
  }

  show(opened);
  if (opened.turns.length === 0) composer.say(hasWords(rules) ? t.play.wordIntro : t.play.intro);
  return table.element;
}

/**
 * An average counts the guesses that play would take with no limit. That is true only if the limit cuts none short.
 * @type {(advice: Advice, game: Game) => boolean}
 */
const isSureInTime = ({ win_chance: chance, expected_guesses: expected }, { guesses_left: left }) =>
  left === null || ((chance ?? 1) === 1 && (expected ?? 0) <= left);

/** @param {Game} game */
const isOwnDaily = ({ id, daily, rules }) => daily !== null && dailyOf(daily, variantOf(rules))?.id === id;

/**
 * The way on from the player's daily of an earlier day.
 * @type {(game: Game, kind: "primary" | "quiet") => HTMLElement | false}
 */
const todaysDaily = (game, kind) =>
  isOwnDaily(game) &&
  game.daily !== today() &&
  linkButton(t.daily.playToday, hashOf("daily", NEW, variantOf(game.rules)), { kind });

/** @type {(game: Game, status: Exclude<Game["status"], "playing">, title: string) => HTMLElement} */
function ending(game, status, title) {
  const { id, rules, turns, secret, daily } = game;
  const [isSolved, isPlayer] = [status === "solved", isOwn(game)];
  const words = isPlayer ? t.play : t.onlooker;
  const again = () => attempt(() => startGame(game.source === "adversary" ? { rules, adversary: true } : { rules }));
  return outcome(
    isSolved && isPlayer,
    status === "solved" ? words.solved(turns.length) : words[status],
    !isPlayer && h("p", {}, t.onlooker.help),
    !isSolved && secret && h("div", { class: "reveal" }, t.play.secretWas, tiles(rules, secret)),
    isOwnDaily(game) && dailyRecord(variantOf(rules)),
    actions(
      todaysDaily(game, "primary") ||
        button(daily || !isPlayer ? t.daily.practise : t.game.playAgain, again, { kind: "primary", commits: true }),
      turns.length > 0 && linkButton(t.game.review, hashOf("review", id), { icon: "chart" }),
      turns.length > 0 && isPlayer && shareResultButton(game, title),
    ),
    commitmentCheck(game),
  );
}
