//! A game so far, and the secrets that fit it.

mod candidates;
mod demands;
mod possible;
mod prefixes;
mod prune;
mod subgame;

use std::sync::Arc;

#[cfg(test)]
pub(crate) use self::prefixes::score_members;
pub(crate) use self::{
    candidates::Candidates,
    demands::Demands,
    prune::{Pruner, SMALL_SPACE, is_small},
    subgame::Subgame,
};
use crate::{
    Allowed, Error,
    rules::{Code, Rules, Score, Shape, Turn},
};

/// A game so far: its rules, its turns, and the secrets that fit them. Clones share all that.
///
/// Holding one proves that every guess was legal, that no turn follows a win, and that at least
/// one secret fits. [`Engine::play`](crate::Engine::play) makes the next.
#[derive(Clone, Debug)]
pub struct Position(Arc<State>);

#[derive(Clone, Debug)]
struct State {
    rules: Rules,
    turns: Box<[Turn]>,
    candidates: Candidates,
    left: Option<u8>,
}

/// Why a code cannot be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objection {
    /// The first turn that rules it out, counted from 1.
    pub turn: usize,
    /// What that turn would have scored, had the code been the secret.
    pub score: Score,
}

impl Position {
    /// Before the first guess.
    pub fn new(rules: &Rules) -> Self {
        Self::of(rules, Box::default(), Candidates::all(&rules.secrets()))
    }

    /// The game's rules.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn] {
        &self.0.turns
    }

    /// Whether the last turn found the secret.
    pub fn is_solved(&self) -> bool {
        self.turns()
            .last()
            .is_some_and(|turn| turn.score == self.shape().win())
    }

    /// How many more guesses may be made, where there is a limit.
    pub fn guesses_left(&self) -> Option<u8> {
        self.0.left
    }

    /// This position with another limit, counted from now, in place of the one in its rules. It can be
    /// at most 254.
    #[must_use]
    pub fn with_guesses_left(mut self, left: Option<u8>) -> Self {
        let left = left.map(|left| left.min(u8::MAX - 1));
        if left != self.0.left {
            Arc::make_mut(&mut self.0).left = left;
        }
        self
    }

    /// This position after a longer history: `turns` are its own, and among them others that are
    /// known to have ruled nothing out. So a game that noted how many secrets each turn left can be
    /// taken up again without replaying those.
    ///
    /// That they ruled nothing out is taken on trust, as checking would cost what replaying does.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalGuess`], [`Error::AlreadySolved`], or [`Error::Inconsistent`] if `turns` lack
    /// one of its own or rule out its first candidate.
    pub fn with_turns(&self, turns: &[Turn]) -> Result<Self, Error> {
        check_guesses(self.rules(), turns.iter().map(|turn| turn.guess))?;
        check_only_the_last_wins(self.rules(), turns)?;
        let first = self.first_candidate();
        let has_its_own = self.turns().iter().all(|own| turns.contains(own));
        if !has_its_own
            || !turns
                .iter()
                .all(|&turn| self.rules().turn(first, turn.guess) == turn)
        {
            return Err(Error::Inconsistent);
        }
        Ok(Self::of(self.rules(), turns.into(), self.set().clone()))
    }

    /// The most bytes that a position holds on the heap, apart from its rules, if it has this many
    /// `turns` and `remaining` secrets.
    pub fn heap_bytes(rules: &Rules, turns: usize, remaining: u32) -> usize {
        let candidates = Candidates::bytes_for(&rules.secrets(), remaining);
        size_of::<State>() + turns * size_of::<Turn>() + candidates
    }

    /// How many secrets fit every score. It is at least 1.
    pub fn remaining(&self) -> u32 {
        self.set().count()
    }

    /// Whether this code could be the secret.
    pub fn is_candidate(&self, code: Code) -> bool {
        self.set().contains(code)
    }

    /// The first turn that rules this legal guess out as the secret. There is none if it fits every
    /// turn, even where it is no legal secret.
    pub fn ruled_out_by(&self, code: Code) -> Option<Objection> {
        (1..).zip(self.turns()).find_map(|(turn, played)| {
            let score = self.rules().score(code, played.guess);
            (score != played.score).then_some(Objection { turn, score })
        })
    }

    /// For each position and each of the rules' symbols, how many candidates have that symbol there.
    /// It takes about as long as a turn, and no time while every secret fits.
    pub fn possible(&self) -> Vec<Vec<u32>> {
        possible::count(self.set())
    }

    /// The secrets that fit every score, in order.
    pub fn candidates(&self) -> impl Iterator<Item = Code> {
        self.candidates_from(0)
    }

    /// The candidates without the first `offset`, which is far quicker than skipping them.
    pub fn candidates_from(&self, offset: u64) -> impl Iterator<Item = Code> {
        self.set().codes_from(offset)
    }

    /// `candidates` are those of `turns`, and there is one at least.
    fn of(rules: &Rules, turns: Box<[Turn]>, candidates: Candidates) -> Self {
        let played = u8::try_from(turns.len()).unwrap_or(u8::MAX);
        let left = rules.max_guesses().map(|most| most.saturating_sub(played));
        Self(Arc::new(State {
            rules: rules.clone(),
            turns,
            candidates,
            left,
        }))
    }

    /// The position after `turn`, which leaves `candidates`.
    fn after(&self, turn: Turn, candidates: Candidates) -> Self {
        let left = self.guesses_left().map(|left| left.saturating_sub(1));
        Self::of(
            self.rules(),
            [self.turns(), &[turn]].concat().into(),
            candidates,
        )
        .with_guesses_left(left)
    }

    pub(crate) fn shape(&self) -> &Shape {
        self.rules().shape()
    }

    pub(crate) fn set(&self) -> &Candidates {
        &self.0.candidates
    }

    pub(crate) fn first_candidate(&self) -> Code {
        self.candidates()
            .next()
            .expect("a position has a candidate")
    }

    /// Whether a strategy could play this legal guess.
    pub(crate) fn allows(&self, guess: Code, allowed: Allowed) -> bool {
        match allowed {
            Allowed::AnyGuess => self.rules().check_hard_mode(self.turns(), guess).is_ok(),
            Allowed::CandidatesOnly => self.is_candidate(guess),
        }
    }

    /// Checks that the game can go on, and with any of these guesses.
    pub(crate) fn check_next(&self, guesses: &[Code]) -> Result<(), Error> {
        check_guesses(self.rules(), guesses.iter().copied())?;
        if self.is_solved() {
            Err(Error::AlreadySolved)
        } else {
            Ok(())
        }
    }
}

pub(crate) fn check_guesses(
    rules: &Rules,
    guesses: impl IntoIterator<Item = Code>,
) -> Result<(), Error> {
    let are_legal = guesses
        .into_iter()
        .all(|guess| rules.guesses().contains(guess));
    are_legal.then_some(()).ok_or(Error::IllegalGuess)
}

fn check_only_the_last_wins(rules: &Rules, turns: &[Turn]) -> Result<(), Error> {
    let mut earlier = turns.iter().rev().skip(1);
    if earlier.any(|turn| turn.score == rules.winning_score()) {
        return Err(Error::AlreadySolved);
    }
    Ok(())
}
