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
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  hat: "M3 19h18M7 19V5h10v14M7 15h10",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5M12 17h.01",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  left: "M15 5l-7 7 7 7",
  letter: "M4 4h16v16H4zM8.5 16L12 8l3.5 8M9.7 13.5h4.6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  moon: "M20 14A8.5 8.5 0 0 1 10 4a8.5 8.5 0 1 0 10 10z",
  plus: "M12 5v14M5 12h14",
  right: "M9 5l7 7-7 7",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  swords: "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 12h.01",
  tree: "M3 12h18M8 12c4 0 3-7 7-7h6M8 12c4 0 3 7 7 7h6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
