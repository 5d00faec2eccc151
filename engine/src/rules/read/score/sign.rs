//! Plus and minus, which are pegs in some scores and punctuation in others.

use super::row;
use super::token::{Token, meanings};
use crate::rules::read::words::{Label, Meaning::*};
use crate::rules::score_error::{Ambiguity, Fault};

/// Signs are the labels in `+1 -2`, but only join the counts of `1A-2B`.
pub(super) fn resolve(tokens: &mut [Token], folded: &str) -> Result<(), Fault> {
    let is_plain = |token: &Token| {
        matches!(
            token.meaning,
            Number(_) | No | Plus | Minus | Pause | Mark | And | Is | Are | Filler
        )
    };
    if !tokens.iter().all(is_plain) {
        return check_joining_signs(tokens, folded);
    }
    // The dash of `hint - ++` may or may not be a cow.
    if meanings(tokens)
        .array_windows()
        .any(|pair| pair == &[Filler, Minus])
    {
        return Err(Ambiguity::UnknownPeg("-".into()).into());
    }
    let has = |sign| tokens.iter().any(|token| token.meaning == sign);
    // `+1 -2!` leaves nothing for a mark to count.
    let is_complete = numbers(tokens) == 2 && has(Plus) && has(Minus);
    let marks_may_count = (has(Plus) || has(Minus)) && !is_complete;
    for token in tokens {
        match token.meaning {
            Plus => token.meaning = Peg(Label::Bulls),
            Minus => token.meaning = Peg(Label::Cows),
            Mark if marks_may_count => return Err(Ambiguity::UnknownPeg(token.text.into()).into()),
            _ => {}
        }
    }
    Ok(())
}

/// Refuses a negative count, and a sign at either end of counts, where it may be one more peg.
fn check_joining_signs(tokens: &[Token], folded: &str) -> Result<(), Fault> {
    let is_negative = |(at, _): (usize, &str)| {
        let before = folded[..at].trim_end();
        folded[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && (before.is_empty() || before.ends_with([':', '=', ',']))
    };
    if folded.match_indices('-').any(is_negative) {
        return Err(Fault::NotACount);
    }
    // Beside both counts, or beside a clue, a dash has nothing left to count.
    let is_clue =
        |token: &Token| matches!(token.meaning, Symbol | Place | Right | Wrong | Claim(_));
    let is_complete = numbers(tokens) > 1 || tokens.iter().any(is_clue);
    let is_peg = |token: &&Token| token.meaning == Plus || (token.meaning == Minus && !is_complete);
    let mut words = tokens
        .iter()
        .filter(|token| !matches!(token.meaning, Pause | Mark));
    let mut ends = [words.next(), words.next_back()].into_iter().flatten();
    match ends.find(is_peg) {
        Some(sign) if !row::is_row(tokens) => Err(Ambiguity::UnknownPeg(sign.text.into()).into()),
        _ => Ok(()),
    }
}

fn numbers(tokens: &[Token]) -> usize {
    let is_number = |token: &&Token| matches!(token.meaning, Number(_));
    tokens.iter().filter(is_number).count()
}
