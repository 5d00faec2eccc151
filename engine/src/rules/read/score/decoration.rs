//! What is written around a score: emphasis, a bullet, a heading, a remark.

use super::token::{Token, meanings, tokenize};
use crate::rules::read::words::Meaning::{self, *};
use crate::rules::score_error::Fault;
use crate::rules::text::{Marking, fold, marking};

/// Drops the `①` before a clue. Anywhere else, such a number may be a count or not.
pub(super) fn without_bullet(text: &str) -> Result<&str, Fault> {
    let is_bullet = |c| marking(c).is_some_and(|style| style != Marking::Keycap);
    let starts_clue = |rest: &&str| tokenize(&fold(rest)).is_ok_and(|all| is_clue(&meanings(&all)));
    let rest = text.trim_start().strip_prefix(is_bullet);
    let text = rest.filter(starts_clue).unwrap_or(text);
    let stray = text.matches(is_bullet).next();
    stray.map_or(Ok(text), |number| Err(Fault::StrayNumber(number.into())))
}

/// The text inside `**` or `<>`, where that is more than signs.
pub(super) fn without_emphasis(folded: &str) -> &str {
    let inside = |(open, close)| folded.trim().strip_prefix(open)?.strip_suffix(close);
    let has_words =
        |inside: &&str| inside.contains(|c: char| !c.is_ascii_punctuation() && c != ' ');
    let mut insides = [("**", "**"), ("<", ">")].into_iter().filter_map(inside);
    insides.find(has_words).unwrap_or(folded)
}

/// Drops a numbered heading: `Turn 3:`, `Guess #3 -`, `第三次`, or the `3.` before a clue.
pub(super) fn drop_heading(tokens: &mut Vec<Token>) -> Result<(), Fault> {
    let words = meanings(tokens);
    let start = words
        .iter()
        .take_while(|word| matches!(word, Filler | Definite | Pause | Mark))
        .count();
    // A dash can end a heading only if it is not one of a score's signs.
    let is_end = |at: usize| match &words[start + at..] {
        [Pause, ..] => true,
        [Minus, rest @ ..] => !rest.iter().any(|word| matches!(word, Plus | Minus)),
        _ => false,
    };
    let heading = match words.split_at(start) {
        (_, [Ordinal, Number(_), Turn | Title, ..]) => 3,
        (_, [Turn | Title, Number(_), ..]) if is_end(2) => 3,
        (_, [Turn | Title, Ordinal, Number(_), ..]) if is_end(3) => 4,
        ([] | [Pause], [Number(_), Pause, rest @ ..])
            if [".", ")"].contains(&tokens[start + 1].text) && is_clue(rest) =>
        {
            2
        }
        // The number of `guess 2 Pico` or of `result 1: 2` may be a heading's, or a count.
        (_, [Title, Number(2..), Peg(_)])
        | (_, [Title, Number(_), Filler | Is | Minus | Number(_), ..]) => {
            return Err(tokens[start + 1].unexplained());
        }
        ([.., Filler], [Number(_), Pause | Minus | Number(_), ..]) => {
            return Err(tokens[start].unexplained());
        }
        _ => return Ok(()),
    };
    tokens.drain(..start + heading);
    Ok(())
}

/// Whether the words are a sentence that starts with a count of its own.
fn is_clue(words: &[Meaning]) -> bool {
    let mut words = words.iter().filter(|word| !matches!(word, Filler | Only));
    matches!(
        words.find(|word| **word != Pause),
        Some(Number(_) | No | Nothing)
    ) && matches!(words.next(), Some(Symbol | Is | Are))
}

/// Takes an opening such as `Wrong!` or `No,`, which says only that the game goes on.
pub(super) fn take_remark<'a>(tokens: &mut Vec<Token<'a>>) -> Option<Token<'a>> {
    let &[remark, stop, next, ..] = &tokens[..] else {
        return None;
    };
    match (remark.meaning, stop.text, next.meaning) {
        // `No. 2` is a number.
        (No, ".", Number(_)) => None,
        (Remark | Wrong | No, "," | "." | "。" | "!", _) => tokens.drain(..2).next(),
        _ => None,
    }
}
