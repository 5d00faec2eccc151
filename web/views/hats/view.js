/** @file The hat puzzle: from the turn and the number to every way that the hats could be. */

import { solveHats } from "../../api/hats.js";
import { isProblem } from "../../api/http.js";
import { narrow } from "../../lib/codes.js";
import { fill, h, set } from "../../lib/dom.js";
import { hashOf, settle } from "../../lib/route.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { whole } from "../../text/numbers.js";
import { button, field, form, plainInput, submitButton } from "../../ui/controls.js";
import { forgetForm, keepForm } from "../../ui/form-memory.js";
import { card, heading } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { describe } from "../../ui/problems.js";
import { breakable, openReasoning, WEARERS, wearers } from "./reasoning-dialog.js";

/** @import { Hats, HatSolutions } from "../../api/types" */

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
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
    settle(route, hashOf("hats", "", query));
    rememberEntry("latest", "hats", String(new URLSearchParams(query)));
    // Whatever becomes of this question, the last one's answer is not its answer.
    fill(summary, t.hats.working);
    fill(details);
    try {
      const [title, body] = await answerTo(query);
      if (thisQuestion !== latestQuestion) return;
      answer.hidden = false;
      fill(summary, title);
      fill(details, body);
    } catch (error) {
      answer.hidden ||= thisQuestion === latestQuestion;
      throw error;
    }
  }

  const question = form(
    "inline",
    () => attempt(solve),
    field(t.hats.n, n),
    field(t.hats.k, k),
    submitButton(t.hats.solve),
  );
  // A question that was being typed comes back, unless a link has brought another.
  if (String(route.query) && String(route.query) !== recallEntry("latest", "hats")) forgetForm("hats");
  keepForm("hats", question);
  await attempt(solve);
  return h(
    "div",
    { class: "hats" },
    heading(t.hats.title, null),
    card(wearers({ A: "?", B: "?", C: "?" }, null), h("p", {}, t.hats.intro), question),
    answer,
  );
}

/** @type {(query: { n: string, k: string }) => Promise<[string, HTMLElement[]]>} */
async function answerTo({ n, k }) {
  try {
    const page = await solveHats(n, k, "0");
    if (page.count === "0") return [t.hats.none, [h("p", {}, t.hats.noneBecause(page.speaker, page.n, page.k))]];
    return [t.hats.found(page.count, page.speaker, page.n, page.k), solutionTable(page)];
  } catch (error) {
    if (!isProblem(error, "invalid_request", "too_much_work")) throw error;
    return [t.hats.refused, [h("p", {}, describe(error))]];
  }
}

/**
 * Accepts full-width digits, and numbers copied with their separators from the table.
 * @param {string} typed
 */
const digitsOf = (typed) => narrow(typed).replace(/[\s,]/g, "");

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
    const rows = page.solutions.map(row);
    body.append(...rows);
    nextOffset = page.next_offset;
    if (document.activeElement === more) rows[0]?.querySelector("button")?.focus({ preventScroll: true });
    more.hidden = nextOffset === null;
  }

  append(first);
  const headers = [...WEARERS, t.hats.reasoning].map((name) => h("th", { scope: "col" }, name));
  return [h("table", {}, h("thead", {}, h("tr", {}, headers)), body), more];
}
