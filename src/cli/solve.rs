//! `oxherd solve`.

use std::io::{self, IsTerminal};

use oxherd_engine::{
    Deadline, Engine, Position, Ranking, Rating,
    json::{Analysis, CandidatesView, Paging, Solution},
    rules::{Rules, Turn, WordList},
};

use super::{
    Misuse, Outcome,
    flags::{ApproachFlags, EngineFlags, RulesFlags, TimeFlags},
    input,
    output::{self, print_json, say},
    progress, turns,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  oxherd solve 0123=0A1B 1456=1A1B
  oxherd solve --rules five-letters crane=..y.g --top 5
  oxherd solve --rules numeron < clues.txt

It exits with 1 if no code fits, and with 2 if a flag or a turn cannot be read.")]
pub(super) struct Solve {
    /// The turns so far. With none, they are read from standard input, one to a line
    #[arg(value_name = "GUESS=SCORE")]
    turns: Vec<String>,

    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    approach: ApproachFlags,

    /// Rank this many of the best guesses
    #[arg(
        long,
        env = "OXHERD_TOP",
        value_name = "N",
        conflicts_with = "strategy"
    )]
    top: Option<usize>,

    /// The most candidates to list
    #[arg(long, env = "OXHERD_LIMIT", value_name = "N", default_value_t = Paging::USUAL_LIMIT as usize)]
    limit: usize,

    /// Print what POST /solve would answer, or with --top what POST /analyze would
    #[arg(long, env = "OXHERD_JSON")]
    json: bool,

    #[command(flatten)]
    time: TimeFlags<250>,

    #[command(flatten)]
    engine: EngineFlags,
}

impl Solve {
    pub(super) fn run(self) -> Outcome {
        let (rules, engine) = (self.rules.read()?, self.engine.engine());
        let turns = match self.turns[..] {
            [] => read_lines(&rules)?,
            _ => turns::read_arguments(&rules, &self.turns)?,
        };
        let position = turns::position(&engine, &rules, &turns).map_err(|error| {
            if fits_rare_word(&engine, &rules, &turns) {
                format!("{error}\n{RARE_WORD}").into()
            } else {
                error
            }
        })?;
        let (approach, deadline) = (self.approach.read(), self.time.deadline());
        let is_on = !position.is_solved();
        if !self.json {
            say!("{}", output::candidates(&position, self.limit))?;
        }

        if let Some(top) = self.top {
            let rank = || {
                progress::show(&engine, None, |_| {
                    engine.rank(&position, approach.allowed, 0..top, &deadline)
                })
            };
            let ranking = is_on.then(rank).transpose()?;
            return Ok(match &ranking {
                _ if self.json => print_json(&Analysis::new(&position, ranking.as_ref(), 0, false)),
                Some(ranking) => print_ranking(&position, ranking),
                None => Ok(()),
            }?);
        }
        let advise = || {
            progress::show(&engine, None, |_| {
                engine.advise(&position, approach, &deadline)
            })
        };
        let advice = is_on.then(advise).transpose()?;
        if self.json {
            let (possible, limit) = (position.possible(), self.limit);
            let candidates = CandidatesView::new(&position, &possible, Paging { offset: 0, limit });
            print_json(&Solution::new(candidates, advice))?;
        } else if let Some(advice) = advice {
            say!(
                "Guess {}",
                output::advice(&rules, advice, position.remaining())
            )?;
        }
        Ok(())
    }
}

const RARE_WORD: &str = r#"Or the word is a rare one. Add "words" to your rules, as in {"preset": "five-letters", "words": "any-five-letters"}"#;

/// Whether the turns fit a word that `five-letters` takes only as a guess.
fn fits_rare_word(engine: &Engine, rules: &Rules, turns: &[Turn]) -> bool {
    let wider = || {
        rules
            .to_builder()
            .words(WordList::built_in("any-five-letters"))
            .build()
    };
    rules.words().and_then(WordList::name) == Some("five-letters")
        && wider().is_ok_and(|wider| engine.position(&wider, turns, &Deadline::never()).is_ok())
}

fn read_lines(rules: &Rules) -> Result<Vec<Turn>, Misuse> {
    if io::stdin().is_terminal() {
        eprintln!("Type or paste a guess and its score on each line, and then press Ctrl-D.");
    }
    let text = input::text("-".as_ref(), 1).map_err(Misuse::of("standard input"))?;
    let read =
        |(number, line)| turns::read(rules, line).map_err(Misuse::of(format!("line {number}")));
    input::lines(&text).map(read).collect()
}

fn print_ranking(position: &Position, ranking: &Ranking) -> io::Result<()> {
    let proven = if ranking.proven {
        "proven"
    } else {
        "not proven"
    };
    say!("The best guesses ({proven}):")?;
    ranking.ratings.iter().try_for_each(|rating: &Rating| {
        let about = if rating.value.proven { "" } else { "≈" };
        let facts = [
            (rating.win_chance).map(|chance| format!("{about}{:.1}% in time", 100.0 * chance)),
            (rating.expected_guesses).map(|guesses| format!("{about}{guesses:.4} guesses")),
            Some(format!("{:.2} bits", rating.bits)),
            rating.is_candidate.then(|| "could be the secret".into()),
            (rating.alike.filter(|&alike| alike > 1)).map(|alike| format!("one of {alike} alike")),
        ];
        let facts = Vec::from_iter(facts.into_iter().flatten());
        say!(
            "  {}  {}",
            position.rules().show(rating.guess),
            facts.join(", ")
        )
    })
}
