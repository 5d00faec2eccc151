/** @file Turns that come from a link, which may have been cut short or changed. */

import { isProblem } from "../../api/http.js";
import { BrokenLink } from "../../lib/route.js";

/**
 * For `catch`, where the server has been sent what a link holds.
 * @type {(error: unknown) => never}
 */
export function blameTheLink(error) {
  const codes = /** @type {const} */ (["invalid_request", "invalid_code", "invalid_score", "ambiguous_score"]);
  throw isProblem(error, ...codes, "invalid_rules", "inconsistent_scores") ? new BrokenLink() : error;
}
