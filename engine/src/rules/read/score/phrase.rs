//! Joining the words of a clue into claims: `not in the right place` and `位置不对` are each one.

use super::token::{Token, meanings};
use crate::rules::read::words::{Claim::*, Label, Meaning, Meaning::*};

/// Replaces each phrase by its claim, and drops the words that mean nothing. A word that fits no
/// phrase stays as it is, to be refused unless a statement has a use for it.
pub(super) fn join<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let words = without_fillers(tokens);
    let meanings = meanings(&words);
    let mut joined = Vec::new();
    let mut at = 0;
    while let Some(&first) = words.get(at) {
        let (taken, phrase) = phrase(&meanings[at..]).unwrap_or((1, &meanings[at..=at]));
        joined.extend(phrase.iter().map(|&meaning| Token { meaning, ..first }));
        at += taken;
    }
    drop_glosses(&mut joined);
    joined
}

fn without_fillers<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut words: Vec<Token> = Vec::new();
    for &token in tokens {
        match (words.last().map(|last| last.meaning), token.meaning) {
            // A sentence of its own narrows what came before: `two are right; one is in place`.
            (Some(Number(_)), Is | Are) => words.push(Token {
                meaning: Only,
                ..token
            }),
            (Some(All | Also), All) | (_, Is | Are | Filler | Mark) => {}
            _ => words.push(token),
        }
    }
    words
}

/// Drops the brackets of `2 bulls (right place)`, if they say what the label means to us.
fn drop_glosses(tokens: &mut Vec<Token>) {
    let gloss_after = |tokens: &[Token], at: usize| {
        let ([label, open], rest) = tokens.get(at..)?.split_first_chunk()?;
        let close = rest.iter().position(|token| token.text == ")")?;
        let (Peg(label) | Unit(label), "(") = (label.meaning, open.text) else {
            return None;
        };
        let mut said = meanings(&rest[..close]);
        said.retain(|word| !matches!(word, Claim(Present) | Symbol | And | But | Pause));
        let agrees = matches!(
            (label.counts(), &said[..]),
            (Label::Bulls, [Claim(Placed)])
                | (
                    Label::Cows,
                    [Claim(Misplaced | NotPlaced) | Peg(Label::Inexact)]
                )
        );
        agrees.then_some(at + 1..=at + 2 + close)
    };
    for at in 0..tokens.len() {
        if let Some(gloss) = gloss_after(tokens, at) {
            tokens.drain(gloss);
        }
    }
}

/// The number of words in the phrase at the start, and what it means.
#[rustfmt::skip]
fn phrase(words: &[Meaning]) -> Option<(usize, &'static [Meaning])> {
    const ONE_OF_EACH: &[Meaning] = &[Number(1), Claim(Placed), Number(1), Claim(Misplaced)];
    Some(match words {
        // `but not its place`, `but its position isn't`
        [Not, Place] | [Not, Place, Pause]
        | [Place, Not] | [Place, Not, Pause] => (2, &[Claim(NotPlaced)]),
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
        [Place, But, Wrong, ..] => (3, &[But, Claim(Misplaced)]),
        [Place, Not, Right, ..] => (3, &[Claim(NotPlaced)]),
        [Place, Right, ..] | [Right, Place, ..] | [In, Place, ..] => (2, &[Claim(Placed)]),
        [Place, Wrong, ..] | [Wrong, Place, ..] => (2, &[Claim(Misplaced)]),
        [In, Right | Peg(Label::Exact), Place, ..]
        | [Right, Minus, Place, ..] => (3, &[Claim(Placed)]),
        [In, Wrong | Other | Another, Place, ..]
        | [Wrong, Minus, Place, ..] => (3, &[Claim(Misplaced)]),
        [Place, In, Right, Place, ..] => (4, &[Claim(Placed)]),
        [Place, In, Wrong, Place, ..] => (4, &[Claim(Misplaced)]),

        // The place comes first, and then the counts: `位置一对一错`, `位置只有一个对`.
        [Place, Number(1), Right, Number(1), Wrong, ..] => (5, ONE_OF_EACH),
        [Place, Number(1), Right, Pause, Number(1), Wrong, ..] => (6, ONE_OF_EACH),
        [Place, Only, Number(1), Right, ..] => (4, &[Only, Number(1), Claim(Placed)]),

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
