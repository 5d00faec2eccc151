/** @file The review of a game for one player. */

import { readGame, readReview } from "../../api/games.js";
import { listPresets } from "../../api/solver.js";
import { h } from "../../lib/dom.js";
import { sectionOf } from "../../lib/journal.js";
import { hashOf } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { actions, linkButton } from "../../ui/controls.js";
import { teach } from "../../ui/how-to-play.js";
import { card, heading } from "../../ui/layout.js";
import { titleOf } from "../../ui/rules-text.js";
import { shareResultButton } from "../../ui/share.js";
import { reviewSheet } from "./graded-turns.js";

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const { id } = route;
  const [game, { turns }, presets] = await Promise.all([readGame(id), readReview(id), listPresets()]);
  const title = titleOf(presets, game.rules);
  const back = game.room ? hashOf("race", game.room.id) : hashOf(sectionOf(game), id);
  const top = heading(t.review.title, title, linkButton(t.review.back, back, { icon: "left" }));
  if (turns.length === 0) return h("div", { class: "stack" }, top, card(t.review.empty));

  const { summary, list, help } = await reviewSheet(route, game.rules, turns, game.source === "adversary");
  const overview = card(summary, actions(shareResultButton(game, title)));
  return teach(game.rules, h("div", { class: "review" }, top, overview, card(list, help)));
}
