//! Why a list of turns is refused, though each can be read.

use super::{Code, Rules, Score, Turn};
use crate::refusal::refusals;

/// Turns that are no game. They are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TurnsError {
    /// This turn wins, and is not the last.
    AfterWin(usize),
    /// The last turn wins, where the game was to go on.
    AlreadySolved,
    /// This turn has another score against the secret, which is this one.
    ContradictsSecret(usize, Score),
    /// No secret fits, and the score of any one of these turns could be the slip.
    OneWrongScore(Vec<usize>),
    /// No secret fits, whichever one score is changed.
    SeveralWrongScores,
}

impl TurnsError {
    /// The error for turns that no secret fits, given the numbers of their [suspects](crate::Engine::suspects).
    pub fn of_suspects(turns: impl IntoIterator<Item = usize>) -> Self {
        match Vec::from_iter(turns) {
            turns if turns.is_empty() => Self::SeveralWrongScores,
            turns => Self::OneWrongScore(turns),
        }
    }

    /// The path of the part of `turns` that is at fault, if one is, such as `turns[2].score`.
    pub fn field(&self) -> Option<String> {
        match self {
            Self::AfterWin(turn) => Some(format!("turns[{turn}]")),
            Self::AlreadySolved => Some("turns".into()),
            Self::ContradictsSecret(turn, _) => Some(format!("turns[{}].score", turn - 1)),
            Self::OneWrongScore(_) | Self::SeveralWrongScores => None,
        }
    }
}

impl std::error::Error for TurnsError {}

impl Rules {
    /// Checks that no turn follows a win, and that each fits the `secret` if that is known.
    ///
    /// # Errors
    ///
    /// With the first turn that does not.
    pub fn check_turns(&self, turns: &[Turn], secret: Option<Code>) -> Result<(), TurnsError> {
        (1..).zip(turns).try_for_each(|(number, turn)| {
            match secret.map_or(turn.score, |secret| self.score(secret, turn.guess)) {
                score if score != turn.score => Err(TurnsError::ContradictsSecret(number, score)),
                score if score == self.winning_score() && number < turns.len() => {
                    Err(TurnsError::AfterWin(number))
                }
                _ => Ok(()),
            }
        })
    }
}

refusals! { TurnsError:
    Self::AfterWin(turn) => turn_after_win(turn) {
        en: "turn {turn} wins, so no turn can follow it";
        zh: "第 {turn} 次已经猜中，后面不能再有猜测";
    }
    Self::AlreadySolved => already_solved() {
        en: "the last turn wins, so there is nothing left to play; leave it out";
        zh: "最后一次已经猜中，没有可以继续评估的内容，请去掉这一次";
    }
    Self::ContradictsSecret(turn, score) => score_contradicts_secret(turn, score = score.to_string()) {
        en: "against this secret, turn {turn} scores {score}; correct its score, or leave it out";
        zh: "按这个谜底，第 {turn} 次的结果应是 {score}，请改正或去掉它的结果";
    }
    Self::OneWrongScore(turns) => one_wrong_score(turns) {
        en: "no secret fits all of these scores: check the score of turn {}; \
             `suspects` has the scores that would fit", either(turns, ", ", " or ");
        zh: "没有谜底符合这些结果，请检查第 {} 次的结果", either(turns, "、", " 或 ");
    }
    Self::SeveralWrongScores => several_wrong_scores() {
        en: "no secret fits all of these scores: no single slip explains it, so check each score again";
        zh: "没有谜底符合这些结果，而且不止一个结果有误，请逐个检查";
    }
}

/// `1, 2 or 3`.
fn either(numbers: &[usize], comma: &str, or: &str) -> String {
    let numbers = Vec::from_iter(numbers.iter().map(usize::to_string));
    match &numbers[..] {
        [others @ .., last] if !others.is_empty() => format!("{}{or}{last}", others.join(comma)),
        _ => numbers.concat(),
    }
}
