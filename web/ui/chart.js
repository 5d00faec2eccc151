/** @file Candidates by turn, on a logarithmic scale: equal drops are equal gains in knowledge. */

import { h, svg } from "../lib/dom.js";
import { t } from "../text/index.js";
import { whole } from "../text/numbers.js";

const [WIDTH, HEIGHT] = [380, 220];
const PLOT = { left: 34, right: WIDTH - 22, top: 26, bottom: HEIGHT - 30 };
const MOST_LABELS = 9;

/** @param {number[]} counts at the start and after each turn; at least two */
export function candidateChart(counts) {
  const span = Math.log(Math.max(...counts, 2));
  const points = counts.map((count, turn) => ({
    count,
    turn,
    x: PLOT.left + ((PLOT.right - PLOT.left) * turn) / (counts.length - 1),
    y: PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log(count)) / span,
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const stride = Math.ceil(points.length / MOST_LABELS);
  const marks = points
    .filter(({ turn }) => turn % stride === 0)
    .flatMap(({ count, turn, x, y }) => [
      svg("line", { x1: x, x2: x, y1: y, y2: PLOT.bottom }),
      svg("circle", { cx: x, cy: y, r: 4 }),
      svg("text", { class: "count", x: x + 6, y: y - 11 }, whole(count)),
      svg("text", { x, y: HEIGHT - 8 }, turn === 0 ? t.review.start : String(turn)),
    ]);
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", {}, t.review.chart),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": counts.map(whole).join(" → ") },
      svg("polygon", { points: `${PLOT.left},${PLOT.bottom} ${line} ${PLOT.right},${PLOT.bottom}` }),
      svg("polyline", { points: line }),
      marks,
    ),
  );
}
