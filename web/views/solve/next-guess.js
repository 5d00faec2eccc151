/** @file The guess that the next score is for: the server's advice, or one that the player made elsewhere. */

import { nullOn } from "../../api/http.js";
import { checkGuess } from "../../api/solver.js";
import { fill, h, set } from "../../lib/dom.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createComposer } from "../../ui/composer.js";
import { button } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { isFocusLost } from "../../ui/layout.js";
import { withdrawRetry } from "../../ui/notices.js";
import { spell, tiles } from "../../ui/pieces.js";
import { steady } from "../../ui/steady.js";

/** @import { Game } from "../../api/types" */

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {(guess: string) => void} onChange hears of each new guess or turn
 */
export function createProposal(game, signal, onChange) {
  const { id, rules } = game;
  let [guess, drawn] = ["", ""];

  const shown = h("div", { role: "status" });
  const back = h("div");
  const limit = h("small");
  const element = h("div", { class: "proposal" }, shown, limit, back);
  const otherButton = button(t.solve.other, () => askForGuess(game, signal, t.solve.other, play), {
    kind: "quiet",
    icon: "edit",
  });

  function draw() {
    const advice = game.next_guess ?? "";
    guess = recallEntry("played", id)?.guess ?? advice;
    if (drawn !== (drawn = `${game.turns.length} ${guess}`)) onChange(guess);
    fill(
      shown,
      h("span", {}, guess === advice ? t.solve.myGuess : t.solve.yourGuess),
      // Marks are given on tiles of their own.
      rules.feedback !== "marks" && set(tiles(rules, guess, "large"), { "aria-hidden": true }),
      h("span", { class: "unseen" }, spell(rules, guess)),
    );
    fill(limit, game.guesses_left !== null && t.game.guessesLeft(game.guesses_left));
    fill(
      back,
      guess !== advice && button(t.solve.useAdvice(advice), () => play(null), { kind: "quiet", icon: "undo" }),
    );
  }

  /** @param {string | null} code none for the server's advice */
  function play(code) {
    rememberEntry("played", id, code === null ? undefined : { turn: game.turns.length, guess: code });
    draw();
    withdrawRetry();
    steady();
    if (isFocusLost()) otherButton.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  return {
    element,
    otherButton,
    play,
    guess: () => guess,

    /** @param {Game} current */
    show(current) {
      game = current;
      // A turn that is taken back leaves its guess, to be scored again.
      const turn = game.turns.length;
      const undone = recallEntry("guesses", id)?.[turn];
      if (undone || recallEntry("played", id)?.turn !== turn)
        rememberEntry("played", id, undone ? { turn, guess: undone } : undefined);
      rememberEntry(
        "guesses",
        id,
        game.turns.map((each) => each.guess),
      );
      draw();
    },
  };
}

/**
 * Opens a dialog that takes a legal guess.
 * @type {(game: Game, signal: AbortSignal, title: string, onGuess: (code: string) => void) => void}
 */
export function askForGuess({ id, rules, turns }, signal, title, onGuess) {
  const composer = createComposer({ rules, gameId: id, signal, submitLabel: t.solve.use, onSubmit });
  composer.showMarks(turns);

  /** @param {string} code */
  async function onSubmit(code) {
    // A private server will say whether it is legal when its score comes.
    await checkGuess(rules, code).catch(nullOn("invalid_api_key"));
    if (!composer.element.isConnected) return;
    composer.clear();
    closeDialog();
    onGuess(code);
  }
  openDialog(title, h("p", { class: "muted" }, t.solve.otherHelp), composer.element);
}
