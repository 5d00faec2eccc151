/** @file A race: takes the visitor to its setup, or to its present stage, and keeps that up to date. */

import { follow } from "../../api/follow.js";
import { raceSource } from "../../api/rooms.js";
import { listPresets } from "../../api/solver.js";
import { fill, h } from "../../lib/dom.js";
import { noteSeen } from "../../lib/journal.js";
import { hashOf, NEW, redraw, settle } from "../../lib/route.js";
import { t } from "../../text/index.js";
import { loadRaceWords } from "../../text/race.js";
import { teach } from "../../ui/how-to-play.js";
import { badge, heading } from "../../ui/layout.js";
import { summarise, titleOf } from "../../ui/rules-text.js";
import { notLoaded } from "../shell/error-screen.js";
import { addToTicket, noteRace, readOwnGame, ticketOf } from "./news.js";

/**
 * @import { Race } from "../../api/rooms.js"
 * @import { Game } from "../../api/types"
 *
 * @typedef {object} Visit
 * @property {Race} race as it was first read
 * @property {Game | null} game the player's own
 * @property {string} title of the rules
 * @property {HTMLElement} connection says when that is lost
 * @property {AbortSignal} signal
 *
 * @typedef {(visit: Visit) => { parts: HTMLElement[], show(race: Race): void }} Stage
 */

/** @type {Promise<unknown> | undefined} */
let styles;

const loadStyles = () =>
  (styles ??= new Promise((onload, onerror) =>
    document.head.append(h("link", { rel: "stylesheet", href: "assets/styles/race.css", onload, onerror })),
  ));

/**
 * Each stage is fetched when it is first wanted.
 * @type {(race: Race, game: Game | null) => Promise<{ stage: Stage }>}
 */
function loadStage({ status }, game) {
  if (status === "finished") return import("./results.js");
  if (status === "waiting") return import("./waiting-room.js");
  return game ? import("./own-board.js") : import("./watching.js");
}

/** @type {import("../../lib/route.js").View} */
export async function view(route) {
  const { id, query, signal } = route;
  const [presets] = await Promise.all([listPresets(), loadRaceWords().catch(notLoaded), loadStyles().catch(notLoaded)]);
  if (!id || id === NEW) return (await import("./setup.js").catch(notLoaded)).setup(presets);

  const invite = query.get("invite");
  const { token, game: joined } = ticketOf(id);
  if (invite && !token && !joined) addToTicket(id, { invite });
  const source = raceSource(id);
  const [race, game] = await readAlike(id, source.read);
  // Whoever is sent this address bar is invited too.
  const ticket = ticketOf(id);
  settle(route, hashOf("race", id, ticket.invite ? { invite: ticket.invite } : {}));
  noteRace(race, game);
  noteSeen(id);

  const title = titleOf(presets, race.rules);
  const connection = h("p", { class: "refusal", role: "status" });
  const { stage } = await loadStage(race, game).catch(notLoaded);
  const { parts, show } = stage({ race, game, title, connection, signal });
  // So that nobody's clock runs while their board is fetched.
  if (game && race.status === "waiting") import("./own-board.js").catch(() => {});

  let { version } = race;
  show(race);
  follow(source, signal, {
    onState(next) {
      if (next.version < version) return;
      version = next.version;
      // Another tab, or a late answer, may have made the player a member or the host.
      const now = ticketOf(id);
      if (next.status === race.status && now.game === ticket.game && now.token === ticket.token) show(next);
      else redraw();
    },
    onConnection: (isUp) => fill(connection, !isUp && t.shell.reconnecting),
    onGone: redraw,
  });

  const top = heading(title, [badge(t.race.title), h("span", {}, summarise(race.rules))]);
  return teach(race.rules, h("div", { class: "arena race" }, top, parts));
}

/**
 * Reads the player's game and the race, again if the race has moved on a stage between the two.
 * @type {(id: string, read: () => Promise<Race>) => Promise<[Race, Game | null]>}
 */
async function readAlike(id, read) {
  const game = await readOwnGame(id);
  const race = await read();
  return !game || game.room?.status === race.status ? [race, game] : readAlike(id, read);
}
