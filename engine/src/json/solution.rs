//! A position's candidates, and the advice for it.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::{Paging, Shown, code_bytes};
use crate::{Advice, Position, analysis::share, rules::Rules};

/// A page of the candidates, and a guess.
#[derive(Serialize, ToSchema)]
pub struct Solution<'a> {
    #[serde(flatten)]
    candidates: CandidatesView<'a>,
    /// Null after a winning turn.
    #[schema(required)]
    advice: Option<AdviceView<'a>>,
}

impl<'a> Solution<'a> {
    /// `advice` is for the position of the `candidates`.
    pub fn new(candidates: CandidatesView<'a>, advice: Option<Advice>) -> Self {
        let view = |advice| AdviceView::new(candidates.possible.0, advice, candidates.remaining);
        let advice = advice.map(view);
        Self { candidates, advice }
    }
}

/// A page of the secrets that fit every score, in order.
#[derive(Serialize, ToSchema)]
#[schema(as = Candidates)]
pub struct CandidatesView<'a> {
    remaining: u32,
    /// Fewer than `limit` where that many would take more than a megabyte.
    #[schema(value_type = Vec<String>)]
    candidates: Vec<Shown<'a>>,
    /// Null on the last page.
    #[schema(required)]
    next_offset: Option<u64>,
    /// For each position, the symbols that can still stand there, each with the number of candidates
    /// in which it does. It counts all of the candidates, whatever the page.
    #[schema(value_type = Vec<std::collections::BTreeMap<String, u32>>)]
    possible: Possible<'a>,
}

impl<'a> CandidatesView<'a> {
    /// `possible` is the position's own. It is passed in, as it takes a pass over the candidates.
    pub fn new(position: &'a Position, possible: &'a [Vec<u32>], paging: Paging) -> Self {
        let rules = position.rules();
        let codes = position
            .candidates_from(paging.offset)
            .take(paging.limit.min(Paging::MAX_BYTES / code_bytes(rules)));
        let candidates: Vec<_> = codes.map(|code| Shown(rules, code)).collect();
        let next_offset = paging.next_offset(candidates.len(), position.remaining().into());
        Self {
            remaining: position.remaining(),
            candidates,
            next_offset,
            possible: Possible(rules, possible),
        }
    }
}

/// [`Position::possible`], with an object for each position, in the order of the symbols.
pub struct Possible<'a>(pub &'a Rules, pub &'a [Vec<u32>]);

struct Place<'a>(&'a [String], &'a [u32]);

impl Serialize for Possible<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|counts| Place(self.0.symbols(), counts)))
    }
}

impl Serialize for Place<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(self.1).filter(|&(_, &count)| count > 0))
    }
}

/// A guess, and what is known about it.
///
/// Against the adversary no average holds, so `total_guesses` is null. `wins` is then all of the
/// candidates if the game can be won for certain, 0 if it cannot be won, and null if neither is known.
#[derive(Serialize, ToSchema)]
#[schema(as = Advice)]
pub struct AdviceView<'a> {
    #[schema(value_type = String)]
    guess: Shown<'a>,
    /// Whether the guess could be the secret.
    is_candidate: bool,
    /// False if `think_ms` cut the strategy short.
    complete: bool,
    /// True only if an exhaustive search showed that no guess does better: none finds more secrets
    /// within `max_guesses`, and where that is all of them, none takes fewer guesses. Every figure
    /// is then exact.
    proven: bool,
    /// The guesses still needed, this one included, summed over the remaining candidates. Each is
    /// played to its end, past `max_guesses` if need be. Null where it was not computed.
    #[schema(required)]
    total_guesses: Option<u32>,
    /// `total_guesses` ÷ `remaining`.
    #[schema(required)]
    expected_guesses: Option<f64>,
    /// Whether every candidate is found within `max_guesses`. Null where there is no limit or it is
    /// not known.
    #[schema(required)]
    always_in_time: Option<bool>,
    /// The remaining candidates that are found within `max_guesses`, with best play after this guess.
    /// Null where there is no limit or it was not computed.
    #[schema(required)]
    wins: Option<u32>,
    /// `wins` ÷ `remaining`.
    #[schema(required)]
    win_chance: Option<f64>,
    /// The most guesses that this strategy can still need, this one included, counting past
    /// `max_guesses`. Null where it was not computed.
    #[schema(required)]
    worst: Option<u8>,
}

impl<'a> AdviceView<'a> {
    /// `advice` for a position with this many candidates.
    pub fn new(rules: &'a Rules, advice: Advice, remaining: u32) -> Self {
        Self {
            guess: Shown(rules, advice.guess),
            is_candidate: advice.is_candidate,
            complete: advice.complete,
            proven: advice.proven,
            total_guesses: advice.total_guesses,
            expected_guesses: share(advice.total_guesses, remaining),
            always_in_time: advice.always_in_time,
            wins: advice.wins,
            win_chance: share(advice.wins, remaining),
            worst: advice.worst,
        }
    }

    /// With figures for each candidate that may be estimates.
    pub(super) fn expecting(self, expected_guesses: Option<f64>, win_chance: Option<f64>) -> Self {
        Self {
            expected_guesses,
            win_chance,
            ..self
        }
    }
}
