/** @file Keeps what a form holds through a reload, a change of language and a visit elsewhere. */

import { recallEntry, rememberEntry } from "../lib/storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @type {(field: Field) => field is HTMLInputElement & { type: "radio" | "checkbox" }} */
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";

/**
 * Fills a form as it was left, and remembers each change to it.
 * @type {(name: string, form: HTMLFormElement) => HTMLFormElement}
 */
export function keepForm(name, form) {
  const fields = /** @type {Field[]} */ ([...form.querySelectorAll("input, textarea")]);
  const read = () => fields.map((field) => (isTicked(field) ? field.checked : field.value));

  // Values are matched to fields by their order, which is safe only while the form has the same shape.
  const kept = recallEntry("forms", name) ?? [];
  if (String(kept.map((value) => typeof value)) === String(read().map((value) => typeof value))) {
    fields.forEach((field, index) => restore(field, kept[index]));
  }
  form.addEventListener("input", () => rememberEntry("forms", name, read()));
  return form;
}

/** @param {string} name */
export const forgetForm = (name) => rememberEntry("forms", name, undefined);

/** @type {(field: Field, value: string | boolean | undefined) => void} */
function restore(field, value) {
  if (isTicked(field)) field.checked = value === true;
  else field.value = String(value);
  if (value === true) field.dispatchEvent(new Event("change"));
}
