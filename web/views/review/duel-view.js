/** @file The review of a duel: both sides' guesses, the player's own first. */

import { readDuelReview } from "../../api/duels.js";
import { listPresets } from "../../api/solver.js";
import { h } from "../../lib/dom.js";
import { hashOf } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { teach } from "../../ui/how-to-play.js";
import { heading } from "../../ui/layout.js";
import { titleOf } from "../../ui/rules-text.js";
import { nameOf } from "../duel/one-side.js";
import { readFromSeat } from "../shared/duel-news.js";
import { reviewSheet } from "./graded-turns.js";

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const { id } = route;
  const [duel, { sides }, presets] = await Promise.all([readFromSeat(id), readDuelReview(id), listPresets()]);

  /** @param {number} side */
  async function column(side) {
    const [name, turns] = [nameOf(duel, side, duel.you), sides[side]?.turns ?? []];
    const sheet = turns.length > 0 && (await reviewSheet(route, duel.rules, turns));
    return h(
      "section",
      { class: "card stack", "aria-label": name },
      h("h2", {}, h("bdi", {}, name)),
      sheet ? [...sheet.summary, sheet.list, sheet.help] : t.review.empty,
    );
  }

  const back = linkButton(t.review.back, hashOf("duel", id), { icon: "left" });
  const near = duel.you ?? 0;
  return teach(
    duel.rules,
    h(
      "div",
      { class: "review" },
      heading(t.review.title, titleOf(presets, duel.rules), back),
      await Promise.all([near, 1 - near].map(column)),
    ),
  );
}
