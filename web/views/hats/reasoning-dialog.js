/** @file How someone comes to know their hat, told one step at a time. */

import { explainHats } from "../../api/hats.js";
import { h } from "../../lib/dom.js";
import { currentVisit } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { whole } from "../../text/numbers.js";
import { actions, button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { attempt } from "../../ui/notices.js";

/** @import { Hats, HatStep } from "../../api/types" */

const PAGE_SIZE = 20;
const MOST_AT_ONCE = 1000;

/** Of a chain too long to show whole, this many can be skipped to. */
const LAST_STEPS = 5n;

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
  const visit = currentVisit();
  const first = await explainHats(hats, t.language.api, 0n, PAGE_SIZE);
  if (visit.aborted) return;
  const count = BigInt(first.step_count);
  /** The number of steps told or skipped, and the next ones, as far as they have been read. */
  let [told, ahead] = [0n, first.steps];

  const list = h("ol", { class: "steps", "aria-live": "polite" });
  const next = button(t.hats.nextStep, () => attempt(() => tell(told, 1)), { kind: "primary" });
  const rest =
    count <= MOST_AT_ONCE
      ? button(t.hats.allSteps, () => attempt(() => tell(told, MOST_AT_ONCE)))
      : button(t.hats.lastSteps, () =>
          attempt(() => tell(count - told > LAST_STEPS ? count - LAST_STEPS : told, Number(LAST_STEPS))),
        );
  const controls = actions(next, rest);

  /** @type {(from: bigint, most: number) => Promise<void>} */
  async function tell(from, most) {
    const toldBefore = told;
    const isRead = from === told && ahead.length >= most;
    const steps = isRead ? ahead : (await explainHats(hats, t.language.api, from, Math.max(most, PAGE_SIZE))).steps;
    if (told !== toldBefore) return;
    const items = steps.slice(0, most).map((step, index) => {
      const number = from + BigInt(index + 1);
      const mood = number === count ? t.hats.real : t.hats.imagined;
      return stepItem(step, `${t.hats.step(String(number), first.step_count)} · ${mood}`);
    });
    [told, ahead] = [from + BigInt(items.length), steps.slice(most)];
    // Hundreds of steps are for reading, and not to be read out.
    if (most > 1) list.removeAttribute("aria-live");
    list.append(...items);
    controls.hidden = told === count;
    if (told === count) items.at(-1)?.focus();
    else controls.scrollIntoView({ block: "nearest" });
  }

  await tell(0n, 1);
  next.autofocus = true;
  openDialog(t.hats.how(first.speaker, first.n), list, controls);
}

/** @type {(step: HatStep, caption: string) => HTMLElement} */
const stepItem = ({ hats, speaker, text }, caption) =>
  h(
    "li",
    { tabindex: -1 },
    wearers({ A: whole(hats.a), B: whole(hats.b), C: whole(hats.c) }, speaker),
    h("div", {}, h("h3", {}, caption), h("p", {}, text)),
  );
