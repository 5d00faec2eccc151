/** @file What stands in for a view that could not be shown. */

import { ApiError, isProblem, isTransient, request } from "../../api/http.js";
import { h } from "../../lib/dom.js";
import { noteGone } from "../../lib/journal.js";
import { BrokenLink, hashOf, NEW, redraw } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { actions, button, linkButton } from "../../ui/controls.js";
import { describe } from "../../ui/problems.js";

/** @import { Route } from "../../lib/route.js" */

/** A view's own files did not arrive. */
class ViewNotLoaded extends ApiError {
  /** @param {unknown} cause */
  constructor(cause) {
    super(null);
    this.cause = cause;
  }
}

const STARTS_ANEW = ["play", "solve", "duel", "race", "lock"];
const KNOCK_MS = 3000;

/** @type {(error: unknown, route: Route) => HTMLElement} */
export function deadEnd(error, { section, id, signal }) {
  // A browser does not fetch a module again once that has failed, until the page is reloaded.
  const retry = error instanceof ViewNotLoaded ? () => location.reload() : redraw;
  const canRetry = isTransient(error);
  if (canRetry) addEventListener("online", retry, { signal });
  if (error instanceof ApiError && !error.problem && !(error instanceof ViewNotLoaded)) redrawOnceReached(signal);
  if (isProblem(error, "not_found")) noteGone(id);

  const canStart = !canRetry && STARTS_ANEW.includes(section) && !isProblem(error, "invalid_api_key");
  return h(
    "div",
    { class: "card stack narrow" },
    h("h1", {}, titleOf(error)),
    h("p", {}, describe(error)),
    actions(
      canRetry && button(t.shell.retry, retry, { kind: "primary" }),
      canStart && linkButton(t.shell.startOver, hashOf(section, NEW), { kind: "primary" }),
      linkButton(t.home.title, hashOf("")),
    ),
  );
}

/**
 * A browser says when its own network is back, but not when the server is.
 * @param {AbortSignal} signal
 */
function redrawOnceReached(signal) {
  async function knock() {
    const answer = !signal.aborted && (await request("GET", "presets", { timeout: KNOCK_MS }).catch(() => null));
    if (signal.aborted) return;
    if (answer) redraw();
    else redrawOnceReached(signal);
  }
  setTimeout(knock, KNOCK_MS);
}

/** @param {unknown} error */
function titleOf(error) {
  if (error instanceof BrokenLink) return t.shell.broken;
  if (isProblem(error, "invalid_api_key")) return t.shell.private;
  return isProblem(error, "not_found") ? t.shell.gone : t.shell.failed;
}

/** @type {(cause: unknown) => Promise<never>} */
export const notLoaded = (cause) => Promise.reject(new ViewNotLoaded(cause));
