/** @file English, and the shape that every other language must have. */

import { decimal, whole } from "./numbers.js";

/** @import { ProblemCode, Strategy } from "../api/types" */

/** @type {(count: number | string, one: string, many?: string) => string} */
const some = (count, one, many = `${one}s`) => `${whole(count)} ${String(count) === "1" ? one : many}`;

/** @param {number} count */
const guesses = (count) => some(count, "guess", "guesses");

export const en = {
  /** For the API's `lang`, and for HTML's. */
  language: { api: "en", html: "en", other: "中文", otherHtml: "zh-Hans" },

  shell: {
    sections: { play: "I guess", solve: "You guess", duel: "Duel", lock: "Lock", hats: "Hats" },
    navigation: "Games",
    darkTheme: "Dark theme",
    api: "Everything here runs on the public API",
    close: "Close",
    cancel: "Cancel",
    retry: "Try again",
    failed: "That didn’t load",
    gone: "This game is gone",
    private: "This server is private",
    startOver: "Start a new game",
    replaced: "Your last game expired, so here is a new one.",
  },

  score: {
    /** @param {number} count */
    bulls: (count) => some(count, "bull"),
    /** @param {number} count */
    cows: (count) => some(count, "cow"),
    /** @type {(score: { bulls: number, cows: number }) => string} */
    full: ({ bulls, cows }) => `${some(bulls, "bull")}, ${some(cows, "cow")}`,
    bullMeans: "Bull: right symbol, right place",
    cowMeans: "Cow: right symbol, wrong place",
  },

  rules: {
    legend: "Rules",
    /** @type {Record<string, string>} */
    presets: {
      "bulls-and-cows": "Bulls and Cows",
      mastermind: "Mastermind",
      "super-mastermind": "Super Mastermind",
      "number-baseball": "Number Baseball",
      numeron: "Numer0n",
    },
    custom: "Custom",
    customGame: "House rules",
    /** @type {(length: number, symbols: string, repeats: boolean) => string} */
    summary: (length, symbols, repeats) => `${length} of ${symbols}, ${repeats ? "may repeat" : "no repeats"}`,
    noLeadingZero: ", no leading 0",
    length: "Length",
    symbols: "Symbols",
    symbolsHelp: "Digits, letters or emoji; or names with spaces between them.",
    repeats: "A secret may repeat a symbol",
    leadingZero: "A secret may start with 0",
    freeGuesses: "A guess may break these rules",
    limit: "Guesses allowed",
    noLimit: "No limit",
    secret: "Your secret",
    pickForMe: "Pick for me",
    strategy: "Strategy",
    /** @type {Record<Strategy, string>} */
    strategies: {
      optimal: "Optimal",
      minimax: "Knuth’s minimax",
      entropy: "Entropy",
      "most-parts": "Most parts",
      "expected-size": "Expected size",
      "first-candidate": "First that fits",
      casual: "Casual player",
      beginner: "Beginner",
    },
  },

  board: {
    turns: "Guesses so far",
    /** @param {number} count */
    left: (count) => `${whole(count)} left`,
    /** @type {(guess: string, score: string, remaining: number) => string} */
    spoken: (guess, score, remaining) => `${guess}: ${score}. ${some(remaining, "candidate")} left.`,
    yourGuess: "Your guess",
    keypad: "Keypad",
    submit: "Guess",
    erase: "Erase",
    crossOff: "Cross off",
    /** @param {string} symbol */
    crossed: (symbol) => `${symbol}, crossed off`,
    /** @param {number} length */
    incomplete: (length) => `It takes ${some(length, "symbol")}.`,
    repeated: "No symbol may appear twice.",
    leadingZero: "It may not start with 0.",
    tried: "You have tried that one already.",
  },

  herd: {
    /** @type {(count: number) => string} */
    unit: (count) => (count === 1 ? "secret fits" : "secrets still fit"),
    list: "List them",
    position: "Position in the list",
    previous: "Previous page",
    next: "Next page",
    /** @type {(first: number, last: number, count: number) => string} */
    range: (first, last, count) => `${whole(first)}–${whole(last)} of ${whole(count)}`,
  },

  game: {
    newGame: "New game",
    playAgain: "Play again",
    start: "Start",
    review: "Review",
    giveUp: "Give up",
    confirmGiveUp: "Give up this game?",
    /** @param {number} count */
    guessesLeft: (count) => `${guesses(count)} left`,
    verified: "Checked: the secret was fixed all along.",
    forged: "This secret does not match the server’s commitment.",
  },

  play: {
    intro: "I have a secret. Type or tap a guess.",
    mode: "Secret",
    modes: { random: "Random", daily: "Daily", adversary: "Adversary", secret: "Challenge" },
    modeHelp: {
      random: "A fresh secret every game",
      daily: "The same for everyone today",
      adversary: "Dodges for as long as it can",
      secret: "Set a secret for a friend",
    },
    hint: "Hint",
    /** @type {(guess: string, isProven: boolean, expected: number | null) => string} */
    advice: (guess, isProven, expected) =>
      `${guess} is ${isProven ? "provably the best guess" : "the best guess found"}` +
      (expected === null ? "." : `: ${decimal(expected)} more on average.`),
    /** @param {number} count */
    solved: (count) => `Solved in ${guesses(count)}!`,
    out_of_guesses: "Out of guesses",
    resigned: "You gave up",
    secretWas: "The secret was",
    challengeReady: "Your challenge is ready",
    challengeHelp:
      "Send this link to one friend. It does not hold the secret, and you can open it later to see how they did.",
  },

  solve: {
    intro: "Think of a secret. I will find it.",
    myGuess: "My guess",
    yourGuess: "The guess you played",
    won: "That’s it!",
    ask: "How did it score?",
    other: "Play another guess",
    otherHelp: "Playing somewhere else? Enter the guess that you made there.",
    use: "Use it",
    undo: "Undo",
    /** @param {number} turn */
    correct: (turn) => `Correct turn ${turn}`,
    /** @param {number} count */
    solved: (count) => `Got it in ${guesses(count)}!`,
    out_of_guesses: "You win: I am out of guesses",
    resigned: "This game was given up",
    contradiction: "No secret fits those scores",
    suspects: "One of them must be a slip. Which is right?",
    noSuspects: "More than one must be a slip. Tap a score to correct it, or undo.",
    /** @type {(turn: number, score: string) => string} */
    suspect: (turn, score) => `Turn ${turn}: not ${score}, but`,
    back: "Back to the scores",
  },

  review: {
    title: "Review",
    back: "Back to the game",
    chart: "Candidates by turn",
    start: "Start",
    best: "Best",
    cost: "Cost",
    luck: "Luck",
    totalCost: "Guesses lost to choices",
    totalLuck: "Guesses saved by luck",
    guesses: "Guesses",
    grades: { best: "Best", good: "Good", loose: "Loose", costly: "Costly", unknown: "Not rated" },
    help: "Cost is how many more guesses a choice needs than the best one, on average. Luck is how many its score saved.",
    estimated: "≈ marks an estimate: the search ran out of time before it had a proof.",
    empty: "There are no guesses to review.",
  },

  share: {
    result: "Share result",
    noSpoilers: "Scores only: it gives nothing away.",
    link: "Link",
    text: "Result",
    copy: "Copy",
    copied: "Copied",
    selected: "Selected: copy it by hand",
    send: "Send",
    /** @param {number} count */
    hints: (count) => some(count, "hint"),
  },

  duel: {
    intro:
      "You each set a secret and take turns at the other’s. You get the same number of turns, so it can end in a draw.",
    opponent: "Opponent",
    opponents: { human: "A friend", casual: "Calf", perfect: "Ox" },
    opponentHelp: {
      human: "By link, live",
      casual: "The server, a little forgetful",
      perfect: "The server at its best",
    },
    clock: "Time per turn",
    /** @param {number} count */
    seconds: (count) => `${count} s`,
    create: "Start the duel",
    again: "New duel",
    invited: "You have been challenged",
    join: "Accept",
    invite: "Send this link to your opponent. The duel starts when they accept.",
    waiting: "Waiting for an opponent",
    you: "You",
    them: "Opponent",
    /** @param {number} side */
    player: (side) => `Player ${side + 1}`,
    target: "Hunting",
    hidden: "a hidden secret",
    yourTurn: "Your turn",
    lastChance: "Your turn: solve it now to draw",
    theirTurn: "Your opponent is thinking",
    /** @param {string} name */
    toMove: (name) => `${name} to move`,
    timeLeft: "Time left",
    won: "You win!",
    lost: "You lose",
    draw: "A draw",
    /** @param {string} name */
    winner: (name) => `${name} wins`,
    reasons: {
      solved: "The code is cracked.",
      out_of_guesses: "The guesses ran out.",
      resigned: "By resignation.",
      timed_out: "The clock ran out.",
    },
    reconnecting: "Connection lost. Reconnecting…",
  },

  lock: {
    title: "Crack the lock",
    intro: "Exactly one code fits every clue. No digit repeats.",
    /** @param {number} count */
    digits: (count) => `${count} digits`,
    size: "Size of the lock",
    clues: "Clues",
    /** @type {(score: { bulls: number, cows: number }) => string} */
    clue: ({ bulls, cows }) =>
      [bulls && `${bulls} right and well placed`, cows && `${cows} right but misplaced`].filter(Boolean).join(", ") ||
      "Nothing is right",
    code: "The code",
    submit: "Unlock",
    /** @param {number[]} clues */
    broken: (clues) => `That does not fit ${clues.length === 1 ? "clue" : "clues"} ${clues.join(", ")}.`,
    reveal: "Show answer",
    cracked: "Click! It’s open.",
    revealed: "Here is the code",
    another: "Another lock",
    share: "Share this lock",
  },

  hats: {
    title: "Three hats",
    intro:
      "A, B and C each wear a positive whole number and see only the other two. One number is the sum of the others. Asked in turn, A first, nobody knows their own, until on turn n someone says: “Mine is k.” What are they wearing?",
    n: "Turn n",
    k: "Number k",
    solve: "Solve",
    /** @type {(count: string, speaker: string, n: string, k: string) => string} */
    found: (count, speaker, n, k) => `${some(count, "way")} for ${speaker} to say ${whole(k)} on turn ${whole(n)}`,
    none: "No solution",
    /** @type {(speaker: string, n: string, k: string) => string} */
    noneBecause: (speaker, n, k) =>
      `No three hats let ${speaker} be the first to know, on turn ${whole(n)}, with ${whole(k)}.`,
    reasoning: "Reasoning",
    why: "Why?",
    /** @type {(speaker: string, n: string) => string} */
    how: (speaker, n) => `How ${speaker} knows on turn ${whole(n)}`,
    /** @type {(step: number, count: string) => string} */
    step: (step, count) => `Step ${whole(step)} of ${whole(count)}`,
    imagined: "Suppose",
    real: "In fact",
    nextStep: "Next step",
    more: "Show more",
  },

  problems: {
    offline: "The server can’t be reached. Trying again is safe, and never costs a turn.",
    unexpected: "Something went wrong in this page. Reloading keeps your game.",
    /** @param {number} seconds */
    wait: (seconds) => `Wait ${some(seconds, "second")} first.`,
    /** @type {Record<ProblemCode, string>} */
    codes: {
      malformed_json: "The server could not read that request.",
      invalid_token: "That link or seat is not valid for this duel.",
      invalid_api_key:
        "Only this server’s owner can start games here. If you were sent a link to one, open it to play.",
      help_disabled: "This game is played without help.",
      not_found: "It has expired, or the link is incomplete.",
      method_not_allowed: "The server does not allow that request.",
      request_timeout: "The request took too long to arrive.",
      game_over: "This game has already ended.",
      game_in_progress: "That has to wait until the game is over.",
      wrong_guesser: "In this game the other side guesses.",
      undo_unavailable: "There is nothing to undo.",
      not_your_turn: "It is not your turn.",
      duel_full: "Someone else has already joined this duel.",
      version_mismatch: "The game had moved on. This is how it stands now.",
      body_too_large: "That is too much to send.",
      rate_limited: "Too many requests.",
      invalid_request: "The server could not accept that.",
      invalid_rules: "Those rules don’t make a game.",
      invalid_code: "That code does not follow the rules.",
      invalid_score: "No guess can get that score.",
      ambiguous_score: "That score can be read in two ways.",
      inconsistent_scores: "No secret fits that score together with the others.",
      too_much_work: "That is more than the server will work out. Try something smaller.",
      idempotency_key_reused: "That request was mixed up with an earlier one. Please do it again.",
      internal: "The server had a problem. Trying again never costs a turn.",
      busy: "The server is busy.",
      store_unavailable: "The server can’t reach its storage. Trying again never costs a turn.",
    },
  },
};
