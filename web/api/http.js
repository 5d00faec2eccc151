/** @file One request to the API, with what makes it safe to send again. */

import { randomHex } from "../lib/random.js";

/** @import { Problem, ProblemCode } from "./types" */

/** Longer than the server's own limits, so that its answer is heard where there is one. */
const TIMEOUT_MS = 30_000;

/** A request that failed: with the server's problem, or with none if no answer came. */
export class ApiError extends Error {
  /**
   * @param {Problem | null} problem
   * @param {number} [retryAfter] seconds
   */
  constructor(problem, retryAfter = 0) {
    super(problem?.detail ?? "no answer");
    this.problem = problem;
    this.retryAfter = retryAfter;
  }

  /** Whether the same request could succeed later. */
  get isTransient() {
    const status = this.problem?.status ?? 503;
    return status >= 500 || status === 408 || status === 429;
  }
}

/**
 * @param {unknown} error
 * @param {...ProblemCode} codes
 * @returns {error is ApiError & { problem: Problem }}
 */
export function isProblem(error, ...codes) {
  return error instanceof ApiError && codes.some((code) => code === error.problem?.code);
}

/**
 * @typedef {object} Options
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {(text: string) => any} [parse]
 */

/**
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} path relative, so that the page works behind a path prefix
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, headers, parse = JSON.parse } = {}) {
  /** @returns {never} */
  const noAnswer = () => {
    throw new ApiError(null);
  };
  const response = await fetch(path, {
    method,
    headers: {
      // The player may have chosen another language than the browser's.
      "Accept-Language": document.documentElement.lang,
      ...headers,
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(noAnswer);
  const text = await response.text().catch(noAnswer);
  if (response.ok) return parse(text);

  // Anything but a problem is a proxy saying that it cannot reach the server either.
  const isOurs = response.headers.get("Content-Type")?.startsWith("application/problem+json");
  throw new ApiError(isOurs ? JSON.parse(text) : null, Number(response.headers.get("Retry-After")));
}

/**
 * The `Idempotency-Key` of each change whose outcome is not known yet.
 * @type {Map<string, string>}
 */
const unsettled = new Map();

/**
 * Posts a change at most once. Until a definite answer comes, the same change is sent under the
 * same key, whether by a Retry button, by a double tap, or by typing it again.
 *
 * @param {string} path
 * @param {Options} [options]
 */
export async function change(path, options = {}) {
  const fingerprint = JSON.stringify([path, options]);
  const key = unsettled.get(fingerprint) ?? randomHex(16);
  unsettled.set(fingerprint, key);
  try {
    const headers = { ...options.headers, "Idempotency-Key": key };
    const answer = await request("POST", path, { ...options, headers });
    unsettled.delete(fingerprint);
    return answer;
  } catch (error) {
    if (error instanceof ApiError && !error.isTransient) unsettled.delete(fingerprint);
    throw error;
  }
}
