//! Telling a count from a number that names a symbol or a position.

use super::token::{Token, meanings};
use crate::rules::read::words::Meaning::{self, *};
use crate::rules::score_error::Fault;

/// Refuses any number that may be no count. The words that help to tell become plain ones.
pub(super) fn resolve(tokens: &mut [Token]) -> Result<(), Fault> {
    let words = meanings(tokens);
    for at in 0..tokens.len() {
        let (before, after) = (&words[..at], &words[at + 1..]);
        match (before, words[at], after) {
            (_, Number(number), _) if may_be_a_name(before, number, after) => {
                return Err(tokens[at].unexplained());
            }
            // `bulls > 2`
            ([.., Peg(_) | Unit(_)], Mark, [Number(_)])
                if ["<", ">", "~"].contains(&tokens[at].text) && !has_number(before) =>
            {
                return Err(tokens[at].unexplained());
            }
            // Away from a number, an `x` is a peg.
            ([.., Number(_)], Times, _)
            | (_, Times, [Number(_), ..])
            | (_, Title | Quantity | Definite | Possessive, _) => tokens[at].meaning = Filler,
            // `that try earns`
            ([.., Filler | Definite], Turn, [Filler, ..]) if !has_number(before) => {
                tokens[at].meaning = Filler;
            }
            (_, Be, _) => tokens[at].meaning = Is,
            _ => {}
        }
    }
    Ok(())
}

fn may_be_a_name(before: &[Meaning], number: u8, after: &[Meaning]) -> bool {
    let is_alone = !has_number(before) && !has_number(after);
    let ends_clause = matches!(after, [] | [Pause | Mark | And, ..]);
    match (before, after) {
        // `none of the three is right`
        ([Nothing | All, Filler, Definite], _) => false,
        // `2 is in the right place`, `2的位置正确`, `the 1 is a cow`
        (_, [Is, ..]) if number > 1 => true,
        (_, [Possessive | Be, ..]) => true,
        ([.., Definite], _) => {
            !matches!(after, [Symbol | Other | Unit(_), ..] | [Right, Symbol, ..])
        }
        _ if !ends_clause || before.contains(&Quantity) => false,
        // `right in position 2`
        ([.., Place], _) => is_alone,
        // `the bull is 2`, `位置正确的数字是2`
        ([subject @ .., Is | Are | Be], _) => subject.iter().any(|word| match word {
            Place | Right | Wrong | Claim(_) => true,
            Peg(_) => is_alone || subject.contains(&Symbol),
            _ => false,
        }),
        _ => false,
    }
}

fn has_number(words: &[Meaning]) -> bool {
    words.iter().any(|word| matches!(word, Number(_)))
}
