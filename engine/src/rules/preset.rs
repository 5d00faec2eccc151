//! The well-known games.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use super::alphabet::Alphabet;
use super::error::Fault;
use super::text::{excerpt, fold};
use super::{Feedback, Rules, RulesBuilder, RulesError, WordList};

/// Longer text is no preset's name, and not worth normalising.
const MAX_TYPED_NAME_BYTES: usize = 128;

/// A well-known game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// Four different digits.
    #[default]
    BullsAndCows,
    /// Four pegs of six colours, with repeats.
    Mastermind,
    /// Five pegs of eight colours, with repeats.
    SuperMastermind,
    /// Three different digits from 1 to 9, as played in Korea.
    NumberBaseball,
    /// Three different digits, as played in Japan.
    Numeron,
    /// Four different digits that do not start with 0.
    NoLeadingZero,
    /// Four digits, with repeats.
    WithRepeats,
    /// Four different digits from 1 to 9.
    OneToNine,
    /// Five different digits.
    FiveDigits,
    /// A common English word of five letters, to be found from marks in six guesses.
    FiveLetters,
    /// Bulls and Cows with English words of four different letters.
    FourLetters,
}

/// The rules of the presets with no list, which come first in [`Preset::ALL`]. They are built once,
/// so that games can share their alphabets.
static RULES: LazyLock<Vec<Rules>> =
    LazyLock::new(|| Preset::ALL.iter().map_while(|it| it.of_digits()).collect());

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = &[
        Self::BullsAndCows,
        Self::Mastermind,
        Self::SuperMastermind,
        Self::NumberBaseball,
        Self::Numeron,
        Self::NoLeadingZero,
        Self::WithRepeats,
        Self::OneToNine,
        Self::FiveDigits,
        Self::FiveLetters,
        Self::FourLetters,
    ];

    /// The name that requests and the command line use, such as `bulls-and-cows`.
    pub fn name(self) -> &'static str {
        match self {
            Self::BullsAndCows => "bulls-and-cows",
            Self::Mastermind => "mastermind",
            Self::SuperMastermind => "super-mastermind",
            Self::NumberBaseball => "number-baseball",
            Self::Numeron => "numeron",
            Self::NoLeadingZero => "no-leading-zero",
            Self::WithRepeats => "with-repeats",
            Self::OneToNine => "one-to-nine",
            Self::FiveDigits => "five-digits",
            Self::FiveLetters => "five-letters",
            Self::FourLetters => "four-letters",
        }
    }

    /// The rules of this game.
    pub fn rules(self) -> Rules {
        let listed = || Rules::builder().words(WordList::built_in(self.name()));
        let rules = match self {
            Self::FiveLetters => listed().feedback(Feedback::Marks).max_guesses(6),
            Self::FourLetters => listed(),
            _ => return RULES[self as usize].clone(),
        };
        rules.build().expect("a preset can be played")
    }

    fn of_digits(self) -> Option<Rules> {
        let (length, digits, repeats) = match self {
            Self::BullsAndCows | Self::NoLeadingZero => (4, 0..=9, false),
            Self::Mastermind => (4, 1..=6, true),
            Self::SuperMastermind => (5, 1..=8, true),
            Self::NumberBaseball => (3, 1..=9, false),
            Self::Numeron => (3, 0..=9, false),
            Self::WithRepeats => (4, 0..=9, true),
            Self::OneToNine => (4, 1..=9, false),
            Self::FiveDigits => (5, 0..=9, false),
            Self::FiveLetters | Self::FourLetters => return None,
        };
        let leading_zero = self != Self::NoLeadingZero;
        let names: Vec<String> = digits.map(|digit| digit.to_string()).collect();
        let alphabet = Arc::new(Alphabet::new(&names).expect("digits are valid symbols"));
        let rules = RulesBuilder::new(length, alphabet).repeats(repeats);
        let rules = rules.leading_zero(leading_zero).build();
        Some(rules.expect("a preset can be played"))
    }

    /// The preset with this name, whatever its case and whatever stands between its words.
    pub(super) fn find(name: &str) -> Result<Self, Fault> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| c.is_alphanumeric())
        }
        let unknown = || Fault::UnknownPreset(excerpt(name));
        if name.len() > MAX_TYPED_NAME_BYTES {
            return Err(unknown());
        }
        let folded = fold(name).replace('&', "and");
        Self::ALL
            .iter()
            .copied()
            .find(|preset| letters(preset.name()).eq(letters(&folded)))
            .ok_or_else(unknown)
    }
}

/// The alphabet with these names: a preset's own if they match, so that most games allocate none.
pub(super) fn shared_alphabet(names: &[impl AsRef<str>]) -> Result<Arc<Alphabet>, RulesError> {
    let matches = |rules: &&Rules| rules.symbols().iter().eq(names.iter().map(AsRef::as_ref));
    match RULES.iter().find(matches) {
        Some(rules) => Ok(Arc::clone(rules.alphabet())),
        None => Alphabet::new(names)
            .map(Arc::new)
            .map_err(|error| Fault::Symbols(error).at("symbols")),
    }
}

pub(super) fn is_a_presets(alphabet: &Arc<Alphabet>) -> bool {
    RULES
        .iter()
        .any(|rules| Arc::ptr_eq(rules.alphabet(), alphabet))
}

impl FromStr for Preset {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        Self::find(name).map_err(Fault::overall)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn presets_have_the_published_numbers_of_secrets() {
        let counts = Preset::ALL.iter().map(|p| p.rules().secret_count()).take(9);
        assert!(counts.eq([5040, 1296, 32768, 504, 720, 4536, 10000, 3024, 30240]));
    }

    #[test]
    fn names_are_read_forgivingly() {
        for &preset in Preset::ALL {
            assert_eq!(preset.name().parse(), Ok(preset));
        }
        for name in ["Bulls and Cows", "BULLS_AND_COWS", " bulls & cows\n"] {
            assert_eq!(name.parse(), Ok(Preset::BullsAndCows));
        }
    }

    #[test]
    fn an_unknown_name_is_answered_with_the_known_ones() {
        let message = "chess".parse::<Preset>().unwrap_err().to_string();
        assert!(Preset::ALL.iter().all(|p| message.contains(p.name())));
    }

    #[test]
    fn the_symbols_of_a_preset_are_never_copied() {
        let alphabet = shared_alphabet(&["1", "2", "3", "4", "5", "6"]).unwrap();
        assert!(Arc::ptr_eq(
            &alphabet,
            Preset::Mastermind.rules().alphabet()
        ));
    }
}
