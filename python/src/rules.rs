//! Rules, and what needs no position.

use oxherd_engine::{
    Deadline, Draws,
    json::{PuzzleView, RulesView},
    rules::{self, Code, Score, WordList},
};
use pyo3::prelude::*;

use crate::{
    convert::{Input, Output, Result},
    search::search,
};

#[pyclass(frozen)]
pub(crate) struct Rules(pub(crate) rules::Rules);

#[pymethods]
impl Rules {
    /// `word_list` is the files of secrets and guesses, for whatever `words` the fields name.
    #[new]
    fn new(fields: Input, word_list: Option<(Vec<u8>, Vec<u8>)>) -> Result<Self> {
        // Without a name, each entry of a cache would be charged for the whole list.
        let read = |(secrets, guesses): (Vec<_>, Vec<_>)| WordList::read("own", &secrets, &guesses);
        let list = word_list.map(read).transpose()?;
        let rules = rules::Rules::from_json_with(&fields.0, |_, _| list.clone())?;
        Ok(Self(rules))
    }

    fn view(&self) -> Output {
        Output::of(&RulesView::from(&self.0))
    }

    fn guesses(&self) -> Vec<String> {
        self.0.guesses().iter().map(|it| self.show(it)).collect()
    }

    fn score(&self, secret: Input, guess: Input) -> Result<(u8, u8, String)> {
        let secret = secret.read("secret", |it| self.0.read_secret(it))?;
        let guess = guess.read("guess", |it| self.0.read_guess(it))?;
        Ok(fields_of(self.0.score(secret, guess)))
    }

    fn secret(&self, seed: &str) -> String {
        self.show(Draws::for_seed(&self.0, seed).secret())
    }

    fn puzzle(&self, py: Python, seed: &str) -> Result<Output> {
        search(py, Deadline::never(), |engine, deadline| {
            let mut draws = Draws::for_puzzle(&self.0, seed);
            let puzzle = engine.puzzle(&self.0, |bound| draws.below(bound), deadline)?;
            Ok(Output::of(&PuzzleView::new(&self.0, &puzzle)))
        })
    }
}

impl Rules {
    fn show(&self, code: Code) -> String {
        self.0.show(code).to_string()
    }
}

/// Those of an `oxherd.Score`, which is asked for too often to go through JSON.
pub(crate) fn fields_of(score: Score) -> (u8, u8, String) {
    (score.bulls(), score.cows(), score.to_string())
}
