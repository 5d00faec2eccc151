//! Why a score is refused.

use super::Score;
use super::score_words::Label;
use super::shape::Impossible;

/// A value that is not one possible score. The message says what is wrong and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ScoreError(pub(super) Fault);

impl ScoreError {
    /// Whether the value could mean more than one score, so that it is worth asking which.
    pub fn is_ambiguous(&self) -> bool {
        matches!(self.0, Fault::Ambiguous(_))
    }
}

const ADVICE: &str = r#"write one bull and two cows as "1A2B" or {"bulls": 1, "cows": 2}"#;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("this is not a score: {ADVICE}")]
    WrongType,
    #[error("the score is empty: {ADVICE}")]
    Empty,
    #[error("\"{0}\" is not a score: {ADVICE}")]
    Unreadable(String),
    #[error("a score has no field \"{0}\": its fields are bulls, cows and text")]
    UnknownField(String),
    #[error(
        "bulls and cows are whole numbers, neither negative nor more than the length: {ADVICE}"
    )]
    NotACount,
    #[error("the score has {} given twice: {ADVICE}", match .0 {
        Label::Bulls => "bulls",
        Label::Cows => "cows",
        Label::B => "bulls or cows",
        Label::Outs => "outs",
    })]
    GivenTwice(Label),
    #[error("strikes, balls and outs add up to more than the length, which is {0}")]
    TooManyOuts(u8),
    #[error("the text disagrees with the numbers, as it means {0}: send only one or the other")]
    Disagreement(Score),
    #[error("{0} cannot happen: {1}")]
    Impossible(Score, Impossible),
    #[error(transparent)]
    Ambiguous(#[from] Ambiguity),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Ambiguity {
    #[error(
        "B alone means bulls or black pegs in English, but cows in Chinese, Korean and Japanese: \
         write {0}A0B for bulls or 0A{0}B for cows"
    )]
    B(u8),
    #[error("{0} of which? Write {0}A0B for bulls or 0A{0}B for cows")]
    Unlabelled(u8),
    #[error("at length 10 one number cannot hold a score, as 10 could be 1A0B or 10A0B: {ADVICE}")]
    Integer,
    #[error("dashes alone could be cows or empty holes: {ADVICE}")]
    Dashes,
    #[error("outs could count absent symbols or missed turns: give strikes and balls, as in 1S0B")]
    Outs,
}
