/** @file Errors in a player's words. The server's own `detail` is written for a client's developer. */

import { ApiError } from "../api/http.js";
import { hasWords } from "../lib/codes.js";
import { BrokenLink } from "../lib/route.js";
import { t } from "../text/index.js";
import { abbreviate } from "./rules-text.js";

/**
 * @param {unknown} error
 * @param {import("../api/types").Rules} [rules] for words that suit them
 * @returns {string}
 */
export function describe(error, rules) {
  if (error instanceof BrokenLink) return t.problems.brokenLink;
  if (!(error instanceof ApiError)) {
    reportError(error);
    return t.problems.unexpected;
  }
  if (!error.problem) return t.problems.offline;

  const { code, reason, params = {}, title } = error.problem;
  /** @type {Partial<Record<string, string>>} A later server may have more. */
  const byCode = t.problems.codes;
  const field = t.problems.fields[String(params.field).replace(/^.*\./, "")] ?? t.problems.someField;
  const symbols = abbreviate(String(params.symbols).split(" "));
  const setting = {
    isSecret: error.problem.field === "secret",
    isWord: rules && hasWords(rules),
    like: rules?.feedback === "marks" ? "GYBBG" : rules?.feedback === "bulls" ? "2A" : "1A2B",
  };
  const cause = t.problems.reasons[reason]?.({ ...params, ...setting, field, symbols }) ?? byCode[code] ?? title;
  return error.retryAfter > 0 ? `${cause} ${t.problems.wait(error.retryAfter)}` : cause;
}
