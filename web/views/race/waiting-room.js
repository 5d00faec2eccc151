/** @file A race before its start: the invitation, and who has come. */

import { fill, h } from "../../lib/dom.js";
import { hashOf, linkTo } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { words } from "../../text/race.js";
import { noticeSlot } from "../../ui/controls.js";
import { card, figure } from "../../ui/layout.js";
import { shareBox } from "../../ui/share.js";
import { endButton, startButton } from "./host.js";
import { entrance } from "./joining.js";
import { isTimed, ticketOf } from "./news.js";
import { createLanes } from "./standings.js";

/** @type {import("./view.js").Stage} */
export function stage({ race, game, connection }) {
  const { id, rules, seconds } = race;
  const { token, invite } = ticketOf(id);
  const start = startButton(race);
  const count = h("h2", { "aria-live": "polite" });
  const lanes = createLanes(game);
  const headline = token ? words.gather : game ? words.joined : invite ? words.invited : words.notStarted;
  const invitation = card(
    h("h2", {}, headline),
    h("p", { class: "muted" }, token ? words.sendLink : words.intro),
    invite && (token || game) && shareBox(t.share.link, linkTo(hashOf("race", id, { invite }))),
    h(
      "dl",
      { class: "figures terms" },
      figure(words.clock, isTimed(race) ? words.duration(seconds) : t.duel.noClock),
      figure(t.rules.limit, String(rules.max_guesses ?? t.rules.noLimit)),
    ),
    !game && entrance(race),
    ...(start ? [h("div", { class: "spread across" }, start, endButton(race)), noticeSlot()] : []),
    connection,
  );
  return {
    parts: [invitation, h("div", { class: "card stack roster" }, count, lanes.element)],
    show(current) {
      const text = words.players(current.players);
      if (count.textContent !== text) fill(count, text);
      lanes.show(current);
      if (start) start.disabled = current.players === 0;
    },
  };
}
