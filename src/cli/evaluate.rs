//! `oxherd evaluate`.

use indicatif::{ProgressBar, ProgressStyle};

use super::{EngineFlags, Outcome, print};
use crate::{
    engine::{Approach, Deadline, Evaluation, Evaluator, Strategy},
    http::EvaluationView,
    rules::Rules,
};

#[derive(clap::Args)]
pub(super) struct Evaluate {
    /// A preset's name, or rules as JSON
    #[arg(
        long,
        env = "OXHERD_RULES",
        value_name = "PRESET_OR_JSON",
        default_value = "bulls-and-cows"
    )]
    rules: Rules,

    #[arg(long, env = "OXHERD_STRATEGY", value_name = "NAME", default_value_t, help = strategy_names())]
    strategy: Strategy,

    /// Allow only guesses that could be the secret
    #[arg(long, env = "OXHERD_CANDIDATES_ONLY")]
    candidates_only: bool,

    /// Search everything afresh
    #[arg(long, env = "OXHERD_NO_BOOK")]
    no_book: bool,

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
            rules,
            strategy,
            candidates_only,
            ..
        } = self;
        Evaluation::check_size(&rules)?;
        // The bar hides itself where standard error is no terminal.
        let progress = ProgressBar::new(rules.secret_count().into());
        progress.set_style(style("{wide_bar} {pos}/{len} secrets in {elapsed}"));
        progress.enable_steady_tick(std::time::Duration::from_millis(250));
        let evaluator = Evaluator {
            engine: &self.engine.engine(),
            approach: Approach {
                strategy,
                candidates_only,
                ..Approach::default()
            },
            uses_book: !self.no_book,
            deadline: &Deadline::default(),
            on_secret: &|| progress.inc(1),
        };
        let evaluation = evaluator.run(&rules)?;
        progress.finish_and_clear();

        let view = EvaluationView::new(&rules, &evaluation, self.tree);
        if self.json {
            return print(&(serde_json::to_string(&view)? + "\n"));
        }
        let EvaluationView {
            secrets,
            total_guesses,
            average,
            worst,
            histogram,
            proven,
            ..
        } = view;
        let wins: Vec<String> = histogram.iter().map(u32::to_string).collect();
        print(&format!(
            "secrets        {secrets}\n\
             total guesses  {total_guesses}{}\n\
             average        {average:.4}\n\
             worst          {worst}\n\
             wins by guess  {}\n",
            if proven { " (proven least)" } else { "" },
            wins.join(", "),
        ))
    }
}

/// The strategies, for the help. As clap's possible values they would have to be typed exactly.
fn strategy_names() -> String {
    let [others @ .., last] = Strategy::ALL.map(Strategy::name);
    format!("{} or {last}", others.join(", "))
}

pub(super) fn style(template: &'static str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
