/** @file What surrounds every view: the name, the sections, the language and the theme. */

import { fill, h, landmark, set } from "../lib/dom.js";
import { goInstead, hashOf, redraw } from "../lib/route.js";
import { remember } from "../lib/storage.js";
import { switchLanguage, t } from "../text/index.js";
import { button, iconButton } from "./controls.js";
import { howToPlayButton } from "./how-to-play.js";
import { icon } from "./icons.js";
import { notify } from "./notices.js";

const systemTheme = matchMedia("(prefers-color-scheme: dark)");

function themeSwitch() {
  const { dataset } = document.documentElement;
  const mark = () => set(toggle, { "aria-pressed": dataset.theme === "dark" });
  const toggle = iconButton("moon", t.shell.darkTheme, () => {
    remember("theme", (dataset.theme = dataset.theme === "dark" ? "light" : "dark"));
    mark();
  });
  systemTheme.onchange = mark;
  return mark();
}

function languageSwitch() {
  // A browser does not fetch a module again once that has failed, until the page is reloaded.
  const onclick = () => switchLanguage().then(redraw, () => notify(t.problems.offline, () => location.reload()));
  return set(button(t.language.other, onclick, { kind: "quiet" }), { id: "language", lang: t.language.otherHtml });
}

/** @type {(section: string, current: string) => import("../lib/dom.js").Attributes} */
function linkAttributes(section, current) {
  const href = hashOf(section);
  if (section !== current) return { href };
  // This most often leads to the view on show, which Back would then show a second time.
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goInstead(href);
  };
  return { href, "aria-current": "page", onclick };
}

/** @param {string} current the section on show */
export function drawMasthead(current) {
  document.documentElement.lang = t.language.html;
  const links = Object.entries(t.shell.sections).map(([section, name]) =>
    h("a", linkAttributes(section, current), name),
  );
  const home = h(
    "a",
    { class: "button quiet", ...linkAttributes("", current) },
    icon("home"),
    h("span", {}, t.home.title),
  );
  fill(
    landmark("masthead"),
    h("a", { class: "brand", href: hashOf("") }, h("img", { src: "assets/icon.svg", alt: "" }), "oxherd"),
    h("nav", { "aria-label": t.shell.navigation }, links),
    h("div", { class: "switches" }, home, languageSwitch(), themeSwitch()),
  );
  fill(landmark("footer"), howToPlayButton(), h("a", { href: "docs" }, t.shell.api));
}
