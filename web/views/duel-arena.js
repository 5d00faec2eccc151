/** @file A duel's two boards, kept up to date, for either side or for a spectator. */

import { followDuel, resignDuel, sendDuelGuess } from "../api/duels.js";
import { countSecrets } from "../lib/codes.js";
import { fill, h, times } from "../lib/dom.js";
import { hashOf, linkTo, NEW, redraw } from "../lib/route.js";
import { t } from "../text/index.js";
import { createBoard, dimTiles } from "../ui/board.js";
import { createClock } from "../ui/clock.js";
import { commitmentCheck } from "../ui/commitment.js";
import { createComposer } from "../ui/composer.js";
import { actions, linkButton } from "../ui/controls.js";
import { giveUpButton } from "../ui/dialog.js";
import { createHerd } from "../ui/herd.js";
import { focusOn, heading, outcome } from "../ui/layout.js";
import { attempt } from "../ui/notices.js";
import { pegLegend, tiles } from "../ui/pieces.js";
import { summarise } from "../ui/rules-fields.js";
import { shareBox } from "../ui/share.js";

/** @import { Duel, DuelSide, Rules } from "../api/types" */

/** @type {(duel: Duel, side: number) => DuelSide} */
const sideOf = (duel, side) => /** @type {DuelSide} */ (duel.sides[side]);

/**
 * @param {Duel} duel
 * @param {string} title
 * @param {{ token: string, invite: string | null } | undefined} seat none for a spectator
 * @param {AbortSignal} signal
 */
export function arena(duel, title, seat, signal) {
  // Events show what a spectator sees, so what only a seat sees is kept from the first reading.
  const { id, rules, you } = duel;
  const near = you ?? 0;
  const far = 1 - near;
  const ownSecret = sideOf(duel, near).secret;

  const nearSide = createSide(rules, you === null ? t.duel.player(near) : t.duel.you);
  const farSide = createSide(rules, you === null ? t.duel.player(far) : t.duel.them);
  const status = h("p", { role: "status" });
  const connection = h("p", { class: "refusal", role: "status" });
  const clock = createClock(signal);
  const banner = h("div", { class: "card stack tight banner" });
  const player = seat && createPlayer(seat.token);
  if (player) nearSide.element.append(player.element);
  /** @type {Duel["status"] | null} */
  let stage = null;

  /** @param {string} token */
  function createPlayer(token) {
    const composer = createComposer({
      rules,
      gameId: `${id}/${near}`,
      signal,
      onSubmit(guess) {
        const before = duel;
        attempt(async () => show(await sendDuelGuess(before, token, guess)));
      },
      onCross: () => dimTiles(nearSide.board, composer.crossed),
    });
    const giveUp = giveUpButton(() => attempt(async () => show(await resignDuel(id, token))));
    return { composer, element: h("div", { class: "stack tight controls" }, composer.element, actions(giveUp)) };
  }

  function drawBanner() {
    const link = seat?.invite && linkTo(hashOf("duel", id, { invite: seat.invite }));
    if (duel.status === "finished") return focusOn(fill(banner, ending(duel, you)));
    fill(
      banner,
      h("div", { class: "spread turn" }, status, clock.element),
      duel.status === "waiting" && link && [h("p", { class: "muted" }, t.duel.invite), shareBox(t.share.link, link)],
      connection,
    );
  }

  /** @param {Duel} next */
  function show(next) {
    // A move arrives twice, as an answer and as an event, and in either order.
    if (next.version < duel.version || stage === "finished") return;
    const isNews = stage === null || next.version > duel.version;
    duel = next;
    const { turns, secret } = sideOf(duel, near);
    nearSide.show(turns, sideOf(duel, far).secret, duel.to_move === near);
    farSide.show(sideOf(duel, far).turns, secret ?? ownSecret, duel.to_move === far);
    if (isNews) clock.runFor(duel.seconds_left);
    if (stage !== duel.status) drawBanner();
    stage = duel.status;
    fill(status, prompt(duel, you));

    if (!player) return;
    player.element.hidden = duel.status !== "playing";
    player.composer.allowSending(duel.to_move === you);
    player.composer.follow(
      turns.map((turn) => turn.guess),
      rules.max_guesses && rules.max_guesses - turns.length,
    );
    dimTiles(nearSide.board, player.composer.crossed);
  }

  show(duel);
  if (duel.status !== "finished") {
    const onConnection = (/** @type {boolean} */ isUp) => fill(connection, !isUp && t.duel.reconnecting);
    followDuel(id, signal, { onState: show, onConnection, onGone: redraw });
  }
  const again = linkButton(t.duel.again, hashOf("duel", NEW), { icon: "plus" });
  return h(
    "div",
    { class: "arena" },
    heading(title, [h("span", { class: "badge" }, t.shell.sections.duel), h("span", {}, summarise(rules))], again),
    [banner, nearSide.element, farSide.element, pegLegend()],
  );
}

/**
 * One side's hunt for the other's secret.
 *
 * @param {Rules} rules
 * @param {string} name
 */
function createSide(rules, name) {
  const board = createBoard(rules, { owner: name });
  const herd = createHerd(countSecrets(rules));
  const target = h("div", { class: "reveal" });
  const covered = h(
    "span",
    { class: "tiles small", role: "img", "aria-label": t.duel.hidden },
    times(rules.length, () => h("span", { class: "tile covered" }, "?")),
  );
  const element = h(
    "section",
    { class: "card stack side", "aria-label": name },
    h("div", { class: "spread" }, h("h2", {}, name), target),
    herd.element,
    board.element,
  );
  return {
    element,
    board: board.element,
    /** @type {(turns: DuelSide["turns"], secret: string | null, isToMove: boolean) => void} */
    show(turns, secret, isToMove) {
      board.show(turns);
      herd.show(turns);
      fill(target, t.duel.target, secret ? tiles(rules, secret, "small") : covered);
      element.classList.toggle("to-move", isToMove);
    },
  };
}

/** @type {(duel: Duel, you: number | null) => string} */
function prompt(duel, you) {
  if (duel.to_move === null) return t.duel.waiting;
  if (you === null) return t.duel.toMove(t.duel.player(duel.to_move));
  if (duel.to_move !== you) return t.duel.theirTurn;
  const isBehind = sideOf(duel, 1 - you).turns.at(-1)?.score.bulls === duel.rules.length;
  return isBehind ? t.duel.lastChance : t.duel.yourTurn;
}

/** @type {(duel: Duel, you: number | null) => HTMLElement} */
function ending(duel, you) {
  const { winner, end_reason } = duel;
  const verdict = () => {
    if (winner === null) return t.duel.draw;
    if (you === null) return t.duel.winner(t.duel.player(winner));
    return winner === you ? t.duel.won : t.duel.lost;
  };
  return outcome(
    winner !== null && winner === you,
    verdict(),
    end_reason && h("p", {}, t.duel.reasons[end_reason]),
    you !== null && commitmentCheck(sideOf(duel, 1 - you)),
  );
}
