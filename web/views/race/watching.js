/** @file A race in play, for whoever has no game in it. It is drawn to be read from across a room. */

import { h } from "../../lib/dom.js";
import { actions } from "../../ui/controls.js";
import { pegLegend } from "../../ui/pieces.js";
import { endButton } from "./host.js";
import { entrance } from "./joining.js";
import { createLanes, createTally } from "./standings.js";

/** @type {import("./view.js").Stage} */
export function stage({ race, connection, signal }) {
  const [tally, lanes] = [createTally(signal), createLanes(null)];
  return {
    parts: [
      h("div", { class: "card stack tight banner" }, tally.element, entrance(race), connection),
      h("div", { class: "across screen" }, lanes.element),
      h("div", { class: "across spread" }, pegLegend(race.rules), actions(endButton(race))),
    ],
    show(current) {
      tally.show(current);
      lanes.show(current);
    },
  };
}
