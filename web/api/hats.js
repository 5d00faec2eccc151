/** @file The hat puzzle. Its numbers can pass 2^53, so here they are all strings of digits. */

import { request } from "./http.js";

/** @import { HatExplanation, Hats, HatSolutions } from "./types" */

const STRING_OR_INTEGER = /"(?:[^"\\]|\\.)*"|\d+/g;

/**
 * Quotes each integer before `JSON.parse` can round it.
 * @param {string} json
 */
const parse = (json) =>
  JSON.parse(json.replace(STRING_OR_INTEGER, (token) => (token[0] === '"' ? token : `"${token}"`)));

/** @type {(path: string, query: Record<string, string>) => Promise<any>} */
const get = (path, query) => request("GET", `${path}?${new URLSearchParams(query)}`, { parse });

/** @type {(n: string, k: string, offset: string) => Promise<HatSolutions>} */
export const solveHats = (n, k, offset) => get("hat", { n, k, offset, limit: "50" });

/** @type {(hats: Hats, lang: string, offset: bigint, limit: number) => Promise<HatExplanation>} */
export const explainHats = (hats, lang, offset, limit) =>
  get("hat/explain", { ...hats, lang, offset: String(offset), limit: String(limit) });
