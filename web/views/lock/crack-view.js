/** @file Crack the lock: clues that exactly one code fits. The address holds the puzzle's seed. */

import { makePuzzle, scoreGuess } from "../../api/solver.js";
import { fill, h, svg } from "../../lib/dom.js";
import { randomHex } from "../../lib/random.js";
import { BrokenLink, go, hashOf, NEW, settle } from "../../lib/route.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { dimTiles, flagRows } from "../../ui/board.js";
import { createComposer } from "../../ui/composer.js";
import { actions, button, choice, linkButton } from "../../ui/controls.js";
import { giveUpButton, openDialog } from "../../ui/dialog.js";
import { teach } from "../../ui/how-to-play.js";
import { card, focusOn, heading, outcome } from "../../ui/layout.js";
import { tiles } from "../../ui/pieces.js";
import { shareLinkButton } from "../../ui/share.js";
import { clueList } from "./clue-list.js";

const LENGTHS = [3, 4, 5];

/** A puzzle's id is its length and a seed. Any seed makes a lock, so only its shape shows one that was cut short. */
const PUZZLE_ID = /^[345]-[0-9a-f]{8}$/;

/** @param {number} length */
const newId = (length) => `${length}-${randomHex(4)}`;

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  if (route.id && route.id !== NEW && !PUZZLE_ID.test(route.id)) throw new BrokenLink();
  const wanted = route.id || (recallEntry("latest", "lock") ?? NEW);
  const id = PUZZLE_ID.test(wanted) ? wanted : newId(3);
  const puzzle = await makePuzzle(parseInt(id), id);
  const { rules, solution } = puzzle;
  rememberEntry("latest", "lock", id);
  settle(route, hashOf("lock", id));

  const clues = clueList(rules, puzzle.clues);
  const padlock = drawPadlock();
  const composer = createComposer({
    rules,
    gameId: id,
    signal: route.signal,
    label: t.lock.code,
    submitLabel: t.lock.submit,
    onSubmit: async (code) => (code === solution ? open("cracked") : check(code)),
    onCross: () => dimTiles(clues, composer.crossed),
  });
  const share = shareLinkButton(t.lock.share, () => hashOf("lock", id));
  const reveal = giveUpButton(() => open("revealed"), t.lock.reveal);
  const controls = h("div", { class: "stack tight controls" }, composer.element, actions(share, reveal));
  const another = (length = rules.length) => go(hashOf("lock", newId(length)));

  /** @param {string} code */
  async function check(code) {
    const scores = await Promise.all(puzzle.clues.map((clue) => scoreGuess(rules, code, clue.guess)));
    const broken = puzzle.clues.flatMap((clue, index) => (clue.score.text === scores[index]?.text ? [] : index + 1));
    if (broken.length === 0) return open("cracked");
    flagRows(clues, broken);
    composer.refuse(t.lock.broken(code, broken));
  }

  /** @param {"cracked" | "revealed"} how */
  function open(how) {
    rememberEntry("locks", id, how);
    flagRows(clues, []);
    padlock.classList.add("open");
    const next = actions(
      button(t.lock.another, () => another(), { kind: "primary", commits: true }),
      share,
    );
    focusOn(fill(controls, outcome(how === "cracked", t.lock[how], tiles(rules, solution, "large"), next)));
  }

  dimTiles(clues, composer.crossed);
  const ended = recallEntry("locks", id);
  if (ended) open(ended);

  const sizes = LENGTHS.map((value) => ({ value, label: t.lock.digits(value) }));
  const resize = () => {
    const size = choice(t.lock.size, sizes, rules.length);
    openDialog(
      t.lock.another,
      size.element,
      button(t.game.start, () => another(size.value), { kind: "primary" }),
    );
  };
  return teach(
    rules,
    h(
      "div",
      { class: "lock" },
      heading(t.lock.title, t.lock.intro, button(t.lock.another, resize, { icon: "plus" })),
      card(
        h("h2", {}, t.lock.clues),
        clues,
        actions(linkButton(t.clues.title, hashOf("clues"), { kind: "quiet", icon: "edit" })),
      ),
      card(padlock, controls),
    ),
  );
}

const drawPadlock = () =>
  svg(
    "svg",
    { class: "padlock", viewBox: "0 0 100 112", "aria-hidden": true },
    svg("path", { class: "shackle", d: "M30 72V38a20 20 0 0 1 40 0v18" }),
    svg("rect", { x: 14, y: 54, width: 72, height: 56, rx: 13 }),
    svg("path", { class: "keyhole", d: "M46 83a8 8 0 1 1 8 0l2 13H44z" }),
  );
