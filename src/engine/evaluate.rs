//! Playing a strategy against every secret.

use super::{
    Approach, Deadline, Engine, Interrupted, Strategy, book, heuristic::Measure, optimal::Effort,
    plan::Plan, query::Question, search::UNLIMITED, situation::Situation,
};
use crate::rules::{Code, Rules, Score, Turn};

/// How a strategy does over all secrets.
#[derive(Clone, Debug)]
pub(crate) struct Evaluation {
    /// `histogram[0]` counts the secrets found with one guess.
    pub(crate) histogram: Vec<u32>,
    /// Whether an exhaustive search showed that no strategy does better.
    pub(crate) proven: bool,
    pub(crate) tree: Tree,
}

/// A whole strategy.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub(crate) guess: Code,
    /// The candidates before this guess.
    pub(crate) remaining: u32,
    /// What to play after each score that can come, other than the win.
    pub(crate) next: Vec<(Score, Tree)>,
    proven: bool,
}

impl Tree {
    fn count_wins(&self, depth: usize, histogram: &mut Vec<u32>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += self.remaining
            - self
                .next
                .iter()
                .map(|(_, tree)| tree.remaining)
                .sum::<u32>();
        for (_, tree) in &self.next {
            tree.count_wins(depth + 1, histogram);
        }
    }
}

impl Evaluation {
    pub(crate) fn check_size(rules: &Rules) -> Result<(), String> {
        let (secrets, most) = (rules.secret_count(), Situation::MAX_CODES);
        if secrets > most {
            return Err(format!(
                "these rules have {secrets} secrets, and at most {most} can be played"
            ));
        }
        Ok(())
    }

    pub(crate) fn total_guesses(&self) -> u64 {
        (1..)
            .zip(&self.histogram)
            .map(|(guesses, &wins)| guesses * u64::from(wins))
            .sum()
    }
}

/// Plays every secret to its end, past `max_guesses` if need be.
pub(crate) struct Evaluator<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) approach: Approach,
    pub(crate) uses_book: bool,
    pub(crate) deadline: &'a Deadline,
    /// Called as each secret is found.
    pub(crate) on_secret: &'a (dyn Fn() + Sync),
}

/// Positions with fewer candidates are played out before a thread could start.
const WORTH_A_THREAD: usize = 128;

impl Evaluator<'_> {
    /// The rules have passed [`Evaluation::check_size`].
    pub(crate) fn run(&self, rules: &Rules) -> Result<Evaluation, Interrupted> {
        let _busy = self.engine.crew.work();
        let start = Situation::start(rules.shape(), self.approach.candidates_only);
        let tree = self.play(&start, &[], rules.max_guesses())?;
        let mut histogram = Vec::new();
        tree.count_wins(0, &mut histogram);
        Ok(Evaluation {
            histogram,
            proven: tree.proven,
            tree,
        })
    }

    fn play(
        &self,
        situation: &Situation,
        turns: &[Turn],
        left: Option<u8>,
    ) -> Result<Tree, Interrupted> {
        let plan = self.decide(situation, turns, left)?;
        if situation.contains(plan.guess) {
            (self.on_secret)();
        }
        // A strategy that cannot always finish in time plays as if there were no limit.
        let left = left
            .filter(|&left| plan.finishes_within(left))
            .map(|left| left - 1);
        let play = |&(score, ref part): &(Score, Situation)| {
            let turns = [
                turns,
                &[Turn {
                    guess: plan.guess,
                    score,
                }],
            ]
            .concat();
            Ok((score, self.play(part, &turns, left)?))
        };
        let parts = Vec::from_iter(situation.after(plan.guess));
        let next = match situation.codes.len() {
            WORTH_A_THREAD.. => self.engine.crew.map(&parts, play)?,
            _ => parts.iter().map(play).collect::<Result<_, _>>()?,
        };
        let proven = plan.proven && next.iter().all(|(_, tree)| tree.proven);
        Ok(Tree {
            guess: plan.guess,
            remaining: situation.codes.len() as u32,
            next,
            proven,
        })
    }

    fn decide(
        &self,
        situation: &Situation,
        turns: &[Turn],
        left: Option<u8>,
    ) -> Result<Plan, Interrupted> {
        let Self {
            engine,
            approach,
            deadline,
            ..
        } = *self;
        let size = situation.codes.len() as u32;
        deadline.check()?;
        if let Some(plan) = Plan::obvious(approach.strategy, situation.codes[0], size) {
            return Ok(plan);
        }
        if approach.strategy != Strategy::Optimal {
            let best = engine.best_by(Measure::of(approach.strategy), situation, 1, deadline)?;
            return Ok(Plan::bare(best[0], true));
        }
        let question = self
            .uses_book
            .then(|| Question::new(situation.shape, turns, size, left, approach));
        let search = || {
            engine.optimal(
                situation,
                left.unwrap_or(UNLIMITED),
                None,
                Effort::USUAL,
                deadline,
            )
        };
        let plan = question
            .and_then(|question| question.look_up(book::get))
            .or_else(search);
        plan.filter(|plan| plan.complete).ok_or(Interrupted)
    }
}
