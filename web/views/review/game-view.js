/** @file The review of a game for one player: one on the server, or else the turns in the address. */

import { readGame, readReview } from "../../api/games.js";
import { listPresets, reviewTurns } from "../../api/solver.js";
import { countSecrets } from "../../lib/codes.js";
import { h } from "../../lib/dom.js";
import { sectionOf } from "../../lib/journal.js";
import { positionFromQuery, positionQuery } from "../../lib/position.js";
import { BrokenLink, hashOf } from "../../lib/route.js";
import { ANY_WORD, COMMON_WORDS } from "../../lib/rules.js";
import { t } from "../../text/index.js";
import { actions, linkButton } from "../../ui/controls.js";
import { teach } from "../../ui/how-to-play.js";
import { card, heading } from "../../ui/layout.js";
import { titleOf } from "../../ui/rules-text.js";
import { shareLinkButton, shareResultButton } from "../../ui/share.js";
import { blameTheLink } from "../shared/linked-turns.js";
import { reviewSheet } from "./graded-turns.js";

const QUICK_MS = 250;

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const { id } = route;
  if (!id) return reviewOfLink(route);
  const [game, { turns }, presets] = await Promise.all([readGame(id), readReview(id), listPresets()]);
  const title = titleOf(presets, game.rules);
  const back = game.room ? hashOf("race", game.room.id) : hashOf(sectionOf(game), id);
  const top = heading(t.review.title, title, linkButton(t.review.back, back, { icon: "left" }));
  if (turns.length === 0) return h("div", { class: "stack" }, top, card(t.review.empty));

  const { summary, list, help } = await reviewSheet(route, game.rules, turns, game.source === "adversary");
  const overview = card(summary, actions(shareResultButton(game, title)));
  return teach(game.rules, h("div", { class: "review" }, top, overview, card(list, help)));
}

/** @type {import("../../lib/route.js").View} */
async function reviewOfLink(route) {
  const presets = await listPresets();
  const { rules, turns: typed } = positionFromQuery(route.query);
  if (typed.length === 0) throw new BrokenLink();
  const turns = await reviewTurns(rules, typed, QUICK_MS).catch(blameTheLink);
  const isRare = rules.words === ANY_WORD;
  const played = isRare ? { ...rules, words: COMMON_WORDS, words_digest: null } : rules;
  const back = linkButton(t.review.back, hashOf("elsewhere", "", positionQuery(played, turns)), { icon: "left" });
  const { summary, list, help } = await reviewSheet(route, rules, turns);
  const note = isRare && h("p", { class: "muted" }, t.elsewhere.rare(countSecrets(rules)));
  const overview = card(summary, note, actions(shareLinkButton(t.analysis.share, () => location.hash)));
  const top = heading(t.review.title, titleOf(presets, rules), back);
  return teach(rules, h("div", { class: "review" }, top, overview, card(list, help)));
}
