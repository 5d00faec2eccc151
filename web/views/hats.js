/** @file The hat puzzle: from the turn and the number to every way that the hats could be. */

import { solveHats } from "../api/hats.js";
import { fill, h, set } from "../lib/dom.js";
import { hashOf, settle } from "../lib/route.js";
import { t } from "../text/index.js";
import { whole } from "../text/numbers.js";
import { button, field, form, plainInput, submitButton } from "../ui/controls.js";
import { card, heading } from "../ui/layout.js";
import { attempt } from "../ui/notices.js";
import { breakable, openReasoning, WEARERS, wearers } from "./hat-reasoning.js";

/** @import { Hats, HatSolutions } from "../api/types" */

/** @type {import("../lib/route.js").View} */
export async function hatsView(route) {
  // Text inputs, because a number input rounds what is past 2^53.
  const numberInput = (/** @type {string} */ value) => plainInput({ inputmode: "numeric", required: true, value });
  const n = numberInput(route.query.get("n") ?? "5");
  const k = numberInput(route.query.get("k") ?? "8");
  const summary = h("h2", { "aria-live": "polite" });
  const details = h("div", { class: "stack" });
  const answer = set(card(summary, details), { hidden: true });
  let latestQuestion = 0;

  async function solve() {
    const thisQuestion = ++latestQuestion;
    const query = { n: digitsOf(n.value), k: digitsOf(k.value) };
    const page = await solveHats(query.n, query.k, "0");
    if (thisQuestion !== latestQuestion) return;
    settle(route, hashOf("hats", "", query));
    answer.hidden = false;
    const isSolvable = page.count !== "0";
    fill(summary, isSolvable ? t.hats.found(page.count, page.speaker, page.n, page.k) : t.hats.none);
    fill(details, isSolvable ? solutionTable(page) : h("p", {}, t.hats.noneBecause(page.speaker, page.n, page.k)));
  }

  await attempt(solve);
  return h(
    "div",
    { class: "hats" },
    heading(t.hats.title, null),
    card(
      wearers({ A: "?", B: "?", C: "?" }, null),
      h("p", {}, t.hats.intro),
      form("inline", () => attempt(solve), field(t.hats.n, n), field(t.hats.k, k), submitButton(t.hats.solve)),
    ),
    answer,
  );
}

/**
 * Accepts full-width digits, and numbers copied with their separators from the table.
 * @param {string} typed
 */
const digitsOf = (typed) => typed.normalize("NFKC").replace(/[\s,]/g, "");

/** @param {HatSolutions} first */
function solutionTable(first) {
  const body = h("tbody");
  let nextOffset = first.next_offset;
  const more = button(t.hats.more, () =>
    attempt(async () => {
      const offset = nextOffset;
      const page = offset === null ? null : await solveHats(first.n, first.k, offset);
      if (page && offset === nextOffset) append(page);
    }),
  );

  /** @param {Hats} hats */
  function row(hats) {
    const numbers = [hats.a, hats.b, hats.c].map(whole);
    const cells = numbers.map((number, index) =>
      h("td", { "data-speaker": WEARERS[index] === first.speaker }, breakable(number)),
    );
    // The whole row opens the reasoning, and the button's click bubbles up to it.
    const why = h(
      "button",
      { type: "button", class: "button quiet", "aria-label": `${t.hats.why} ${numbers.join("; ")}` },
      t.hats.why,
    );
    return h("tr", { onclick: () => attempt(() => openReasoning(hats)) }, cells, h("td", {}, why));
  }

  /** @param {HatSolutions} page */
  function append(page) {
    body.append(...page.solutions.map(row));
    nextOffset = page.next_offset;
    more.hidden = nextOffset === null;
  }

  append(first);
  const headers = [...WEARERS, t.hats.reasoning].map((name) => h("th", { scope: "col" }, name));
  return [h("table", {}, h("thead", {}, h("tr", {}, headers)), body), more];
}
