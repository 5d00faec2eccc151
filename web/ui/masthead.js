/** @file What surrounds every view: the name, the sections, the language and the theme. */

import { fill, h, landmark, set } from "../lib/dom.js";
import { hashOf, redraw } from "../lib/route.js";
import { recall, remember } from "../lib/storage.js";
import { switchLanguage, t } from "../text/index.js";
import { button, iconButton } from "./controls.js";

const isDark = () => (recall("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) === "dark";

function themeSwitch() {
  const apply = () => {
    set(document.documentElement, { "data-theme": recall("theme") });
    return set(toggle, { "aria-pressed": isDark() });
  };
  const toggle = iconButton("moon", t.shell.darkTheme, () => {
    remember("theme", isDark() ? "light" : "dark");
    apply();
  });
  return apply();
}

function languageSwitch() {
  const onclick = () => {
    switchLanguage();
    redraw();
  };
  return set(button(t.language.other, onclick, { kind: "quiet" }), { lang: t.language.otherHtml });
}

/** @param {string} current the section on show */
export function drawMasthead(current) {
  document.documentElement.lang = t.language.html;
  const links = Object.entries(t.shell.sections).map(([section, name]) =>
    h("a", { href: hashOf(section), "aria-current": section === current ? "page" : null }, name),
  );
  fill(
    landmark("masthead"),
    h("a", { class: "brand", href: hashOf("play") }, h("img", { src: "assets/icon.svg", alt: "" }), "oxherd"),
    h("nav", { "aria-label": t.shell.navigation }, links),
    h("div", { class: "switches" }, languageSwitch(), themeSwitch()),
  );
  fill(landmark("footer"), h("a", { href: "docs" }, t.shell.api));
}
