/** @file "You guess": the player holds the secret, or relays a game played elsewhere. */

import { sendScore, undo } from "../../api/games.js";
import { isProblem } from "../../api/http.js";
import { fill, h } from "../../lib/dom.js";
import { hashOf } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createBoard } from "../../ui/board.js";
import { actions, button, choice, form, linkButton, noticeSlot, submitButton } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { card, focusOn, isFocusLost, outcome } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { tiles } from "../../ui/pieces.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { titleOf } from "../../ui/rules-text.js";
import { scorePad } from "../../ui/score-pad.js";
import { steady } from "../../ui/steady.js";
import { createTable, holdGame, openGame, startGame } from "../shared/one-player-game.js";
import { askForGuess, createProposal } from "./next-guess.js";
import { createMender } from "./send-corrections.js";

/** @import { Clue, Game, Preset, Score, Strategy } from "../../api/types" */

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const { game: opened, presets } = await openGame(route, {
    guesser: "server",
    rules: recallEntry("rules", "solve") ?? {},
  });
  const { rules } = opened;

  const held = holdGame(opened, route.signal, show);
  const mender = createMender(held, { onChange: drawPanel, askGuess });
  const proposal = createProposal(opened, route.signal);
  const board = createBoard(rules, { onCorrect: openCorrection });
  const panel = h("div", { class: "controls" });
  const intro = h("p", { class: "intro" }, t.solve.intro);
  const takeBack = () => attempt(() => held.change(undo));
  const undoButton = button(t.solve.undo, takeBack, { kind: "quiet", icon: "undo", commits: true });
  const question = h(
    "div",
    { class: "stack" },
    intro,
    proposal.element,
    h("h2", { class: "question", tabindex: -1 }, t.solve.ask),
    scorePad(rules.length, (score) => answer({ guess: proposal.guess(), score })),
    actions(opened.help && undoButton, proposal.otherButton),
  );
  const table = createTable(opened, {
    title: titleOf(presets, rules),
    action: button(t.game.newGame, () => openSetup(presets, opened), { icon: "plus" }),
    board: card(board.element, held.unsent.element, panel, noticeSlot()),
    onPick: (code) => question.isConnected && proposal.play(code),
  });

  /** @param {Game} game */
  function show(game) {
    // A dialog about one state must not act on another.
    if (document.querySelector("dialog [data-commits]")) closeDialog();
    board.show(game.turns);
    table.show(game);
    intro.hidden = game.turns.length > 0;
    undoButton.disabled = game.turns.length === 0;
    drawPanel();
  }

  function drawPanel() {
    const game = held.current();
    const sheet = mender.sheet();
    if (!sheet && !mender.isMending()) proposal.show(game);
    board.element.hidden = sheet !== null;
    const content = sheet ?? (game.status === "playing" ? question : ending(game, game.status, takeBack));
    if (content.parentNode !== panel) focusOn(fill(panel, content));
    else if (isFocusLost()) focusOn(panel);
    else panel.scrollIntoView({ block: "nearest" });
    steady();
  }

  /** @param {Clue} turn */
  function answer(turn) {
    const { turns } = held.current();
    async function send() {
      try {
        await held.play(turn, (game) => sendScore(game, turn));
      } catch (error) {
        if (!isProblem(error, "inconsistent_scores")) throw error;
        mender.open([...turns, turn], error.problem.suspects ?? []);
      }
    }
    attempt(send, () => turn.guess === proposal.guess() && answer(turn));
  }

  /** @type {(number: number, onGuess: (code: string) => void) => void} */
  function askGuess(number, onGuess) {
    askForGuess(opened, route.signal, t.solve.changeGuessOf(number), onGuess);
  }

  /** @type {(number: number, guess: string) => void} */
  function openCorrection(number, guess) {
    /** @param {{ guess: string } | { score: Score }} part */
    function correct(part) {
      closeDialog();
      mender.mend(held.current().turns.map((turn, index) => (index + 1 === number ? { ...turn, ...part } : turn)));
    }
    const retype = () => askGuess(number, (code) => correct({ guess: code }));
    openDialog(
      t.solve.correct(number),
      h(
        "div",
        { class: "actions spread" },
        tiles(rules, guess),
        opened.help && button(t.solve.changeGuess, retype, { kind: "quiet", icon: "edit" }),
      ),
      scorePad(rules.length, (score) => correct({ score })),
    );
  }

  show(opened);
  return table.element;
}

/** @type {(game: Game, status: Exclude<Game["status"], "playing">, onUndo: () => void) => HTMLElement} */
function ending({ id, rules, strategy, turns, help }, status, onUndo) {
  const again = () => attempt(() => startGame({ guesser: "server", rules, strategy }));
  return outcome(
    status === "solved",
    status === "solved" ? t.solve.solved(turns.length) : t.solve[status],
    actions(
      button(t.game.playAgain, again, { kind: "primary", commits: true }),
      linkButton(t.game.review, hashOf("review", id), { icon: "chart" }),
      help && status !== "resigned" && button(t.solve.undo, onUndo, { icon: "undo", commits: true }),
    ),
  );
}

/** @type {(presets: Preset[], current: Game) => void} */
function openSetup(presets, current) {
  const rules = rulesFields(presets, current.rules);
  const names = /** @type {[Strategy, string][]} */ (Object.entries(t.rules.strategies));
  const options = names.map(([value, label]) => ({ value, label }));
  const strategy = choice(t.rules.strategy, options, current.strategy);
  const start = () => attempt(() => startGame({ guesser: "server", rules: rules.read(), strategy: strategy.value }));
  openDialog(t.game.newGame, form("stack", start, rules.element, strategy.element, submitButton(t.game.start)));
}
