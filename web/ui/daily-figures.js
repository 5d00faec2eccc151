/** @file How the player's dailies have gone: the streak, and a column for each number of guesses. */

import { dailyFigures, dailyOf, today } from "../lib/dailies.js";
import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { whole } from "../text/numbers.js";
import { figure } from "./layout.js";

/** @param {string} [variant] */
export function dailyRecord(variant) {
  const { played, lost, streak, longest, wins } = dailyFigures(variant);
  const todays = dailyOf(today(), variant);
  const todaysPlace =
    todays?.status === "solved" ? todays.turns - 1 : todays?.status !== "playing" && todays && wins.length;
  const tallest = Math.max(...wins, lost, 1);

  const columns = [...wins, lost].map((count, place) => {
    const bar = h("i");
    bar.style.setProperty("--share", String(count / tallest));
    return h(
      "div",
      { "data-today": place === todaysPlace },
      h("b", {}, count > 0 && whole(count)),
      bar,
      h("span", {}, place < wins.length ? String(place + 1) : "✕"),
    );
  });
  const spoken = [
    ...wins.flatMap((count, place) => (count ? t.daily.column(place + 1, count) : [])),
    t.daily.lost(lost),
  ];

  return h(
    "div",
    { class: "record stack" },
    h(
      "dl",
      { class: "figures totals" },
      figure(t.daily.streak, whole(streak)),
      figure(t.daily.longest, whole(longest)),
      figure(t.daily.played, whole(played)),
    ),
    h(
      "figure",
      {},
      h("div", { class: "columns", role: "img", "aria-label": spoken.join("; ") }, columns),
      h("figcaption", { class: "muted" }, t.daily.chart),
    ),
  );
}
