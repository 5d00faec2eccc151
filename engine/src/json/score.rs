//! Scores, and the ones that may have been given wrongly.

use serde::Serialize;
use utoipa::ToSchema;

use super::Text;
use crate::{
    Objection, Suspect,
    rules::{Rules, Score},
};

/// Bulls are in the right place and cows in the wrong one. Each symbol of the secret is matched at
/// most once. Under `marks` they count the greens and the yellows, and under `bulls` there are no cows.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Score)]
pub struct ScoreView {
    bulls: u8,
    cows: u8,
    /// `1A2B` under `counts`, and `2A` under `bulls`. Under `marks` it is like `GYYBB`, where G is
    /// green, Y yellow and B a miss.
    #[schema(value_type = String, examples("1A2B"))]
    text: Text<Score>,
}

impl From<Score> for ScoreView {
    fn from(score: Score) -> Self {
        Self {
            bulls: score.bulls(),
            cows: score.cows(),
            text: Text(score),
        }
    }
}

/// The first earlier turn that rules a guess out as the secret.
#[derive(Serialize, ToSchema)]
#[schema(as = Objection)]
pub struct ObjectionView {
    /// Counted from 1.
    turn: usize,
    /// What that turn would have scored, had the guess been the secret.
    score: ScoreView,
}

impl From<Objection> for ObjectionView {
    fn from(Objection { turn, score }: Objection) -> Self {
        let score = score.into();
        Self { turn, score }
    }
}

/// A turn whose score alone could be the slip.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Suspect)]
pub struct SuspectView {
    /// Counted from 1. It may be the refused turn.
    turn: usize,
    guess: String,
    /// The scores that would mend it. A winning one means that the later turns are to be dropped.
    scores: Vec<Mend>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct Mend {
    #[serde(flatten)]
    score: ScoreView,
    /// The secrets that would then fit every turn.
    remaining: u32,
}

impl SuspectView {
    /// The suspect, in the symbols of `rules`.
    pub fn new(rules: &Rules, suspect: &Suspect) -> Self {
        let mend = |&(score, remaining): &(Score, u32)| Mend {
            score: score.into(),
            remaining,
        };
        Self {
            turn: suspect.turn,
            guess: rules.show(suspect.guess).to_string(),
            scores: suspect.mends.iter().map(mend).collect(),
        }
    }
}
