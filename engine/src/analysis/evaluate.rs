//! Playing a strategy against every secret.

use crate::{
    Advice, Approach, Deadline, Error, Position, Question,
    advisor::Advisor,
    exact::Effort,
    heuristic,
    position::Subgame,
    question::UNLIMITED,
    rules::{Code, Score, Turn},
    strategy::Method,
    symmetry::Symmetry,
};

/// Positions with fewer candidates are played out before a thread could start.
const WORTH_A_THREAD: usize = 128;

/// How a strategy does against every candidate. Each is played to its end, past any limit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Evaluation {
    /// `histogram[0]` counts the secrets found with one guess.
    pub histogram: Vec<u32>,
    /// Whether an exhaustive search showed that no strategy does better.
    pub proven: bool,
    /// The strategy itself.
    pub tree: Tree,
}

/// A whole strategy.
#[derive(Clone, Debug)]
pub struct Tree {
    /// What to play.
    pub guess: Code,
    /// The candidates before this guess.
    pub remaining: u32,
    /// What to play after each score that can come, other than the win.
    pub next: Vec<(Score, Tree)>,
    proven: bool,
}

impl Evaluation {
    /// Checks that a position has few enough candidates to be evaluated: at most 262,144.
    ///
    /// # Errors
    ///
    /// [`Error::TooManySecrets`].
    pub fn check_size(position: &Position) -> Result<(), Error> {
        let (secrets, most) = (position.remaining(), Subgame::MAX_CODES);
        if secrets > most {
            return Err(Error::TooManySecrets { secrets, most });
        }
        Ok(())
    }

    /// How many secrets were played.
    pub fn secrets(&self) -> u32 {
        self.tree.remaining
    }

    /// The guesses made, summed over the secrets.
    pub fn total_guesses(&self) -> u64 {
        (1..)
            .zip(&self.histogram)
            .map(|(guesses, &wins)| guesses * u64::from(wins))
            .sum()
    }

    /// The guesses made for one secret, on average.
    pub fn average(&self) -> f64 {
        self.total_guesses() as f64 / f64::from(self.secrets())
    }

    /// The most guesses made for one secret.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }
}

impl Tree {
    fn count_wins(&self, depth: usize, histogram: &mut Vec<u32>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        let later: u32 = self.next.iter().map(|(_, tree)| tree.remaining).sum();
        histogram[depth] += self.remaining - later;
        for (_, tree) in &self.next {
            tree.count_wins(depth + 1, histogram);
        }
    }
}

pub(crate) fn evaluate(
    advisor: &Advisor,
    position: &Position,
    approach: Approach,
    deadline: &Deadline,
    on_secret: &(dyn Fn() + Sync),
) -> Result<Evaluation, Error> {
    Evaluation::check_size(position)?;
    let _busy = advisor.resources.cores.occupy();
    let (shape, turns) = (position.shape(), position.turns());
    let start = Subgame {
        shape,
        allowed: approach.allowed,
        codes: position.candidates().collect(),
        symmetry: Symmetry::of(shape, turns),
    };
    let player = Player {
        advisor,
        approach,
        deadline,
        on_secret,
    };
    let tree = player.play(&start, turns, position.guesses_left())?;
    let mut histogram = Vec::new();
    tree.count_wins(0, &mut histogram);
    Ok(Evaluation {
        histogram,
        proven: tree.proven,
        tree,
    })
}

struct Player<'a> {
    advisor: &'a Advisor,
    approach: Approach,
    deadline: &'a Deadline,
    on_secret: &'a (dyn Fn() + Sync),
}

impl Player<'_> {
    fn play(&self, subgame: &Subgame, turns: &[Turn], left: Option<u8>) -> Result<Tree, Error> {
        self.deadline.check()?;
        let advice @ Advice { guess, .. } = self.decide(subgame, turns, left)?;
        if subgame.contains(guess) {
            (self.on_secret)();
        }
        // A strategy that cannot always finish in time plays as if there were no limit.
        let left = left
            .filter(|&left| advice.finishes_within(left))
            .map(|left| left - 1);
        let play = |&(score, ref part): &(Score, Subgame)| {
            let turns = [turns, &[Turn { guess, score }]].concat();
            Ok((score, self.play(part, &turns, left)?))
        };
        let parts = Vec::from_iter(subgame.after(guess));
        let next = match subgame.codes.len() {
            WORTH_A_THREAD.. => self.advisor.resources.cores.map(&parts, play)?,
            _ => parts.iter().map(play).collect::<Result<_, _>>()?,
        };
        let proven = advice.proven && next.iter().all(|(_, tree)| tree.proven);
        Ok(Tree {
            guess,
            remaining: subgame.size(),
            next,
            proven,
        })
    }

    fn decide(&self, subgame: &Subgame, turns: &[Turn], left: Option<u8>) -> Result<Advice, Error> {
        let Self {
            advisor,
            approach,
            deadline,
            ..
        } = *self;
        if let Some(advice) = Advice::obvious(subgame.codes[0], subgame.size()) {
            return Ok(advice);
        }
        match approach.strategy.method() {
            Method::FirstCandidate => Ok(Advice::complete(subgame.codes[0])),
            Method::Heuristic(measure) => Ok(Advice::complete(
                heuristic::best(&advisor.resources, measure, subgame, 1, deadline)?[0],
            )),
            Method::Exact => {
                if advisor.solver.uses_books {
                    let question =
                        Question::of(subgame.shape, turns, subgame.size(), left, approach);
                    if let Some(advice) = advisor.solver.book_advice(&question.key) {
                        return Ok(question.answer(advice));
                    }
                }
                let advice = advisor.solver.search(
                    subgame,
                    left.unwrap_or(UNLIMITED),
                    None,
                    Effort::USUAL,
                    deadline,
                )?;
                advice.complete.then_some(advice).ok_or(Error::OutOfTime)
            }
        }
    }
}
