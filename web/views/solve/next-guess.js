/** @file The guess that the next score is for: the server's advice, or one that the player made elsewhere. */

import { nullOn } from "../../api/http.js";
import { scoreGuess } from "../../api/solver.js";
import { randomSecret } from "../../lib/codes.js";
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
 */
export function createProposal(game, signal) {
  const { id, rules } = game;
  let guess = "";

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
    fill(
      shown,
      h("span", {}, guess === advice ? t.solve.myGuess : t.solve.yourGuess),
      set(tiles(rules, guess, "large"), { "aria-hidden": true }),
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
export function askForGuess({ id, rules }, signal, title, onGuess) {
  const composer = createComposer({ rules, gameId: id, signal, submitLabel: t.solve.use, onSubmit });

  /** @param {string} code */
  async function onSubmit(code) {
    // Scoring it asks whether it is legal. A private server will say so when its real score comes.
    await scoreGuess(rules, randomSecret(rules), code).catch(nullOn("invalid_api_key"));
    if (!composer.element.isConnected) return;
    composer.clear();
    closeDialog();
    onGuess(code);
  }
  openDialog(title, h("p", { class: "muted" }, t.solve.otherHelp), composer.element);
}
