//! Rows of pegs, in which each peg counts one: `BWW`, `●○○`, `+--`, `Fermi Pico`.

use super::tally::Tally;
use super::token::Token;
use crate::rules::Score;
use crate::rules::read::words::{Label, Meaning, SQUARES};
use crate::rules::score_error::{Ambiguity, Fault};
use crate::rules::text::excerpt;

/// Whether there are pegs, and nothing that would give them numbers or say anything about them.
pub(super) fn is_row(tokens: &[Token]) -> bool {
    use Meaning::{And, Are, Filler, Is, Mark, Minus, Pause, Peg, Plus};
    let mut meanings = tokens.iter().map(|token| token.meaning);
    meanings.clone().any(|meaning| matches!(meaning, Peg(_)))
        && meanings.all(|meaning| {
            matches!(
                meaning,
                Peg(_) | Plus | Minus | Mark | Pause | And | Is | Are | Filler
            )
        })
}

/// Counts the pegs. Dots, dashes and underscores among them are empty holes.
pub(super) fn read(tokens: &[Token]) -> Result<Tally, Fault> {
    // Each way in which a peg is written, with how many there are.
    let mut kinds: Vec<(Label, &str, u8)> = Vec::new();
    for token in tokens {
        let Meaning::Peg(label) = token.meaning else {
            continue;
        };
        if matches!(label, Label::Green | Label::Yellow) {
            return Err(Fault::MarksByPosition(excerpt(token.text)));
        }
        match kinds.iter_mut().find(|(_, text, _)| *text == token.text) {
            Some((.., count)) => *count = count.saturating_add(1),
            None => kinds.push((label, token.text, 1)),
        }
    }

    let mut tally = Tally::default();
    for (at, &(label, text, count)) in kinds.iter().enumerate() {
        let clashes = |other: &&(Label, &str, u8)| !go_together(label, other.0);
        if let Some((_, first, _)) = kinds[..at].iter().find(clashes) {
            return Err(Ambiguity::MixedPegs(excerpt(first), excerpt(text)).into());
        }
        tally.add(label, count)?;
    }
    match unknown_peg(tokens, kinds.len()) {
        Some(token) => Err(Ambiguity::UnknownPeg(excerpt(token.text)).into()),
        None => Ok(tally),
    }
}

/// Refuses squares that may be misses: beside pegs of another kind, or in every position.
pub(super) fn check_squares(
    tokens: &[Token],
    score: Score,
    length: u8,
    is_won: bool,
) -> Result<(), Fault> {
    let is_label = |token: &&Token| matches!(token.meaning, Meaning::Peg(_) | Meaning::Unit(_));
    let mut pegs = tokens.iter().filter(is_label).map(|token| token.text);
    let Some(square) = pegs.clone().find(|peg| SQUARES.contains(peg)) else {
        return Ok(());
    };
    if let Some(other) = pegs.clone().find(|peg| !SQUARES.contains(peg)) {
        return Err(Ambiguity::MixedPegs(excerpt(other), square.into()).into());
    }
    if !is_won && score.bulls().max(score.cows()) == length && pegs.all(|peg| peg == square) {
        return Err(Ambiguity::Squares(square.into(), score).into());
    }
    Ok(())
}

/// Whether one game has both pegs. Beside a red peg or a 🐂, a black or white circle may be a hole.
fn go_together(one: Label, other: Label) -> bool {
    one.counts() != other.counts()
        && (one.is_colour() == other.is_colour() || [one, other].contains(&Label::B))
}

/// The first sign that may be a peg of some other game.
fn unknown_peg<'a>(tokens: &[Token<'a>], kinds: usize) -> Option<Token<'a>> {
    let is_peg = |token: &Token| matches!(token.meaning, Meaning::Peg(_));
    let is_word = |token: &Token| is_peg(token) && token.text.chars().count() > 1;
    // `B+W+W`
    let is_sum = tokens
        .split(|token| token.meaning == Meaning::Plus)
        .all(|term| term.iter().filter(|token| is_peg(token)).count() == 1);

    let is_punctuation = |at: usize| {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        match tokens[at].text {
            "!" => true,
            "/" => before.iter().any(is_peg) && after.iter().any(is_peg),
            "=" | ">" if !before.iter().any(is_peg) => true,
            // No game has pegs that are words, such as `Fermi`, beside pegs that are signs.
            "+" if is_sum => true,
            "+" => before.last().is_some_and(is_word) && after.first().is_some_and(is_word),
            _ if tokens.iter().any(is_word) => true,
            // With a bull and a cow in the row, there is no third thing for it to count.
            "?" | "~" | "〜" => !after.iter().any(is_peg) && kinds > 1,
            _ => false,
        }
    };
    (0..tokens.len())
        .filter(|&at| {
            matches!(tokens[at].meaning, Meaning::Mark | Meaning::Plus) || tokens[at].text == "/"
        })
        .find(|&at| !is_punctuation(at))
        .map(|at| tokens[at])
}
