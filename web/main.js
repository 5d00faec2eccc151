/**
 * @file Starts the page, and shows the view that the address names.
 *
 * Imports point one way: main → views → ui → text, api → lib.
 */

import { fill, landmark } from "./lib/dom.js";
import { beginVisit, BrokenLink } from "./lib/route.js";
import { loadLanguage } from "./text/index.js";
import { closeDialog } from "./ui/dialog.js";
import { drawMasthead } from "./ui/masthead.js";
import { clearNotice, withProgress } from "./ui/notices.js";
import { guardTaps, steady } from "./ui/steady.js";
import { setTitle } from "./ui/title.js";
import { deadEnd, ViewNotLoaded } from "./views/dead-end.js";
import { keepLookout } from "./views/lookout.js";

/** @import { Route, View } from "./lib/route.js" */

/** Each view is fetched when it is first wanted. */
const VIEWS = new Map(
  /** @type {[string, () => Promise<{ view: View }>][]} */ ([
    ["", () => import("./views/home.js")],
    ["daily", () => import("./views/daily.js")],
    ["play", () => import("./views/play.js")],
    ["solve", () => import("./views/solve.js")],
    ["review", () => import("./views/review.js")],
    ["duel", () => import("./views/duel.js")],
    ["duel-review", () => import("./views/duel-review.js")],
    ["analysis", () => import("./views/analysis.js")],
    ["lock", () => import("./views/lock.js")],
    ["clues", () => import("./views/clues.js")],
    ["hats", () => import("./views/hats.js")],
  ]),
);

/** @param {Route} route */
async function draw(route) {
  const load = VIEWS.get(route.section);
  if (!load) throw new BrokenLink();
  const { view } = await load().catch((cause) => Promise.reject(new ViewNotLoaded(cause)));
  return route.signal.aborted ? null : view(route);
}

async function show() {
  const route = beginVisit();
  const main = landmark("view");
  const isTranslating = document.activeElement?.id === "language";
  main.inert = true;
  closeDialog();
  clearNotice();
  drawMasthead(route.section);
  const content = await withProgress(() => draw(route)).catch((error) => deadEnd(error, route));
  if (route.signal.aborted) return;

  fill(main, content).inert = false;
  steady();
  setTitle(main.querySelector("h1")?.textContent ?? "");
  scrollTo(0, 0);
  const start = isTranslating ? landmark("language") : main.querySelector("[autofocus]");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
  if (document.activeElement !== start) main.focus({ preventScroll: true });
  keepLookout(route.signal);
}

loadLanguage().then(() => {
  guardTaps();
  addEventListener("hashchange", show);
  show();
});
