/** @file Checks, in the browser, that a revealed secret is the one promised at the start. */

import { fill, h } from "../lib/dom.js";
import { toHex } from "../lib/random.js";
import { t } from "../text/index.js";
import { icon } from "./icons.js";

/** @param {{ commitment: string | null, salt: string | null, secret: string | null }} revealed */
export function commitmentCheck({ commitment, salt, secret }) {
  // Browsers withhold SHA-256 from pages served over plain HTTP.
  if (!commitment || !salt || !isSecureContext) return null;
  const verdict = h("p", { class: "verdict muted" });
  crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${salt}:${secret}`)).then((digest) => {
    const isKept = toHex(new Uint8Array(digest)) === commitment;
    fill(verdict, icon(isKept ? "check" : "warning"), isKept ? t.game.verified : t.game.forged);
  });
  return verdict;
}
