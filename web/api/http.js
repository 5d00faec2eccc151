/** @file One request to the API. */

/** @import { Problem, ProblemCode } from "./types" */

/** Longer than the server's own limits, so that its answer is heard where there is one. */
const TIMEOUT_MS = 20_000;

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
}

/**
 * Whether the same request could succeed later. If it was a change, it may have happened.
 * @param {unknown} error
 */
export function isTransient(error) {
  const status = error instanceof ApiError ? (error.problem?.status ?? 503) : 0;
  return status >= 500 || status === 408 || status === 429;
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
 * For `catch`: turns these problems into `null`, and lets any other error through.
 * @type {(...codes: ProblemCode[]) => (error: unknown) => null}
 */
export const nullOn =
  (...codes) =>
  (error) => {
    if (isProblem(error, ...codes)) return null;
    throw error;
  };

/** Has an `answer` event whenever the server is heard from. */
export const connection = new EventTarget();

/**
 * @typedef {"GET" | "POST" | "PUT" | "DELETE"} Method
 *
 * @typedef {object} Options
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {(text: string) => any} [parse]
 * @property {number | undefined} [timeout] in milliseconds
 */

/**
 * @param {Method} method
 * @param {string} path relative, so that the page works behind a path prefix
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, headers, parse = JSON.parse, timeout = TIMEOUT_MS } = {}) {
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
    // A browser's cache would make this wait behind a stalled request for the same address.
    cache: "no-store",
    signal: AbortSignal.timeout(timeout),
  }).catch(noAnswer);
  const text = await response.text().catch(noAnswer);

  // Anything but JSON is a proxy, or a hotel's login page, that has not reached the server either.
  const isOurs =
    response.status === 204 || /^application\/(problem\+)?json/.test(response.headers.get("Content-Type") ?? "");
  if (isOurs) connection.dispatchEvent(new Event("answer"));
  if (isOurs && response.ok) return text && parse(text);
  throw new ApiError(isOurs ? JSON.parse(text) : null, Number(response.headers.get("Retry-After")));
}
