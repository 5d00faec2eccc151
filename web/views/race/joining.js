/** @file Joining a race, or being told why one cannot. */

import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/route.js";
import { recall, remember } from "../../lib/storage.js";
import { words } from "../../text/race.js";
import { field, form, submitButton } from "../../ui/controls.js";
import { addToTicket, ticketOf } from "./news.js";

/** @import { Room } from "../../api/types" */

const LONGEST_NAME = 24;

export function nameField() {
  const input = h("input", {
    autocomplete: "nickname",
    maxlength: LONGEST_NAME,
    required: true,
    value: recall("name"),
  });
  const read = () => input.value.trim();
  input.addEventListener("input", () => remember("name", read()));
  return { element: field(words.name, input), read };
}

/** @param {Room} room */
export const isOpen = ({ status, start }) => status === "waiting" || (status === "playing" && start === "now");

/**
 * What a visitor with no game is offered or told. A host who watches needs neither.
 * @type {(room: Room) => HTMLElement | null}
 */
export function entrance(room) {
  const { token, invite } = ticketOf(room.id);
  const note = (/** @type {string} */ text) => h("p", { class: "bystander" }, text);
  if (token) return null;
  if (!invite) return room.status === "finished" ? null : note(isOpen(room) ? words.uninvited : words.watching);
  if (!isOpen(room)) return room.started_at ? note(room.status === "playing" ? words.late : words.missed) : null;
  if (room.players >= room.max_players) return note(words.full);

  const name = nameField();
  function join() {
    addToTicket(room.id, { player: ticketOf(room.id).player ?? name.read() });
    redraw();
  }
  return form("inline", join, name.element, submitButton(words.join));
}
