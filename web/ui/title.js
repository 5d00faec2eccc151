/** @file The tab's title, which is marked while a duel wants the player. */

let name = "";
/** @type {Set<string>} */
const callers = new Set();

function draw() {
  document.title = `${callers.size > 0 ? "● " : ""}${name} · oxherd`;
}

/** @param {string} text */
export function setTitle(text) {
  name = text;
  draw();
}

/** @type {(caller: string, isCalling: boolean) => void} */
export function markTitle(caller, isCalling) {
  if (isCalling) callers.add(caller);
  else callers.delete(caller);
  draw();
}
