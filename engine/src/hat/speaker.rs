//! The three logicians, and whose turn it is.

use std::fmt;

/// One of the logicians. They are asked in the order A, B, C, A, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    /// Asked on turns 1, 4, 7 and so on.
    A,
    /// Asked after A.
    B,
    /// Asked after B.
    C,
}

impl Speaker {
    /// Who is asked on turn `n`, counting from 1.
    pub fn of_turn(n: u64) -> Self {
        match n % 3 {
            1 => Self::A,
            2 => Self::B,
            _ => Self::C,
        }
    }

    /// The turn on which this speaker is asked in `round`, both counted from 1: A in round 2 is
    /// turn 4. `None` for round 0, and past the last turn that a `u64` holds.
    pub fn turn_in(self, round: u64) -> Option<u64> {
        let earlier = round.checked_sub(1)?.checked_mul(3)?;
        earlier.checked_add(self as u64 + 1)
    }

    /// `"A"`, `"B"` or `"C"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::C => "C",
        }
    }

    /// The first turn after `turn` on which this speaker is asked.
    pub(super) fn first_turn_after(self, turn: u64) -> u64 {
        let asked_before_them = (self as u64 + 3 - turn % 3) % 3;
        turn + asked_before_them + 1
    }
}

/// The round that holds turn `n`. Both are counted from 1.
pub const fn round_of(n: u64) -> u64 {
    n.div_ceil(3)
}

impl fmt::Display for Speaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_go_round_from_a() {
        let names: String = (1..=7).map(|n| Speaker::of_turn(n).name()).collect();
        assert_eq!(names, "ABCABCA");
    }

    #[test]
    fn a_speaker_and_a_round_name_one_turn() {
        for n in (1..=9).chain([u64::MAX]) {
            assert_eq!(Speaker::of_turn(n).turn_in(round_of(n)), Some(n));
        }
        assert_eq!(Speaker::A.turn_in(0), None);
        assert_eq!(Speaker::A.turn_in(u64::MAX / 3 + 1), None);
    }

    #[test]
    fn everyone_is_asked_once_in_any_three_turns() {
        for turn in 0..6 {
            for n in turn + 1..=turn + 3 {
                assert_eq!(Speaker::of_turn(n).first_turn_after(turn), n);
            }
        }
    }
}
