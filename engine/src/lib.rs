//! Perfect play at Bulls and Cows, Mastermind and word games with marks, and a solver for the three
//! logicians' hat puzzle.
//!
//! This is plain blocking computation, with no I/O. [`Engine`] lists all that it offers.
//!
//! # Rules, codes and scores
//!
//! Take a [preset](rules::Preset), or [build](rules::Rules::builder) rules of your own. They read
//! codes and scores as people type them.
//!
//! ```
//! use oxherd_engine::rules::{Rules, Score};
//!
//! let rules = Rules::builder().length(4).max_guesses(7).build()?;
//! let (secret, guess) = (rules.parse_secret("5234")?, rules.parse_guess("5 3 4 6")?);
//! assert_eq!(Score::of(secret, guess), rules.parse_score("1 bull, 2 cows")?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Playing
//!
//! A [`Position`] is a game so far. Some secret always fits it, because a turn that would leave
//! none is refused.
//!
//! ```
//! use oxherd_engine::rules::{Rules, Turn};
//! use oxherd_engine::{Deadline, Engine, Position, Strategy};
//!
//! let (engine, rules) = (Engine::default(), Rules::default());
//! let secret = rules.parse_secret("4278")?;
//!
//! let mut position = Position::new(&rules);
//! while !position.is_solved() {
//!     let advice = engine.advise(&position, Strategy::Optimal, &Deadline::never())?;
//!     assert!(advice.proven);
//!     position = engine.play(&position, Turn::against(secret, advice.guess))?;
//! }
//! assert_eq!(position.turns().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Large games cannot be searched to the end. Give those a [`Deadline::after`] some time, and the
//! advice is the best found by then.
//!
//! # Words, marks and hard mode
//!
//! Rules also say what a guess is [told](rules::Feedback), whether codes come from a
//! [list](rules::WordList), and what earlier scores [demand](rules::HardMode) of a guess. Everything
//! else on this page works for all of those.
//!
//! ```
//! use oxherd_engine::rules::{Feedback, HardMode, Rules, WordList};
//! use oxherd_engine::{Deadline, Engine, Strategy};
//!
//! let words = WordList::new(None, &["fight", "light", "might", "night", "tight"], &["flame"])?;
//! let easy = Rules::builder().words(words).feedback(Feedback::Marks).build()?;
//! let hard = easy.to_builder().hard_mode(HardMode::Hints).build()?;
//! let turns = [easy.turn(easy.parse_secret("night")?, easy.parse_guess("tight")?)];
//! assert_eq!(turns[0].score.to_string(), "BGGGG");
//!
//! // "flame" tells the other four apart, but hard mode has to keep the greens.
//! let (engine, never) = (Engine::default(), Deadline::never());
//! for (rules, guess, total) in [(easy, "flame", 8), (hard, "fight", 10)] {
//!     let position = engine.position(&rules, &turns, &never)?;
//!     let advice = engine.advise(&position, Strategy::Optimal, &never)?;
//!     assert_eq!(rules.show(advice.guess).to_string(), guess);
//!     assert_eq!(advice.total_guesses, Some(total));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Rating a guess, and reviewing a game
//!
//! A guess's [`Value`] is the number of guesses that it leads to, summed over the candidates.
//!
//! ```
//! use oxherd_engine::rules::{Preset, Turn};
//! use oxherd_engine::{Allowed, Deadline, Engine, Position};
//!
//! let (engine, rules, never) = (Engine::default(), Preset::Mastermind.rules(), Deadline::never());
//! let (start, guess) = (Position::new(&rules), rules.parse_guess("1111")?);
//! let value = engine.value(&start, guess, Allowed::AnyGuess, &never)?;
//! assert_eq!(value.total_guesses, Some(6318)); // The best first guess has 5625.
//!
//! let game = engine.play(&start, Turn::against(rules.parse_secret("1634")?, guess))?;
//! let review = engine.review(&game, Allowed::AnyGuess, &never)?;
//! assert_eq!(rules.show(review[0].best.guess).to_string(), "1123");
//! assert!(review[0].guesses_lost > Some(0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ranking every guess, and playing to win in time
//!
//! With a limit on guesses, finding the secret in time comes before finding it soon.
//!
//! ```
//! use oxherd_engine::rules::{Preset, Turn};
//! use oxherd_engine::{Allowed, Deadline, Engine};
//!
//! let (engine, never) = (Engine::default(), Deadline::never());
//! let rules = Preset::Mastermind.rules().to_builder().max_guesses(4).build()?;
//! let turn = Turn { guess: rules.parse_guess("6334")?, score: rules.parse_score("1A2B")? };
//! let position = engine.position(&rules, &[turn], &never)?;
//!
//! let best = engine.rank(&position, Allowed::AnyGuess, 0..3, &never)?;
//! assert!(best.proven);
//! assert_eq!((best.ratings[0].value.wins, position.remaining()), (Some(65), 84));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Lock puzzles and hats
//!
//! ```
//! use oxherd_engine::rules::Preset;
//! use oxherd_engine::{Deadline, Engine, hat};
//!
//! let (engine, rules, never) = (Engine::default(), Preset::Numeron.rules(), Deadline::never());
//! let puzzle = engine.puzzle(&rules, |bound| rand::random_range(0..bound), &never)?;
//! let clues = engine.position(&rules, &puzzle.clues, &never)?;
//! assert!(clues.candidates().eq([puzzle.solution]));
//!
//! // On turn 5, B is the first to know their hat, which is 8.
//! let worlds = hat::solutions(5, 8, 0, 10)?;
//! assert_eq!(worlds.items[0], hat::Hats { a: 2, b: 8, c: 6 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Glossary
//!
//! | Word | Meaning |
//! |---|---|
//! | candidate | a secret that fits every score so far |
//! | part | the candidates that would give a guess one and the same score |
//! | total | the guesses that a strategy makes, summed over the candidates |
//! | wins, misses | the candidates that a strategy finds within the limit on guesses, and the rest |
//! | kind | guesses that symmetry makes equally good |
//! | [`Position`] | the rules, the turns so far, and their candidates |
//! | [`Approach`] | how to play: a [`Strategy`], which guesses are [`Allowed`], and any shuffle |
//! | [`Question`] | a position with an approach, in a form that its mirror images share |
//! | [`Advice`] | the answer to a question: a guess, and what is known about it |
//! | [`Value`] | what a guess of the caller's own leads to, with best play after it |
//! | [`Ranking`] | several guesses, each a [`Rating`] with its value and its parts |
//!
//! These appear only in the source:
//!
//! | Word | Meaning |
//! |---|---|
//! | `Key` | the part of a question that advice is filed under |
//! | `Subgame` | a question's candidates as a list, which is what a strategy works on |
//! | class | the byte that stands for a score in a table. Over five marks are too *wide* for one |
//! | `Demands`, `Pool` | what hard mode asks of a guess, and the guesses that it leaves for a set |
//! | probe | a yes-or-no question that a guess asks under marks, such as "are there two e's?" |
//! | `Node`, `Branch` | a set of candidates within a search, and a guess to try on it |
//! | `Bound` | what a search knows about a set: its least cost, or a lower bound on that |
//! | `Line` | the best strategy that a search has found, by its first guess |
//! | `Breadth`, `Schedule` | how many guesses one search tries, and which searches are run |

mod advice;
mod advisor;
mod analysis;
mod bits;
mod engine;
mod error;
mod exact;
pub mod hat;
mod heuristic;
#[cfg(feature = "json")]
pub mod json;
mod kernel;
mod position;
mod question;
mod refusal;
mod resources;
pub mod rules;
mod seeds;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;

pub use self::{
    advice::Advice,
    analysis::{
        Conditions, Evaluation, Flaw, Grade, Mistake, Puzzle, Ranking, Rating, Suspect, Tree,
        Trial, Value, Verdict,
    },
    engine::Engine,
    error::Error,
    kernel::Kernel,
    position::{Objection, Position},
    question::Question,
    refusal::Refusal,
    resources::Deadline,
    seeds::{Draws, sign},
    strategy::{Allowed, Approach, Strategy, UnknownStrategy},
};
