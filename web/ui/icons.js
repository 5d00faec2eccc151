/** @file Line icons on a 24-unit grid. They only decorate: each control has words of its own. */

import { svg } from "../lib/dom.js";

const PATHS = {
  chart: "M4 4v16h16M8 8l4 6 3-2 4 4",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crossOff: "M5 5h14v14H5zM3 21L21 3",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  left: "M15 5l-7 7 7 7",
  moon: "M20 14A8.5 8.5 0 0 1 10 4a8.5 8.5 0 1 0 10 10z",
  plus: "M12 5v14M5 12h14",
  right: "M9 5l7 7-7 7",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
