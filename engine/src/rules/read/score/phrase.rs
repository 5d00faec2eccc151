//! Joining the words of a clue into claims: `not in the right place` and `位置不对` are each one.

use super::token::{Token, meanings};
use crate::rules::read::words::{Claim::*, Meaning, Meaning::*};
use crate::rules::score_error::Fault;

/// Replaces each phrase by its claim, and drops the words that mean nothing. A word that fits no
/// phrase stays as it is, to be refused unless a statement has a use for it.
pub(super) fn join<'a>(tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>, Fault> {
    let mut words: Vec<Token> = Vec::new();
    for &token in tokens {
        match (words.last(), token.meaning) {
            // `2 is in the right place` speaks of the digit 2.
            (
                Some(
                    last @ Token {
                        meaning: Number(2..),
                        ..
                    },
                ),
                Is,
            ) => return Err(last.unexplained()),
            // A sentence of its own takes up what came before: `two are right; one is in place`.
            (
                Some(Token {
                    meaning: Number(_), ..
                }),
                Is | Are,
            ) => words.push(Token {
                meaning: But,
                ..token
            }),
            (
                Some(Token {
                    meaning: All | Also,
                    ..
                }),
                All,
            )
            | (_, Is | Are | Filler | Mark) => {}
            _ => words.push(token),
        }
    }

    let meanings = meanings(&words);
    let mut joined = Vec::new();
    let mut at = 0;
    while let Some(&first) = words.get(at) {
        let (taken, phrase) = phrase(&meanings[at..]).unwrap_or((1, &meanings[at..=at]));
        joined.extend(phrase.iter().map(|&meaning| Token { meaning, ..first }));
        at += taken;
    }
    Ok(joined)
}

/// The number of words in the phrase at the start, and what it means.
#[rustfmt::skip]
fn phrase(words: &[Meaning]) -> Option<(usize, &'static [Meaning])> {
    Some(match words {
        [Not, rest @ ..] => match phrase(rest)? {
            (taken, [Claim(Present)]) => (taken + 1, &[Claim(NotPresent)]),
            (taken, [Claim(Placed)]) => (taken + 1, &[Claim(NotPlaced)]),
            _ => return None,
        },

        // One verdict on two things: `数字和位置都对`, `right colour and place`.
        [Symbol, And, Place, All | Both, Right, ..]
        | [Place, And, Symbol, All | Both, Right, ..] => (5, &[Claim(Placed)]),
        [Symbol, And, Place, Right, ..] | [Place, And, Symbol, Right, ..] => (4, &[Claim(Placed)]),
        [Right, Symbol, And, Place, rest @ ..]
        | [Right, Place, And, Symbol, rest @ ..] if !is_verdict(rest) => (4, &[Claim(Placed)]),
        // Where both are wrong, the place must not pass for a cow. Left bare, it is refused.
        [Symbol, And, Place, ..] => (3, &[Place]),

        // A verdict after a place belongs to it, so the one before does not: `数字对位置错`.
        [Right, Place, rest @ ..] if is_verdict(rest) => (1, &[Claim(Present)]),
        [Place, All | Also, Right, ..] => (3, &[Also, Claim(Placed)]),
        [Place, All | Also, Wrong, ..] => (3, &[Also, Claim(Misplaced)]),
        [Place, Not, Right, ..] => (3, &[Claim(NotPlaced)]),
        [Place, Right, ..] | [Right, Place, ..] | [In, Place, ..] => (2, &[Claim(Placed)]),
        [Place, Wrong, ..] | [Wrong, Place, ..] => (2, &[Claim(Misplaced)]),
        [In, Right, Place, ..] => (3, &[Claim(Placed)]),
        [In, Wrong, Place, ..] => (3, &[Claim(Misplaced)]),
        [Place, In, Right, Place, ..] => (4, &[Claim(Placed)]),
        [Place, In, Wrong, Place, ..] => (4, &[Claim(Misplaced)]),

        [Right | Claim(Present), ..] => (1, &[Claim(Present)]),
        [Wrong, ..] => (1, &[Claim(Absent)]),
        [Claim(Placed), ..] => (1, &[Claim(Placed)]),
        [All, Other, ..] => (1, &[]),
        _ => return None,
    })
}

/// Whether the words start with a verdict that has no noun of its own after it.
fn is_verdict(words: &[Meaning]) -> bool {
    match words {
        [All | Also | Not, rest @ ..] => is_verdict(rest),
        [Right | Wrong, Place | Symbol, ..] => false,
        [Right | Wrong, ..] => true,
        _ => false,
    }
}
