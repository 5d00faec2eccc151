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
import { keepLookout } from "./views/shell/alerts.js";
import { deadEnd, notLoaded } from "./views/shell/error-screen.js";

/** @import { Route, View } from "./lib/route.js" */

/** Each view is fetched when it is first wanted. */
const VIEWS = new Map(
  /** @type {[string, () => Promise<{ view: View }>][]} */ ([
    ["", () => import("./views/home/view.js")],
    ["daily", () => import("./views/daily/view.js")],
    ["play", () => import("./views/play/view.js")],
    ["solve", () => import("./views/solve/view.js")],
    ["review", () => import("./views/review/game-view.js")],
    ["duel", () => import("./views/duel/view.js")],
    ["duel-review", () => import("./views/review/duel-view.js")],
    ["race", () => import("./views/race/view.js")],
    ["analysis", () => import("./views/analysis/view.js")],
    ["lock", () => import("./views/lock/crack-view.js")],
    ["clues", () => import("./views/lock/solve-pasted-view.js")],
    ["elsewhere", () => import("./views/elsewhere/view.js")],
    ["hats", () => import("./views/hats/view.js")],
  ]),
);

/** @param {Route} route */
async function draw(route) {
  const load = VIEWS.get(route.section);
  if (!load) throw new BrokenLink();
  const { view } = await load().catch(notLoaded);
  return route.signal.aborted ? null : view(route);
}

async function show() {
  const route = beginVisit();
  const main = landmark("view");
  const isTranslating = document.activeElement?.id === "language";
  main.inert = true;
  closeDialog();
  clearNotice();
  drawMasthead(route.section === "race" ? "duel" : route.section);
  const content = await withProgress(() => draw(route)).catch((error) => deadEnd(error, route));
  if (route.signal.aborted) return;

  fill(main, content).inert = false;
  steady();
  setTitle(main.querySelector("h1")?.textContent ?? "");
  scrollTo(0, route.scroll ?? 0);
  // However many turns there are, a game opens with its button in reach, unless that would hide a notice.
  if (!route.scroll && !isTranslating && !landmark("notices").hasChildNodes()) {
    main.querySelector(":is(.table, .arena) .composer")?.scrollIntoView({ block: "nearest" });
  }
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
