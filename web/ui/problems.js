/** @file Errors in a player's words. The server's own `detail` is written for a client's developer. */

import { ApiError } from "../api/http.js";
import { BrokenLink } from "../lib/route.js";
import { Unplayable } from "../lib/rules.js";
import { t } from "../text/index.js";
import { abbreviate } from "./rules-text.js";

/** @type {(error: unknown) => string} */
export function describe(error) {
  if (error instanceof BrokenLink) return t.problems.brokenLink;
  if (error instanceof Unplayable) return t.problems.unplayable;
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
  const cause = t.problems.reasons[reason]?.({ ...params, field, symbols }) ?? byCode[code] ?? title;
  return error.retryAfter > 0 ? `${cause} ${t.problems.wait(error.retryAfter)}` : cause;
}
