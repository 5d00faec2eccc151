//! The original Wordle, on one thread and with no book.
//!
//! Its lists are no part of this project. `OXHERD_WORDLE` names a folder that has them as
//! `2021.secrets.txt` and `2021.guesses.txt`.

use std::{env, fs, path::PathBuf, process::Stdio, thread, time::Duration};

use oxherd_engine::{
    Kernel,
    rules::{Preset, Rules, WordList},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use serde_json::{Value, json};

use crate::{
    games::{random_game, random_turns},
    median, peak_memory_of,
    search::time_rivals,
    server::{Server, oxherd},
    spread, timed,
};

/// The first guesses that there are, for each of the 50 in a rival's sample.
const WHOLE_TO_SAMPLE: f64 = 12_972.0 / 50.0;

fn lists() -> Option<PathBuf> {
    let folder = env::var_os("OXHERD_WORDLE").map(PathBuf::from);
    if folder.is_none() {
        println!("not measured: OXHERD_WORDLE names no folder of lists");
    }
    folder
}

fn wordle(hard_mode: Option<&str>) -> Value {
    json!({"words": "2021", "feedback": "marks", "max_guesses": 6, "hard_mode": hard_mode})
}

/// Proves that `least` is the total, and gives the time from start to exit and the peak memory.
fn prove(lists: &PathBuf, hard_mode: Option<&str>, flags: &str, least: u32) -> (Duration, u64) {
    let flags = format!(
        "evaluate --exhaustive --json --rules {} {flags}",
        wordle(hard_mode)
    );
    let mut command = oxherd();
    command.args(flags.split(' ')).arg("--words").arg(lists);
    let mut peak = 0;
    let (output, time) = timed(|| {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while child.try_wait().unwrap().is_none() {
            peak = peak_memory_of(child.id()).unwrap_or(peak);
            thread::sleep(Duration::from_millis(2));
        }
        child.wait_with_output().unwrap()
    });
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&answer["total_guesses"], &answer["proven"]),
        (&json!(least), &json!(true))
    );
    (time, peak)
}

pub(crate) fn salet() {
    let Some(lists) = lists() else { return };
    for (work, hard_mode, least) in [("salet", None, 7920), ("salet-hard", Some("hints"), 8122)] {
        let mut kernels = Kernel::available();
        kernels.pop();
        let times = Vec::from_iter(kernels.iter().map(|kernel| {
            let flags = format!("--threads 1 --first salet --kernel {kernel}");
            let time = median([(); 5].map(|()| prove(&lists, hard_mode, &flags, least).0));
            println!("{work:13} oxherd  {time:8.2?} with {kernel}");
            time
        }));
        time_rivals(work, times[0], 1.0);
    }
}

pub(crate) fn whole_proofs() {
    let Some(lists) = lists() else { return };
    let (one, peak) = prove(&lists, None, "--threads 1", 7920);
    println!("the whole proof: {one:.1?}, in {peak} MB");
    time_rivals("sample", one, WHOLE_TO_SAMPLE);
    let (two, _) = prove(&lists, None, "--threads 2", 7920);
    println!(
        "on two threads: {two:.1?}, {:.2} × as fast",
        one.div_duration_f64(two)
    );
    let (hard, peak) = prove(&lists, Some("hints"), "--threads 1", 8122);
    println!("in hard mode: {hard:.1?}, in {peak} MB");
}

pub(crate) fn positions() {
    let Some(lists) = lists() else { return };
    let [secrets, guesses] = ["secrets", "guesses"]
        .map(|kind| fs::read(lists.join(format!("2021.{kind}.txt"))).unwrap());
    let list = WordList::read("2021", &secrets, &guesses).unwrap();
    let rules = Rules::from_json_with(&wordle(None), |_, _| Some(list.clone())).unwrap();
    for words in [1, 2] {
        let server = Server::builder()
            .flag("--words", &lists)
            .flag("--threads", "1")
            .start();
        let mut rng = Rng::seed_from_u64(8);
        let ask = |_| {
            let body =
                json!({"rules": wordle(None), "turns": random_turns(&mut rng, &rules, words)});
            let (answer, time) = timed(|| server.post("/solve", body).ok());
            (answer["advice"]["proven"] == true, time)
        };
        let (proven, times): (Vec<_>, Vec<_>) = (0..200).map(ask).unzip();
        let proven = proven.iter().filter(|&&proven| proven).count();
        println!(
            "after {words} random secret words: {proven} of 200 proven; {}",
            spread(times)
        );
    }
}

pub(crate) fn reviews() {
    let (preset, mut rng) = (Preset::FiveLetters, Rng::seed_from_u64(9));
    let review = |turns: Vec<Value>| {
        let server = Server::builder().flag("--threads", "1").start();
        let body = json!({"rules": preset.name(), "turns": turns});
        let (answer, time) = timed(|| server.post("/review", body).ok());
        let later = &answer["turns"].as_array().unwrap()[1..];
        (later.iter().all(|turn| turn["proven"] == true), time)
    };
    let games = std::iter::repeat_with(|| random_game(&mut rng, &preset.rules()));
    let games = games.filter(|turns| turns.len() == 5).take(100);
    let (proven, times): (Vec<_>, Vec<_>) = games.map(review).unzip();
    let proven = proven.iter().filter(|&&proven| proven).count();
    println!(
        "five turns, each on a new server: {proven} of 100 proven after the first; {}",
        spread(times)
    );
}
