/** @file English, and the shape that every other language must have. */

import { isBullsOnly, marksOf } from "../lib/scores.js";
import { problems } from "./en-problems.js";
import { decimal, percent, some, whole } from "./numbers.js";

/** @import { Advice, Strategy } from "../api/types" */

/** @param {number} count */
const guesses = (count) => some(count, "guess", "guesses");

/** @param {string[]} symbols */
const areIn = (symbols) =>
  `${new Intl.ListFormat("en").format(symbols) || "nothing"} ${symbols.length > 1 ? "are" : "is"} in`;

const marks = { bull: "green", cow: "yellow", miss: "grey" };

export const en = {
  /** For the API's `lang`, and for HTML's. */
  language: { api: "en", html: "en", other: "中文", otherHtml: "zh-Hans" },

  shell: {
    sections: { play: "I guess", solve: "You guess", duel: "Duel", lock: "Lock", analysis: "Analysis", hats: "Hats" },
    navigation: "Games",
    darkTheme: "Dark theme",
    api: "Everything here runs on the public API",
    close: "Close",
    cancel: "Cancel",
    retry: "Try again",
    failed: "That didn’t load",
    gone: "This game is gone",
    broken: "This link is damaged",
    reconnecting: "Connection lost. Reconnecting…",
    private: "This server is private",
    startOver: "Start a new game",
    replaced: "Your last game expired, so here is a new one.",
  },

  score: {
    /** @param {number} count */
    bulls: (count) => some(count, "bull"),
    /** @param {number} count */
    cows: (count) => some(count, "cow"),
    /** @type {(score: import("../lib/scores.js").Counts) => string} */
    full: (score) =>
      marksOf(score)
        ?.map((mark) => marks[mark])
        .join(", ") ?? some(score.bulls, "bull") + (isBullsOnly(score) ? "" : `, ${some(score.cows, "cow")}`),
    marks,
    markMeans: {
      bull: "Green, with a dot: in the right place",
      cow: "Yellow, with a ring: in the secret, but elsewhere",
      miss: "Grey: not in the secret, or not that often",
    },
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
      "no-leading-zero": "No leading zero",
      "with-repeats": "With repeats",
      "one-to-nine": "One to nine",
      "five-digits": "Five digits",
      "five-letters": "Five letters",
      "four-letters": "Four letters",
      "any-five-letters": "Five letters, rare words too",
    },
    custom: "Custom",
    customGame: "House rules",
    /** @type {(length: number, symbols: string, repeats: boolean) => string} */
    summary: (length, symbols, repeats) => `${length} of ${symbols}, ${repeats ? "may repeat" : "no repeats"}`,
    noLeadingZero: ", no leading 0",
    /** @param {number} length */
    wordsOf: (length) => `${length}-letter words`,
    scoredBy: { counts: ", bulls and cows", marks: ", with marks", bulls: ", only bulls" },
    inHardMode: { hints: ", hard mode", strict: ", strict hard mode" },
    feedback: "A guess is told",
    feedbacks: {
      counts: { label: "Counts", help: "How many bulls and cows" },
      marks: { label: "Marks", help: "A colour for each place" },
      bulls: { label: "Only bulls", help: "How many are in place" },
    },
    hardMode: "Hard mode",
    hardModes: {
      off: { label: "Off", help: "Guess freely" },
      hints: { label: "On", help: "Use every green and yellow" },
      strict: { label: "Strict", help: "Fit every score so far" },
    },
    length: "Length",
    symbols: "Symbols",
    symbolsHelp: "Digits, letters or emoji; or names of one word each, with spaces or commas between them.",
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
    left: (count) => `${whole(count)} ${count === 1 ? "fits" : "fit"}`,
    /** @type {(guess: string, score: string, remaining?: number) => string} */
    spoken: (guess, score, remaining) =>
      `${guess}: ${score}.${remaining ? ` ${some(remaining, "candidate")} left.` : ""}`,
    yourGuess: "Your guess",
    keypad: "Keypad",
    submit: "Guess",
    erase: "Erase",
    crossOff: "Cross off",
    /** @param {string} symbol */
    crossed: (symbol) => `${symbol}, crossed off`,
    /** @type {(symbol: string, mark: string) => string} */
    marked: (symbol, mark) => `${symbol}, ${mark}`,
    /** @type {(length: number, isWord: boolean) => string} */
    length: (length, isWord) => `It takes ${some(length, isWord ? "letter" : "symbol")}.`,
    hidden: "a hidden secret",
    wait: "Your last guess is still on its way.",
    tried: "You have tried that one already.",
    /** @type {(guess: string, score?: string) => string} */
    unsent: (guess, score) =>
      score ? `Your score for ${guess} may not have been recorded: ${score}.` : `${guess} may not have been played.`,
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

  reasons: {
    possible: "What can still stand in each place",
    whyNot: "Why not?",
    question: "Could the secret be…",
    ask: "Ask",
    /** @type {(code: string, turn: number) => string} */
    ruledOut: (code, turn) => `No: turn ${turn} rules out ${code}.`,
    /** @param {string} code */
    fits: (code) => `Yes: ${code} fits every score so far.`,
    /** @param {string} code */
    neverSecret: (code) => `No: ${code} fits every score, but in this game it can only be a guess.`,
    /** @param {number} turn */
    hadRuledOut: (turn) => `It could not be the secret: turn ${turn} had ruled it out`,
    /** @param {number} turn */
    scored: (turn) => `Turn ${turn} scored`,
    /** @param {string} code */
    wouldScore: (code) => `Were the secret ${code}, it would have scored`,
  },

  game: {
    newGame: "New game",
    playAgain: "Play again",
    start: "Start",
    review: "Review",
    giveUp: { question: "Give up this game?", yes: "Give up" },
    /** @param {number} count */
    guessesLeft: (count) => `${guesses(count)} left`,
    verified: "Checked: the secret was fixed all along.",
    forged: "This secret does not match the server’s commitment.",
  },

  play: {
    intro: "I have a secret. Type or tap a guess.",
    wordIntro: "I have a word. Type or tap a guess.",
    mode: "Secret",
    modes: { random: "Random", daily: "Daily", adversary: "Adversary", secret: "Challenge" },
    modeHelp: {
      random: "A fresh secret every game",
      daily: "The same for everyone today",
      adversary: "Dodges for as long as it can",
      secret: "Set a secret for a friend",
    },
    hint: "Hint",
    /** @param {Advice} advice */
    advice: ({ guess, proven, expected_guesses: expected, win_chance: chance }) =>
      `${guess} is ${proven ? "provably the best guess" : "the best guess found"}.` +
      (chance === null
        ? ""
        : chance === 1
          ? " Best play is sure to win."
          : ` Best play has a ${percent(chance)} chance to win.`) +
      (expected === null ? "" : ` It takes ${decimal(expected)} more guesses on average, counting this one.`),
    /** @param {number} count */
    solved: (count) => `Solved in ${guesses(count)}!`,
    out_of_guesses: "Out of guesses",
    resigned: "You gave up",
    lost: "The room finished first",
    secretWas: "The secret was",
  },

  onlooker: {
    /** @param {number} count */
    solved: (count) => `This game was solved in ${guesses(count)}`,
    out_of_guesses: "This game ran out of guesses",
    resigned: "This game was given up",
    lost: "The room finished first",
    help: "It was over before you opened it, so it is not among your results.",
  },

  challenge: {
    ready: "Your challenge is ready",
    watching: "You are watching your friend play",
    help: "Send this link to one friend. It does not hold the secret, and their guesses show here as they make them.",
    handOver: {
      question: "Is your friend playing here?",
      consequence: "This browser will play the challenge, and no longer watch it.",
      yes: "Play it on this device",
    },
    /** @param {number} count */
    solved: (count) => `Your friend solved it in ${guesses(count)}`,
    out_of_guesses: "Your friend ran out of guesses",
    resigned: "Your friend gave up",
    lost: "The room finished first",
  },

  daily: {
    title: "Today’s secret",
    intro: "Four digits, ten guesses, one attempt. The same for everyone.",
    other: "Prefer words? Try today’s word",
    word: {
      title: "Today’s word",
      intro: "Five letters, six guesses, one attempt. The same for everyone.",
      other: "Or try today’s four digits",
    },
    /** @param {number} count */
    begun: (count) => `You are ${guesses(count)} in.`,
    missed: "It got away this time.",
    tomorrow: "A new one comes at midnight.",
    play: "Play the daily",
    playToday: "Play today’s daily",
    resume: "Continue the daily",
    see: "See your result",
    practise: "Play a random game",
    record: "Your dailies",
    streak: "Day streak",
    /** @param {number} days */
    streakOf: (days) => `Streak: ${whole(days)}`,
    longest: "Longest streak",
    played: "Played",
    chart: "Dailies by guesses taken",
    /** @type {(turns: number, count: number) => string} */
    column: (turns, count) => `${whole(count)} in ${guesses(turns)}`,
    /** @param {number} count */
    lost: (count) => `${whole(count)} not solved`,
  },

  home: {
    title: "My games",
    inPlay: "In play",
    results: "Results",
    ways: "Ways to play",
    words: "Words",
    about: {
      words: "Five letters, in green and yellow",
      elsewhere: "Advice or a review for that game",
      play: "Crack a secret, or set one for a friend",
      solve: "Think of a secret, or get coached",
      duel: "One against one, or a race for a group",
      lock: "One code fits the clues",
      analysis: "The best guess in any position",
      hats: "Three logicians, three numbers",
    },
    /** @param {number} count */
    showAll: (count) => `Show all ${count}`,
    remove: {
      question: "Remove this game from your list?",
      consequence: "Only its link will lead back to it.",
      yes: "Remove",
    },
    challengeSet: "Your challenge to a friend",
    /** @param {string | null | undefined} name */
    duelWith: (name) => (name ? `Duel with ${name}` : "Duel"),
    duelStates: {
      offered: "Rematch offered",
      waiting: "Waiting",
      playing: "Your turn",
      "their-turn": "Their turn",
      won: "You won",
      lost: "You lost",
      drawn: "Drawn",
      "called-off": "Called off",
    },
    /** @param {number} count */
    progress: (count) => (count === 0 ? "Not begun" : guesses(count)),
    /** @param {number} count */
    solved: (count) => `Solved in ${count}`,
    unsolved: "Not solved",
  },

  how: {
    title: "How to play",
    /** @type {(length: number, symbols: string, repeats: boolean) => string} */
    goal: (length, symbols, repeats) =>
      `Find a secret of ${some(length, "symbol")} from ${symbols}, ${repeats ? "which may repeat" : "all different"}. Each guess gets a score.`,
    /** @param {number} length */
    wordGoal: (length) =>
      `Find a secret word of ${some(length, "letter")}. Each guess must be a word, and gets a score.`,
    allGreen: "You win when every tile is green.",
    hardMode: {
      hints: "In hard mode, a guess must keep every green in its place and use every yellow.",
      strict: "In strict hard mode, a guess must fit every score so far.",
    },
    secret: "Secret",
    guess: "Guess",
    /** @param {string[]} symbols */
    bulls: (symbols) => `${some(symbols.length, "bull")}: ${areIn(symbols)} the right place.`,
    /** @param {string[]} symbols */
    cows: (symbols) => `${some(symbols.length, "cow")}: ${areIn(symbols)} the secret, but in the wrong place.`,
    /** @param {number} length */
    which: (length) => `The score never says which symbols it means. You win with ${some(length, "bull")}.`,
    once: " Each symbol of the secret counts only once.",
  },

  solve: {
    intro: "Think of a secret. I will find it.",
    myGuess: "My guess",
    yourGuess: "The guess you played",
    won: "That’s it!",
    ask: "How did it score?",
    tapTiles: "Tap a tile once for yellow, twice for green.",
    useMarks: "Use these marks",
    other: "Play another guess",
    otherHelp: "Playing somewhere else? Enter the guess that you made there.",
    use: "Use it",
    undo: "Undo",
    /** @param {number} turn */
    correct: (turn) => `Correct turn ${turn}`,
    changeGuess: "Change the guess",
    /** @param {number} turn */
    changeGuessOf: (turn) => `Change the guess of turn ${turn}`,
    /** @param {number} count */
    solved: (count) => `Got it in ${guesses(count)}!`,
    out_of_guesses: "Out of guesses, with the secret not found",
    resigned: "This game was given up",
    lost: "The room finished first",
    contradiction: "No secret fits those scores",
    suspects: "At least one is a slip, and there may be more. Change as many as you need to.",
    noSuspects: "More than one is a slip. Change as many as you need to.",
    /** @param {number} turn */
    suspect: (turn) => `If turn ${turn} is the only slip, it was:`,
    /** @param {number} turn */
    nearest: (turn) => `If turn ${turn} is the only slip, these are the nearest that fit:`,
    unfinished: "Check these scores",
    unfinishedHelp: "The game does not have them yet.",
    /** @param {number} turn */
    scoreOf: (turn) => `Score of turn ${turn}`,
    apply: "Use these scores",
    dropLast: "Drop the last turn",
    back: "Back to the game",
    /** @param {string} guess */
    useAdvice: (guess) => `Back to my guess, ${guess}`,
    /** @type {(turn: number, later: number) => { question: string, consequence: string, yes: string }} */
    dropTurns: (turn, later) => ({
      question: `End the game at turn ${turn}?`,
      consequence: `That guess would be the secret, and the ${some(later, "turn")} after it would be deleted.`,
      yes: "End it there",
    }),
  },

  elsewhere: {
    title: "I played it elsewhere",
    intro: "Enter your first guess from that game.",
    help: "Enter your guesses and their scores, or give the answer and have them filled in.",
    guess: "A guess that you played",
    add: "Add",
    pickScore: "Now choose its score.",
    /** @param {number} turn */
    remove: (turn) => `Remove turn ${turn}`,
    answer: "The answer, if known",
    fill: "Fill in",
    filled: "The answer now scores each guess.",
    next: "What next?",
    play: "Play this next",
    others: "Other guesses",
    check: "Check your turns",
    /** @param {number} count */
    unlisted: (count) => `If the scores are right, that game’s word is not among the ${whole(count)} answers here.`,
    /** @param {number} count */
    common: (count) => `This counts the ${whole(count)} common words. About one Wordle answer in five is rarer.`,
    countRare: "Count rare words too",
    /** @param {number} count */
    rare: (count) =>
      `The answer is not among the common ones here, so each guess is judged against all ${whole(count)} words.`,
  },

  review: {
    title: "Review",
    back: "Back to the game",
    chart: "Candidates by turn",
    start: "Start",
    better: "Better",
    advised: "Advised",
    cost: "Cost",
    chance: "Chance to win",
    inTime: "Chance in time",
    /** @param {string} lost a percentage, or a bound on one */
    chanceLost: (lost) => (lost.startsWith("<") ? `under ${lost.slice(1)} lost` : `−${lost}`),
    luck: "Luck",
    worst: "The weakest guess",
    totalCost: "Guesses lost to choices",
    totalLuck: "Guesses saved by luck",
    shortestWin: "Shortest win found",
    guesses: "Guesses",
    grades: { best: "Best", good: "Good", loose: "Loose", costly: "Costly", unknown: "Not rated" },
    /** @param {number} turn */
    analyse: (turn) => `Analyse turn ${turn}`,
    costHelp: "Cost is how many more guesses a choice needs than the best one, on average.",
    chanceHelp: "The chance to win is with best play after that guess.",
    inTimeHelp:
      "The chance in time is that of finding the secret before the duel ends, with best play after that guess.",
    luckHelp: "Luck is how many guesses its score saved.",
    adversaryHelp:
      "The adversary chooses its scores, so none is down to chance. Cost is how much longer a choice made the shortest win found. The analysis board assumes a random secret.",
    estimated: "≈ marks an estimate: the search ran out of time before it had a proof.",
    /** @param {number[]} turns */
    unrated: (turns) => `The totals leave out what was not worked out for turn ${turns.join(", ")}.`,
    empty: "There are no guesses to review.",
  },

  analysis: {
    intro: "This is the opening. Open a guess and pick a score to play on, or set up a position of your own.",
    setUp: "Set up",
    share: "Share",
    turns: "Turns",
    turnsHelp: "One to a line: the guess, then its score, as 1A2B or in words. Write marks as GYBBG or as squares.",
    analyse: "Analyse",
    /** @type {(turn: number, fault: string) => string} */
    inTurn: (turn, fault) => `Turn ${turn}: ${fault}`,
    /** @type {(guess: string, fault: string) => string} */
    damagedGuess: (guess, fault) => `The link’s own guess, “${guess}”, is damaged and was left out. ${fault}`,
    best: "Best guesses",
    thinking: "Thinking…",
    proven: "Proven: no other guess does better.",
    unproven: "The best found so far. ≈ marks an estimate.",
    more: "More guesses",
    longer: "Think longer",
    help: "A value is the guesses still needed on average, with best play and counting this one. The bar shows how the scores split the candidates.",
    helpInTime:
      "The chance to win in time comes first. Beside it are the guesses still needed on average, counting this one, if play could go on past the limit. The bar shows how the scores split the candidates.",
    played: "Played",
    yours: "Yours",
    tryGuess: "Try a guess",
    rate: "Rate it",
    toWin: "to win",
    guesses: "guesses",
    /** @param {number} lost */
    behind: (lost) => `${decimal(lost)} more`,
    couldWin: "Could be the secret",
    cannotWin: "Can’t be the secret",
    /** @param {number} turn */
    ruledOut: (turn) => `turn ${turn} rules it out`,
    /** @param {number} count */
    allScores: (count) => `Show all ${whole(count)} scores`,
    /** @param {number} bits */
    bits: (bits) => `${decimal(bits)} bits`,
    /** @param {number} count */
    alike: (count) => `${whole(count)} more like it`,
    /** @type {(parts: number, largest: number) => string} */
    split: (parts, largest) => `${some(parts, "possible score")}, leaving at most ${whole(largest)}`,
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
    opponents: {
      human: { label: "A friend", help: "By link, live" },
      beginner: { label: "Calf", help: "A beginner" },
      casual: { label: "Yearling", help: "A little forgetful" },
      "first-candidate": { label: "Bull", help: "Never misses a clue" },
      optimal: { label: "Ox", help: "Plays perfectly" },
    },
    name: "Your name (optional)",
    noClock: "No clock",
    clockStarts: "The clock starts as soon as you accept. Whoever runs out of time loses.",
    clockRuns: "the clock is running",
    outage: "If the server is down, this time is given back. If your own network is, the clock runs on.",
    /** @param {string} secret */
    recovered: (secret) => `Your first request had got through, so your secret is ${secret}.`,
    goBack: "Go to the duel",
    seeOffer: "See the offer",
    seeResult: "See the result",
    watching: "You are watching. Both secrets stay hidden until the end.",
    askForInvitation:
      "This address only lets you watch. To play, ask your friend for the invitation link on their screen.",
    cancel: { question: "Call off this duel?", yes: "Call it off" },
    /** @type {(turns: number, remaining: number) => string} */
    standing: (turns, remaining) => `${guesses(turns)} · ${some(remaining, "code fits", "codes fit")}`,
    rematch: "Rematch",
    rematchHelp: "The same rules and clock, with new secrets. Whoever went second now starts.",
    rematchOffered: "You have offered a rematch. It starts when they accept.",
    /** @param {number} seconds */
    rematchClock: (seconds) => `The clock starts as soon as you both have a secret, with ${seconds} s a turn.`,
    rematchBegun: "The rematch has begun",
    toRematch: "Go to the rematch",
    watchRematch: "Watch the rematch",
    decline: "Decline",
    declined: "The rematch was declined",
    calledOff: "This duel was called off",
    lastDuel: "Back to the last duel",
    /** @param {string} name */
    wantsRematch: (name) => `${name} wants a rematch`,
    clock: "Time per turn",
    /** @param {number} count */
    seconds: (count) => `${count} s`,
    create: "Start the duel",
    again: "New duel",
    /** @param {string | null | undefined} name */
    invited: (name) => (name ? `${name} challenges you` : "You have been challenged"),
    join: "Accept",
    invite: "Send this link to your opponent. The duel starts when they accept.",
    waiting: "Waiting for an opponent",
    you: "You",
    them: "Opponent",
    /** @param {number} side */
    player: (side) => `Player ${side + 1}`,
    target: "Hunting",
    yourTurn: "Your turn",
    lastChance: "Your turn: solve it now to draw",
    theirTurn: "Your opponent is thinking",
    theirLastChance: "Cracked! Your opponent has one last guess to draw",
    /** @param {string} name */
    lastChanceOf: (name) => `${name} has one last guess to draw`,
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
  },

  /** The rest is in en-race.js. */
  race: {
    title: "Race",
    instead: "More than two? Start a race",
    go: "Go to the race",
    states: {
      offered: "Next race open",
      waiting: "Waiting",
      playing: "The race is on",
      "their-turn": "Under way",
      won: "Solved",
      lost: "Not solved",
      drawn: "Finished",
      "called-off": "Called off",
    },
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
    /** @type {(code: string, clues: number[]) => string} */
    broken: (code, clues) => `${code} does not fit ${clues.length === 1 ? "clue" : "clues"} ${clues.join(", ")}.`,
    reveal: { question: "Give up on this lock?", yes: "Show answer" },
    cracked: "Click! It’s open.",
    revealed: "Here is the code",
    another: "Another lock",
    share: "Share this lock",
  },

  clues: {
    title: "Solve a lock from elsewhere",
    intro: "Type or paste its clues, in English or Chinese.",
    help: "Each clue is some digits, and what is said about them.",
    noDigits: "I found no digits. A clue looks like “682 One digit is right and in its place”.",
    example: [
      "682 One digit is right and in its place",
      "614 One digit is right, but in the wrong place",
      "206 Two digits are right, but both are in the wrong place",
      "738 Nothing is right",
      "780 One digit is right, but in the wrong place",
    ].join("\n"),
    repeats: "A digit may repeat in the code",
    tryExample: "Try an example",
    replace: { question: "Replace your clues with the example?", yes: "Replace them" },
    /** @param {string} line */
    noGuess: (line) => `“${line}” has no digits to go with it.`,
    /** @param {string} line */
    leftOut: (line) => `Left out, as it is no clue: “${line}”`,
    unread: "I could not read that",
    /** @param {number} most */
    tooMany: (most) => `A lock may have at most ${most} clues.`,
    /** @type {(clue: number, fault: string) => string} */
    inClue: (clue, fault) => `Clue ${clue}: ${fault}`,
    understood: "How I read the clues",
    one: "The code is",
    /** @param {number} count */
    several: (count) => `${whole(count)} codes fit`,
    bestNext: "Which to try next?",
    none: "No code fits",
    /** @param {number[]} clues */
    check: (clues) =>
      clues.length > 0 ? `Check clue ${clues.join(" or ")} first.` : "More than one clue must be wrong.",
    mayRepeat: "Or perhaps a digit repeats.",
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
    working: "Working it out…",
    refused: "That can’t be answered",
    /** @type {(speaker: string, n: string, k: string) => string} */
    noneBecause: (speaker, n, k) =>
      `No three hats let ${speaker} be the first to know, on turn ${whole(n)}, with ${whole(k)}.`,
    reasoning: "Reasoning",
    why: "Why?",
    /** @type {(speaker: string, n: string) => string} */
    how: (speaker, n) => `How ${speaker} knows on turn ${whole(n)}`,
    /** @type {(step: string, count: string) => string} */
    step: (step, count) => `Step ${whole(step)} of ${whole(count)}`,
    imagined: "Suppose",
    real: "In fact",
    nextStep: "Next step",
    allSteps: "Show all steps",
    lastSteps: "Skip to the end",
    more: "Show more",
  },

  problems,
};
