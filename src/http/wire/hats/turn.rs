//! A turn of the hat puzzle, named by its number or as people do: "A, in the second round".

use oxherd_engine::{
    hat::{Speaker, round_of},
    json::Logician,
};
use unicode_normalization::UnicodeNormalization;
use utoipa::IntoParams;

use crate::http::wire::{FromQuery, Problem, QueryString};

const SPEAKERS: [Speaker; 3] = [Speaker::A, Speaker::B, Speaker::C];

/// The round of the last turn that can be numbered.
const LAST_ROUND: u64 = round_of(u64::MAX);

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct HatTurn {
    /// The turn: any where `k` ≤ 10^6, and otherwise at most 30. Give it, or `speaker` and `round`.
    #[param(minimum = 1, example = 5)]
    n: Option<u64>,
    /// Who knows. With `round`, it stands for `n`: A in round 2 is turn 4.
    #[param(value_type = Option<Logician>)]
    speaker: Option<Speaker>,
    /// The round in which they know, counted from 1
    #[param(minimum = 1)]
    round: Option<u64>,
}

impl FromQuery for HatTurn {
    fn from_query(query: QueryString) -> Result<Self, Problem> {
        Ok(Self {
            n: query.number("n", 1..=u64::MAX)?,
            speaker: query
                .text("speaker")?
                .as_deref()
                .map(read_speaker)
                .transpose()?,
            round: query.number("round", 1..=LAST_ROUND)?,
        })
    }
}

impl HatTurn {
    /// The turn that `n` names, or `speaker` and `round` do. Whichever are given have to agree.
    pub(crate) fn number(self) -> Result<u64, Problem> {
        match (self.n, self.speaker, self.round) {
            (Some(n), speaker, round) => check_agreement(n, speaker, round).map(|()| n),
            (None, Some(speaker), Some(round)) => speaker
                .turn_in(round)
                .ok_or_else(|| Problem::out_of_range("round", 1, LAST_ROUND)),
            (None, Some(_), None) => Err(Problem::missing_turn("round")),
            (None, None, Some(_)) => Err(Problem::missing_turn("speaker")),
            (None, None, None) => Err(Problem::missing_turn("n")),
        }
    }
}

/// A speaker's letter, in either case or width.
fn read_speaker(text: &str) -> Result<Speaker, Problem> {
    let text: String = text.nfkc().collect();
    let is_named = |speaker: &Speaker| speaker.name().eq_ignore_ascii_case(text.trim());
    let unknown = || Problem::unknown_choice("speaker", &SPEAKERS.map(Speaker::name));
    SPEAKERS.into_iter().find(is_named).ok_or_else(unknown)
}

fn check_agreement(n: u64, speaker: Option<Speaker>, round: Option<u64>) -> Result<(), Problem> {
    let (its_speaker, its_round) = (Speaker::of_turn(n), round_of(n));
    let refuse = |field| {
        Err(Problem::turn_contradicted(
            field,
            n,
            its_speaker.name(),
            its_round,
        ))
    };
    match (speaker, round) {
        (Some(speaker), _) if speaker != its_speaker => refuse("speaker"),
        (_, Some(round)) if round != its_round => refuse("round"),
        _ => Ok(()),
    }
}
