/**
 * @file Starts the page, and shows the view that the address names.
 *
 * Imports point one way: main → views → ui → text, api → lib.
 */

import { isProblem } from "./api/http.js";
import { fill, h, landmark } from "./lib/dom.js";
import { currentRoute, go, hashOf, NEW, redraw } from "./lib/route.js";
import { t } from "./text/index.js";
import { actions, button } from "./ui/controls.js";
import { closeDialog } from "./ui/dialog.js";
import { drawMasthead } from "./ui/masthead.js";
import { clearNotices, describe, withProgress } from "./ui/notices.js";
import { duelView } from "./views/duel.js";
import { hatsView } from "./views/hats.js";
import { lockView } from "./views/lock.js";
import { playView } from "./views/play.js";
import { reviewView } from "./views/review.js";
import { solveView } from "./views/solve.js";

const VIEWS = new Map([
  ["play", playView],
  ["solve", solveView],
  ["review", reviewView],
  ["duel", duelView],
  ["lock", lockView],
  ["hats", hatsView],
]);

let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const route = currentRoute(visit.signal);
  if (!VIEWS.has(route.section)) route.section = "play";
  const view = VIEWS.get(route.section) ?? playView;

  const main = landmark("view");
  main.inert = true;
  closeDialog();
  clearNotices();
  drawMasthead(route.section);
  const content = await withProgress(() => view(route)).catch((error) => deadEnd(error, route.section));
  if (route.signal.aborted) return;

  fill(main, content).inert = false;
  document.title = `${main.querySelector("h1")?.textContent} · oxherd`;
  scrollTo(0, 0);
  const start = /** @type {HTMLElement | null} */ (main.querySelector("[autofocus]"));
  (start ?? main).focus({ preventScroll: true });
}

/**
 * What stands in for a view that could not be loaded.
 * @type {(error: unknown, section: string) => HTMLElement}
 */
function deadEnd(error, section) {
  if (isProblem(error, "invalid_api_key")) {
    return h("div", { class: "card stack narrow" }, h("h1", {}, t.shell.private), h("p", {}, describe(error)));
  }
  const isGone = isProblem(error, "not_found");
  return h(
    "div",
    { class: "card stack narrow" },
    h("h1", {}, isGone ? t.shell.gone : t.shell.failed),
    h("p", {}, describe(error)),
    actions(
      !isGone && button(t.shell.retry, redraw, { kind: "primary" }),
      button(
        t.shell.startOver,
        () => go(hashOf(section === "review" ? "play" : section, NEW)),
        isGone ? { kind: "primary" } : {},
      ),
    ),
  );
}

addEventListener("hashchange", show);
show();
