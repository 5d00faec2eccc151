//! The answers to the hat puzzle.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::Paging;
use crate::hat::{self, Language, Page, Speaker};

/// Three hats. Numbers are exact 64-bit integers: JavaScript's `JSON.parse` rounds those past 2^53.
#[derive(Serialize, ToSchema)]
struct Hats {
    a: u64,
    b: u64,
    c: u64,
}

impl From<hat::Hats> for Hats {
    fn from(hat::Hats { a, b, c }: hat::Hats) -> Self {
        Self { a, b, c }
    }
}

/// One of the three.
#[derive(Serialize, ToSchema)]
#[allow(missing_docs, reason = "a letter is all that there is to say")]
pub enum Logician {
    A,
    B,
    C,
}

impl From<Speaker> for Logician {
    fn from(speaker: Speaker) -> Self {
        match speaker {
            Speaker::A => Self::A,
            Speaker::B => Self::B,
            Speaker::C => Self::C,
        }
    }
}

/// The worlds in which someone first knows on turn `n`, and wears `k`.
#[derive(Serialize, ToSchema)]
pub struct HatSolutions {
    n: u64,
    k: u64,
    speaker: Logician,
    /// The round that holds turn `n`, counted from 1. Each of the three is asked once in a round.
    round: u64,
    count: u64,
    /// By `a`, then `b`.
    solutions: Vec<Hats>,
    #[schema(required)]
    next_offset: Option<u64>,
}

impl HatSolutions {
    /// `page` is the one that `paging` asks for.
    pub fn new(n: u64, k: u64, page: Page<hat::Hats>, paging: Paging) -> Self {
        let (count, solutions, next_offset) = unpack(page, paging, Hats::from);
        Self {
            n,
            k,
            speaker: Speaker::of_turn(n).into(),
            round: hat::round_of(n),
            count,
            solutions,
            next_offset,
        }
    }
}

/// The ratios of the worlds that end on turn `n`.
#[derive(Serialize, ToSchema)]
pub struct HatRatios {
    n: u64,
    speaker: Logician,
    count: u64,
    /// In lowest terms, in a fixed order.
    ratios: Vec<Hats>,
    #[schema(required)]
    next_offset: Option<u64>,
}

impl HatRatios {
    /// `page` is the one that `paging` asks for.
    pub fn new(n: u64, page: Page<hat::Hats>, paging: Paging) -> Self {
        let (count, ratios, next_offset) = unpack(page, paging, Hats::from);
        Self {
            n,
            speaker: Speaker::of_turn(n).into(),
            count,
            ratios,
            next_offset,
        }
    }
}

/// Who knows first, and why.
#[derive(Serialize, ToSchema)]
pub struct HatExplanation {
    /// The turn on which someone first knows.
    n: u64,
    /// Their number.
    k: u64,
    speaker: Logician,
    step_count: u64,
    /// From a world with two equal hats up to the real one.
    #[schema(value_type = Vec<HatStep>)]
    steps: Steps,
    #[schema(required)]
    next_offset: Option<u64>,
}

/// Each is put into words only as it is written, since the sentences of a page can take megabytes.
struct Steps(Vec<hat::Step>, Language);

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|step| HatStep {
            turn: step.turn,
            speaker: step.speaker.into(),
            hats: step.hats.into(),
            sees: step.sees,
            text: step.sentence(self.1),
            alternative: step.alternative.map(|other| HatAlternative {
                hat: other.hat,
                turn: other.turn,
                speaker: other.speaker.into(),
            }),
        }))
    }
}

/// In the world `hats`, `speaker` knows on `turn`.
#[derive(Serialize, ToSchema)]
struct HatStep {
    turn: u64,
    speaker: Logician,
    hats: Hats,
    /// The two hats that the speaker sees.
    #[schema(value_type = Vec<u64>, min_items = 2, max_items = 2)]
    sees: [u64; 2],
    /// Null on the first step, where the other number would be 0.
    #[schema(required)]
    alternative: Option<HatAlternative>,
    text: String,
}

/// The other number that the speaker could wear, and who would then have known, and when.
#[derive(Serialize, ToSchema)]
struct HatAlternative {
    hat: u64,
    turn: u64,
    speaker: Logician,
}

impl HatExplanation {
    /// The explanation has the steps that `paging` asks for.
    pub fn new(explanation: hat::Explanation, language: Language, paging: Paging) -> Self {
        let hat::Explanation {
            n,
            k,
            speaker,
            steps,
        } = explanation;
        let (step_count, steps, next_offset) = unpack(steps, paging, |step| step);
        Self {
            n,
            k,
            speaker: speaker.into(),
            step_count,
            steps: Steps(steps, language),
            next_offset,
        }
    }
}

/// A page's count, items and next offset.
fn unpack<T, V>(
    page: Page<T>,
    paging: Paging,
    view: impl FnMut(T) -> V,
) -> (u64, Vec<V>, Option<u64>) {
    let next_offset = paging.next_offset(page.items.len(), page.count);
    (
        page.count,
        page.items.into_iter().map(view).collect(),
        next_offset,
    )
}
