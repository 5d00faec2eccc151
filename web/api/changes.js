/**
 * @file Changes that happen at most once. Until a definite answer comes, the same change is sent
 * under the same `Idempotency-Key`: by a Retry button, by typing it again, or after a reload.
 */

import { randomHex } from "../lib/random.js";
import { recallEntry, recallTable, rememberEntry } from "../lib/storage.js";
import { isTransient, request } from "./http.js";

/** @import { Method, Options } from "./http.js" */

/** The changes whose answers this page is still waiting for. */
const inFlight = new Set();

/** @type {(method: Method, path: string, options?: Options) => Promise<any>} */
export async function change(method, path, options = {}) {
  const fingerprint = JSON.stringify([method, path, options]);
  const key = recallEntry("unsettled", fingerprint) ?? randomHex(16);
  rememberEntry("unsettled", fingerprint, key);
  inFlight.add(fingerprint);
  try {
    const answer = await request(method, path, { ...options, headers: { ...options.headers, "Idempotency-Key": key } });
    rememberEntry("unsettled", fingerprint, undefined);
    return answer;
  } catch (error) {
    if (!isTransient(error)) rememberEntry("unsettled", fingerprint, undefined);
    throw error;
  } finally {
    inFlight.delete(fingerprint);
  }
}

/**
 * The changes that were never answered.
 * @returns {[Method, string, Options][]}
 */
export const unanswered = () =>
  recallTable("unsettled").flatMap(([fingerprint]) => (inFlight.has(fingerprint) ? [] : [JSON.parse(fingerprint)]));

/** @param {string} path to which no unanswered change must be sent again */
export function abandon(path) {
  for (const lost of unanswered()) if (lost[1] === path) rememberEntry("unsettled", JSON.stringify(lost), undefined);
}

/**
 * Sends again the posts to `path` that were never answered, until one succeeds, and gives its answer.
 * @type {(path: string) => Promise<any>}
 */
export async function resend(path) {
  for (const [method, target, options] of unanswered()) {
    try {
      if (method === "POST" && target === path) return await change(method, path, options);
    } catch (error) {
      if (isTransient(error)) throw error;
    }
  }
  return null;
}

/**
 * Ties a change to the state that the player saw, in case another tab or player has moved since.
 * @param {{ version: number }} seen
 */
export const ifUnchanged = ({ version }) => ({ "If-Match": `"${version}"` });
