/** @file A race's standings, with a lane for each member, and the banner that sums them up. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../text/index.js";
import { words } from "../../text/race.js";
import { createClock } from "../../ui/clock.js";
import { announce } from "../../ui/notices.js";
import { pegs } from "../../ui/pieces.js";
import { isTimed } from "./news.js";

/**
 * @import { Race } from "../../api/rooms.js"
 * @import { Game, Standing } from "../../api/types"
 */

/** @type {(row: Standing, game: Game | null) => boolean} */
export const isOwnRow = (row, game) => row.joined_at === game?.room?.joined_at;

/** @param {Standing} row */
export const nameOf = (row) => row.player ?? words.nameless;

/**
 * As in "1:05.3".
 * @param {number} seconds
 */
const stopwatch = (seconds) =>
  `${Math.floor(seconds / 60)}:${(Math.floor((seconds % 60) * 10) / 10).toFixed(1).padStart(4, "0")}`;

/** @param {Standing} row */
export function progressOf({ status, guesses }) {
  if (status === "solved") return t.home.solved(guesses);
  return status === "playing" ? t.home.progress(guesses) : words.ends[status];
}

/** @type {(row: Standing, race: Race) => HTMLElement} */
const trailOf = ({ turns }, { rules }) =>
  h(
    "span",
    { class: "trail" },
    turns.map(({ score }) =>
      h("span", { role: "img", "aria-label": t.score.full(score) }, pegs(rules.length, score, rules)),
    ),
  );

/**
 * @param {Game | null} game the player's own
 * @param {typeof trailOf} [turnsOf] draws a member's turns: by default, only their scores
 */
export function createLanes(game, turnsOf = trailOf) {
  const list = h("ol", { class: "lanes", "aria-label": words.standings });
  const rest = h("p", { class: "muted" });
  /** @type {Map<string, { key: string, lane: HTMLElement, rank: number | null }>} */
  let drawn = new Map();

  /** @type {(row: Standing, race: Race) => HTMLElement} */
  const laneOf = (row, race) =>
    h(
      "li",
      { class: "lane", "data-status": row.status, "data-own": isOwnRow(row, game) },
      row.rank !== null && h("b", { class: "rank" }, h("span", { class: "unseen" }, words.rank), String(row.rank)),
      h("span", { class: "who" }, h("bdi", {}, nameOf(row)), isOwnRow(row, game) && h("i", {}, t.duel.you)),
      race.started_at && h("small", {}, progressOf(row), row.rank !== null && ` (${stopwatch(row.seconds ?? 0)})`),
      row.turns.length > 0 && turnsOf(row, race),
    );

  return {
    element: h("div", { class: "stack tight" }, list, rest),

    /**
     * Draws only the lanes that have changed, so that only those move.
     * @param {Race} race
     */
    show(race) {
      const before = drawn;
      drawn = new Map();
      for (const row of race.standings) {
        const [key, was] = [JSON.stringify(row), before.get(row.joined_at)];
        drawn.set(row.joined_at, was?.key === key ? was : { key, lane: laneOf(row, race), rank: row.rank });
        if (was?.rank === null && row.rank && !isOwnRow(row, game)) announce(`${nameOf(row)}: ${progressOf(row)}`);
      }
      for (const [member, { lane }] of before) if (drawn.get(member)?.lane !== lane) lane.remove();
      [...drawn.values()].forEach(({ lane }, place) => {
        if (list.children[place] !== lane) list.insertBefore(lane, list.children[place] ?? null);
      });
      fill(rest, race.players > drawn.size && words.others(race.players - drawn.size));
    },
  };
}

/**
 * How many are still playing, and for how long.
 * @param {AbortSignal} signal
 */
export function createTally(signal) {
  const count = h("p");
  const clock = createClock(signal);
  return {
    element: h("div", { class: "spread turn" }, count, clock.element),
    /** @param {Race} race */
    show(race) {
      fill(count, words.stillPlaying(race.playing, race.players));
      // There is one deadline, whatever the version.
      clock.adjust({ version: 0, seconds_left: isTimed(race) ? race.seconds_left : null });
    },
  };
}
