//! A game so far, and the questions about it.

use oxherd_engine::{
    Allowed, Approach, Conditions, Deadline, Engine, Error, Kernel, Strategy, Trial, Verdict,
    json::{
        AdviceView, Analysis, EvaluationView, ObjectionView, Paging, Possible, Review, SuspectView,
    },
    rules::{self, Code, Turn, TurnsError},
};
use pyo3::prelude::*;
use serde_json::json;

use crate::{
    convert::{Fault, Input, Output, Result},
    rules::{Rules, fields_of},
    search::{cores, deadline, engine, search, search_while},
};

#[pyclass(frozen)]
pub(crate) struct Position(oxherd_engine::Position);

#[pymethods]
impl Position {
    #[new]
    fn new(py: Python, rules: &Rules, turns: Vec<(Input, Input)>, secret: Input) -> Result<Self> {
        let rules = &rules.0;
        let secret = secret.read_any("secret", |it| rules.read_secret(it))?;
        let read = |(index, (guess, score)): (usize, &(Input, Input))| {
            let guess = guess.read(&format!("turns[{index}].guess"), |it| rules.read_guess(it))?;
            let score = match secret {
                Some(secret) if score.0.is_null() => rules.score(secret, guess),
                _ => score.read(&format!("turns[{index}].score"), |it| rules.read_score(it))?,
            };
            Ok(Turn { guess, score })
        };
        let turns = Result::<Vec<_>>::from_iter(turns.iter().enumerate().map(read))?;
        rules.check_turns(&turns, secret)?;
        prune(py, rules, &turns, |engine, deadline| {
            engine.position(rules, &turns, deadline)
        })
    }

    fn play(&self, py: Python, guess: Input, score: Input) -> Result<Self> {
        let (rules, guess) = (self.0.rules(), self.guess(&guess)?);
        let score = score.read("score", |it| rules.read_score(it))?;
        let turn = Turn { guess, score };
        let turns = [self.0.turns(), &[turn]].concat();
        rules.check_turns(&turns, None)?;
        prune(py, rules, &turns, |engine, _| engine.play(&self.0, turn))
    }

    fn remaining(&self) -> u32 {
        self.0.remaining()
    }

    fn guesses_left(&self) -> Option<u8> {
        self.0.guesses_left()
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    fn turns(&self) -> Vec<(String, (u8, u8, String))> {
        let fields = |turn: &Turn| (self.show(turn.guess), fields_of(turn.score));
        self.0.turns().iter().map(fields).collect()
    }

    fn candidates(&self, offset: u64, limit: usize) -> Vec<String> {
        let codes = self.0.candidates_from(offset).take(limit);
        codes.map(|code| self.show(code)).collect()
    }

    fn possible(&self) -> Output {
        Output::of(&Possible(self.0.rules(), &self.0.possible()))
    }

    fn ruled_out_by(&self, guess: Input) -> Result<Output> {
        let objection = self.0.ruled_out_by(self.guess(&guess)?);
        Ok(Output::of(&objection.map(ObjectionView::from)))
    }

    fn check_guess(&self, guess: Input) -> Result<String> {
        let (rules, guess) = (self.0.rules(), self.guess(&guess)?);
        let checked = rules.check_hard_mode(self.0.turns(), guess);
        checked.map_err(|breach| Fault::from(rules.breach_error(breach)).at("guess"))?;
        Ok(self.show(guess))
    }

    fn advise(
        &self,
        py: Python,
        strategy: Input,
        candidates_only: bool,
        effort: Option<u32>,
    ) -> Result<Output> {
        let approach = approach(strategy, candidates_only)?;
        if self.0.is_solved() {
            return Err(Error::AlreadySolved.into());
        }
        search(py, deadline(effort), |engine, deadline| {
            let advice = engine.advise(&self.0, approach, deadline)?;
            Ok(Output::of(&AdviceView::new(
                self.0.rules(),
                advice,
                self.0.remaining(),
            )))
        })
    }

    fn rank(
        &self,
        py: Python,
        offset: u64,
        limit: usize,
        candidates_only: bool,
        effort: Option<u32>,
    ) -> Result<Output> {
        let (allowed, paging) = (
            Allowed::candidates_if(candidates_only),
            Paging { offset, limit },
        );
        search(py, deadline(effort), |engine, deadline| {
            let ranking = engine.rank(&self.0, allowed, paging.places(), deadline)?;
            Ok(Output::of(&Analysis::new(
                &self.0,
                Some(&ranking),
                offset,
                false,
            )))
        })
    }

    fn rate(
        &self,
        py: Python,
        guess: Input,
        candidates_only: bool,
        effort: Option<u32>,
    ) -> Result<Output> {
        let (allowed, guess) = (Allowed::candidates_if(candidates_only), self.guess(&guess)?);
        search(py, deadline(effort), |engine, deadline| {
            let ranking = engine.rate(&self.0, &[guess], allowed, deadline)?;
            Ok(Output::of(&Analysis::new(&self.0, Some(&ranking), 0, true)))
        })
    }

    fn review(&self, py: Python, effort: Option<u32>) -> Result<Output> {
        search(py, deadline(effort), |engine, deadline| {
            Ok(self.show_review(&engine.review(&self.0, Allowed::AnyGuess, deadline)?))
        })
    }

    fn review_last(&self, py: Python, effort: Option<u32>) -> Result<Output> {
        search(py, deadline(effort), |engine, deadline| {
            let verdict = engine.review_last(&self.0, Allowed::AnyGuess, deadline)?;
            Ok(self.show_review(verdict.as_slice()))
        })
    }

    /// Signals reach only the main thread, so `check` raises an exception to stop the search.
    fn review_in_batch(&self, py: Python, effort: Option<u32>, check: Py<PyAny>) -> Result<Output> {
        let mut conditions = Conditions::from(Allowed::AnyGuess);
        conditions.finds_worst = false;
        search_while(py, Some(check), deadline(effort), |engine, deadline| {
            Ok(self.show_review(&engine.review(&self.0, conditions, deadline)?))
        })
    }

    #[allow(
        clippy::too_many_arguments,
        reason = "they are the keywords of one Python method"
    )]
    fn evaluate(
        &self,
        py: Python,
        strategy: Input,
        candidates_only: bool,
        first: Input,
        exhaustive: bool,
        memory: usize,
        tree: bool,
    ) -> Result<Output> {
        let mut trial = Trial::from(approach(strategy, candidates_only)?);
        trial.first = first.read_any("first", |it| self.0.rules().read_guess(it))?;
        trial.is_exhaustive = exhaustive;
        search(py, Deadline::never(), |_, deadline| {
            let own = Engine::new(Kernel::default(), memory.saturating_mul(1_000_000), cores());
            let evaluation = own.evaluate(&self.0, trial, deadline, || ())?;
            Ok(Output::of(&EvaluationView::new(
                self.0.rules(),
                &evaluation,
                tree,
            )))
        })
    }
}

impl Position {
    fn guess(&self, guess: &Input) -> Result<Code> {
        guess.read("guess", |it| self.0.rules().read_guess(it))
    }

    fn show_review(&self, verdicts: &[Verdict]) -> Output {
        Output::of(&Review::new(self.0.rules(), verdicts))
    }

    fn show(&self, code: Code) -> String {
        self.0.rules().show(code).to_string()
    }
}

/// The position after `turns`, by `find`, or a refusal with their suspects.
fn prune(
    py: Python,
    rules: &rules::Rules,
    turns: &[Turn],
    find: impl FnOnce(&Engine, &Deadline) -> std::result::Result<oxherd_engine::Position, Error> + Send,
) -> Result<Position> {
    let work = |engine: &Engine, deadline: &Deadline| match find(engine, deadline) {
        Err(Error::Inconsistent) => {
            let suspects = engine.suspects(rules, turns, deadline)?;
            let views = Vec::from_iter(suspects.iter().map(|it| SuspectView::new(rules, it)));
            Err(
                Fault::from(TurnsError::of_suspects(suspects.iter().map(|it| it.turn)))
                    .with("suspects", json!(views)),
            )
        }
        position => Ok(Position(position?)),
    };
    // A few microseconds are not worth a thread, nor the wait to get the GIL back.
    if rules.secret_count() <= Engine::QUICK_SECRETS {
        return work(&engine(py), &Deadline::never());
    }
    search(py, Deadline::never(), work)
}

fn approach(strategy: Input, candidates_only: bool) -> Result<Approach> {
    let names = || Vec::from_iter(Strategy::ALL.iter().map(|strategy| strategy.name()));
    let strategy = (strategy.0.as_str().and_then(|name| name.parse().ok()))
        .ok_or_else(|| Fault::unknown_choice("strategy", &names()))?;
    Ok(Approach::new(
        strategy,
        Allowed::candidates_if(candidates_only),
    ))
}
