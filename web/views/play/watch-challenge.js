/** @file A challenge as its setter sees it: live, and with nothing that could spoil the friend's game. */

import { gameSource } from "../../api/games.js";
import { fill, h } from "../../lib/dom.js";
import { noteGame } from "../../lib/journal.js";
import { hashOf, linkTo, redraw } from "../../lib/route.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createBoard } from "../../ui/board.js";
import { actions, button, linkButton } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { card, focusOn, outcome } from "../../ui/layout.js";
import { tiles } from "../../ui/pieces.js";
import { titleOf } from "../../ui/rules-text.js";
import { shareBox } from "../../ui/share.js";
import { createTable } from "../shared/one-player-game.js";
import { hold } from "../shared/sync-with-server.js";
import { newGameButton } from "./new-game-button.js";

/** @import { Game, Preset } from "../../api/types" */

/** @type {(opened: Game, presets: Preset[], signal: AbortSignal) => HTMLElement} */
export function watchTable(opened, presets, signal) {
  const { id, rules } = opened;
  const board = createBoard(rules);
  const status = h("p", { class: "turn", role: "status" });
  const connection = h("p", { class: "refusal", role: "status" });
  const secret = recallEntry("secrets", id);
  const panel = h(
    "div",
    { class: "stack tight controls" },
    [
      status,
      connection,
      secret && h("div", { class: "reveal own-secret" }, t.rules.secret, tiles(rules, secret)),
      h("p", { class: "muted" }, t.challenge.help),
    ],
    shareBox(t.share.link, linkTo(hashOf("play", id))),
    actions(button(t.challenge.handOver.yes, () => askFirst(t.challenge.handOver, handOver), { kind: "quiet" })),
  );
  const table = createTable(opened, {
    title: titleOf(presets, rules),
    action: newGameButton(presets, opened),
    board: card(board.element, panel),
  });
  const held = hold(opened, {
    source: gameSource(id, true),
    signal,
    turnsOf: () => [],
    show,
    note: noteGame,
    isFinal: (game) => game.status !== "playing",
    onConnection: (isUp) => fill(connection, !isUp && t.shell.reconnecting),
  });

  function handOver() {
    noteGame(held.current(), "play");
    rememberEntry("secrets", id, undefined);
    redraw();
  }

  /** @param {Game} game */
  function show(game) {
    board.show(game.turns);
    table.show(game);
    fill(status, game.turns.length === 0 ? t.challenge.ready : t.challenge.watching);
    if (game.status !== "playing") focusOn(fill(panel, ending(game, game.status)));
  }

  show(opened);
  return table.element;
}

/** @type {(game: Game, status: Exclude<Game["status"], "playing">) => HTMLElement} */
const ending = ({ id, rules, turns, secret }, status) =>
  outcome(
    false,
    status === "solved" ? t.challenge.solved(turns.length) : t.challenge[status],
    status !== "solved" && secret && h("div", { class: "reveal" }, t.play.secretWas, tiles(rules, secret)),
    turns.length > 0 && linkButton(t.game.review, hashOf("review", id), { icon: "chart" }),
  );
