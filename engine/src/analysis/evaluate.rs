//! Playing a strategy against every secret.
//!
//! Each position is asked the same [`Question`] as in a real game, so where the advice is proven, the
//! tree holds the very guesses that a game would get.

use crate::{
    Advice, Approach, Deadline, Error, Position, Question,
    advisor::Advisor,
    exact::Schedule,
    heuristic::{self, forgetful},
    position::Subgame,
    rules::{Code, Score, Turn},
    strategy::Method,
};

/// Positions with fewer candidates are played out before a thread could start.
const WORTH_A_THREAD: usize = 128;

/// What an evaluation plays. An [`Approach`] or a [`Strategy`](crate::Strategy) alone converts into this.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// What chooses the guesses.
    pub approach: Approach,
    /// The first guess, if that is not left to the approach. Then what is proven holds among the
    /// strategies that start with it.
    pub first: Option<Code>,
    /// Whether each search of the optimal strategy is exhaustive. Under large rules that can take years.
    pub is_exhaustive: bool,
}

impl<A: Into<Approach>> From<A> for Trial {
    fn from(approach: A) -> Self {
        Self {
            approach: approach.into(),
            first: None,
            is_exhaustive: false,
        }
    }
}

/// How a strategy does against every candidate. Each is played to its end, past any limit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Evaluation {
    /// `histogram[0]` counts the secrets found with one guess.
    pub histogram: Vec<u32>,
    /// Whether an exhaustive search showed that no strategy does better, as for [`Advice::proven`].
    pub proven: bool,
    /// Whether it also showed that none with as many wins has a lower total. A large position that
    /// has to miss some secrets is proven only for its wins.
    pub total_is_least: bool,
    /// How many are found within the limit, where there is one.
    pub wins: Option<u32>,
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
    pub(super) proven: bool,
    pub(super) total_is_least: bool,
}

impl Evaluation {
    pub(super) fn of(tree: Tree, left: Option<u8>) -> Self {
        let mut histogram = Vec::new();
        tree.count_wins(0, &mut histogram);
        Self {
            wins: left.map(|left| histogram.iter().take(left.into()).sum()),
            histogram,
            proven: tree.proven,
            total_is_least: tree.total_is_least,
            tree,
        }
    }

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
    /// Whether its guess is one of the candidates.
    pub(super) fn can_win(&self) -> bool {
        self.remaining > self.next.iter().map(|(_, tree)| tree.remaining).sum()
    }

    fn count_wins(&self, depth: usize, histogram: &mut Vec<u32>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += u32::from(self.can_win());
        for (_, tree) in &self.next {
            tree.count_wins(depth + 1, histogram);
        }
    }
}

pub(crate) fn evaluate(
    advisor: &Advisor,
    position: &Position,
    trial: Trial,
    deadline: &Deadline,
    on_secret: &(dyn Fn() + Sync),
) -> Result<Evaluation, Error> {
    Evaluation::check_size(position)?;
    let _busy = advisor.resources.cores.occupy();
    // A shuffle would change which secrets take long, but not how many.
    let (approach, left) = (trial.approach.shuffled(None), position.guesses_left());
    let schedule = if trial.is_exhaustive {
        Schedule::EXHAUSTIVE
    } else {
        Schedule::Usual
    };
    let player = Player {
        advisor,
        approach,
        schedule,
        deadline,
        on_secret,
    };
    let tree = player.play(
        &Subgame::of(position, approach.allowed),
        position.turns(),
        left,
        trial.first,
    )?;
    Ok(Evaluation::of(tree, left))
}

struct Player<'a> {
    advisor: &'a Advisor,
    approach: Approach,
    schedule: Schedule,
    deadline: &'a Deadline,
    on_secret: &'a (dyn Fn() + Sync),
}

impl Player<'_> {
    fn play(
        &self,
        subgame: &Subgame,
        turns: &[Turn],
        left: Option<u8>,
        first: Option<Code>,
    ) -> Result<Tree, Error> {
        self.deadline.check()?;
        self.deadline.spend(1000 + 100 * subgame.codes.len());
        let (guess, advice) = match first {
            Some(guess) => (guess, None),
            None => {
                let advice = self.decide(subgame, turns, left)?;
                (advice.guess, Some(advice))
            }
        };
        if subgame.contains(guess) {
            (self.on_secret)();
        }
        let left = left.map(|left| left.saturating_sub(1));
        let play = |&(score, ref part): &(Score, Subgame)| {
            let turns = [turns, &[Turn { guess, score }]].concat();
            Ok((score, self.play(part, &turns, left, None)?))
        };
        let parts = Vec::from_iter(subgame.after(guess));
        let next = match subgame.codes.len() {
            WORTH_A_THREAD.. => self.advisor.resources.cores.map(&parts, play)?,
            _ => parts.iter().map(play).collect::<Result<_, _>>()?,
        };
        let proven = advice.is_none_or(|it| it.proven) && next.iter().all(|(_, tree)| tree.proven);
        let has_total = match advice {
            Some(advice) => advice.total_guesses.is_some(),
            None => next.iter().all(|(_, tree)| tree.total_is_least),
        };
        Ok(Tree {
            guess,
            remaining: subgame.size(),
            next,
            proven,
            total_is_least: proven && has_total,
        })
    }

    fn decide(&self, subgame: &Subgame, turns: &[Turn], left: Option<u8>) -> Result<Advice, Error> {
        let Self {
            advisor,
            approach,
            deadline,
            ..
        } = *self;
        let (allowed, first) = (approach.allowed.with(left), subgame.codes[0]);
        Ok(match approach.method() {
            Method::Forgetful(lapses) => Advice::complete(forgetful::guess(
                &advisor.pruner,
                lapses,
                allowed,
                (&subgame.shape, turns),
                None,
                deadline,
            )?),
            _ if subgame.size() <= 2 => Advice::obvious(first, subgame.size()),
            Method::FirstCandidate => Advice::complete(first),
            Method::Heuristic(measure) => Advice::complete(
                heuristic::best(&advisor.resources, measure, subgame, allowed, 1, deadline)?[0],
            ),
            Method::Exact => {
                let question = Question::of(&subgame.shape, turns, subgame.size(), left, approach);
                let search = || {
                    let subgame = question.subgame(subgame.codes.iter().copied());
                    advisor
                        .solver
                        .search(&subgame, question.key.left, self.schedule, deadline)
                };
                let advice = advisor
                    .solver
                    .book_advice(&question.key)
                    .filter(|advice| advice.proven || self.schedule != Schedule::EXHAUSTIVE)
                    .map_or_else(search, Ok)?;
                question.answer(advice.complete.then_some(advice).ok_or(Error::OutOfTime)?)
            }
        })
    }
}
