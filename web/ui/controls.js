/** @file Buttons and form fields, each with its label. */

import { h, set } from "../lib/dom.js";
import { icon } from "./icons.js";

/**
 * @import { Attributes, Child } from "../lib/dom.js"
 * @import { IconName } from "./icons.js"
 * @typedef {{ kind?: "primary" | "quiet", icon?: IconName, commits?: boolean }} Look
 *   a button that `commits` the player to something is guarded by steady.js
 */

/** @type {(label: string, onclick: (event: MouseEvent) => unknown, look?: Look) => HTMLButtonElement} */
export const button = (label, onclick, look = {}) =>
  h(
    "button",
    { type: "button", class: `button ${look.kind ?? ""}`, "data-commits": look.commits, onclick },
    look.icon && icon(look.icon),
    label,
  );

/** @type {(label: string, href: string, look?: Look) => HTMLAnchorElement} */
export const linkButton = (label, href, look = {}) =>
  h("a", { class: `button ${look.kind ?? ""}`, href }, look.icon && icon(look.icon), label);

/** @type {(name: IconName, label: string, onclick: (event: MouseEvent) => unknown) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  h("button", { type: "button", class: "button quiet square", "aria-label": label, title: label, onclick }, icon(name));

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "button primary" }, label);

/** @param {...(Child | Child[])} buttons */
export const actions = (...buttons) => h("div", { class: "actions" }, ...buttons);

/** Room for a notice beside the controls that may cause one. It is part of the page, so it covers nothing. */
export const noticeSlot = () => h("div", { class: "notices", role: "alert" });

/** @type {(className: string, onSubmit: () => unknown, ...children: (Child | Child[])[]) => HTMLFormElement} */
export function form(className, onSubmit, ...children) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    onSubmit();
  }
  return h("form", { class: className, onsubmit }, ...children, noticeSlot());
}

/** For codes and numbers, which the browser should leave as typed. */
const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @param {Attributes} attributes */
export const plainInput = (attributes) => h("input", { ...AS_TYPED, ...attributes });

/** @param {Attributes} attributes */
export const plainText = (attributes) => h("textarea", { ...AS_TYPED, ...attributes });

/** @type {(label: string, control: HTMLElement, help?: string) => HTMLElement} */
export const field = (label, control, help) =>
  h("label", { class: "field" }, h("span", {}, label), control, help && h("small", {}, help));

/**
 * Shows or hides a group of fields. Hidden ones are disabled too, or they would block the form.
 * @type {(fieldset: HTMLFieldSetElement, isOn: boolean) => HTMLFieldSetElement}
 */
export const offer = (fieldset, isOn) => set(fieldset, { hidden: !isOn, disabled: !isOn });

/** @type {(label: string, checked: boolean) => { element: HTMLElement, input: HTMLInputElement }} */
export function checkbox(label, checked) {
  const input = h("input", { type: "checkbox", checked });
  return { element: h("label", { class: "checkbox" }, input, label), input };
}

let groupCount = 0;

/**
 * Radio buttons, drawn as cards.
 *
 * @template Value
 * @param {string} legend
 * @param {{ value: Value, label: string, help?: string }[]} options
 * @param {Value} initial
 * @param {(value: Value) => void} [onChange]
 */
export function choice(legend, options, initial, onChange) {
  const name = `choice-${++groupCount}`;
  const cards = options.map(({ value, label, help }) => {
    const onchange = () => {
      group.value = value;
      onChange?.(value);
    };
    const radio = h("input", { type: "radio", name, checked: value === initial, onchange });
    return h("label", { class: "option" }, radio, h("b", {}, label), help && h("small", {}, help));
  });
  const layout = options.some((option) => option.help) ? "cards" : "chips";
  const group = {
    element: h("fieldset", {}, h("legend", {}, legend), h("div", { class: layout }, cards)),
    value: initial,
    /** @param {Value} value */
    cardOf: (value) => cards[options.findIndex((option) => option.value === value)],
    /** @param {Value} value chosen as if by the player */
    select(value) {
      const radio = group.cardOf(value)?.querySelector("input");
      if (!radio) return;
      radio.checked = true;
      for (const type of ["input", "change"]) radio.dispatchEvent(new Event(type, { bubbles: true }));
    },
  };
  return group;
}
