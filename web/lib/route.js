/**
 * @file Where the player is: `#/section/id?query`. An id or an invite is a key to its game, and a
 * fragment keeps it out of servers' logs.
 */

/**
 * @typedef {object} Route
 * @property {string} section
 * @property {string} id empty if there is none
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player leaves
 */

/** @typedef {(route: Route) => Promise<HTMLElement>} View */

/** The id that asks a section for something new, where no id would resume what it last had. */
export const NEW = "new";

/** @type {(signal: AbortSignal) => Route} */
export function currentRoute(signal) {
  const [path = "", query] = location.hash.split("?");
  const [, section = "", id = ""] = path.split("/");
  return { section, id, query: new URLSearchParams(query), signal };
}

/** @type {(section: string, id?: string, query?: Record<string, string>) => string} */
export const hashOf = (section, id, query) =>
  `#/${section}${id ? `/${id}` : ""}${query ? `?${new URLSearchParams(query)}` : ""}`;

/** @param {string} hash */
export const linkTo = (hash) => new URL(hash, location.href).href;

/** Draws the current route afresh. */
export const redraw = () => void dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {string} hash */
export function go(hash) {
  history.pushState(null, "", hash);
  redraw();
}

/**
 * Gives the view on show its proper address, unless the player has left it meanwhile.
 * @type {(route: Route, hash: string) => void}
 */
export function settle(route, hash) {
  if (!route.signal.aborted) history.replaceState(null, "", hash);
}
