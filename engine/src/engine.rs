//! All that the engine offers. Each method hands over to the module that does the work.

use std::{
    num::NonZero,
    ops::Range,
    sync::{Arc, atomic::Ordering::Relaxed},
    thread,
    time::Duration,
};

use crate::{
    Advice, Allowed, Approach, Conditions, Deadline, Error, Evaluation, Grade, Kernel, Position,
    Puzzle, Ranking, Strategy, Suspect, Tree, Trial, Value, Verdict,
    advisor::Advisor,
    analysis::{self, adversary},
    exact,
    position::{self, Pruner},
    resources::{Resources, USUAL_BUDGET},
    rules::{Code, Preset, Rules, Score, Turn},
};

/// The solver. Make one and share it among threads: what it learns in one search speeds up the next.
///
/// Making one costs nothing, as its tables are built on first use.
pub struct Engine {
    advisor: Advisor,
}

impl Engine {
    /// Under rules with at most this many secrets, playing a turn takes microseconds. Under the
    /// largest it can take a tenth of a second, or several with marks.
    pub const QUICK_SECRETS: u32 = position::SMALL_SPACE;

    /// With up to this much time, [`advise`](Self::advise) takes an opening book's entry as it is. With
    /// more, but not with a deadline that never comes, it searches on from one that is not proven.
    pub const BOOK_TIME: Duration = Duration::from_millis(500);

    /// An engine that scores with `kernel`, keeps within `memory` bytes, and spreads its searches
    /// over up to `threads` threads.
    pub fn new(kernel: Kernel, memory: usize, threads: usize) -> Self {
        let resources = Arc::new(Resources::new(kernel, memory, threads));
        Self {
            advisor: Advisor::new(resources),
        }
    }

    /// This engine without the presets' opening books, so that it searches everything afresh.
    #[must_use]
    pub fn without_books(mut self) -> Self {
        self.advisor.solver.uses_books = false;
        self
    }

    /// The position after one more turn. It may break hard mode, which is for
    /// [`Rules::check_hard_mode`] to say.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalGuess`], [`Error::Inconsistent`] or [`Error::AlreadySolved`].
    pub fn play(&self, position: &Position, turn: Turn) -> Result<Position, Error> {
        self.pruner().play(position, turn)
    }

    /// The position after all of `turns`. They may go on past the rules' limit on guesses.
    ///
    /// # Errors
    ///
    /// Those of [`play`](Self::play), or [`Error::OutOfTime`] if the deadline's grace runs out.
    pub fn position(
        &self,
        rules: &Rules,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Position, Error> {
        self.pruner().position(rules, turns, deadline)
    }

    /// Each score that `guess` can get, in rising order, with how many candidates would give it.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalGuess`].
    pub fn split(&self, position: &Position, guess: Code) -> Result<Vec<(Score, u32)>, Error> {
        position::check_guesses(position.rules(), [guess])?;
        Ok(self.pruner().split(position.set(), guess))
    }

    /// The score that the adversary gives `guess`: the one that leaves most candidates, and among
    /// those, the one with fewest bulls, then cows. Of marks that tie in those too, it is the first.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalGuess`].
    pub fn least_helpful_score(&self, position: &Position, guess: Code) -> Result<Score, Error> {
        position::check_guesses(position.rules(), [guess])?;
        Ok(adversary::least_helpful_score(
            self.pruner(),
            position,
            guess,
        ))
    }

    /// The best guess that the approach can find by the deadline.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfTime`], only if the deadline is cancelled, and those of an
    /// [effort](Deadline::after_effort). Otherwise there is always a guess.
    pub fn advise(
        &self,
        position: &Position,
        approach: impl Into<Approach>,
        deadline: &Deadline,
    ) -> Result<Advice, Error> {
        let approach = approach.into();
        let advice = self.under(position, deadline, |advisor| {
            // With free proofs, a question that is asked again is not to be searched again.
            let has_time =
                deadline.left() > Some(Self::BOOK_TIME) && deadline.for_a_proof().is_none();
            let better = has_time.then(|| advisor.beyond_book(position, approach, deadline));
            let advice =
                (better.flatten()).unwrap_or_else(|| advisor.advise(position, approach, deadline));
            Ok(advisor.with_worst(position, approach, advice, deadline))
        })?;
        deadline.check_not_stopped().map(|()| advice)
    }

    /// What [`advise`](Self::advise) would say, if that takes no search: it is obvious, in an
    /// opening book, or remembered.
    pub fn recall(&self, position: &Position, approach: impl Into<Approach>) -> Option<Advice> {
        let advice = self.advisor.recall(position, approach.into());
        advice.filter(|advice| !advice.lacks_worst())
    }

    /// What `guess` leads to, with best play after it among the `allowed` guesses. The guess
    /// itself may break hard mode.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalGuess`] or [`Error::AlreadySolved`].
    pub fn value(
        &self,
        position: &Position,
        guess: Code,
        allowed: Allowed,
        deadline: &Deadline,
    ) -> Result<Value, Error> {
        position.check_next(&[guess])?;
        self.under(position, deadline, |advisor| {
            Ok(analysis::Appraiser::new(advisor, allowed, deadline)
                .value(position, guess, deadline))
        })
    }

    /// The `allowed` guesses, best first and one of each kind. `places` picks some: `0..10` is the
    /// ten best. The further down the list, the longer it takes to prove.
    ///
    /// Proven pages fit together. An order that is not proven can differ each time, so only its first
    /// page is given: one that starts later is empty, as is one past [`Ranking::MAX_PLACES`].
    ///
    /// # Errors
    ///
    /// [`Error::AlreadySolved`], [`Error::NoRoom`], or [`Error::OutOfTime`] if the deadline's grace
    /// runs out before the guesses are even listed.
    pub fn rank(
        &self,
        position: &Position,
        allowed: Allowed,
        places: Range<usize>,
        deadline: &Deadline,
    ) -> Result<Ranking, Error> {
        position.check_next(&[])?;
        self.under(position, deadline, |advisor| {
            analysis::rank(advisor, position, allowed, places, deadline)
        })
    }

    /// Like [`rank`](Self::rank), for these very `guesses`, in the order given.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalGuess`] or [`Error::AlreadySolved`].
    pub fn rate(
        &self,
        position: &Position,
        guesses: &[Code],
        allowed: Allowed,
        deadline: &Deadline,
    ) -> Result<Ranking, Error> {
        position.check_next(guesses)?;
        self.under(position, deadline, |advisor| {
            Ok(analysis::rate(
                advisor, position, guesses, allowed, deadline,
            ))
        })
    }

    /// What each turn of a game cost against the best guess, and how lucky its score was.
    /// Any limit is that of the game's rules, unless the `conditions` give others.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfTime`] or [`Error::NoRoom`] if the candidates of each turn cannot even be
    /// counted. When only the searches run out of time, figures are estimates, and not proven.
    pub fn review(
        &self,
        game: &Position,
        conditions: impl Into<Conditions>,
        deadline: &Deadline,
    ) -> Result<Vec<Verdict>, Error> {
        let conditions = conditions.into();
        self.under(game, deadline, |advisor| {
            if conditions.adversary {
                return adversary::review(advisor, game, &conditions, deadline);
            }
            analysis::review(advisor, game, game.turns().len(), &conditions, deadline)
        })
    }

    /// Like [`review`](Self::review), for only the last turn, if there is one.
    ///
    /// # Errors
    ///
    /// Those of `review`.
    pub fn review_last(
        &self,
        game: &Position,
        allowed: Allowed,
        deadline: &Deadline,
    ) -> Result<Option<Verdict>, Error> {
        self.under(game, deadline, |advisor| {
            Ok(analysis::review(advisor, game, 1, &allowed.into(), deadline)?.pop())
        })
    }

    /// Plays an approach against every candidate, and calls `on_secret` as each is found.
    ///
    /// The result does not depend on the clock: it is whole, or there is none. It leaves
    /// out any shuffle.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySecrets`], [`Error::AlreadySolved`], [`Error::IllegalGuess`], [`Error::OutOfTime`] or
    /// [`Error::NoRoom`]. If it is exhaustive, at once [`Error::NeedsMemory`] or [`Error::TooLargeToProve`].
    pub fn evaluate(
        &self,
        position: &Position,
        trial: impl Into<Trial>,
        deadline: &Deadline,
        on_secret: impl Fn() + Sync,
    ) -> Result<Evaluation, Error> {
        let trial = trial.into();
        position.check_next(trial.first.as_slice())?;
        if trial.is_exhaustive {
            let parts = trial
                .first
                .map(|guess| self.pruner().split(position.set(), guess));
            let largest = parts.and_then(|parts| parts.iter().map(|part| part.1).max());
            let (solver, candidates) = (
                &self.advisor.solver,
                largest.unwrap_or(position.remaining()),
            );
            solver.check_provable(position.shape(), candidates, trial.approach.allowed)?;
        }
        self.under(position, deadline, |advisor| {
            analysis::evaluate(advisor, position, trial, deadline, &on_secret)
        })
    }

    /// [Evaluates](Self::evaluate) the optimal strategy, with every search exhaustive.
    ///
    /// # Errors
    ///
    /// Those of `evaluate`.
    pub fn prove(
        &self,
        position: &Position,
        allowed: Allowed,
        deadline: &Deadline,
        on_secret: impl Fn() + Sync,
    ) -> Result<Evaluation, Error> {
        let trial = Trial {
            is_exhaustive: true,
            ..Approach::new(Strategy::Optimal, allowed).into()
        };
        self.evaluate(position, trial, deadline, on_secret)
    }

    /// Holds a strategy for this position, such as one [from its paths](Evaluation::of_paths), against the
    /// best that can be found by the deadline. Calls `on_secret` as it comes to each.
    ///
    /// # Errors
    ///
    /// Those of [`play`](Self::play), if the tree is for another position.
    pub fn grade(
        &self,
        position: &Position,
        tree: &Tree,
        deadline: &Deadline,
        on_secret: impl Fn(),
    ) -> Result<Grade, Error> {
        self.under(position, deadline, |advisor| {
            analysis::grade(advisor, position, tree, deadline, &on_secret)
        })
    }

    /// How many sets of candidates this engine has searched so far. It rises while a search is at work.
    pub fn sets_searched(&self) -> u64 {
        self.advisor.solver.sets_searched.load(Relaxed)
    }

    /// How many of its position's guesses the oldest running search has begun, and how many those are.
    /// The most promising come first, and take longest.
    pub fn guesses_tried(&self) -> Option<(usize, usize)> {
        self.advisor.solver.guesses_tried()
    }

    /// A lock puzzle that depends only on the rules and on `draw`, which gives a random number
    /// below its argument.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfTime`].
    pub fn puzzle(
        &self,
        rules: &Rules,
        draw: impl FnMut(u32) -> u32,
        deadline: &Deadline,
    ) -> Result<Puzzle, Error> {
        analysis::puzzle(self.pruner(), rules.shape(), draw, deadline)
    }

    /// Among turns that no secret fits, each one whose score alone could be the slip.
    ///
    /// # Errors
    ///
    /// [`Error::IllegalGuess`], or [`Error::OutOfTime`] if the deadline's grace runs out.
    pub fn suspects(
        &self,
        rules: &Rules,
        turns: &[Turn],
        deadline: &Deadline,
    ) -> Result<Vec<Suspect>, Error> {
        position::check_guesses(rules, turns.iter().map(|turn| turn.guess))?;
        analysis::suspects(
            self.pruner(),
            rules.shape(),
            turns,
            &deadline.end_of_grace(),
        )
    }

    /// Works out a preset's opening book, in the form in which this crate's source holds it. The
    /// engine is one without books. Calls `on_entry` for each entry. It is for `oxherd book`, and no part of the API.
    #[doc(hidden)]
    pub fn write_book(
        &self,
        preset: Preset,
        is_exhaustive: bool,
        on_entry: &dyn Fn(),
    ) -> Result<String, Error> {
        // Without a table the searches would be other ones, and so would the book.
        let solver = &self.advisor.solver;
        let rules = preset.rules();
        solver.check_provable(rules.shape(), rules.secret_count(), Allowed::AnyGuess)?;
        Ok(exact::write_book(solver, preset, is_exhaustive, on_entry))
    }

    pub(crate) fn pruner(&self) -> &Pruner {
        &self.advisor.pruner
    }

    /// Does `work` with the engine's advisor, or under an effort with a new one that knows only the books
    /// and what is the same whoever asks first.
    fn under<T>(
        &self,
        position: &Position,
        deadline: &Deadline,
        work: impl FnOnce(&Advisor) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if !deadline.is_effort() {
            return work(&self.advisor);
        }
        let resources = &self.advisor.resources;
        let (apart, _room) = resources.apart(&position.shape().guesses(), deadline)?;
        let (mut advisor, _busy) = (Advisor::new(apart.into()), resources.cores.occupy());
        advisor.solver.uses_books = self.advisor.solver.uses_books;
        advisor.solver.proofs = self.advisor.solver.proofs.clone();
        let outcome = work(&advisor);
        deadline.check_not_stopped().and(outcome)
    }
}

impl Default for Engine {
    /// The fastest kernel, 512 MB, and every core.
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self::new(Kernel::default(), USUAL_BUDGET, cores)
    }
}

#[cfg(test)]
impl Engine {
    pub(crate) fn for_tests() -> Self {
        Self::new(Kernel::default(), 256 << 20, 2)
    }

    pub(crate) fn advisor(&self) -> &Advisor {
        &self.advisor
    }

    pub(crate) fn solver(&self) -> &exact::Solver {
        &self.advisor.solver
    }

    pub(crate) fn resources(&self) -> &Resources {
        &self.advisor.resources
    }
}
