/** @file A finished race: who won, everyone's board, and the way to the next. */

import { nullOn } from "../../api/http.js";
import { directRoom, readRoom } from "../../api/rooms.js";
import { fill, h, set } from "../../lib/dom.js";
import { go, hashOf, markPlace, NEW } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { words } from "../../text/race.js";
import { createBoard } from "../../ui/board.js";
import { commitmentCheck } from "../../ui/commitment.js";
import { actions, button, linkButton, noticeSlot } from "../../ui/controls.js";
import { outcome } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { tiles } from "../../ui/pieces.js";
import { shareResultButton } from "../../ui/share.js";
import { markTitle } from "../../ui/title.js";
import { createUnsent } from "../shared/unsent-move.js";
import { entrance, isOpen } from "./joining.js";
import { addToTicket, keepHosting, noteNextRace, readOwnGame, ticketOf } from "./news.js";
import { createLanes, isOwnRow, nameOf } from "./standings.js";

/**
 * @import { Race } from "../../api/rooms.js"
 * @import { Game, Standing } from "../../api/types"
 */

/** @type {import("./view.js").Stage} */
export function stage({ race, game, title, connection, signal }) {
  const { rules, secret, started_at: hasRun } = race;
  const own = race.standings.find((row) => isOwnRow(row, game));
  const [lanes, next] = [createLanes(game, boardOf), createNext(race, game, signal)];
  const ending = outcome(
    own?.rank === 1,
    verdict(race, own),
    hasRun && race.finished_at === race.ends_at && h("p", {}, words.timeUp),
    !game && entrance(race),
    hasRun && secret && h("div", { class: "reveal" }, t.play.secretWas, tiles(rules, secret)),
    game && createUnsent(game, () => game.turns).element,
    next.news,
    actions(
      next.button,
      game?.turns[0] && [
        linkButton(t.game.review, hashOf("review", game.id), { icon: "chart" }),
        shareResultButton(game, title),
      ],
      linkButton(words.another, hashOf("race", NEW), { icon: "plus" }),
    ),
    noticeSlot(),
    connection,
    hasRun && commitmentCheck(race),
  );
  set(/** @type {HTMLElement} */ (ending.firstElementChild), { autofocus: true });
  if (hasRun) lanes.show(race);
  return {
    parts: [
      h("div", { class: "card stack tight banner" }, ending),
      h("div", { class: "across boards" }, lanes.element),
    ],
    show: next.show,
  };
}

/** @type {(race: Race, own: Standing | undefined) => string | HTMLElement} */
function verdict({ started_at, standings, players }, own) {
  const winners = standings.filter(({ rank }) => rank === 1).map(nameOf);
  if (!started_at) return words.calledOff;
  if (own?.rank) return own.rank === 1 ? t.duel.won : words.placed(own.rank, players);
  if (winners.length === 0) return words.nobody;
  // Each name is kept apart, so that its direction of writing is not the sentence's.
  const around = words.winners(winners.map(() => "\0")).split("\0");
  return h(
    "span",
    {},
    around.flatMap((text, at) => [text, winners[at] && h("bdi", {}, winners[at])]),
  );
}

/** @type {(row: Standing, race: Race) => HTMLElement} */
function boardOf({ turns }, { rules }) {
  const board = createBoard(rules);
  board.show(turns.map(({ guess, score }) => ({ guess: guess ?? "", score })));
  return board.element;
}

/**
 * The way to the next race. The host opens it, and a member joins it with one tap, so that nobody is waited for who
 * has left. A screen that only watches goes there by itself.
 *
 * @param {Race} race
 * @param {Game | null} game
 * @param {AbortSignal} signal
 */
function createNext(race, game, signal) {
  const { id } = race;
  const { token, player } = ticketOf(id);
  const news = h("p", { role: "status" });
  const onward = button("", () => attempt(proceed), { kind: "primary", commits: true });
  /** @type {string | null} the next race, once it is known to have gone on without the player */
  let missed = null;
  signal.addEventListener("abort", () => markTitle("race", false));

  async function proceed() {
    const isStillHere = markPlace();
    const isHeld = race.rematch && ticketOf(race.rematch).token;
    const hosting = token && !isHeld && (await directRoom(id, token, "rematch").catch(nullOn("game_over")));
    if (hosting) keepHosting(hosting, player);
    else await noteNextRace(race, await readOwnGame(id));
    const next = hosting ? hosting.room.id : race.rematch;
    if (next && game) addToTicket(next, { player: ticketOf(next).player ?? player });
    if (next && isStillHere()) go(hashOf("race", next));
  }

  /** @param {string} next */
  async function checkStillOpen(next) {
    if (isOpen(await readRoom(next)) || signal.aborted) return;
    missed = next;
    show(race);
  }

  /** @param {Race} current */
  function show(current) {
    const isNews = current.rematch !== race.rematch;
    race = current;
    const { rematch } = race;
    const isMember = game !== null && !token;
    const isAwaited = isMember && rematch !== null && rematch !== missed && !ticketOf(rematch).game;
    const ofNext = isAwaited ? words.nextIsOpen : rematch === missed ? words.nextIsMissed : "";
    const text = !isMember ? "" : rematch ? ofNext : words.hostMayRepeat;
    const label = !rematch ? words.again : isAwaited ? words.joinNext : words.toNext;
    if (news.textContent !== text) fill(news, text).classList.toggle("turn", isAwaited);
    if (onward.textContent !== label) fill(onward, label);
    onward.hidden = !rematch && !token;
    markTitle("race", isAwaited);
    if (isAwaited) checkStillOpen(rematch).catch(() => {});
    if (isNews && rematch && !game && !token) go(hashOf("race", rematch));
    else if (rematch && !ticketOf(rematch).invite && (game || token)) {
      readOwnGame(id)
        .then((own) => noteNextRace(race, own))
        .catch(() => {});
    }
  }
  return { news, button: onward, show };
}
