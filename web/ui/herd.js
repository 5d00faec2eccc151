/**
 * @file The secrets that still fit, as a herd of dots that closes in with each turn and leaves a
 * ring where it stood. The herd's radius is logarithmic, so a ring's width is what its turn taught.
 */

import { fill, h, set, svg, times } from "../lib/dom.js";
import { t } from "../text/index.js";
import { whole } from "../text/numbers.js";

const RADIUS = 96;
const MOST_DOTS = 900;
const SHRINK_MS = 900;

/** Turning by this between dots packs them evenly, as a sunflower does its seeds. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** @param {number} secrets how many there were at the start */
export function createHerd(secrets) {
  const rings = svg("g", { class: "rings" });
  const dots = svg("path", { class: "dots" });
  const figure = h("strong", { "aria-hidden": true });
  const spoken = h("span", { class: "unseen" });
  const unit = h("span");
  /** @type {number | null} */
  let shown = null;
  let frame = 0;

  /** @param {number} count */
  const radiusOf = (count) => (RADIUS * (Math.log(count) + 1)) / (Math.log(secrets) + 1);

  /** @param {number} count */
  function draw(count) {
    shown = count;
    const dotCount = Math.min(Math.round(count), MOST_DOTS);
    const spacing = radiusOf(count) / (Math.sqrt(dotCount) + 0.5);
    // A line of no length with round caps is a dot, and one path draws faster than many circles.
    const path = times(dotCount, (index) => {
      const [distance, angle] = [dotCount > 1 ? spacing * Math.sqrt(index + 0.5) : 0, index * GOLDEN_ANGLE];
      return `M${(distance * Math.cos(angle)).toFixed(1)} ${(distance * Math.sin(angle)).toFixed(1)}h0`;
    });
    set(dots, { d: path.join(""), "stroke-width": spacing * 1.2 });
    fill(figure, whole(Math.round(count)));
  }

  /** @type {(from: number, to: number) => void} */
  function glide(from, to) {
    const start = performance.now();
    const step = () => {
      const remainder = Math.max(1 - (performance.now() - start) / SHRINK_MS, 0) ** 3;
      draw(to * (from / to) ** remainder);
      if (remainder > 0) frame = requestAnimationFrame(step);
    };
    step();
  }

  return {
    element: h(
      "div",
      { class: "herd" },
      svg("svg", { viewBox: "-100 -100 200 200", "aria-hidden": true }, rings, dots),
      h("p", {}, figure, spoken, unit),
    ),

    /**
     * @param {{ remaining: number }[]} turns
     * @param {number} [remaining] the server's count, which holds even for a word list that has since changed
     */
    show(turns, remaining = secrets) {
      secrets = turns[0] ? Math.max(secrets, turns[0].remaining) : remaining;
      const counts = [secrets, ...turns.map((turn) => turn.remaining)];
      const count = Math.min(...counts);
      fill(
        rings,
        [...new Set(counts)].map((each) => svg("circle", { r: radiusOf(each) + 2 })),
      );
      fill(spoken, `${whole(count)} `);
      fill(unit, t.herd.unit(count));
      cancelAnimationFrame(frame);
      if (shown === null || shown === count || matchMedia("(prefers-reduced-motion)").matches) draw(count);
      else glide(shown, count);
    },
  };
}
