/** @file A race in play, for a member: their own board, beside the others' scores. */

import { gameSource, resign, sendGuess } from "../../api/games.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { words } from "../../text/race.js";
import { createBoard, dimTiles } from "../../ui/board.js";
import { createComposer } from "../../ui/composer.js";
import { actions } from "../../ui/controls.js";
import { closeDialog, giveUpButton } from "../../ui/dialog.js";
import { card, focusOn, outcome } from "../../ui/layout.js";
import { announce, attempt } from "../../ui/notices.js";
import { pegLegend, pegs } from "../../ui/pieces.js";
import { markTitle } from "../../ui/title.js";
import { hold } from "../shared/sync-with-server.js";
import { endButton } from "./host.js";
import { noteRace } from "./news.js";
import { createLanes, createTally, isOwnRow, nameOf, progressOf } from "./standings.js";

/** @import { Game, Rules, Standing } from "../../api/types" */

/** @type {import("./view.js").Stage} */
export function stage({ race, game: own, connection, signal }) {
  const opened = /** @type {Game} */ (own);
  const { rules } = race;
  const [tally, lanes, board] = [createTally(signal), createLanes(opened), createBoard(rules)];
  // On a phone the lanes are below the keypad. Screen readers have the lanes.
  const rivals = h("div", { class: "standings", "aria-hidden": true });

  const held = hold(opened, {
    source: gameSource(opened.id),
    signal,
    turnsOf: ({ turns }) => turns,
    show,
    note: (game) => noteRace(race, game),
    isFinal: ({ status }) => status !== "playing",
    // Time counts, so a guess that did not get through is sent again as soon as the server is heard from.
    onReading({ turns, status }) {
      const unsent = held.unsent.move();
      if (status === "playing" && unsent?.turn === turns.length) composer.resend(unsent.guess);
    },
  });
  const composer = createComposer({
    rules,
    gameId: opened.id,
    signal,
    onSubmit: (guess) => held.play({ guess }, (game) => sendGuess(game, guess)),
    onCross: () => dimTiles(board.element, composer.crossed),
  });
  const giveUp = giveUpButton(() => {
    composer.clear();
    attempt(() => held.resign(resign));
  });
  const controls = h("div", { class: "stack tight controls" }, composer.element, actions(giveUp));

  /** @param {Game} game */
  function show({ turns, status, guesses_left }) {
    board.show(turns);
    composer.showMarks(turns);
    dimTiles(board.element, status === "playing" ? composer.crossed : new Set());
    markTitle("race", status === "playing" && turns.length === 0 && !signal.aborted);
    if (status === "playing") {
      return composer.follow(
        turns.map((turn) => turn.guess),
        guesses_left,
      );
    }
    closeDialog();
    const verdict = status === "solved" ? t.play.solved(turns.length) : t.play[status];
    focusOn(fill(controls, outcome(status === "solved", verdict, h("p", {}, words.awaitOthers))));
  }

  signal.addEventListener("abort", () => markTitle("race", false));
  show(opened);
  if (opened.status === "playing" && opened.turns.length === 0) {
    composer.say(words.begun);
    announce(words.begun);
  }
  return {
    parts: [
      h("div", { class: "card stack tight banner" }, tally.element, rivals, connection),
      h("div", { class: "card stack side" }, board.element, held.unsent.element, controls),
      card(h("h2", {}, words.standings), lanes.element, actions(endButton(race))),
      pegLegend(rules),
    ],
    show(current) {
      race = current;
      tally.show(race);
      lanes.show(race);
      const others = race.standings.filter((row) => !isOwnRow(row, opened));
      const leaders = others.sort((one, other) => closeness(other) - closeness(one)).slice(0, 2);
      fill(
        rivals,
        leaders.map((row) => summaryOf(rules, row)),
      );
    },
  };
}

/** @param {Standing} row */
const closeness = ({ turns }) => Math.max(0, ...turns.map(({ score }) => 2 * score.bulls + score.cows));

/** @type {(rules: Rules, row: Standing) => HTMLElement} */
function summaryOf(rules, row) {
  const last = row.turns.at(-1);
  return h(
    "div",
    { class: "standing" },
    h("bdi", {}, nameOf(row)),
    last && pegs(rules.length, last.score, rules),
    h("small", {}, progressOf(row)),
  );
}
