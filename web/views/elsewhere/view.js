/**
 * @file "I played it elsewhere": the player enters a game's guesses, and their scores or its answer, and gets advice
 * or a review. No game is made on the server. The address holds the turns, which may contradict each other for now.
 */

import { checkGuess, listPresets, scoreGuess, understandTurns } from "../../api/solver.js";
import { joinCode, readTyped } from "../../lib/codes.js";
import { fill, h } from "../../lib/dom.js";
import { positionFromQuery, positionQuery } from "../../lib/position.js";
import { BrokenLink, go, hashOf, settle } from "../../lib/route.js";
import { WORD_RULES } from "../../lib/rules.js";
import { marksOf, scoreOfMarks, scoreRows } from "../../lib/scores.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createComposer } from "../../ui/composer.js";
import { button, form, iconButton, submitButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { teach } from "../../ui/how-to-play.js";
import { card, heading } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { pegLegend, tiles } from "../../ui/pieces.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { summarise, titleOf } from "../../ui/rules-text.js";
import { allMisses, markPicker, scoreMenu } from "../../ui/score-pad.js";
import { steady } from "../../ui/steady.js";
import { blameTheLink } from "../shared/linked-turns.js";
import { createAnswerForm } from "./answer-form.js";
import { createCoach } from "./coach.js";
import { withRareWords } from "./rare-words.js";

/** @import { Clue, Preset, Rules, Score } from "../../api/types" */

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const presets = await listPresets();
  const resumed = recallEntry("latest", "elsewhere") ?? WORD_RULES;
  const query = String(route.query) ? route.query : new URLSearchParams(resumed);
  const { rules, turns: linked } = positionFromQuery(query);
  await understandTurns(rules, []).catch(blameTheLink);
  let turns = linked.map(({ guess, score }) => readTurn(rules, guess, score));

  const list = h("ol", { class: "board entered", "aria-label": t.board.turns });
  const composer = createComposer({
    rules,
    gameId: "elsewhere",
    signal: route.signal,
    label: t.elsewhere.guess,
    submitLabel: t.elsewhere.add,
    onSubmit: add,
  });
  const coach = createCoach(rules, () => turns, {
    board: list,
    givenAnswer: () => answer.secret(),
    onPick: composer.suggest,
  });
  const answer = createAnswerForm(
    withRareWords(rules),
    query.get("answer") ?? "",
    () => turns,
    (scored) => (scored ? draw(scored) : keep()),
  );

  /** Keeps the address, and the way back to it, up to date with the turns. */
  function keep() {
    const kept = `${positionQuery(rules, turns)}&${new URLSearchParams({ answer: answer.secret() })}`;
    settle(route, hashOf("elsewhere", "", kept));
    if (!route.signal.aborted) rememberEntry("latest", "elsewhere", kept);
  }

  /** @param {Clue[]} changed */
  function change(changed) {
    turns = changed;
    keep();
    composer.showMarks(turns);
    const isOver = turns.at(-1)?.score.bulls === rules.length || turns.length >= (rules.max_guesses ?? Infinity);
    composer.element.hidden = isOver;
    coach.forget(isOver);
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
    const secret = answer.secret();
    const score = secret
      ? await scoreGuess(withRareWords(rules), secret, guess)
      : await checkGuess(rules, guess).then(() => null);
    draw([...turns, { guess, score: score ?? allMisses(rules) }]);
    if (!score) composer.say(rules.feedback === "marks" ? t.solve.tapTiles : t.elsewhere.pickScore);
    if (composer.element.hidden) coach.focus();
  }

  /** @type {(turn: Clue, index: number) => HTMLElement} */
  function row(turn, index) {
    const name = t.solve.scoreOf(index + 1);
    /** @param {Score} score */
    function onScore(score) {
      answer.clear();
      change(turns.with(index, { guess: turn.guess, score }));
    }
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
      card(list, composer.element, answer.element),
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
    // With no query at all, the view would resume the game before.
    if (fields.element.isConnected) go(hashOf("elsewhere", "", `${positionQuery(rules, [])}&answer=`));
  }
  openDialog(
    t.game.newGame,
    form("stack", () => attempt(start), fields.element, submitButton(t.game.start)),
  );
}
