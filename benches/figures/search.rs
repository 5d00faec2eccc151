//! Whole games by `oxherd evaluate --no-book`: wall time from start to exit, tables included.

use std::{
    env,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use oxherd_engine::Kernel;
use serde_json::{Value, json};

use crate::{median, server::oxherd, timed};

fn game(length: u8, symbols: usize, repeats: bool) -> Value {
    json!({"length": length, "symbols": "0123456789"[..symbols], "repeats": repeats})
}

/// The answer, and the median time of `runs`. AVX-512 is left unused, as the targets are for AVX2.
fn evaluate(rules: &Value, flags: &str, runs: usize) -> (Value, Duration) {
    let kernel = "avx2".parse().unwrap_or(Kernel::default());
    let flags = format!("evaluate --no-book --json --kernel {kernel} --rules {rules} {flags}");
    let run = |_| timed(|| oxherd().args(flags.split_whitespace()).output().unwrap());
    let mut runs = Vec::from_iter((0..runs).map(run));
    runs.sort_by_key(|run| run.1);
    let (output, time) = &runs[runs.len() / 2];
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    (answer, *time)
}

pub(crate) fn totals() {
    let within_five = json!({"preset": "mastermind", "max_guesses": 5});
    for (name, rules, flags, least) in [
        ("AB(4,10)", game(4, 10, false), "", 26274),
        (
            "AB(4,10), only candidates",
            game(4, 10, false),
            "--candidates-only",
            26688,
        ),
        ("MM(4,6)", game(4, 6, true), "", 5625),
        ("MM(4,6), within 5", within_five, "", 5626),
        (
            "MM(4,6), only candidates",
            game(4, 6, true),
            "--candidates-only",
            5660,
        ),
        ("MM(4,7)", game(4, 7, true), "", 11228),
        ("MM(4,8)", game(4, 8, true), "", 20471),
        ("MM(3,6)", game(3, 6, true), "", 854),
        ("MM(3,10)", game(3, 10, true), "", 5242),
        ("MM(5,4)", game(5, 4, true), "", 3954),
        ("MM(5,5)", game(5, 5, true), "", 13496),
        ("MM(6,3)", game(6, 3, true), "", 2649),
        ("AB(3,9)", game(3, 9, false), "", 2337),
        ("AB(3,10)", game(3, 10, false), "", 3575),
        ("AB(4,7)", game(4, 7, false), "", 3639),
        ("AB(4,9)", game(4, 9, false), "", 14914),
        ("AB(5,6)", game(5, 6, false), "", 3434),
        ("AB(5,8)", game(5, 8, false), "", 34444),
        ("MM(5,6)", game(5, 6, true), "", 36721),
    ] {
        let (answer, time) = evaluate(&rules, &format!("--threads 1 {flags}"), 3);
        let total = answer["total_guesses"].as_u64().unwrap();
        println!("{name:26} {total:6} {time:9.2?}");
        assert_eq!(total, least, "{name}");
    }
}

pub(crate) fn wins() {
    for (preset, limits) in [
        (
            "bulls-and-cows",
            &[(3, 127), (4, 864), (5, 3289), (6, 4990)][..],
        ),
        ("mastermind", &[(2, 14), (3, 132), (4, 768)]),
        ("numeron", &[(3, 52), (4, 208), (5, 563)]),
    ] {
        let (_, unlimited) = evaluate(&json!({"preset": preset}), "--threads 1", 3);
        for &(limit, most) in limits {
            let (answer, time) = evaluate(
                &json!({"preset": preset, "max_guesses": limit}),
                "--threads 1",
                3,
            );
            let ratio = time.div_duration_f64(unlimited);
            println!(
                "{preset:14} within {limit}: {most:4} {time:9.2?}, {ratio:.1} × as long as with no limit"
            );
            assert_eq!(
                (&answer["wins"], &answer["proven"]),
                (&json!(most), &json!(true))
            );
        }
    }
}

/// `OXHERD_RIVALS` names a folder of programs called `RIVAL-WORK`, each of which does that work on
/// one thread. This runs those for one `work`, of which `scale` make up what took `ours`.
pub(crate) fn time_rivals(work: &str, ours: Duration, scale: f64) {
    let folder = env::var_os("OXHERD_RIVALS");
    for entry in folder
        .iter()
        .flat_map(|it| Path::new(it).read_dir().unwrap())
    {
        let program = entry.unwrap().path();
        let name = program.file_name().unwrap().to_string_lossy();
        if let Some(rival) = name.strip_suffix(&format!("-{work}")) {
            let (status, theirs) = timed(|| {
                Command::new(&program)
                    .stdout(Stdio::null())
                    .status()
                    .unwrap()
            });
            assert!(status.success(), "{name}: {status}");
            let ratio = scale * theirs.div_duration_f64(ours);
            println!("{work:13} {rival:7} {theirs:8.2?}, {ratio:.1} × as long");
        }
    }
}

pub(crate) fn rivals() {
    for (work, rules, strategy) in [
        ("optimal-bc", game(4, 10, false), "optimal"),
        ("optimal-mm47", game(4, 7, true), "optimal"),
        ("minimax", game(5, 8, true), "minimax"),
        ("most-parts", game(5, 8, true), "most-parts"),
        ("entropy", game(5, 8, true), "entropy"),
    ] {
        let (answer, ours) = evaluate(&rules, &format!("--threads 1 --strategy {strategy}"), 5);
        let total = &answer["total_guesses"];
        println!("{work:13} oxherd  {ours:8.2?}, total {total}");
        time_rivals(work, ours, 1.0);
    }
}

/// Virtual cores can be two halves of one real core. Two separate runs at once show how much a
/// second core can give at that moment.
pub(crate) fn threads() {
    for (name, rules) in [
        ("AB(4,10)", game(4, 10, false)),
        ("MM(4,7)", game(4, 7, true)),
        ("MM(4,8)", game(4, 8, true)),
    ] {
        let time = |flags| evaluate(&rules, flags, 1).1;
        let pair = || {
            thread::scope(|scope| {
                let other = scope.spawn(|| time("--threads 1"));
                (time("--threads 1") + other.join().unwrap()) / 2
            })
        };
        let rounds = [(); 7].map(|()| [time("--threads 1"), time("--threads 2"), pair()]);
        let [one, two, pair] = [0, 1, 2].map(|kind| median(rounds.map(|round| round[kind])));
        let (gain, most) = (one.div_duration_f64(two), 2.0 * one.div_duration_f64(pair));
        println!(
            "{name:9} one thread {one:.2?}, two {two:.2?}: {gain:.2} × as fast; separate runs gain {most:.2} ×"
        );
    }
}
