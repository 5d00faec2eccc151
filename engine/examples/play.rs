//! Plays a game of Bulls and Cows by a simple strategy, reviews it, and solves a hat puzzle.
//!
//!     cargo run --release -p oxherd-engine --example play -- 9527

use std::{env, error::Error, time::Duration};

use oxherd_engine::rules::{Rules, Turn};
use oxherd_engine::{Allowed, Deadline, Engine, Position, Strategy, hat};

fn main() -> Result<(), Box<dyn Error>> {
    let (engine, rules) = (Engine::default(), Rules::default());
    let secret = rules.parse_secret(env::args().nth(1).as_deref().unwrap_or("9527"))?;
    let in_a_second = || Deadline::after(Duration::from_secs(1));

    let mut game = Position::new(&rules);
    while !game.is_solved() {
        let advice = engine.advise(&game, Strategy::FirstCandidate, &in_a_second())?;
        game = engine.play(&game, Turn::against(secret, advice.guess))?;
    }

    println!("guess  score  left  best  guesses lost");
    for verdict in engine.review(&game, Allowed::AnyGuess, &in_a_second())? {
        let (guess, best) = (
            rules.show(verdict.turn.guess),
            rules.show(verdict.best.guess),
        );
        let (score, left) = (verdict.turn.score, verdict.remaining);
        let lost = verdict.guesses_lost.unwrap_or(f64::NAN);
        println!("{guess}   {score}   {left:4}  {best}  {lost:.2}");
    }

    println!("\nIf B is the first to know, on turn 5, and says 8, the hats are one of:");
    for hat::Hats { a, b, c } in hat::solutions(5, 8, 0, 10)?.items {
        println!("{a}, {b} and {c}");
    }
    Ok(())
}
