/** @file Races, in English. */

import { some, whole } from "./numbers.js";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** @type {Partial<Record<string, string>>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

export const race = {
  intro: "Everyone hunts the same secret at once. The fewest guesses win, and time breaks a tie.",
  role: "Your part",
  roles: {
    player: { label: "I play too", help: "You don’t know the secret either" },
    watcher: { label: "I only watch", help: "For a class or a big screen" },
  },
  name: "Your name",
  clock: "Time for the race",
  /** @param {number} seconds */
  duration: (seconds) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`),
  create: "Open the race",

  gather: "Gather your players",
  sendLink: "Send this one link to everyone. Once you start, nobody else can join.",
  invited: "You are invited to a race",
  joined: "You’re in. The host will start the race.",
  notStarted: "This race has not started",
  join: "Join",
  /** @param {number} count */
  players: (count) => (count === 0 ? "Nobody is here yet" : some(count, "player")),
  start: "Start the race",
  cancel: { question: "Call off this race?", yes: "Call it off" },
  end: {
    question: "End the race for everyone?",
    consequence: "Whoever is still playing will not have solved it.",
    yes: "End the race",
  },

  uninvited: "This address only lets you watch. To play, ask the host for the invitation link.",
  watching: "You are watching. The guesses stay hidden until the end.",
  late: "This race started before you joined, so you are watching. Ask the host for the link to the next one.",
  missed: "This race was over before you joined. Ask the host for the link to the next one.",
  full: "This race is full, so you are watching.",

  begun: "Go! The race has begun.",
  /** @type {(playing: number, players: number) => string} */
  stillPlaying: (playing, players) => `${whole(playing)} of ${whole(players)} still playing`,
  awaitOthers: "The secret, the boards and your review come when the race is over.",
  standings: "Standings",
  rank: "Place ",
  nameless: "No name",
  ends: { out_of_guesses: "Out of guesses", resigned: "Gave up", lost: "Not solved" },
  /** @param {number} count */
  others: (count) => `And ${whole(count)} more`,

  /** @type {(rank: number, players: number) => string} */
  placed: (rank, players) => `You came ${rank}${ENDINGS[ORDINALS.select(rank)] ?? "th"} of ${whole(players)}`,
  /** @param {string[]} names */
  winners: (names) => `${new Intl.ListFormat("en").format(names)} ${names.length > 1 ? "win" : "wins"}`,
  nobody: "Nobody solved it",
  timeUp: "Time ran out.",
  calledOff: "This race was called off",
  again: "Again",
  another: "New race",
  hostMayRepeat: "If the host opens another race, you will be asked here.",
  nextIsOpen: "The host has opened the next race",
  nextIsMissed: "The next race went on without you. To play again, ask the host for the new link.",
  joinNext: "Join the next race",
  toNext: "Go to the next race",
};
