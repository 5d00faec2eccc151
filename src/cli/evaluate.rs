//! `oxherd evaluate`.

use oxherd_engine::{
    Allowed, Approach, Deadline, Evaluation, Position, Strategy, Trial, json::EvaluationView,
    rules::Rules,
};

use super::{EngineFlags, Outcome, print, print_json, progress, words::Words};

#[derive(clap::Args)]
pub(super) struct Evaluate {
    /// A preset's name, or rules as JSON
    #[arg(
        long,
        env = "OXHERD_RULES",
        value_name = "PRESET_OR_JSON",
        default_value = "bulls-and-cows"
    )]
    rules: String,

    #[command(flatten)]
    words: Words,

    #[arg(long, env = "OXHERD_STRATEGY", value_name = "NAME", default_value_t, help = strategy_names())]
    strategy: Strategy,

    /// Allow only guesses that could be the secret
    #[arg(long, env = "OXHERD_CANDIDATES_ONLY")]
    candidates_only: bool,

    /// Start with this guess. What is proven then holds among the strategies that do
    #[arg(long, env = "OXHERD_FIRST", value_name = "GUESS")]
    first: Option<String>,

    /// Search everything afresh
    #[arg(long, env = "OXHERD_NO_BOOK")]
    no_book: bool,

    /// Prove the optimal strategy, however long that takes
    #[arg(long, env = "OXHERD_EXHAUSTIVE")]
    exhaustive: bool,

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
        let Self {
            strategy,
            candidates_only,
            ..
        } = self;
        let lists = self.words.read()?;
        let rules = Rules::parse_with(&self.rules, |name, digest| lists.find(name, digest));
        let rules = rules.map_err(|error| format!("--rules: {error}"))?;
        let start = Position::new(&rules);
        if self.exhaustive && strategy != Strategy::Optimal {
            return Err(format!(
                "--exhaustive proves the optimal strategy, and {strategy} searches nothing"
            )
            .into());
        }
        let engine = self.engine.engine();
        let engine = if self.no_book {
            engine.without_books()
        } else {
            engine
        };
        let mut trial = Trial::from(Approach::new(
            strategy,
            Allowed::candidates_if(candidates_only),
        ));
        let first = self
            .first
            .map(|guess| rules.parse_guess(&guess))
            .transpose();
        trial.first = first.map_err(|error| format!("--first: {error}"))?;
        trial.is_exhaustive = self.exhaustive;
        let evaluation = progress::show(&engine, "secrets", Some(rules.secret_count()), |count| {
            engine.evaluate(&start, trial, &Deadline::never(), count)
        })?;

        if self.json {
            return print_json(&EvaluationView::new(&rules, &evaluation, self.tree));
        }
        let opening = trial
            .first
            .map(|guess| format!(" after {}", rules.show(guess)));
        print(&summary(&evaluation, &opening.unwrap_or_default()))
    }
}

fn summary(evaluation: &Evaluation, opening: &str) -> String {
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

/// The strategies, for the help. As clap's possible values they would have to be typed exactly.
fn strategy_names() -> String {
    let names = Vec::from_iter(Strategy::ALL.iter().map(|strategy| strategy.name()));
    format!("One of {}", names.join(", "))
}
