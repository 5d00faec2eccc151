//! `oxherd play`.

mod screen;

use std::error::Error;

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

/// What to show, or why a line is refused.
type Reply = Result<String, Box<dyn Error>>;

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
    /// The turn that was last refused, which `fix` may yet make fit.
    refused: Option<Turn>,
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
            refused: None,
        };
        let task = match self.guesser {
            Guesser::Player => "Guess my secret",
            Guesser::Server => "Think of a secret",
        };
        say!("{task}: {}\n{}", screen::rules(&rules), game.help())?;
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

    fn help(&self) -> String {
        let commands = ["hint", "undo", "quit"];
        let needs_slash = commands.iter().any(|it| self.is_move(it));
        let [hint, undo, quit] = commands.map(|it| "/".repeat(needs_slash.into()) + it);
        match self.secret {
            Some(_) => format!("Type a guess, or {hint}, {undo} or {quit}."),
            None => format!(
                "Type my guess's score, or {hint}, {undo} or {quit}.\n\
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

    /// Acts on a line, and gives the reply, or `None` to quit. A refusal costs no turn.
    fn answer(
        &mut self,
        line: &str,
        offered: Option<Code>,
    ) -> Result<Option<String>, Box<dyn Error>> {
        // A terminal writes an arrow key as an escape and a letter, which would be read as part of a word.
        if line.contains('\u{1b}') {
            return Err(
                "the line has an arrow or another such key in it; correct with Backspace".into(),
            );
        }
        let command = line.trim_start_matches('/').to_lowercase();
        let words = Vec::from_iter(command.splitn(3, ' ').filter(|_| !self.is_move(line)));
        Ok(Some(match words[..] {
            ["quit" | "exit"] => return Ok(None),
            ["hint"] => self.hint()?,
            ["undo"] => self.undo()?,
            ["fix", number, score] if offered.is_some() => self.fix(number, score)?,
            ["help" | "?"] => self.help(),
            _ if line.starts_with('/') => self.help(),
            _ => self.play(self.read_turn(line, offered)?)?,
        }))
    }

    fn hint(&self) -> Reply {
        let advice = output::advice(self.rules(), self.advise()?, self.position.remaining());
        let candidates = output::candidates(&self.position, CANDIDATES_IN_A_HINT);
        Ok(format!("  {candidates}\n  Try {advice}"))
    }

    fn undo(&mut self) -> Reply {
        let mut turns = self.position.turns().to_vec();
        let last = turns.pop().ok_or("there is no turn to take back")?;
        self.replay(&turns, turns.len())?;
        Ok(format!("  Took back {}", self.rules().show(last.guess)))
    }

    fn fix(&mut self, number: &str, score: &str) -> Reply {
        let mut turns = [self.position.turns(), self.refused.as_slice()].concat();
        let index = (number.parse().ok()).filter(|it| (1..=turns.len()).contains(it));
        let index = index.ok_or_else(|| format!("turn {} has no score yet", clip(number, 20)))? - 1;
        turns[index].score = self.rules().parse_score(score)?;
        if turns[index].score == self.rules().winning_score() {
            turns.truncate(index + 1);
        }
        self.replay(&turns, index)
    }

    fn play(&mut self, turn: Turn) -> Reply {
        let turns = [self.position.turns(), &[turn]].concat();
        self.refused = Some(turn);
        self.replay(&turns, turns.len() - 1)
    }

    /// Moves to the position after `turns`, and shows all but the first few that are `known`.
    fn replay(&mut self, turns: &[Turn], known: usize) -> Reply {
        let after = |played| turns::position(&self.engine, self.rules(), &turns[..played]);
        let position = after(turns.len())?;
        let row = |index| Ok(screen::turn(&after(index + 1)?, turns[index]));
        let rows: Result<Vec<_>, Box<dyn Error>> = (known..turns.len()).map(row).collect();
        (self.position, self.refused) = (position, None);
        Ok(rows?.join("\n"))
    }

    /// The turn that a line makes: a guess at the secret, a score for the guess `offered`, or both.
    fn read_turn(&self, line: &str, offered: Option<Code>) -> Result<Turn, Box<dyn Error>> {
        let rules = self.rules();
        if let Some(secret) = self.secret {
            let guess = rules.parse_guess(line)?;
            let checked = rules.check_hard_mode(self.position.turns(), guess);
            checked.map_err(|breach| rules.breach_error(breach))?;
            return Ok(rules.turn(secret, guess));
        }
        match (offered, rules.parse_score(line), turns::read(rules, line)) {
            (Some(guess), Ok(score), _) => Ok(Turn { guess, score }),
            (_, Err(error), Err(_)) if !line.contains('=') => Err(error.into()),
            (.., own) => Ok(own?),
        }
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
