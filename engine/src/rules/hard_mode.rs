//! Rules that hold a guess to the scores before it.

use std::fmt;

use super::{Code, Mark, Turn};

/// What earlier scores demand of a guess. A candidate meets every demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HardMode {
    /// With marks: it keeps every green in place, and has each green or yellow symbol at least as
    /// often as any one turn showed it.
    Hints,
    /// It fits every score so far, though it need not be a legal secret.
    Strict,
}

/// Why hard mode refuses a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// The first turn that it goes against, counted from 1.
    pub turn: usize,
    /// Under [`HardMode::Hints`], the first hint of that turn that it leaves unused.
    pub hint: Option<Hint>,
}

/// What marks show of one symbol, which is an index into [`Rules::symbols`](super::Rules::symbols).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// It is green.
    InPlace {
        /// The symbol.
        symbol: usize,
        /// Where it stands, counted from 1.
        position: usize,
    },
    /// It is green or yellow.
    AtLeast {
        /// The symbol.
        symbol: usize,
        /// How often.
        times: usize,
    },
}

impl HardMode {
    /// Every hard mode.
    pub const ALL: &'static [Self] = &[Self::Hints, Self::Strict];

    /// The name that requests use, such as `hints`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::Strict => "strict",
        }
    }

    pub(super) fn check(self, turns: &[Turn], guess: Code) -> Result<(), Breach> {
        let breach = |(turn, &earlier): (usize, &Turn)| {
            let hint = match self {
                Self::Hints => Some(Hint::all_of(earlier).find(|hint| !hint.is_used_by(guess))?),
                Self::Strict => (!earlier.fits(guess)).then_some(None)?,
            };
            Some(Breach { turn, hint })
        };
        (1..).zip(turns).find_map(breach).map_or(Ok(()), Err)
    }
}

impl Hint {
    /// The hints of a turn, greens first.
    pub(crate) fn all_of(turn: Turn) -> impl Iterator<Item = Self> {
        let marked = move || {
            let symbol = move |at: usize| turn.guess.indices().get(at).copied().map(usize::from);
            (0..).map_while(symbol).zip(turn.score.marks())
        };
        let greens = (1..)
            .zip(marked())
            .filter_map(|(position, (symbol, mark))| {
                (mark == Mark::Green).then_some(Self::InPlace { symbol, position })
            });
        let yellows = marked().filter(|&(_, mark)| mark == Mark::Yellow);
        greens.chain(yellows.map(move |(symbol, _)| {
            let shown = marked().filter(|&(other, mark)| other == symbol && mark != Mark::Miss);
            let times = shown.count();
            Self::AtLeast { symbol, times }
        }))
    }

    #[inline]
    pub(crate) fn is_used_by(self, guess: Code) -> bool {
        let mut symbols = guess.indices().iter().map(|&symbol| usize::from(symbol));
        match self {
            Self::InPlace { symbol, position } => symbols.nth(position - 1) == Some(symbol),
            Self::AtLeast { symbol, times } => symbols.filter(|&it| it == symbol).count() >= times,
        }
    }
}

impl fmt::Display for HardMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Feedback, Rules},
        *,
    };

    #[test]
    fn a_breach_names_its_turn_and_its_hint() {
        let check = |mode: HardMode, guess| {
            let rules = Rules::builder().repeats(true).feedback(Feedback::Marks);
            let rules = rules.hard_mode(mode).build().unwrap();
            let code = |text| rules.parse_guess(text).unwrap();
            // These score BBBB and GYBB.
            let turns = ["7777", "1156"].map(|guess| rules.turn(code("1231"), code(guess)));
            let breach = rules.check_hard_mode(&turns, code(guess)).err();
            breach.map(|breach| (breach.turn, breach.hint))
        };
        let (symbol, position, times) = (1, 1, 2);
        for (guess, hint) in [
            ("2113", Hint::InPlace { symbol, position }),
            ("1234", Hint::AtLeast { symbol, times }),
        ] {
            assert_eq!(check(HardMode::Hints, guess), Some((2, Some(hint))));
        }
        assert_eq!(check(HardMode::Hints, "1177"), None);
        assert_eq!(check(HardMode::Strict, "1177"), Some((1, None)));
        assert_eq!(check(HardMode::Strict, "1123"), Some((2, None)));
        assert_eq!(check(HardMode::Strict, "1019"), None);
    }
}
