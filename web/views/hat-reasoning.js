/** @file How someone comes to know their hat, told one step at a time. */

import { explainHats } from "../api/hats.js";
import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { whole } from "../text/numbers.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notices.js";

/** @import { Hats, HatStep } from "../api/types" */

export const WEARERS = /** @type {const} */ (["A", "B", "C"]);

/**
 * A long number should wrap after a comma, and not inside a group of digits.
 * @param {string} number
 */
export const breakable = (number) => number.split(/(?<=,)/).flatMap((group) => [group, h("wbr")]);

/** @type {(numbers: Record<(typeof WEARERS)[number], string>, speaker: string | null) => HTMLElement} */
export function wearers(numbers, speaker) {
  const figures = WEARERS.map((name) =>
    h(
      "div",
      { class: "wearer", "data-speaker": name === speaker },
      h("b", {}, breakable(numbers[name])),
      h("span", {}, name),
    ),
  );
  return h("div", { class: "wearers", "aria-hidden": true }, figures);
}

/** @param {Hats} hats */
export async function openReasoning(hats) {
  const first = await explainHats(hats, t.language.api, "0");
  const { steps, step_count: count } = first;
  const list = h("ol", { class: "steps", "aria-live": "polite" });
  const next = button(t.hats.nextStep, () => attempt(advance), { kind: "primary" });

  async function advance() {
    const index = list.children.length;
    if (index === steps.length) {
      const page = await explainHats(hats, t.language.api, String(index));
      steps.splice(index, Infinity, ...page.steps);
    }
    const step = steps[index];
    if (!step || index !== list.children.length) return;
    const isLast = String(index + 1) === count;
    const item = stepItem(step, `${t.hats.step(index + 1, count)} · ${isLast ? t.hats.real : t.hats.imagined}`);
    list.append(item);
    next.hidden = isLast;
    if (isLast) item.focus();
    else next.scrollIntoView({ block: "nearest" });
  }

  await advance();
  next.autofocus = true;
  openDialog(t.hats.how(first.speaker, first.n), list, next);
}

/** @type {(step: HatStep, caption: string) => HTMLElement} */
const stepItem = ({ hats, speaker, text }, caption) =>
  h(
    "li",
    { tabindex: -1 },
    wearers({ A: whole(hats.a), B: whole(hats.b), C: whole(hats.c) }, speaker),
    h("div", {}, h("h3", {}, caption), h("p", {}, text)),
  );
