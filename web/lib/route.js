/**
 * @file Where the player is: `#/section/id?query`. An id or an invite is a key to its game, and a
 * fragment keeps it out of servers' logs.
 */

import { randomHex } from "./random.js";

/**
 * @typedef {object} Route
 * @property {string} section empty for the home page
 * @property {string} id empty if there is none
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player leaves
 * @property {number | undefined} scroll how far down they had left it, if they have come back
 */

/** @typedef {(route: Route) => Promise<HTMLElement>} View */

/** The id that asks a section for something new, where no id would resume what it last had. */
export const NEW = "new";

/** An address that names nothing, such as a link that was cut short. */
export class BrokenLink extends Error {}

let visit = new AbortController();

/**
 * By entry of the history. The browser would restore a position before the view is there to be scrolled.
 * @type {Map<string, number>}
 */
const scrolls = new Map();
let entry = "";

/** The address of the view on show. Back changes the browser's a moment before it ends the visit. */
let address = "";
const isLeaving = () => location.hash !== address;

/** Aborts when the view that is now on show gives way to another. */
export const currentVisit = () => visit.signal;

/**
 * Ends the visit to the view on show, and begins one to the address.
 * @returns {Route}
 */
export function beginVisit() {
  visit.abort();
  visit = new AbortController();
  scrolls.set(entry, scrollY);
  entry = history.state ?? randomHex(8);
  history.replaceState(entry, "");
  history.scrollRestoration = "manual";
  address = location.hash;
  const [path = "", ...query] = address.split("?");
  const [, section = "", id = ""] = path.split("/");
  return { section, id, query: new URLSearchParams(query.join("?")), signal: visit.signal, scroll: scrolls.get(entry) };
}

/** @type {(section: string, id?: string, query?: Record<string, string> | URLSearchParams | string) => string} */
export function hashOf(section, id, query) {
  const search = String(new URLSearchParams(query));
  return `#/${section}${id ? `/${id}` : ""}${search && `?${search}`}`;
}

/** @param {string} hash */
export const linkTo = (hash) => new URL(hash, location.href).href;

/** Draws the current route afresh. */
export const redraw = () => void dispatchEvent(new HashChangeEvent("hashchange"));

/** @param {string} hash */
export function go(hash) {
  if (isLeaving()) return;
  if (hash !== location.hash) history.pushState(null, "", hash);
  redraw();
}

/**
 * Goes on from a view that Back should not return to.
 * @param {string} hash
 */
export function goInstead(hash) {
  if (isLeaving()) return;
  history.replaceState(null, "", hash);
  redraw();
}

/** For work that ends by going somewhere: gives a test of whether the player is still waiting for it. */
export function markPlace() {
  const place = location.hash;
  return () => location.hash === place;
}

/**
 * Gives the view on show its proper address, unless the player has left it meanwhile.
 * @type {(route: Route, hash: string) => void}
 */
export function settle(route, hash) {
  if (route.signal.aborted || isLeaving()) return;
  history.replaceState(entry, "", hash);
  address = location.hash;
}
