//! English, with the words of Bagels and of baseball.

use super::{Claim::*, Label::*, Language, Meaning::*};

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    numerals: &[
        "zero, nought", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
        "ten",
    ],
    words: &[
        (Number(1), "an, a single, one single"),
        (Number(2), "a pair of"),
        (Peg(Bulls), "a, s, h, e, bull, strike, hit, eat, fermi"),
        (Unit(Bulls), "bulls, strikes, hits, eats, fermis, bull/s"),
        (Peg(Cows), "c, cow, ball, blow, bite, pico"),
        (Unit(Cows), "cows, balls, blows, bites, picos, near miss, near misses, cow/s"),
        (Peg(Exact), "exact"),
        (Unit(Exact), "exacts, perfect, exactly right, fully correct, completely correct, \
                       full match, full matches"),
        (Peg(Inexact), "misplaced"),
        (Unit(Inexact), "partial, partials, inexact, near, close, elsewhere, somewhere else, \
                         partially correct, partly correct"),
        (Peg(B), "b"),
        (Peg(Black), "black"),
        (Unit(Black), "blacks"),
        (Peg(Red), "r, red"),
        (Unit(Red), "reds"),
        (Peg(White), "w, white"),
        (Unit(White), "whites"),
        (Peg(Green), "green"),
        (Unit(Green), "greens"),
        (Peg(Yellow), "yellow"),
        (Unit(Yellow), "yellows"),
        // A label with its own picture is one label, and needs a number.
        (Unit(Bulls), "bull 🐂, bulls 🐂, bull(s) 🐂, bull🐂, bulls🐂, 🐂 bull, 🐂 bulls, 🐂bull, \
                       🐂bulls"),
        (Unit(Cows), "cow 🐄, cows 🐄, cow(s) 🐄, cow🐄, cows🐄, 🐄 cow, 🐄 cows, 🐄cow, 🐄cows, \
                      cow 🐮, cows 🐮, cow(s) 🐮, cow🐮, cows🐮, 🐮 cow, 🐮 cows, 🐮cow, 🐮cows"),
        (Unit(Black), "black ⚫, black peg ⚫, black pegs ⚫, ⚫ black"),
        (Unit(Red), "red 🔴, red peg 🔴, red pegs 🔴, 🔴 red"),
        (Unit(White), "white ⚪, white peg ⚪, white pegs ⚪, ⚪ white"),
        (Unit(Green), "green 🟩, green 🟢, 🟩 green, 🟢 green"),
        (Unit(Yellow), "yellow 🟨, yellow 🟡, 🟨 yellow, 🟡 yellow"),
        (Peg(Outs), "out"),
        (Unit(Outs), "o, outs"),
        (Peg(Misses), "miss"),
        (Unit(Misses), "misses, grey, greys, gray, grays, empty, blank, blanks"),
        (Plural, "(s), (es), pegs, pins, [s], key pegs, markers, tiles, squares, dots"),
        (No, "no, neither, neither one, not any, aren't any, aren’t any"),
        (Nothing, "nothing, none, nil, not one, not a single, no pegs"),
        (Blank, "bagel, bagels"),
        (Win, "win, won, solved, homerun, home run"),
        (Symbol, "digit, digits, number, numbers, colour, colours, color, colors, letter, letters, \
                  symbol, symbols, value, values, piece, pieces, numeral, numerals"),
        (Place, "place, places, placed, placement, position, positions, positioned, spot, spots, \
                 location, locations, located, slot, slots, index"),
        (Right, "right, rightly, correct, correctly, proper, properly"),
        (Wrong, "wrong, wrongly, incorrect, incorrectly, badly, ill, poorly, improperly"),
        (In, "in, at, on"),
        (Not, "not, isn't, isn’t, aren't, aren’t, isnt, arent"),
        (Claim(Present), "match, matches, present, in the code, in the secret, in the number, \
                          in the answer, in the combination, in the password, in the solution, \
                          in the secret code, in the secret number, in code, in answer"),
        (Claim(Absent), "absent"),
        (Claim(Placed), "well placed, well-placed, well positioned, perfectly placed, placed well, \
                         where it belongs, where they belong, where it should be, \
                         where they should be, so is its place, so is its position, \
                         so is the position, so are their places, so are their positions"),
        (Claim(Misplaced), "out of place, out of position, mispositioned"),
        (All, "all, all of them, every, everything, each, each one"),
        (Both, "both"),
        (Also, "also, too, as well"),
        (Other, "other, others, rest, remaining, more, different"),
        (Another, "another, another one"),
        (OfThem, "of them, of which, of those, of these"),
        (Is, "is, was, sits, appears, belongs"),
        (Are, "are, were, sit, appear, belong"),
        (And, "and, with, while, whereas"),
        (But, "but, yet, though, although, however"),
        (Only, "only, just"),
        (Or, "or, nor"),
        (Quantity, "number of, no. of, no of, # of, amount of, count, total"),
        (Definite, "the, your, my"),
        (Turn, "turn, round, attempt, try, move"),
        (Title, "guess, hint, clue"),
        (Idiom, "all right, no of which"),
        (Remark, "nope, not quite, almost, so close, wrong guess, incorrect guess, wrong answer"),
        (Filler, "this, these, that, that's, that’s, which, of, it, it's, it’s, its, their, \
                  own, they, they're, they’re, there, there's, there’s, here, i, you, you've, \
                  you’ve, has, have, had, get, gets, got, gives, found, guessed, scored, \
                  scores, exactly, peg, pin, result, results, score, feedback, hints, answer, \
                  response, reply, in your guess, this time, at all, sorry, ok, okay, so, nice, \
                  try again, keep trying, keep going, congratulations, we, contains, received, \
                  see, key peg, marker, tile, square, dot, clues, grade, output, current, \
                  computer says, please, nice try, good try, good guess, guess again, \
                  earn, earns, earned, gave, yields, yielded, produced, returned, receives, \
                  resulted in, results in"),
    ],
    rows: &[
        ["a", "b"], ["b", "c"], ["b", "w"], ["r", "w"], ["s", "b"], ["h", "b"], ["fermi", "pico"],
    ],
};
