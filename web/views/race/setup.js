/** @file The form that opens a race. */

import { createRoom } from "../../api/rooms.js";
import { h } from "../../lib/dom.js";
import { go, hashOf, markPlace } from "../../lib/route.js";
import { CLASSIC } from "../../lib/rules.js";
import { recallEntry, rememberEntry } from "../../lib/storage.js";
import { t } from "../../text/index.js";
import { words } from "../../text/race.js";
import { choice, form, offer, submitButton } from "../../ui/controls.js";
import { forgetForm, keepForm } from "../../ui/form-memory.js";
import { heading } from "../../ui/layout.js";
import { attempt } from "../../ui/notices.js";
import { rulesFields } from "../../ui/rules-fields.js";
import { nameField } from "./joining.js";
import { keepHosting } from "./news.js";

const SECONDS = [120, 300, 600, null];

/** @param {import("../../api/types").Preset[]} presets */
export function setup(presets) {
  const name = nameField();
  const named = h("fieldset", {}, name.element);
  const role = choice(
    words.role,
    [
      { value: true, ...words.roles.player },
      { value: false, ...words.roles.watcher },
    ],
    true,
    (isPlaying) => offer(named, isPlaying),
  );
  const clock = choice(
    words.clock,
    SECONDS.map((value) => ({ value, label: value ? words.duration(value) : t.duel.noClock })),
    300,
  );
  const rules = rulesFields(presets, recallEntry("rules", "race") ?? CLASSIC);

  async function create() {
    const [isStillHere, player] = [markPlace(), role.value ? name.read() : undefined];
    const hosting = await createRoom(rules.read(), clock.value);
    keepHosting(hosting, player);
    rememberEntry("rules", "race", hosting.room.rules);
    forgetForm("race");
    if (isStillHere()) go(hashOf("race", hosting.room.id));
  }
  const fields = [role.element, named, clock.element, rules.element, submitButton(words.create)];
  return h(
    "div",
    { class: "stack narrow" },
    heading(t.race.title, words.intro),
    keepForm(
      "race",
      form("card stack race-setup", () => attempt(create), fields),
    ),
  );
}
