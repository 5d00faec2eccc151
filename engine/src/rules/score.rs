//! The answer to a guess.

use std::fmt;

use super::{Code, Feedback, MAX_LENGTH, MAX_SYMBOLS};

/// The answer to a guess. By the rules' [`Feedback`] it is shown as `1A2B` for one bull and two cows,
/// as `GYYBB` for a green, two yellows and two misses, or as `2A` for two bulls.
///
/// Counts are ordered by bulls, then by cows. Marks are ordered like words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(Told);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Told {
    Counts(u8, u8),
    /// How many there are, and the number whose digits they are in base 3, high byte first.
    Marks(u8, [u8; 2]),
    Bulls(u8),
}

/// What one position of a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// `B`: the secret has no copy of the symbol, or no more.
    Miss,
    /// `Y`: a cow. The symbol is in another place.
    Yellow,
    /// `G`: a bull.
    Green,
}

impl Score {
    /// The score with these counts, whether or not a game can produce it.
    pub const fn new(bulls: u8, cows: u8) -> Self {
        Self(Told::Counts(bulls, cows))
    }

    /// The score that tells only these bulls.
    pub const fn from_bulls(bulls: u8) -> Self {
        Self(Told::Bulls(bulls))
    }

    /// The score with these marks, if there are 1 to 10 of them.
    pub fn from_marks(marks: &[Mark]) -> Option<Self> {
        let number = || marks.iter().fold(0, |sum, &mark| 3 * sum + mark as u16);
        let fits = (1..=MAX_LENGTH).contains(&marks.len());
        fits.then(|| Self::from_marks_number(marks.len() as u8, number()))
    }

    /// The `length` marks that are the digits of `number` in base 3.
    pub(crate) const fn from_marks_number(length: u8, number: u16) -> Self {
        Self(Told::Marks(length, number.to_be_bytes()))
    }

    /// The number whose digits are the marks, or 0 if there are none.
    pub(crate) const fn marks_number(self) -> u16 {
        match self.0 {
            Told::Marks(_, number) => u16::from_be_bytes(number),
            Told::Counts(..) | Told::Bulls(_) => 0,
        }
    }

    /// The feedback that gives such scores.
    pub const fn feedback(self) -> Feedback {
        match self.0 {
            Told::Counts(..) => Feedback::Counts,
            Told::Marks(..) => Feedback::Marks,
            Told::Bulls(_) => Feedback::Bulls,
        }
    }

    /// How many symbols are in the right place.
    #[inline]
    pub const fn bulls(self) -> u8 {
        match self.0 {
            Told::Counts(bulls, _) | Told::Bulls(bulls) => bulls,
            Told::Marks(..) => self.count(Mark::Green),
        }
    }

    /// How many further symbols are said to be in the secret, but in another place.
    #[inline]
    pub const fn cows(self) -> u8 {
        match self.0 {
            Told::Counts(_, cows) => cows,
            Told::Marks(..) => self.count(Mark::Yellow),
            Told::Bulls(_) => 0,
        }
    }

    /// The mark of each position. A score of another feedback has none.
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        let length = match self.0 {
            Told::Marks(length, _) => length,
            Told::Counts(..) | Told::Bulls(_) => 0,
        };
        let digit = move |place: u8| self.marks_number() / 3_u16.pow(place.into()) % 3;
        let mark = |digit| [Mark::Miss, Mark::Yellow, Mark::Green][usize::from(digit)];
        (0..length).rev().map(digit).map(mark)
    }

    /// How many greens or yellows there are.
    const fn count(self, mark: Mark) -> u8 {
        let (mut number, mut count) = (self.marks_number(), 0);
        while number > 0 {
            count += (number % 3 == mark as u16) as u8;
            number /= 3;
        }
        count
    }

    /// Marks a guess: greens first, and then, from the left, yellows while the secret has a copy to spare.
    pub(super) fn marking(secret: Code, guess: Code) -> Self {
        let pairs = || secret.indices().iter().zip(guess.indices());
        let mut spare = [0_u8; MAX_SYMBOLS];
        for (&own, &guessed) in pairs() {
            spare[usize::from(own)] += u8::from(own != guessed);
        }
        let number = pairs().fold(0, |number, (&own, &guessed)| {
            let spare = &mut spare[usize::from(guessed)];
            let (green, yellow) = (own == guessed, own != guessed && *spare > 0);
            *spare -= u8::from(yellow);
            3 * number + 2 * u16::from(green) + u16::from(yellow)
        });
        Self::from_marks_number(guess.indices().len() as u8, number)
    }

    /// Counts a guess's bulls and cows. Each symbol of the secret is matched at most once, bulls first.
    ///
    /// Both codes should come from the same rules. [`Rules::score`](super::Rules::score) serves every feedback.
    pub fn of(secret: Code, guess: Code) -> Self {
        let bulls = secret.bulls(guess);
        let (secret, guess) = (secret.indices(), guess.indices());
        let mut unmatched = [0u8; MAX_SYMBOLS];
        for &symbol in secret {
            unmatched[usize::from(symbol)] += 1;
        }
        let mut matches = 0;
        for &symbol in guess {
            let left = &mut unmatched[usize::from(symbol)];
            if *left > 0 {
                *left -= 1;
                matches += 1;
            }
        }
        Self::new(bulls, matches - bulls)
    }

    /// All the counts that codes of this length can have, in ascending order.
    ///
    /// All bulls but for one cow is left out: that cow would have no other place to be.
    pub(crate) fn all(length: usize) -> impl Iterator<Item = Self> {
        let length = length as u8;
        (0..=length)
            .flat_map(move |bulls| (0..=length - bulls).map(move |cows| Self::new(bulls, cows)))
            .filter(move |score| (score.bulls() + 1, score.cows()) != (length, 1))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bulls, cows) = match self.0 {
            Told::Counts(bulls, cows) => (bulls, cows),
            Told::Marks(..) => {
                let letter = |mark| ["B", "Y", "G"][mark as usize];
                return self.marks().try_for_each(|mark| f.write_str(letter(mark)));
            }
            Told::Bulls(bulls) => return write!(f, "{bulls}A"),
        };
        if bulls > 9 || cows > 9 {
            return write!(f, "{bulls}A{cows}B");
        }
        // Nearly every score has single digits, and is written faster in one piece.
        let text = [b'0' + bulls, b'A', b'0' + cows, b'B'];
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Score({self})")
    }
}

/// A guess and the score that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    /// The code that was guessed.
    pub guess: Code,
    /// The answer to it.
    pub score: Score,
}

impl Turn {
    /// The turn that `guess` makes against `secret`, in counts. [`Rules::turn`](super::Rules::turn)
    /// serves every feedback.
    pub fn against(secret: Code, guess: Code) -> Self {
        let score = Score::of(secret, guess);
        Self { guess, score }
    }

    /// Whether this code, as the secret, would have given the guess its score.
    pub fn fits(self, secret: Code) -> bool {
        self.score.feedback().score(secret, self.guess) == self.score
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(secret: [u8; 4], guess: [u8; 4]) -> String {
        Score::of(Code::from_indices(&secret), Code::from_indices(&guess)).to_string()
    }

    #[test]
    fn any_counts_are_shown() {
        assert_eq!(Score::new(9, 0).to_string(), "9A0B");
        assert_eq!(Score::new(10, 1).to_string(), "10A1B");
        assert_eq!(Score::new(0, 255).to_string(), "0A255B");
    }

    #[test]
    fn counts_bulls_and_cows() {
        assert_eq!(score([1, 2, 3, 4], [1, 2, 3, 4]), "4A0B");
        assert_eq!(score([1, 2, 3, 4], [1, 3, 2, 5]), "1A2B");
        assert_eq!(score([1, 2, 3, 4], [5, 6, 7, 8]), "0A0B");
    }

    #[test]
    fn matches_each_symbol_at_most_once() {
        assert_eq!(score([1, 2, 3, 4], [1, 1, 2, 2]), "1A1B");
        assert_eq!(score([1, 1, 2, 2], [1, 2, 3, 4]), "1A1B");
        assert_eq!(score([2, 1, 3, 4], [1, 1, 5, 5]), "1A0B");
    }

    #[test]
    fn greens_come_first_and_yellows_from_the_left() {
        for (secret, guess, text) in [
            ([1, 2, 3, 4], [2, 2, 1, 1], "BGYB"),
            ([2, 2, 1, 1], [1, 2, 3, 4], "YGBB"),
            ([1, 1, 2, 3], [4, 1, 1, 1], "BGYB"),
            ([1, 2, 3, 1], [5, 1, 1, 1], "BYBG"),
        ] {
            let [secret, guess] = [secret, guess].map(|code| Code::from_indices(&code));
            let score = Feedback::Marks.score(secret, guess);
            assert_eq!(score.to_string(), text);
            assert_eq!(
                Score::new(score.bulls(), score.cows()),
                Score::of(secret, guess)
            );
            assert_eq!(
                Score::from_marks(&Vec::from_iter(score.marks())),
                Some(score)
            );
            assert_eq!(Feedback::Bulls.score(secret, guess).to_string(), "1A");
        }
        assert_eq!(Score::from_marks(&[Mark::Green; 10]).unwrap().bulls(), 10);
        assert_eq!(Score::from_marks(&[Mark::Green; 11]), None);
    }

    #[test]
    fn four_positions_have_fourteen_scores() {
        let all: Vec<_> = Score::all(4).collect();
        assert_eq!(all.len(), 14);
        assert!(all.is_sorted());
        assert!(!all.contains(&Score::new(3, 1)));
    }
}
