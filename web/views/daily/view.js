/** @file Today's game, which this browser deals only once. Its address holds no id, so it can be shared. */

import { createGame, deleteGame, readGame } from "../../api/games.js";
import { nullOn } from "../../api/http.js";
import { listPresets } from "../../api/solver.js";
import { hasWords } from "../../lib/codes.js";
import { claimDaily, dailyLimit, dailyOf, dayInPlay, today } from "../../lib/dailies.js";
import { h } from "../../lib/dom.js";
import { noteGame, noteGone } from "../../lib/journal.js";
import { hashOf, NEW, settle } from "../../lib/route.js";
import { rulesFromQuery, variantOf } from "../../lib/rules.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { linkButton } from "../../ui/controls.js";
import { dailyRecord } from "../../ui/daily-figures.js";
import { heading, outcome } from "../../ui/layout.js";
import { presetOf } from "../../ui/rules-text.js";
import { playTable } from "../play/guessing-board.js";

/**
 * @import { Preset, Rules } from "../../api/types"
 * @import { Daily } from "../../lib/dailies.js"
 */

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const { id, query, signal } = route;
  const [presets] = await Promise.all([listPresets(), noteInheritedGame()]);
  const rules = dailyRules(presets, query);
  const variant = variantOf(rules);
  const day = id === NEW ? today() : dayInPlay(variant);

  const dealt = dailyOf(day, variant);
  let game = dealt && (await readGame(dealt.id).catch(nullOn("not_found")));
  if (dealt && !game) noteGone(dealt.id);
  if (dealt && !game && dealt.status !== "playing") return keptResult(dealt, variant);
  // Hard mode has the same secret, and so the same one attempt. It can be chosen until that has begun.
  const isUnbegun = game?.status === "playing" && game.turns.length === 0 && game.hints_used === 0;
  if (game && isUnbegun && query.has("hard_mode") && game.rules.hard_mode !== rules.hard_mode) {
    // Or another tab could go on with it.
    await deleteGame(game);
    noteGone(game.id);
    game = null;
  }
  if (!game) claimDaily((game = await createGame({ rules, daily: today() })));
  rememberEntry("rules", `daily ${variant}`, rules);
  settle(route, hashOf("daily", "", variant));
  return playTable(game, presets, signal);
}

/**
 * A day has the same secret under every feedback, so a daily has only its preset's. Hard mode stays as it was last
 * chosen, until a link names another or "off".
 * @type {(presets: Preset[], query: URLSearchParams) => Rules}
 */
function dailyRules(presets, query) {
  const linked = rulesFromQuery(query);
  const feedback = presetOf(presets, linked)?.rules.feedback ?? (hasWords(linked) ? "marks" : "counts");
  const variant = variantOf({ ...linked, feedback });
  const wanted = query.get("hard_mode") ?? recallEntry("rules", `daily ${variant}`)?.hard_mode;
  const hardMode = wanted === "strict" || (wanted === "hints" && feedback === "marks") ? wanted : null;
  return { ...linked, feedback, hard_mode: hardMode, max_guesses: dailyLimit(variant) };
}

/** The game last played may be today's daily, and be from before there was a journal. */
async function noteInheritedGame() {
  const id = recallEntry("latest", "play");
  const game = id && !recallEntry("journal", id) && (await readGame(id).catch(nullOn("not_found")));
  if (game) noteGame(game);
}

/**
 * A result outlasts its game on the server.
 * @type {(daily: Daily, variant: string) => HTMLElement}
 */
const keptResult = ({ status, turns }, variant) =>
  h(
    "div",
    { class: "stack narrow" },
    heading(new URLSearchParams(variant).has("words") ? t.daily.word.title : t.daily.title, t.daily.tomorrow),
    outcome(
      status === "solved",
      status === "solved" ? t.play.solved(turns) : t.daily.missed,
      dailyRecord(variant),
      linkButton(t.daily.practise, hashOf("play", NEW, variant && `${variant}&max_guesses=${dailyLimit(variant)}`), {
        kind: "primary",
      }),
    ),
  );
