/** @file "You guess": the player holds the secret, or relays a game played elsewhere. */

import { correctScore, sendScore, undo } from "../api/games.js";
import { isProblem } from "../api/http.js";
import { joinCode } from "../lib/codes.js";
import { fill, h, set } from "../lib/dom.js";
import { hashOf } from "../lib/route.js";
import { recallEntry } from "../lib/storage.js";
import { t } from "../text/index.js";
import { createBoard, flagRows } from "../ui/board.js";
import { createComposer } from "../ui/composer.js";
import { actions, button, choice, form, linkButton, submitButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { card, focusOn, heading, outcome } from "../ui/layout.js";
import { spell, tiles } from "../ui/pieces.js";
import { rulesFields, summarise, titleOf } from "../ui/rules-fields.js";
import { scorePad } from "../ui/score-pad.js";
import { contradiction } from "./contradiction.js";
import { createPasture, holdGame, openGame, startGame } from "./solo.js";

/** @import { Game, Preset, Score, Strategy, Suspect } from "../api/types" */

/** @type {import("../lib/route.js").View} */
export async function solveView(route) {
  const { game: opened, presets } = await openGame(route, {
    guesser: "server",
    rules: recallEntry("rules", "solve") ?? {},
  });
  const { rules } = opened;
  /** The guess that the next score is for. */
  let guess = "";

  const held = holdGame(opened, show);
  const board = createBoard(rules, { onCorrect: openCorrection });
  const pasture = createPasture(opened, (code) => held.current().status === "playing" && ask(code));
  const panel = h("div", { class: "controls" });
  const intro = h("p", { class: "intro" }, t.solve.intro);
  const proposal = h("div", { class: "proposal", role: "status" });
  const undoButton = button(t.solve.undo, () => held.change(undo), { kind: "quiet", icon: "undo" });
  const question = h(
    "div",
    { class: "stack" },
    intro,
    proposal,
    h("h2", { class: "question", tabindex: -1 }, t.solve.ask),
    scorePad(rules.length, (score) => answer(guess, score)),
    actions(opened.help && undoButton, button(t.solve.other, openOtherGuess, { kind: "quiet", icon: "edit" })),
  );

  /** @param {Game} game */
  function show(game) {
    board.show(game.turns);
    pasture.show(game);
    set(intro, { hidden: game.turns.length > 0 });
    set(undoButton, { disabled: game.turns.length === 0 });
    if (game.status === "playing") ask(game.next_guess ?? "");
    else present(ending(game, game.status, () => held.change(undo)));
  }

  /** @type {(content: HTMLElement, suspects?: Suspect[]) => void} */
  function present(content, suspects = []) {
    flagRows(
      board.element,
      suspects.map((suspect) => suspect.turn),
    );
    if (content.parentNode !== panel) focusOn(fill(panel, content));
    else panel.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} code */
  function ask(code) {
    guess = code;
    const label = code === held.current().next_guess ? t.solve.myGuess : t.solve.yourGuess;
    const shown = set(tiles(rules, code, "large"), { "aria-hidden": true });
    fill(proposal, h("span", {}, label), shown, h("span", { class: "unseen" }, spell(rules, code)));
    present(question);
  }

  /**
   * Sends a score, after `mend` has corrected an earlier one, if it is given.
   * @type {(code: string, score: Score, mend?: (game: Game) => Promise<Game>) => void}
   */
  function answer(code, score, mend) {
    /** @type {Game | undefined} */
    let mended;
    held.change(async (game) => {
      mended ??= mend ? await mend(game) : game;
      if (mended.status !== "playing") return mended;
      try {
        return await sendScore(mended, code, score.text);
      } catch (error) {
        if (!isProblem(error, "inconsistent_scores") || mend) throw error;
        offerFixes(game, code, score, error.problem.suspects ?? []);
        return null;
      }
    });
  }

  /** @type {(game: Game, code: string, score: Score, suspects: Suspect[]) => void} */
  function offerFixes({ turns }, code, score, suspects) {
    /** @type {(turn: number, right: Score) => void} */
    const onFix = (turn, right) =>
      turn > turns.length ? answer(code, right) : answer(code, score, (game) => correctScore(game, turn, right.text));
    const given = [...turns.map((turn) => turn.score), score];
    present(contradiction({ rules, given, suspects, onFix, onBack: () => ask(code) }), suspects);
  }

  /** @type {(turn: number, code: string) => void} */
  function openCorrection(turn, code) {
    /** @param {Score} score */
    const correct = (score) =>
      held.change(async (game) => {
        const corrected = await correctScore(game, turn, score.text);
        closeDialog();
        return corrected;
      });
    openDialog(t.solve.correct(turn), tiles(rules, code), scorePad(rules.length, correct));
  }

  function openOtherGuess() {
    const composer = createComposer({
      rules,
      gameId: opened.id,
      signal: route.signal,
      submitLabel: t.solve.use,
      onSubmit(symbols) {
        closeDialog();
        ask(joinCode(rules, symbols));
      },
    });
    openDialog(t.solve.other, h("p", { class: "muted" }, t.solve.otherHelp), composer.element);
  }

  show(opened);
  const newGame = button(t.game.newGame, () => openSetup(presets, opened), { icon: "plus" });
  return h(
    "div",
    { class: "table" },
    heading(titleOf(presets, rules), summarise(rules), newGame),
    pasture.element,
    card(board.element, panel),
    pasture.legend,
  );
}

/** @type {(game: Game, status: Exclude<Game["status"], "playing">, onUndo: () => void) => HTMLElement} */
function ending({ id, rules, strategy, turns, help }, status, onUndo) {
  return outcome(
    status === "solved",
    status === "solved" ? t.solve.solved(turns.length) : t.solve[status],
    actions(
      button(t.game.playAgain, () => startGame({ guesser: "server", rules, strategy }), { kind: "primary" }),
      linkButton(t.game.review, hashOf("review", id), { icon: "chart" }),
      help && status !== "resigned" && button(t.solve.undo, onUndo, { icon: "undo" }),
    ),
  );
}

/** @type {(presets: Preset[], current: Game) => void} */
function openSetup(presets, current) {
  const rules = rulesFields(presets, current.rules);
  const names = /** @type {[Strategy, string][]} */ (Object.entries(t.rules.strategies));
  const options = names.map(([value, label]) => ({ value, label }));
  const strategy = choice(t.rules.strategy, options, current.strategy);
  const start = () => startGame({ guesser: "server", rules: rules.read(), strategy: strategy.value });
  openDialog(t.game.newGame, form("stack", start, rules.element, strategy.element, submitButton(t.game.start)));
}
