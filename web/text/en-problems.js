/** @file What can go wrong, in English. */

import { some, whole } from "./numbers.js";

/** @import { ProblemCode } from "../api/types" */

const impossibleScore = "No guess can get that score.";

export const problems = {
  offline: "The server can’t be reached. Trying again is safe, and never costs a turn.",
  backOnline: "The connection is back, but that may not have got through.",
  unexpected: "Something went wrong in this page. Reloading keeps your game.",
  brokenLink: "Part of it is missing or changed. Ask for it again, or copy all of it.",
  closed: "This server is private, and does not offer that here.",
  impossibleScore,
  /** @param {number} seconds */
  wait: (seconds) => `Wait ${some(seconds, "second")} first.`,

  /** @type {Partial<Record<string, string>>} */
  fields: { n: "The turn", k: "The number", length: "The length", max_guesses: "The limit", player: "The name" },
  someField: "That",

  /** @type {Partial<Record<string, (params: Record<string, any>) => string>>} By the problem's `reason`. */
  reasons: {
    empty_code: ({ example }) => `Enter a code, such as ${example}.`,
    code_too_long: ({ example }) => `That is far too long. A code looks like ${example}.`,
    unknown_symbol: ({ symbol, symbols }) => `“${symbol}” is not one of ${symbols}.`,
    wrong_length: ({ found, needed, isWord }) =>
      `It takes ${some(needed, isWord ? "letter" : "symbol")}, not ${found}.`,
    ambiguous_code: () => "Put spaces between the symbols.",
    bullet_number: ({ number }) => `“${number}” looks like a list’s number. Leave it out, or type it like the rest.`,
    repeated_symbol: ({ symbol }) => `${symbol} appears twice, and no symbol may.`,
    leading_zero: () => "It may not start with 0.",
    unknown_word: ({ word, isSecret }) =>
      `“${word}” is not ${isSecret ? "one of the list’s secrets" : "in the word list"}.`,
    breaks_hard_mode: ({ turn, symbol, position, times }) =>
      position
        ? `Hard mode: place ${position} must be “${symbol}”, as turn ${turn} showed.`
        : times
          ? `Hard mode: it must have “${symbol}”${times > 1 ? ` ${times} times` : ""}, as turn ${turn} showed.`
          : `Hard mode: it must fit every score, and turn ${turn} rules it out.`,

    empty_score: () => "Its score is missing.",
    unreadable_score: ({ text, like }) => `I don’t understand “${text}”. Try a score like ${like}.`,
    marks_needed: () => "It takes a mark for each place, as in GYBBG.",
    wrong_mark_count: ({ found, needed }) => `It takes ${some(needed, "mark")}, not ${found}.`,
    mixed_marks: () => "Write the marks in one way, as in GYBBG.",
    cows_not_told: () => "This game tells only the bulls, as in 2A.",
    stray_number: ({ text }) => `I can’t tell what “${text}” counts.`,
    incomplete_clue: () => "It does not say whether they are in the right place.",
    row_of_squares: ({ peg, score }) => `A row of ${peg} often means all misses. Write 0A0B or ${score}.`,
    mixed_pegs: ({ first, second }) => `${first} or ${second} may be an empty hole. Try a score like 1A2B.`,
    too_many_matches: () => impossibleScore,
    too_few_matches: () => impossibleScore,
    lone_cow: () => impossibleScore,
    every_symbol_present: () => impossibleScore,
    odd_cows: () => impossibleScore,
    fixed_start: () => impossibleScore,
    turn_after_win: ({ turn }) => `Turn ${turn} wins, so no turn can follow it.`,
    one_wrong_score: ({ turns }) => `No secret fits all of these scores. Check turn ${turns.join(" or ")} first.`,

    no_legal_secret: ({ length, count }) =>
      `${some(count, "symbol")} can’t fill ${length} places unless they may repeat.`,
    unknown_words: ({ words }) => `This server has no word list “${words}”.`,
    rules_too_large: ({ most }) => `That makes more than ${whole(most)} codes. Use fewer places or symbols.`,
    wrong_symbol_count: ({ least, most }) => `A game takes ${least} to ${most} symbols.`,
    symbol_too_long: ({ most }) => `A symbol may have at most ${most} characters.`,
    separator_in_symbol: ({ symbol }) =>
      `“${symbol}” holds a space or a mark that separates symbols. Join its words, as in light_blue.`,
    invisible_symbol: () => "One of the symbols can’t be seen.",
    duplicate_symbols: ({ first, second }) => `“${first}” and “${second}” are the same symbol.`,
    merging_symbols: ({ first, second }) => `“${first}” and “${second}” would run together.`,

    out_of_range: ({ field, least, most }) => `${field} must be a whole number from ${whole(least)} to ${whole(most)}.`,
    not_a_whole_number: ({ field }) => `${field} must be a positive whole number, of at most 18 digits.`,
    not_positive: ({ field }) => `${field} must be at least 1.`,
    text_too_long: ({ field, most }) => `${field} may have at most ${most} characters.`,
    hat_too_large: ({ most }) => `A hat’s number may be at most ${whole(most)}.`,
    hat_search_too_large: ({ most_n, most_k }) =>
      `That is more than the server will work out. Keep the turn to ${most_n}, or the number to ${whole(most_k)}.`,
    day_not_begun: () => "That day has not begun yet. Check this device’s date.",
    duel_started: () => "The duel has just started, so it can’t be cancelled.",
    already_in_rematch: () => "You have already joined the rematch, in another browser.",
  },

  /** @type {Record<ProblemCode, string>} For any other reason. */
  codes: {
    malformed_json: "The server could not read that request.",
    invalid_token: "That link or seat is not valid for this duel.",
    invalid_api_key: "Only this server’s owner can start games here. If you were sent a link to one, open it to play.",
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
    room_full: "This room is full.",
    game_in_room: "This game is deleted only with its room.",
    version_mismatch: "The game had moved on. This is how it stands now.",
    body_too_large: "That is too much to send.",
    rate_limited: "Too many requests.",
    invalid_request: "The server could not accept that.",
    invalid_rules: "Those rules don’t make a game.",
    invalid_code: "That code does not follow the rules.",
    invalid_score: "That can’t be read as a score. Try one like 1A2B.",
    ambiguous_score: "That score can be read in two ways. Try one like 1A2B.",
    inconsistent_scores: "No secret fits all of these scores.",
    too_much_work: "That is more than the server will work out. Try something smaller.",
    idempotency_key_reused: "That request was mixed up with an earlier one. Please do it again.",
    internal: "The server had a problem. Trying again never costs a turn.",
    busy: "The server is busy.",
    store_unavailable: "The server can’t reach its storage. Trying again never costs a turn.",
  },
};
