/**
 * @file "I played it elsewhere": the player enters a game's guesses, and their scores or its answer, and gets advice
 * or a review. No game is made on the server. The address holds the turns, which may contradict each other for now.
 */

import { isProblem } from "../../api/http.js";
import { checkGuess, listPresets, scoreGuess, scoreGuesses, understandTurns } from "../../api/solver.js";
import { joinCode, readTyped } from "../../lib/codes.js";
import { fill, h } from "../../lib/dom.js";
import { positionFromQuery, positionQuery } from "../../lib/position.js";
import { BrokenLink, go, hashOf, settle } from "../../lib/route.js";
import { WORD_GAME } from "../../lib/rules.js";
import { marksOf, scoreOfMarks, scoreRows } from "../../lib/scores.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createComposer } from "../../ui/composer.js";
import { button, field, form, iconButton, plainInput, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { teach } from "../../ui/how-to-play.js";
import { card, heading } from "../../ui/layout.js";
import { announce, attempt } from "../../ui/notices.js";
import { pegLegend, tiles } from "../../ui/pieces.js";
import { describe } from "../../ui/problems.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { summarise, titleOf } from "../../ui/rules-text.js";
import { allMisses, markPicker, scoreMenu } from "../../ui/score-pad.js";
import { steady } from "../../ui/steady.js";
import { blameTheLink } from "../shared/linked-turns.js";
import { createCoach } from "./coach.js";

/** @import { Clue, Preset, Rules, Score } from "../../api/types" */

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const presets = await listPresets();
  const resumed = recallEntry("latest", "elsewhere") ?? `${WORD_GAME}&max_guesses=6`;
  const query = String(route.query) ? route.query : new URLSearchParams(resumed);
  const { rules, turns: linked } = positionFromQuery(query);
  await understandTurns(rules, []).catch(blameTheLink);
  let turns = linked.map(({ guess, score }) => readTurn(rules, guess, score));
  /** Once it is given, it scores each new guess too. */
  let secret = query.get("answer") ?? "";

  const list = h("ol", { class: "board entered", "aria-label": t.board.turns });
  const composer = createComposer({
    rules,
    gameId: "elsewhere",
    signal: route.signal,
    label: t.elsewhere.guess,
    submitLabel: t.elsewhere.add,
    onSubmit: add,
  });
  const coach = createCoach(rules, () => turns, { board: list, onPick: composer.suggest });
  const answer = plainInput({ class: "code", required: true, value: secret });
  const answerMessage = h("p", { class: "refusal", role: "status" });
  answer.addEventListener("input", () => {
    secret = "";
    fill(answerMessage);
    keep();
  });

  /** Keeps the address, and the way back to it, up to date with the turns. */
  function keep() {
    const kept = positionQuery(rules, turns);
    // With no query at all, the page would resume what it had before.
    kept.set("answer", secret);
    if (!secret && [...kept].length > 1) kept.delete("answer");
    settle(route, hashOf("elsewhere", "", kept));
    if (!route.signal.aborted) rememberEntry("latest", "elsewhere", String(kept));
  }

  /** @param {Clue[]} changed */
  function change(changed) {
    turns = changed;
    keep();
    composer.showMarks(turns);
    composer.element.hidden = turns.at(-1)?.score.bulls === rules.length || turns.length === rules.max_guesses;
    coach.forget();
  }

  /** @param {Clue[]} changed */
  function draw(changed) {
    change(changed);
    fill(list, turns.map(row));
    composer.follow(
      turns.map(({ guess }) => guess),
      null,
    );
  }

  /** @param {string} guess */
  async function add(guess) {
    const score = secret ? await scoreGuess(rules, secret, guess) : await checkGuess(rules, guess).then(() => null);
    draw([...turns, { guess, score: score ?? allMisses(rules) }]);
    if (!score) composer.say(rules.feedback === "marks" ? t.solve.tapTiles : t.elsewhere.pickScore);
    if (composer.element.hidden) coach.focus();
  }

  async function fillIn() {
    const [typed, before] = [answer.value, turns];
    try {
      // With no guess yet, the answer itself is scored, to learn whether it is legal.
      const guesses = before.map(({ guess }) => guess);
      const scored = await scoreGuesses(rules, typed, guesses.length > 0 ? guesses : [typed]);
      if (answer.value !== typed || turns !== before) return;
      secret = typed;
      draw(scored.slice(0, before.length));
      announce(t.elsewhere.filled);
      if (before.length === 0) composer.say(t.elsewhere.filled);
    } catch (error) {
      if (!isProblem(error, "invalid_code")) throw error;
      fill(answerMessage, describe(error, rules));
    }
  }

  /** @type {(turn: Clue, index: number) => HTMLElement} */
  function row(turn, index) {
    const name = t.solve.scoreOf(index + 1);
    /** @param {Score} score */
    const onScore = (score) => change(turns.with(index, { guess: turn.guess, score }));
    function remove() {
      draw(turns.filter((_, other) => other !== index));
      steady();
      composer.focus();
    }
    const removal = iconButton("close", t.elsewhere.remove(index + 1), remove);
    removal.toggleAttribute("data-commits");
    return h(
      "li",
      { class: "row" },
      h("span", { class: "number" }, String(index + 1)),
      rules.feedback === "marks"
        ? markPicker(rules, turn, name, onScore)
        : [tiles(rules, turn.guess), scoreMenu(rules, turn.score, name, onScore)],
      removal,
    );
  }

  draw(turns);
  if (turns.length === 0) composer.say(t.elsewhere.intro);
  const answerForm = form(
    "inline",
    () => attempt(fillIn),
    field(t.elsewhere.answer, answer),
    h("button", { class: "button" }, t.elsewhere.fill),
  );
  return teach(
    rules,
    h(
      "div",
      { class: "elsewhere" },
      heading(
        t.elsewhere.title,
        `${titleOf(presets, rules)} · ${summarise(rules)}`,
        button(t.game.newGame, () => openSetup(presets, rules), { icon: "plus" }),
      ),
      card(
        list,
        h("p", { class: "unsent" }),
        h("div", { class: "controls" }, composer.element),
        answerForm,
        answerMessage,
      ),
      h("div", { class: "stack" }, coach.element, pegLegend(rules)),
    ),
  );
}

/**
 * A turn as this page writes it in a link. The server would refuse one whose score is still to be set.
 * @type {(rules: Rules, guess: string, text: string) => Clue}
 */
function readTurn(rules, guess, text) {
  const symbols = readTyped(rules, guess);
  const marks = marksOf({ bulls: 0, cows: 0, text }) ?? [];
  const scores = rules.feedback === "marks" ? [scoreOfMarks(marks)] : scoreRows(rules).flat();
  const score = scores.find((each) => each.text === text);
  const isWhole = symbols.length === rules.length && (rules.feedback !== "marks" || marks.length === rules.length);
  if (!score || !isWhole) throw new BrokenLink();
  return { guess: joinCode(rules, symbols), score };
}

/** @type {(presets: Preset[], current: Rules) => void} */
function openSetup(presets, current) {
  const fields = rulesFields(presets, current);
  async function start() {
    const rules = fields.read();
    await understandTurns(rules, []);
    rememberEntry("drafts", "elsewhere", undefined);
    if (fields.element.isConnected) go(hashOf("elsewhere", "", `${positionQuery(rules, [])}&answer=`));
  }
  openDialog(
    t.game.newGame,
    form("stack", () => attempt(start), fields.element, submitButton(t.game.start)),
  );
}
