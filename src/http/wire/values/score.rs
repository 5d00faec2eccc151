//! Scores, and the ones that may have been given wrongly.

use oxherd_engine::{
    Suspect,
    rules::{Rules, Score},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::wire::Text;

/// Bulls are in the right place and cows in the wrong one. Each symbol of the secret is matched at
/// most once. Under `marks` they count the greens and the yellows, and under `bulls` there are no cows.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Score)]
pub(crate) struct ScoreView {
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

/// A turn whose score alone could be the slip.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Suspect)]
pub(crate) struct SuspectView {
    /// Counted from 1. It may be the refused turn.
    turn: usize,
    guess: String,
    /// The scores that would mend it. A winning one means that the later turns are to be dropped.
    scores: Vec<Mend>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Mend {
    #[serde(flatten)]
    score: ScoreView,
    /// The secrets that would then fit every turn.
    remaining: u32,
}

impl SuspectView {
    pub(crate) fn new(rules: &Rules, suspect: &Suspect) -> Self {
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
