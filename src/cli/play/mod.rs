//! `oxherd play`.

mod screen;

use std::{error::Error, io};

use oxherd_engine::{
    Advice, Allowed, Approach, Deadline, Draws, Engine, Position,
    rules::{Code, Rules, Turn, clip},
};

use super::{
    Outcome,
    flags::{ApproachFlags, RulesFlags},
    output::{self, count, say},
    turns,
};

const CANDIDATES_IN_A_HINT: usize = 12;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  oxherd play --rules five-letters
  oxherd play --rules mastermind --guesser server")]
pub(super) struct Play {
    #[command(flatten)]
    rules: RulesFlags,

    /// Who guesses. The other keeps the secret, and scores
    #[arg(long, env = "OXHERD_GUESSER", value_enum, default_value_t = Guesser::Player)]
    guesser: Guesser,

    /// Any text, which decides the secret as it does on a server, and any shuffle [default: at random]
    #[arg(long, env = "OXHERD_SEED")]
    seed: Option<String>,

    #[command(flatten)]
    approach: ApproachFlags,

    /// Vary the strategy's guesses from game to game. It plays just as well
    #[arg(long, env = "OXHERD_SHUFFLE")]
    shuffle: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Guesser {
    Player,
    Server,
}

struct Game {
    engine: Engine,
    approach: Approach,
    /// `None` if the player keeps it.
    secret: Option<Code>,
    position: Position,
}

impl Play {
    pub(super) fn run(self) -> Outcome {
        let rules = self.rules.read()?;
        let seed = (self.seed).unwrap_or_else(|| rand::random::<u128>().to_string());
        let draws = || Draws::for_seed(&rules, &seed);
        let shuffle = self.shuffle.then(|| draws().below(u32::MAX).into());
        let mut game = Game {
            engine: Engine::default(),
            approach: self.approach.read().shuffled(shuffle),
            secret: (self.guesser == Guesser::Player).then(|| draws().secret()),
            position: Position::new(&rules),
        };
        game.introduce()?;
        while !game.position.is_solved() && game.position.guesses_left() != Some(0) {
            let offered = game.secret.is_none().then(|| game.advise()).transpose()?;
            let Some(line) = screen::ask(&game.prompt(offered.map(|it| it.guess)))? else {
                return Ok(());
            };
            match game.answer(&line, offered.map(|it| it.guess)) {
                Ok(Some(reply)) => say!("{reply}")?,
                Ok(None) => break,
                Err(refusal) => say!("  Not played: {refusal}")?,
            }
        }
        game.conclude()
    }
}

impl Game {
    fn rules(&self) -> &Rules {
        self.position.rules()
    }

    fn advise(&self) -> Result<Advice, oxherd_engine::Error> {
        (self.engine).advise(&self.position, self.approach, &Deadline::steady())
    }

    /// A command that could be a guess or a score, as `hint` is among words of four letters, needs a slash.
    fn is_move(&self, line: &str) -> bool {
        let rules = self.rules();
        !line.starts_with('/')
            && if self.secret.is_some() {
                rules.parse_guess(line).is_ok()
            } else {
                rules.parse_score(line).is_ok()
            }
    }

    fn introduce(&self) -> io::Result<()> {
        let commands = ["hint", "undo", "quit"];
        let slash = if commands.iter().any(|it| self.is_move(it)) {
            "/"
        } else {
            ""
        };
        let (rules, [hint, undo, quit]) = (
            screen::rules(self.rules()),
            commands.map(|it| format!("{slash}{it}")),
        );
        match self.secret {
            Some(_) => say!("Guess my secret: {rules}\nType a guess, or {hint}, {undo} or {quit}."),
            None => say!(
                "Think of a secret: {rules}\nType my guess's score, or {hint}, {undo} or {quit}. \
                 GUESS=SCORE plays a guess of your own, and fix TURN SCORE corrects a score."
            ),
        }
    }

    fn prompt(&self, offered: Option<Code>) -> String {
        let (rules, number) = (self.rules(), self.position.turns().len() + 1);
        let limit = rules.max_guesses().map(|most| format!(" of {most}"));
        let offer = offered.map(|guess| format!(" is {}. Score", rules.show(guess)));
        format!(
            "Guess {number}{}{}:",
            limit.unwrap_or_default(),
            offer.unwrap_or_default()
        )
    }

    /// Acts on a line, and gives the reply, or `None` to quit. A refusal changes nothing.
    fn answer(
        &mut self,
        line: &str,
        offered: Option<Code>,
    ) -> Result<Option<String>, Box<dyn Error>> {
        let (rules, mut turns) = (self.rules().clone(), self.position.turns().to_vec());
        let command = line.trim_start_matches('/').to_lowercase();
        let words = Vec::from_iter(command.splitn(3, ' ').filter(|_| !self.is_move(line)));
        match words[..] {
            ["quit"] => return Ok(None),
            ["hint"] => {
                let advice = output::advice(&rules, self.advise()?, self.position.remaining());
                let candidates = output::candidates(&self.position, CANDIDATES_IN_A_HINT);
                return Ok(Some(format!("  {candidates}\n  Try {advice}")));
            }
            ["undo"] => {
                let last = turns.pop().ok_or("there is no turn to take back")?;
                self.position = turns::position(&self.engine, &rules, &turns)?;
                return Ok(Some(format!("  Took back {}", rules.show(last.guess))));
            }
            ["fix", number, score] if offered.is_some() => {
                let index = number
                    .parse::<usize>()
                    .ok()
                    .and_then(|it| it.checked_sub(1));
                let index = index
                    .filter(|&it| it < turns.len())
                    .ok_or_else(|| format!("turn {} has no score yet", clip(number, 20)))?;
                turns[index].score = rules.parse_score(score)?;
                if turns[index].score == rules.winning_score() {
                    turns.truncate(index + 1);
                }
                self.position = turns::position(&self.engine, &rules, &turns)?;
                return Ok(Some(screen::turn(&self.position, turns[index])));
            }
            _ if line.starts_with('/') => {
                return Err("the commands are /hint, /undo and /quit".into());
            }
            _ => {}
        }
        let turn = match (self.secret, offered) {
            (Some(secret), _) => {
                let guess = rules.parse_guess(line)?;
                (rules.check_hard_mode(&turns, guess))
                    .map_err(|breach| rules.breach_error(breach))?;
                rules.turn(secret, guess)
            }
            (None, Some(guess)) if self.is_move(line) || !line.contains('=') => {
                let score = rules.parse_score(line).map(|score| Turn { guess, score });
                score.or_else(|error| turns::read(&rules, line).or(Err(error)))?
            }
            _ => turns::read(&rules, line)?,
        };
        turns.push(turn);
        self.position = turns::position(&self.engine, &rules, &turns)?;
        Ok(Some(screen::turn(&self.position, turn)))
    }

    fn conclude(&self) -> Outcome {
        let (rules, position) = (self.rules(), &self.position);
        let guesses = count(position.turns().len(), "guess");
        match self.secret {
            Some(_) if position.is_solved() => say!("You found it in {guesses}."),
            Some(secret) => say!("The secret was {}.", rules.show(secret)),
            None if position.is_solved() => say!("I found it in {guesses}."),
            None => say!(
                "I did not find it. {}.",
                output::candidates(position, CANDIDATES_IN_A_HINT)
            ),
        }?;
        let review = (self.engine).review(position, Allowed::AnyGuess, &Deadline::steady())?;
        for (number, verdict) in (1..).zip(&review) {
            say!("{}", screen::verdict(rules, number, verdict))?;
        }
        Ok(())
    }
}
