/**
 * @file Changes that happen at most once. Until a definite answer comes, the same change is sent
 * under the same `Idempotency-Key`: by a Retry button, by typing it again, or after a reload.
 */

import { randomHex } from "../lib/random.js";
import { recallEntry, recallTable, rememberEntry } from "../lib/storage.js";
import { isTransient, request } from "./http.js";

/** @import { Method, Options } from "./http.js" */

/** @type {(method: Method, path: string, options?: Options) => Promise<any>} */
export async function change(method, path, options = {}) {
  const fingerprint = JSON.stringify([method, path, options]);
  const key = recallEntry("unsettled", fingerprint) ?? randomHex(16);
  rememberEntry("unsettled", fingerprint, key);
  try {
    const answer = await request(method, path, { ...options, headers: { ...options.headers, "Idempotency-Key": key } });
    rememberEntry("unsettled", fingerprint, undefined);
    return answer;
  } catch (error) {
    if (!isTransient(error)) rememberEntry("unsettled", fingerprint, undefined);
    throw error;
  }
}

/**
 * Sends again the changes to `path` that were never answered, until one succeeds, and gives its answer.
 * @type {(path: string) => Promise<any>}
 */
export async function resend(path) {
  for (const [fingerprint] of recallTable("unsettled")) {
    const [method, target, options] = JSON.parse(fingerprint);
    try {
      if (target === path) return await change(method, path, options);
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
