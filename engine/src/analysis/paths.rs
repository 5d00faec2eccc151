//! A strategy as its paths: for each secret, the guesses that find it.

use std::collections::{BTreeMap, HashMap};

use super::{Evaluation, Tree};
use crate::{
    Position,
    rules::{Breach, Code, Rules, Score, Turn},
};

/// Why some paths are no strategy. A `path` is an index among them, and a `guess` one within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are those two indices")]
pub enum Flaw {
    /// It is empty, has an illegal guess, or has more than [`Evaluation::LONGEST_PATH`].
    Malformed { path: usize },
    /// Its last guess is no candidate.
    NoSecret { path: usize },
    /// This earlier guess is its secret already.
    GoesOn { path: usize, guess: usize },
    /// An earlier path has the same secret.
    Repeats { path: usize, other: usize },
    /// After the same guesses and scores as the `other`, it has another guess.
    Diverges {
        path: usize,
        other: usize,
        guess: usize,
    },
    /// This guess breaks hard mode, as it does in any path that shares it.
    BreaksHardMode {
        path: usize,
        guess: usize,
        breach: Breach,
    },
    /// No path ends on this candidate.
    Missing(Code),
}

impl Evaluation {
    /// The most guesses in a path.
    pub const LONGEST_PATH: usize = 1000;

    /// How the strategy with these paths does from `position`. It is not proven.
    ///
    /// # Errors
    ///
    /// With every flaw, if they are no strategy.
    pub fn of_paths(position: &Position, paths: &[Vec<Code>]) -> Result<Self, Vec<Flaw>> {
        let (rules, flaws) = (position.rules(), Vec::new());
        let mut checker = Checker {
            rules,
            paths,
            flaws,
        };
        let (mut by_secret, mut sound) = (HashMap::new(), Vec::new());
        for (path, guesses) in paths.iter().enumerate() {
            let is_legal =
                position.check_next(guesses).is_ok() && guesses.len() <= Self::LONGEST_PATH;
            let Some((&secret, earlier)) = guesses.split_last().filter(|_| is_legal) else {
                checker.flaws.push(Flaw::Malformed { path });
                continue;
            };
            let other = *by_secret.entry(secret).or_insert(path);
            checker
                .flaws
                .push(match earlier.iter().position(|&it| it == secret) {
                    _ if !position.is_candidate(secret) => Flaw::NoSecret { path },
                    Some(guess) => Flaw::GoesOn { path, guess },
                    None if other != path => Flaw::Repeats { path, other },
                    None => {
                        sound.push(path);
                        continue;
                    }
                });
        }
        let tree = (!sound.is_empty()).then(|| checker.tree(position.turns(), 0, &sound));
        let missing = position
            .candidates()
            .filter(|it| !by_secret.contains_key(it));
        checker.flaws.extend(missing.map(Flaw::Missing));
        let tree = tree
            .filter(|_| checker.flaws.is_empty())
            .ok_or(checker.flaws)?;
        Ok(Self::of(tree, position.guesses_left()))
    }

    /// The strategy's paths, with that of each guess's own secret before those that go on from it.
    pub fn paths(&self) -> Vec<Vec<Code>> {
        fn collect(tree: &Tree, earlier: &[Code], paths: &mut Vec<Vec<Code>>) {
            let path = [earlier, &[tree.guess]].concat();
            paths.extend(tree.can_win().then(|| path.clone()));
            (tree.next.iter()).for_each(|(_, next)| collect(next, &path, paths));
        }
        let mut paths = Vec::new();
        collect(&self.tree, &[], &mut paths);
        paths
    }
}

struct Checker<'a> {
    rules: &'a Rules,
    paths: &'a [Vec<Code>],
    flaws: Vec<Flaw>,
}

impl Checker<'_> {
    /// The tree of these `members`, which have had the same `turns`, of which the last `depth` are their own.
    fn tree(&mut self, turns: &[Turn], depth: usize, members: &[usize]) -> Tree {
        let (paths, mut votes) = (self.paths, HashMap::<Code, usize>::new());
        for &path in members {
            *votes.entry(paths[path][depth]).or_default() += 1;
        }
        // What most of them play is taken as meant, so that one wrong line is one flaw.
        let most = members
            .iter()
            .rev()
            .max_by_key(|&&path| votes[&paths[path][depth]]);
        let other = *most.expect("a part has a member");
        let played = paths[other][depth];
        if let Err(breach) = self.rules.check_hard_mode(turns, played) {
            self.flaws.push(Flaw::BreaksHardMode {
                path: other,
                guess: depth,
                breach,
            });
        }
        let mut parts = BTreeMap::<Score, Vec<usize>>::new();
        for &path in members {
            match paths[path][depth..] {
                [own, ..] if own != played => self.flaws.push(Flaw::Diverges {
                    path,
                    other,
                    guess: depth,
                }),
                [_, .., secret] => parts
                    .entry(self.rules.score(secret, played))
                    .or_default()
                    .push(path),
                _ => {}
            }
        }
        let next = parts.into_iter().map(|(score, part)| {
            let turns = [
                turns,
                &[Turn {
                    guess: played,
                    score,
                }],
            ]
            .concat();
            (score, self.tree(&turns, depth + 1, &part))
        });
        Tree {
            guess: played,
            remaining: members.len() as u32,
            next: next.collect(),
            proven: false,
            total_is_least: false,
        }
    }
}
