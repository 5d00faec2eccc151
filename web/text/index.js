/** @file The page's words, in the language that the player chose or the browser prefers. */

import { recall, remember } from "../lib/storage.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));

/** The current language's words. A live binding: read it when drawing, and never keep it. */
export let t = (recall("language") ?? preferred)?.startsWith("zh") ? zh : en;

export function switchLanguage() {
  t = t === en ? zh : en;
  remember("language", t === en ? "en" : "zh");
}
