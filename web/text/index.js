/** @file The page's words, in the language that the player chose or the browser prefers. */

import { recall, remember } from "../lib/storage.js";

const LANGUAGES = {
  en: async () => (await import("./en.js")).en,
  zh: async () => (await import("./zh.js")).zh,
};

/**
 * The current language's words. A live binding: read it when drawing, and never keep it.
 * @type {typeof import("./en.js").en}
 */
export let t;

/** Sets `t`, before anything is drawn. Only the language in use is fetched. */
export async function loadLanguage() {
  const preferred = recall("language") ?? navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));
  t = await LANGUAGES[preferred?.startsWith("zh") ? "zh" : "en"]();
}

export async function switchLanguage() {
  const other = t.language.api === "en" ? "zh" : "en";
  remember("language", other);
  t = await LANGUAGES[other]();
}
