/** @file The analysis board: a line of turns, and the best guesses at one point of it. */

import { isProblem } from "../../api/http.js";
import { checkGuess, findSecrets, listPresets, understandTurns } from "../../api/solver.js";
import { countSecrets } from "../../lib/codes.js";
import { fill, h } from "../../lib/dom.js";
import { positionFromQuery, positionHash } from "../../lib/position.js";
import { goInstead, hashOf, settle } from "../../lib/route.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { createComposer } from "../../ui/composer.js";
import { actions, button, linkButton } from "../../ui/controls.js";
import { createHerd } from "../../ui/herd.js";
import { teach } from "../../ui/how-to-play.js";
import { card, heading, outcome } from "../../ui/layout.js";
import { notify } from "../../ui/notices.js";
import { scoredTiles } from "../../ui/pieces.js";
import { describe } from "../../ui/problems.js";
import { possibleGrid } from "../../ui/reasons.js";
import { summarise, titleOf } from "../../ui/rules-text.js";
import { shareLinkButton } from "../../ui/share.js";
import { blameTheLink } from "../shared/linked-turns.js";
import { createRanking } from "./best-guesses.js";
import { openPositionSetup } from "./position-dialog.js";

/** @import { Clue, ReviewedTurn, Rules } from "../../api/types" */

const MOST_LISTED = 24;

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  // Like the other sections, this one resumes where it was left.
  const query = route.id || String(route.query) ? route.query : new URLSearchParams(recallEntry("latest", "analysis"));
  const presets = await listPresets();
  const { rules, turns: typed, at, tried: linked } = positionFromQuery(query);
  const line = await understandTurns(rules, typed).catch(blameTheLink);
  const turns = line.slice(0, at).map(({ guess, score }) => ({ guess, score }));

  let tried = linked ? await checkTried(rules, linked, route.signal) : undefined;

  /** The player's own guess goes along the line with them, and is rated at each point. */
  const stepTo = (/** @type {number} */ count) => positionHash(rules, line, count, tried);
  const steps = h("ol", { class: "turns", "aria-label": t.board.turns });

  function keepPlace() {
    fill(steps, lineRows(rules, line, at, stepTo));
    settle(route, stepTo(at));
    if (!route.signal.aborted) rememberEntry("latest", "analysis", stepTo(at).split("?")[1]);
  }
  keepPlace();
  stepByArrowKeys(route.signal, (step) => line[at + Math.min(step, 0)] && goInstead(stepTo(at + step)));

  const isSolved = turns.at(-1)?.score.bulls === rules.length;
  const isOver = isSolved || at >= (rules.max_guesses ?? Infinity);
  const secrets = line[0]?.remaining_before ?? countSecrets(rules);
  const fitting = !isSolved && (at > 0 || secrets <= MOST_LISTED) && (await findSecrets(rules, turns, MOST_LISTED));
  const listed = fitting && fitting.remaining <= MOST_LISTED ? fitting.candidates : [];

  /** @type {(turn: Clue) => string} */
  const onward = (turn) => {
    const isOnLine = turn.guess === line[at]?.guess && turn.score.text === line[at]?.score.text;
    return isOnLine ? stepTo(at + 1) : positionHash(rules, [...turns, turn]);
  };
  const ranking = isOver
    ? null
    : createRanking({ rules, turns, played: line[at], tried, onward, signal: route.signal });
  const composer =
    ranking &&
    createComposer({
      rules,
      gameId: "analysis",
      signal: route.signal,
      label: t.analysis.tryGuess,
      submitLabel: t.analysis.rate,
      async onSubmit(code) {
        tried = await ranking.rate(code);
        keepPlace();
        if (composer?.code() === code) composer.clear();
      },
    });

  composer?.showMarks(turns);

  const herd = createHerd(secrets);
  herd.show(line.slice(0, at));
  const pick = (/** @type {string} */ code) =>
    h("li", {}, composer ? h("button", { type: "button", onclick: () => composer.suggest(code) }, code) : code);
  const setUp = button(t.analysis.setUp, () => openPositionSetup(presets, rules, line, at), { icon: "edit" });
  const limit = rules.max_guesses !== null && t.game.guessesLeft(Math.max(rules.max_guesses - at, 0));
  return teach(
    rules,
    h(
      "div",
      { class: "analysis" },
      heading(
        t.shell.sections.analysis,
        [titleOf(presets, rules), summarise(rules), limit].filter(Boolean).join(" · "),
        setUp,
      ),
      card(
        h("div", { class: "spread" }, herd.element, actions(shareLinkButton(t.analysis.share, () => location.hash))),
        listed.length > 0 && h("ul", { class: "codes" }, listed.map(pick)),
        line.length > 0 ? steps : h("p", { class: "muted" }, t.analysis.intro),
        fitting && possibleGrid(rules, fitting.possible),
        line.length === 0 && actions(linkButton(t.elsewhere.title, hashOf("elsewhere"), { icon: "edit" })),
      ),
      ranking?.element ?? outcome(isSolved, isSolved ? t.play.solved(at) : t.play.out_of_guesses),
      composer && h("div", { class: "card stack tight trial" }, h("h2", {}, t.analysis.tryGuess), composer.element),
    ),
  );
}

/** @type {(signal: AbortSignal, onStep: (step: number) => unknown) => void} */
function stepByArrowKeys(signal, onStep) {
  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey, ctrlKey, metaKey, isComposing }) {
    if (target instanceof HTMLInputElement && target.value !== "") return;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !(altKey || ctrlKey || metaKey || isComposing || document.querySelector("dialog"))) onStep(step);
  }
  addEventListener("keydown", onKey, { signal });
}

/**
 * A link's own guess comes last in it, and so is the first part to be cut. The position stands without it.
 * @type {(rules: Rules, tried: string, signal: AbortSignal) => Promise<string | undefined>}
 */
async function checkTried(rules, tried, signal) {
  try {
    await checkGuess(rules, tried);
    return tried;
  } catch (error) {
    if (!isProblem(error, "invalid_code")) throw error;
    if (!signal.aborted) notify(t.analysis.damagedGuess(tried, describe(error, rules)));
    return undefined;
  }
}

/**
 * Each row leads to the position after it.
 * @type {(rules: Rules, line: ReviewedTurn[], at: number, stepTo: (count: number) => string) => HTMLElement[]}
 */
function lineRows(rules, line, at, stepTo) {
  /** @type {(count: number, ...cells: HTMLElement[]) => HTMLElement} */
  const step = (count, ...cells) =>
    h(
      "li",
      { class: count > at && "later" },
      h("a", { class: "row", href: stepTo(count), "aria-current": count === at ? "step" : null }, cells),
    );
  const rows = line.map(({ guess, score, remaining }, index) =>
    step(
      index + 1,
      h("span", { class: "number" }, String(index + 1)),
      ...scoredTiles(rules, { guess, score }, "small"),
      h("span", { class: "left" }, t.board.left(remaining)),
    ),
  );
  const start = step(0, h("span", { class: "number" }), h("span", {}, t.review.start));
  return [start, ...rows];
}
