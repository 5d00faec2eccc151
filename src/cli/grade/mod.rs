//! `oxherd grade`.

mod file;

use std::{io, path::PathBuf};

use oxherd_engine::{
    Evaluation, Flaw, Grade,
    json::EvaluationView,
    rules::{Rules, Turn, clip},
};
use serde::Serialize;

use self::file::Paths;
use super::{
    Misuse, Outcome,
    evaluate::summary,
    flags::{EngineFlags, RulesFlags, TimeFlags},
    input,
    output::{count, print, print_json, say},
    progress,
    turns::TurnFlags,
};

const MAX_MEGABYTES: u64 = 100;
const FLAWS_SHOWN: usize = 10;
const MISTAKES_SHOWN: usize = 5;
const NOTHING: &str = "nothing";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  oxherd grade --rules five-letters strategy.txt
  oxherd evaluate --rules mastermind --strategy minimax --paths | oxherd grade --rules mastermind -

It exits with 1 if the file is no strategy, and with 2 if it cannot be read.")]
pub(super) struct GradeFile {
    /// A line for each secret, with the guesses that find it; or a JSON tree from `evaluate`. `-` is standard input
    file: PathBuf,

    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    turns: TurnFlags,

    /// Print what POST /evaluate would answer, and `best_total`
    #[arg(long, env = "OXHERD_JSON")]
    json: bool,

    #[command(flatten)]
    time: TimeFlags<3000>,

    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Serialize)]
struct Graded<'a> {
    #[serde(flatten)]
    evaluation: EvaluationView<'a>,
    best_total: Option<u32>,
}

impl GradeFile {
    pub(super) fn run(self) -> Outcome {
        let (rules, engine) = (self.rules.read()?, self.engine.engine());
        let (start, name) = (
            self.turns.read(&engine, &rules)?,
            clip(&self.file.to_string_lossy(), 200),
        );
        Evaluation::check_size(&start)?;
        let text = input::text(&self.file, MAX_MEGABYTES).map_err(Misuse::of(&name))?;
        let paths = Paths::read(&start, &text).map_err(Misuse::of(&name))?;
        if !paths.faults.is_empty() {
            return Err(no_strategy(paths.faults.into_iter()).into());
        }
        let mut evaluation = Evaluation::of_paths(&start, &paths.guesses).map_err(|flaws| {
            no_strategy(flaws.into_iter().map(|flaw| describe(&rules, &paths, flaw)))
        })?;

        let secrets = Some(("secrets", Some(start.remaining())));
        let grade = progress::show(&engine, secrets, |count| {
            engine.grade(&start, &evaluation.tree, &self.time.deadline(), count)
        })?;
        let is_best = (grade.best.total_guesses.map(u64::from), grade.best.wins)
            == (Some(evaluation.total_guesses()), evaluation.wins);
        evaluation.proven = is_best && grade.best.proven;
        evaluation.total_is_least = evaluation.proven;
        if self.json {
            return Ok(print_json(&Graded {
                evaluation: EvaluationView::new(&rules, &evaluation, false),
                best_total: grade.best.total_guesses,
            })?);
        }
        print(&summary(&evaluation, ""))?;
        Ok(print_grade(&evaluation, &grade)?)
    }
}

fn no_strategy(faults: impl ExactSizeIterator<Item = String>) -> String {
    let more = faults.len().saturating_sub(FLAWS_SHOWN);
    let mut lines = Vec::from_iter(faults.take(FLAWS_SHOWN));
    lines.extend((more > 0).then(|| format!("and {more} more")));
    format!(
        "this is no strategy for these rules:\n  {}",
        lines.join("\n  ")
    )
}

fn describe(rules: &Rules, paths: &Paths, flaw: Flaw) -> String {
    let (name, played) = (&paths.names, |path: usize, guess: usize| {
        rules.show(paths.guesses[path][guess])
    });
    let secret = |path: usize| played(path, paths.guesses[path].len() - 1);
    match flaw {
        Flaw::Malformed { path } => format!(
            "{} has more than {} guesses",
            name[path],
            Evaluation::LONGEST_PATH
        ),
        Flaw::NoSecret { path } => format!(
            "{} ends on {}, which cannot be the secret",
            name[path],
            secret(path)
        ),
        Flaw::GoesOn { path, guess } => format!(
            "{} finds {} with guess {}, and goes on",
            name[path],
            secret(path),
            guess + 1
        ),
        Flaw::Repeats { path, other } => format!(
            "{} and {} both end on {}",
            name[other],
            name[path],
            secret(path)
        ),
        Flaw::Diverges { path, other, guess } => format!(
            "{} plays {} as guess {}, but {} plays {} with the same scores so far",
            name[path],
            played(path, guess),
            guess + 1,
            name[other],
            played(other, guess),
        ),
        Flaw::BreaksHardMode {
            path,
            guess,
            breach,
        } => format!(
            "{} plays {} as guess {}, but {}",
            name[path],
            played(path, guess),
            guess + 1,
            rules.breach_error(breach),
        ),
        Flaw::Missing(secret) => format!("the secret {} is never found", rules.show(secret)),
    }
}

fn print_grade(own: &Evaluation, Grade { best, mistakes, .. }: &Grade) -> io::Result<()> {
    let total = (best.total_guesses).map(|best| own.total_guesses() as i64 - i64::from(best));
    let wins = best.wins.zip(own.wins).map_or(0, |(best, own)| best - own);
    let figures = best
        .total_guesses
        .map(|total| count(total, "guess"))
        .into_iter()
        .chain(best.wins.map(|wins| count(wins, "win")));
    let proven = if best.proven { "proven" } else { "not proven" };
    say!(
        "best known     {} ({proven})",
        Vec::from_iter(figures).join(" and ")
    )?;
    say!("loses          {}", loss(total, wins))?;
    if !mistakes.is_empty() {
        say!(
            "\nIt loses in {}, and most in these:",
            count(mistakes.len(), "position")
        )?;
    }
    for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
        let (position, rules) = (&mistake.position, mistake.position.rules());
        let place = match position.turns() {
            [] => "at the start".into(),
            turns => format!("after {}", show_turns(rules, turns)),
        };
        say!(
            "  {place} ({} left), {} loses {}{} against {}",
            position.remaining(),
            rules.show(mistake.guess),
            if mistake.proven { "" } else { "at least " },
            loss(mistake.total_lost, mistake.wins_lost),
            rules.show(mistake.better),
        )?;
    }
    let unplaced = loss(
        total.map(|total| total - mistakes.iter().filter_map(|it| it.total_lost).sum::<i64>()),
        wins - mistakes.iter().map(|it| it.wins_lost).sum::<u32>(),
    );
    if unplaced != NOTHING {
        say!("Positions that were too large for the time given lose {unplaced}.")?;
    }
    Ok(())
}

/// Wins come first, and a strategy may give up guesses for them.
fn loss(guesses: Option<i64>, wins: u32) -> String {
    match (guesses.filter(|&guesses| guesses > 0), wins) {
        (None, 0) => NOTHING.into(),
        (Some(guesses), 0) => count(guesses, "guess"),
        (None, _) => count(wins, "win"),
        (Some(guesses), _) => format!("{} and {}", count(wins, "win"), count(guesses, "guess")),
    }
}

fn show_turns(rules: &Rules, turns: &[Turn]) -> String {
    let turns = turns
        .iter()
        .map(|turn| format!("{}={}", rules.show(turn.guess), turn.score));
    Vec::from_iter(turns).join(" ")
}
