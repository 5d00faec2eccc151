//! Which count goes with which label, in each order that scores are written in.

use super::sentence::counts_first;
use super::statement::{Amount, Link, Statement};
use super::token::{Token, meanings};
use crate::rules::read::words::{Claim, Meaning, Meaning::*};
use crate::rules::score_error::Fault;

/// The statements that joined tokens make.
pub(super) fn statements<'a>(
    tokens: &[Token<'a>],
    length: u8,
) -> Result<Vec<Statement<'a>>, Fault> {
    in_one_order(tokens, length).or_else(|fault| {
        verb_first(tokens, length)
            .or_else(|| clause_by_clause(tokens, length))
            .ok_or(fault)
    })
}

/// Counts that all precede or all follow what they count.
fn in_one_order<'a>(tokens: &[Token<'a>], length: u8) -> Result<Vec<Statement<'a>>, Fault> {
    let starts_with_label = tokens.iter().find_map(|token| match token.meaning {
        Number(_) | No | Nothing | All | Both => Some(false),
        Peg(_) | Unit(_) | Meaning::Claim(_) => Some(true),
        _ => None,
    });
    match starts_with_label {
        Some(true) => counts_last(tokens),
        _ => counts_first(tokens, length),
    }
}

/// `对了两个，位置都不对`
fn verb_first<'a>(tokens: &[Token<'a>], length: u8) -> Option<Vec<Statement<'a>>> {
    let start = tokens
        .iter()
        .position(|token| !matches!(token.meaning, Symbol | But | Only))?;
    let mut tokens = tokens[start..].to_vec();
    let [Meaning::Claim(Claim::Present), Number(_), ..] = meanings(&tokens)[..] else {
        return None;
    };
    tokens.swap(0, 1);
    counts_first(&tokens, length).ok()
}

/// `2 bulls, cows: 1`
fn clause_by_clause<'a>(tokens: &[Token<'a>], length: u8) -> Option<Vec<Statement<'a>>> {
    let statement = |clause| match in_one_order(clause, length).ok()?[..] {
        [only] if matches!(only.token.meaning, Number(_) | No) => Some(only),
        _ => None,
    };
    tokens
        .split(|token| [",", ";"].contains(&token.text))
        .map(statement)
        .collect()
}

/// `bulls: 1, cows: 2`, `right but in the wrong place: 2`
fn counts_last<'a>(tokens: &[Token<'a>]) -> Result<Vec<Statement<'a>>, Fault> {
    let mut statements = Vec::new();
    let mut said: Vec<Token> = Vec::new();
    for &token in tokens {
        if let Some(count) = count(token.meaning) {
            if said.is_empty() {
                return Err(token.unexplained());
            }
            let mut statement = Statement::new(Amount::Count(count), token, Link::None);
            said.drain(..).try_for_each(|token| statement.say(token))?;
            statements.push(statement);
        } else if !matches!(
            token.meaning,
            Pause | And | But | Only | Also | Symbol | Plus | Minus
        ) {
            said.push(token);
        }
    }
    said.last()
        .map_or(Ok(statements), |token| Err(token.unexplained()))
}

fn count(meaning: Meaning) -> Option<u8> {
    match meaning {
        Number(count) => Some(count),
        No | Nothing => Some(0),
        _ => None,
    }
}
