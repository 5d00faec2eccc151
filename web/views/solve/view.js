/** @file "You guess": the player holds the secret, or relays a game played elsewhere. */

import { sendScore, undo } from "../../api/games.js";
import { isProblem } from "../../api/http.js";
import { fill, h } from "../../lib/dom.js";
import { hashOf } from "../../lib/route.js";
import { recallEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createBoard } from "../../ui/board.js";
import { actions, button, linkButton, noticeSlot } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { card, focusOn, isFocusLost, outcome } from "../../ui/layout.js";
import { attempt, withPart } from "../../ui/notices.js";
import { tiles } from "../../ui/pieces.js";
import { titleOf } from "../../ui/rules-text.js";
import { allMisses, scorePad } from "../../ui/score-pad.js";
import { steady } from "../../ui/steady.js";
import { createTable, holdGame, openGame, startGame, whyNotButton } from "../shared/one-player-game.js";
import { askForGuess, createProposal } from "./next-guess.js";
import { createMender } from "./send-corrections.js";

/** @import { Clue, Game, Score } from "../../api/types" */

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const { game: opened, presets } = await openGame(route, {
    guesser: "server",
    rules: recallEntry("rules", "solve") ?? {},
  });
  const { rules } = opened;

  const held = holdGame(opened, route.signal, show);
  const mender = createMender(held, { onChange: drawPanel, askGuess });
  const pad = h("div");
  const proposal = createProposal(opened, route.signal, drawPad);
  const board = createBoard(rules, { onCorrect: openCorrection });
  const panel = h("div", { class: "controls" });
  const intro = h("p", { class: "intro" }, t.solve.intro);
  const takeBack = () => attempt(() => held.change(undo));
  const undoButton = button(t.solve.undo, takeBack, { kind: "quiet", icon: "undo", commits: true });
  const whyNot = whyNotButton(held.current);
  const question = h(
    "div",
    { class: "stack" },
    intro,
    proposal.element,
    h("h2", { class: "question", tabindex: -1 }, t.solve.ask),
    pad,
    actions(opened.help && undoButton, proposal.otherButton, opened.help && whyNot),
  );
  const openSetup = () => withPart(import("./new-game-dialog.js"), (part) => part.openSolveSetup(presets, opened));
  const table = createTable(opened, {
    title: titleOf(presets, rules),
    action: button(t.game.newGame, openSetup, { icon: "plus" }),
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
    undoButton.disabled = whyNot.hidden = game.turns.length === 0;
    drawPanel();
  }

  /** @param {string} guess */
  function drawPad(guess) {
    // Only the tiles of marks depend on the guess. Keys that count stay, and keep the focus.
    if (pad.hasChildNodes() && rules.feedback !== "marks") return;
    const onScore = (/** @type {Score} */ score) => answer({ guess: proposal.guess(), score });
    fill(pad, scorePad(rules, { guess, score: allMisses(rules) }, onScore));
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
    askForGuess(held.current(), route.signal, t.solve.changeGuessOf(number), onGuess);
  }

  /** @type {(number: number, guess: string) => void} */
  function openCorrection(number, guess) {
    /** @param {{ guess: string } | { score: Score }} part */
    function correct(part) {
      closeDialog();
      mender.mend(held.current().turns.map((turn, index) => (index + 1 === number ? { ...turn, ...part } : turn)));
    }
    const score = held.current().turns[number - 1]?.score ?? allMisses(rules);
    const retype = () => askGuess(number, (code) => correct({ guess: code }));
    openDialog(
      t.solve.correct(number),
      h(
        "div",
        { class: "actions spread" },
        rules.feedback !== "marks" && tiles(rules, guess),
        opened.help && button(t.solve.changeGuess, retype, { kind: "quiet", icon: "edit" }),
      ),
      scorePad(rules, { guess, score }, (changed) => correct({ score: changed })),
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
