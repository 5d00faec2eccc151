//! `oxherd evaluate`.

use oxherd_engine::{Deadline, Evaluation, Strategy, Trial, json::EvaluationView, rules::Code};

use super::{
    Misuse, Outcome,
    flags::{ApproachFlags, EngineFlags, RulesFlags},
    output::{print, print_json},
    progress,
    turns::TurnFlags,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  oxherd evaluate --rules mastermind --strategy minimax
  oxherd evaluate --rules five-letters --turn crane=BBYBG --paths")]
pub(super) struct Evaluate {
    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    turns: TurnFlags,

    #[command(flatten)]
    approach: ApproachFlags,

    /// Start with this guess. What is proven then holds among the strategies that do
    #[arg(long, env = "OXHERD_FIRST", value_name = "GUESS")]
    first: Option<String>,

    /// Search everything afresh
    #[arg(long, env = "OXHERD_NO_BOOK")]
    no_book: bool,

    /// Prove the optimal strategy, however long that takes
    #[arg(long, env = "OXHERD_EXHAUSTIVE")]
    exhaustive: bool,

    /// Print the strategy as `grade` reads it: a line for each secret, with the guesses that find it
    #[arg(long, env = "OXHERD_PATHS", conflicts_with = "json")]
    paths: bool,

    /// Print what POST /evaluate would answer
    #[arg(long, env = "OXHERD_JSON")]
    json: bool,

    /// Put the whole strategy in the JSON
    #[arg(long, env = "OXHERD_TREE", requires = "json")]
    tree: bool,

    #[command(flatten)]
    engine: EngineFlags,
}

impl Evaluate {
    pub(super) fn run(self) -> Outcome {
        let (rules, mut trial) = (self.rules.read()?, Trial::from(self.approach.read()));
        let strategy = trial.approach.strategy;
        if self.exhaustive && strategy != Strategy::Optimal {
            let cause = format!("it proves the optimal strategy, and {strategy} searches nothing");
            return Err(Misuse::of("--exhaustive")(cause).into());
        }
        let engine = self.engine.engine();
        let engine = if self.no_book {
            engine.without_books()
        } else {
            engine
        };
        let start = self.turns.read(&engine, &rules)?;
        let first = self.first.map(|guess| rules.parse_guess(&guess));
        trial.first = first.transpose().map_err(Misuse::of("--first"))?;
        if let Some(Err(breach)) = trial
            .first
            .map(|it| rules.check_hard_mode(start.turns(), it))
        {
            return Err(Misuse::of("--first")(rules.breach_error(breach)).into());
        }
        trial.is_exhaustive = self.exhaustive;
        let evaluation = progress::show(
            &engine,
            Some(("secrets", Some(start.remaining()))),
            |count| engine.evaluate(&start, trial, &Deadline::never(), count),
        )?;

        Ok(if self.json {
            print_json(&EvaluationView::new(&rules, &evaluation, self.tree))
        } else if self.paths {
            let show = |&guess: &Code| rules.show(guess).to_string();
            let line = |path: &Vec<Code>| Vec::from_iter(path.iter().map(show)).join(",") + "\n";
            print(&String::from_iter(evaluation.paths().iter().map(line)))
        } else {
            let opening = (trial.first).map(|guess| format!(" after {}", rules.show(guess)));
            print(&summary(&evaluation, &opening.unwrap_or_default()))
        }?)
    }
}

pub(super) fn summary(evaluation: &Evaluation, opening: &str) -> String {
    let wins: Vec<String> = evaluation.histogram.iter().map(u32::to_string).collect();
    let proven = |holds: bool, claim| {
        if holds {
            format!(" (proven {claim}{opening})")
        } else {
            String::new()
        }
    };
    let in_time = evaluation
        .wins
        .map(|wins| {
            format!(
                "wins in time   {wins}{}\n",
                proven(evaluation.proven, "most")
            )
        })
        .unwrap_or_default();
    let least = if evaluation.wins.is_some() {
        "least with that many wins"
    } else {
        "least"
    };
    format!(
        "secrets        {}\n\
         total guesses  {}{}\n\
         average        {:.4}\n\
         worst          {}\n\
         wins by guess  {}\n{in_time}",
        evaluation.secrets(),
        evaluation.total_guesses(),
        proven(evaluation.total_is_least, least),
        evaluation.average(),
        evaluation.worst(),
        wins.join(", "),
    )
}
