//! English, with the words of Bagels and of baseball.

use super::{Claim::*, Label::*, Language, Meaning::*};

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    numerals: &[
        "zero, nought", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
        "ten",
    ],
    words: &[
        (Number(1), "an, another, a single, one single"),
        (Peg(Bulls), "a, s, h, e, bull, strike, hit, eat, fermi"),
        (Unit(Bulls), "bulls, strikes, hits, eats, fermis"),
        (Peg(Cows), "c, cow, ball, blow, bite, pico"),
        (Unit(Cows), "cows, balls, blows, bites, picos, near miss, near misses"),
        (Peg(Exact), "exact"),
        (Unit(Exact), "exacts, perfect"),
        (Peg(Inexact), "misplaced"),
        (Unit(Inexact), "partial, partials, inexact, near, close, elsewhere"),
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
        (Peg(Outs), "out"),
        (Unit(Outs), "o, outs"),
        (Peg(Misses), "miss"),
        (Unit(Misses), "misses, grey, greys, gray, grays, empty"),
        (Plural, "(s), (es), pegs, pins"),
        (No, "no, neither"),
        (Nothing, "nothing, none, nil, not one, not a single, no pegs"),
        (Blank, "bagel, bagels"),
        (Win, "win, won, solved, homerun, home run"),
        (Symbol, "digit, digits, number, numbers, colour, colours, color, colors, letter, \
                  letters, symbol, symbols, value, values"),
        (Place, "place, places, placed, placement, position, positions, positioned, spot, spots, \
                 location, locations, located, slot, slots"),
        (Right, "right, rightly, correct, correctly, proper, properly"),
        (Wrong, "wrong, wrongly, incorrect, incorrectly, badly"),
        (In, "in, at, on"),
        (Not, "not, isn't, isn’t, aren't, aren’t"),
        (Claim(Present), "match, matches, present, in the code, in the secret, in the number, \
                          in the answer, in the combination"),
        (Claim(Absent), "absent"),
        (Claim(Placed), "well placed, well-placed, well positioned, perfectly placed"),
        (Claim(Misplaced), "out of place, out of position"),
        (All, "all, all of them, every, everything, each, each one"),
        (Both, "both"),
        (Also, "also, too, as well"),
        (Other, "other, others, rest, remaining"),
        (OfThem, "of them, of which, of those, of these"),
        (Is, "is, was, sits"),
        (Are, "are, were, sit"),
        (And, "and, with"),
        (But, "but, only, just, yet, though, although, however"),
        (Or, "or, nor"),
        (Idiom, "all right"),
        (Filler, "the, this, these, that, that's, that’s, which, of, it, it's, it’s, its, their, \
                  own, they, they're, they’re, there, there's, there’s, here, i, you, you've, \
                  you’ve, your, my, has, have, had, get, gets, got, gives, found, guessed, \
                  scored, scores, exactly, peg, pin, count, result, results, score, feedback, \
                  hint, hints, clue, answer, response, reply, guess, in your guess, this time, \
                  at all, sorry, ok, okay, so, nice, try again, keep trying, keep going, \
                  congratulations"),
    ],
    peg_letters: &["ab", "bc", "bw", "rw", "sb", "hb"],
};
