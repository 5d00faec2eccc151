//! `play`, `solve`, `grade` and `hat`. The manual's own examples are run with its other pages.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

use crate::check::{mentions, text};
use crate::operations::cli::printed;
use crate::server::oxherd;
use crate::site::serve;

/// The exit code, standard output and standard error. The command must leave no file behind.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let (folder, mut file) = (TempDir::new().unwrap(), NamedTempFile::new().unwrap());
    file.write_all(input.as_ref()).unwrap();
    let mut command = oxherd();
    command.args(arguments.split(' ')).current_dir(&folder);
    let output = command.stdin(file.reopen().unwrap()).output().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[track_caller]
fn ok(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let (code, out, errors) = run(arguments, input);
    assert_eq!(code, 0, "{errors}");
    out
}

#[track_caller]
fn json(arguments: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&ok(&format!("{arguments} --json"), input)).unwrap()
}

#[track_caller]
fn fails(arguments: &str, input: impl AsRef<[u8]>, expected: i32, cause: &str) {
    let (code, out, errors) = run(arguments, input);
    assert_eq!((code, &*out), (expected, ""), "{errors}");
    mentions(&errors, cause);
}

#[test]
fn solve_prints_what_the_server_answers() {
    let site = serve(&[]);
    let turns = json!([{"guess": "crane", "score": "BBYBG"}]);
    let body = json!({"rules": "five-letters", "turns": turns, "effort": 30, "limit": 3});
    let solve = "solve --rules five-letters crane=..y.g --effort 30";
    assert_eq!(
        json(&format!("{solve} --limit 3"), ""),
        site.post("/solve", body.clone()).ok()
    );
    assert_eq!(
        json(&format!("{solve} --top 3"), ""),
        site.post("/analyze", body).ok()
    );
    has!(json("solve 0123=4A0B", ""), {"candidates": ["0123"], "advice": null});
    has!(json("solve", ""), {"remaining": 5040});
}

#[test]
fn a_line_is_split_where_its_guess_ends() {
    let colours = r#"{"symbols":["red","green","blue"],"length":3,"repeats":true}"#;
    for (rules, clean, lines) in [
        (
            "numeron",
            "682=1A0B",
            "682 1A0B|682\t1\t0|6 8 2: 1 bull|6,8,2 = 1A|682 - one is right and in its place|682 -> 1A0B|682 → 1A0B\
             |６８２，1A0B|682一个号码正确，而且位置正确|\u{feff}682,10\r\n\r\n|682 bulls=1 cows=0",
        ),
        (
            "five-letters",
            "crane=BBYBG",
            "CRANE --y-g|crane - - y - g|crane - bbybg|crane->BBYBG|crane⬛⬛🟨⬛🟩|c r a n e 00102",
        ),
        (
            colours,
            "red,red,blue=1A1B",
            "red red blue 1 black, 1 white|Red, red, blue: 1A1B",
        ),
    ] {
        let expected = ok(&format!("solve --effort 5 --rules {rules} {clean}"), "");
        for line in lines.split('|') {
            assert_eq!(
                ok(&format!("solve --effort 5 --rules {rules}"), line),
                expected,
                "{line}"
            );
        }
    }
}

#[test]
fn exit_codes_tell_no_answer_from_bad_usage() {
    fails(
        "solve 0123=3A0B 0124=3A0B 0125=0A0B --json",
        "",
        1,
        "turn 3, 0125=0A0B",
    );
    fails("hat 1 3", "", 1, "no hats");
    fails(
        "solve --json",
        "0123 0A1B\n\n456 2A",
        2,
        "line 3: the code has 3 symbols",
    );
    fails("solve", "456 2 bulls", 2, "the code has 3 symbols");
    fails("solve", "0123 - ++", 2, "dash");
    fails("solve 0123", "", 2, "GUESS=SCORE");
    fails("solve 0123=4A0B 4567=0A0B", "", 2, "turn 1 wins");
    fails("solve \u{1b}[2J=1A", "", 2, "\\u{1b}[2J");
    fails("solve", [0xff, 0xfe], 2, "UTF-8");
    fails("play --rules chess", "", 2, "mastermind");
    fails("hat 0 8", "", 2, "at least 1");
    fails("grade -", "\n", 2, "it is empty");
    fails("grade missing.txt", "", 2, "missing.txt");
    fails("evaluate --turn 0123=4A0B", "", 2, "the last turn wins");
}

#[test]
fn solve_speaks_of_a_rare_word_only_if_one_fits() {
    let solve = "solve --rules five-letters agate=ggg.g";
    fails(solve, "", 1, "any-five-letters");
    let (code, _, errors) = run(&format!("{solve} crane=....."), "");
    assert_eq!((code, errors.contains("rare")), (1, false), "{errors}");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let mut command = oxherd();
    command.args(["hat", "1000", "100000", "--explain"]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = child.spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    mentions(&first.unwrap().unwrap(), "first to know");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn every_help_has_an_example() {
    for command in "play solve grade hat evaluate book openapi health".split(' ') {
        mentions(
            &printed(oxherd().args([command, "--help"])),
            &format!("\n  oxherd {command} "),
        );
    }
}

#[test]
fn a_player_has_the_servers_secret_and_loses_no_turn_to_a_slip() {
    let rules = r#"{"preset":"five-letters","hard_mode":"strict","max_guesses":2}"#;
    let game = serve(&[])
        .game(json!({"rules": "five-letters", "seed": "7"}))
        .act("/resign")
        .ok();
    let play = format!("play --seed 7 --rules {rules}");
    let typed = [
        &b"undo\nqqqqq\n\xff\n\nboar\x1b[D\nhelp\n"[..],
        &[b'x'; 30_000],
        b"\ncrane\ncrane\nUNDO\nslate\n",
    ]
    .concat();
    let dialogue = ok(&play, [&typed, text(&game["secret"]).as_bytes()].concat());
    assert_eq!(dialogue.matches("Not played").count(), 7, "{dialogue}");
    for part in [
        "not in the word list",
        "hard mode",
        "Took back crane",
        "found it in 2 guesses",
    ] {
        mentions(&dialogue, part);
    }
    assert!(!dialogue.contains('\u{1b}'));

    let secret = format!("The secret was {}.", text(&game["secret"]));
    mentions(&ok(&play, "quit"), &secret);
    mentions(&ok(&play.replace(":2", ":1"), "crane"), &secret);
    assert!(ok(&play, "").ends_with("Guess 1 of 2: \n"));
}

#[test]
fn colour_comes_only_where_it_is_wanted() {
    let play = |variables: &[&str]| {
        let mut command = oxherd();
        printed(
            command
                .arg("play")
                .envs(variables.iter().map(|name| (name, "1"))),
        )
    };
    assert!(play(&["CLICOLOR_FORCE"]).contains('\u{1b}'));
    assert!(!play(&["CLICOLOR_FORCE", "NO_COLOR"]).contains('\u{1b}'));
}

#[test]
fn a_command_that_is_a_word_of_the_list_needs_a_slash() {
    let dialogue = ok("play --rules four-letters --seed 1", "hint\n/hint\n/quit");
    for part in [
        "/hint, /undo or /quit",
        "Guess 2: /hint",
        "Try ",
        "  1. hint",
    ] {
        mentions(&dialogue, part);
    }
}

#[test]
fn a_slip_in_scoring_names_its_suspects_and_can_be_fixed() {
    let typed = "3A0B\n0124=3A0B\n4567 0A0B\nundo\n0125=0A0B\nfix 9 0A0B\nfix 2 4 bulls";
    let dialogue = ok("play --guesser server", typed);
    for part in [
        "turn 3, 0125=0A0B, would fit",
        "turn 9 has no score",
        "I found it in 2 guesses",
    ] {
        mentions(&dialogue, part);
    }
    let mended = ok("play --guesser server", "0A0B\n0A0B\nfix 1 1A1B");
    mentions(&mended, "4567  ····  0A0B");
    mentions(
        &ok("play --guesser server", "0A0B\n0A0B\nfix 2 4A0B"),
        "found it in 2",
    );
    let opening = |flags: &str| ok(&format!("play --guesser server{flags}"), "");
    mentions(&opening(" --seed 1"), "is 0123.");
    assert_eq!(
        opening(" --shuffle --seed 1"),
        opening(" --shuffle --seed 1")
    );
    assert_ne!(
        opening(" --shuffle --seed 1"),
        opening(" --shuffle --seed 2")
    );
}

#[test]
fn what_evaluate_prints_grades_to_the_same_figures() {
    for game in [
        "numeron",
        r#"{"symbols":["red","green","blue"],"length":3,"repeats":true,"feedback":"marks"}"#,
        r#"{"symbols":"abcd","length":3,"feedback":"bulls","max_guesses":4}"#,
        r#"{"preset":"five-letters","hard_mode":"hints"} --turn crane=BBYBB"#,
    ] {
        let grade = format!("grade - --effort 10000 --rules {game}");
        let best =
            json(&format!("evaluate --exhaustive --rules {game}"), "")["total_guesses"].clone();
        for strategy in ["optimal --exhaustive", "first-candidate"] {
            let evaluate = format!("evaluate --strategy {strategy} --rules {game}");
            let (mut expected, whole) =
                (json(&evaluate, ""), json(&format!("{evaluate} --tree"), ""));
            expected["best_total"] = best.clone();
            let paths = ok(&format!("{evaluate} --paths"), "");
            let saved = Vec::from_iter(paths.lines().rev())
                .join("\r\n\r\n")
                .to_uppercase();
            let mut forms = vec![whole.to_string(), format!("\u{feff}{:#}", whole["tree"])];
            forms.extend([saved.replace(',', "\t"), paths.replace(',', " "), paths]);
            for form in forms {
                assert_eq!(json(&grade, form), expected, "{evaluate}");
            }
        }
    }
}

#[test]
fn a_guess_is_not_blamed_for_what_there_was_no_time_to_search_after_it() {
    let knuth = ok("evaluate --rules mastermind --strategy minimax --paths", "");
    let report = ok("grade - --rules mastermind --effort 5", knuth);
    mentions(&report, "too large for the time given lose");
    mentions(&report, "1122 loses 77 guesses against 1123");
    assert!(!report.contains("1344 loses"), "{report}");
}

#[test]
fn a_fault_in_a_strategy_names_its_lines() {
    let words =
        r#""word_list":{"secrets":["bat","cat","hat","mat"],"guesses":["chm"]},"feedback":"marks""#;
    let (grade, sound) = (
        format!("grade - --rules {{{words}}}"),
        "bat\nbat,chm,cat\nbat,chm,hat\nbat,chm,mat",
    );
    mentions(
        &ok(&grade, sound),
        "at the start (4 left), bat loses 2 guesses against chm",
    );
    for (line, code, cause) in [
        ("hat", 1, "line 3 plays hat as guess 1, but line 1"),
        (
            "bat,hat",
            1,
            "line 3 plays hat as guess 2, but line 2 plays chm with the same scores",
        ),
        (
            "bat,chm",
            1,
            "line 3 ends on chm, which cannot be the secret",
        ),
        ("bat,chm,cat", 1, "line 2 and line 3 both end on cat"),
        (
            "bat,chm,hat,hat",
            1,
            "line 3 finds hat with guess 3, and goes on",
        ),
        ("", 1, "the secret hat is never found"),
        (
            &("bat,".repeat(1000) + "hat"),
            1,
            "line 3 has more than 1000 guesses",
        ),
        (
            "bat,tab,hat",
            1,
            "line 3, guess 2: \"tab\" is not in the word list",
        ),
    ] {
        fails(
            &format!("{grade} --json"),
            sound.replace("bat,chm,hat", line),
            code,
            cause,
        );
    }
    let hard = format!(r#"grade - --rules {{{words},"hard_mode":"hints"}}"#);
    fails(
        &hard,
        sound,
        1,
        "line 2 plays chm as guess 2, but hard mode needs \"a\"",
    );
    fails(
        &grade,
        r#"{"guess": "bat", "next": {}}"#,
        1,
        "the secret cat is never found",
    );
    fails(&grade, r#"{"tree": null}"#, 2, "--tree");
}
