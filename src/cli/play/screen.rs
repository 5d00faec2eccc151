//! What a game looks like. Colour only repeats what the text says.

use std::io::{self, BufRead, IsTerminal, Read};

use anstyle::{AnsiColor, Style};
use oxherd_engine::{
    Position, Verdict,
    rules::{Feedback, HardMode, Mark, Rules, Turn, clip},
};

use crate::cli::output::{count, print, say};

const MAX_LINE_BYTES: u64 = 10_000;
const BOLD: Style = Style::new().bold();

/// The next line, or `None` at the end of the input. A pipe's is echoed, as a terminal's would be.
pub(super) fn ask(prompt: &str) -> io::Result<Option<String>> {
    print(&format!("{BOLD}{prompt}{BOLD:#} "))?;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    match (&mut input)
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)? as u64
    {
        0 => return say!("").map(|()| None),
        MAX_LINE_BYTES if !line.ends_with(b"\n") => drop(input.skip_until(b'\n')?),
        _ => {}
    }
    let line = String::from_utf8_lossy(&line).trim().to_owned();
    if !input.is_terminal() {
        say!("{}", clip(&line, 200))?;
    }
    Ok(Some(line))
}

/// What the secret is, and how guesses are scored.
pub(super) fn rules(rules: &Rules) -> String {
    let secret = match rules.words() {
        Some(_) => format!("a word of {}", count(rules.length(), "letter")),
        None => {
            let repeats = if rules.repeats() {
                "repeats allowed"
            } else {
                "all different"
            };
            let barred = !rules.leading_zero() && rules.symbols().iter().any(|it| it == "0");
            let zero = if barred { ", and no 0 first" } else { "" };
            format!(
                "{} symbols from {}, {repeats}{zero}",
                rules.length(),
                rules.symbols().join(" ")
            )
        }
    };
    let score = match rules.feedback() {
        Feedback::Counts => "1A2B is one symbol in its place, and two more that are misplaced.",
        Feedback::Marks => "G is a symbol in its place, Y one that is misplaced, and B a miss.",
        Feedback::Bulls => "2A is two symbols in their places.",
    };
    let hard = match rules.hard_mode() {
        Some(HardMode::Hints) => " A guess must keep each G and use each Y.",
        Some(HardMode::Strict) => " A guess must fit every score so far.",
        None => "",
    };
    format!("{secret}.\n{score}{hard}")
}

/// The last turn of a position: its guess, its score and what it leaves.
pub(super) fn turn(position: &Position, turn: Turn) -> String {
    let (rules, score) = (position.rules(), turn.score);
    let shown = match rules.feedback() {
        Feedback::Marks => {
            let tile = |(symbol, mark)| {
                let style = match mark {
                    Mark::Green => AnsiColor::Black.on(AnsiColor::Green),
                    Mark::Yellow => AnsiColor::Black.on(AnsiColor::Yellow),
                    Mark::Miss => AnsiColor::BrightWhite.on(AnsiColor::BrightBlack),
                };
                format!("{style} {symbol} {style:#}")
            };
            String::from_iter(rules.spell(turn.guess).zip(score.marks()).map(tile))
        }
        Feedback::Counts | Feedback::Bulls => {
            let (bulls, cows) = (usize::from(score.bulls()), usize::from(score.cows()));
            let [green, yellow] = [AnsiColor::Green, AnsiColor::Yellow].map(AnsiColor::on_default);
            format!(
                "{}  {green}{}{yellow}{}{yellow:#}{}",
                rules.show(turn.guess),
                "●".repeat(bulls),
                "○".repeat(cows),
                "·".repeat(rules.length() - bulls - cows),
            )
        }
    };
    let left = (!position.is_solved())
        .then(|| format!("  {} left", count(position.remaining(), "candidate")));
    format!("  {shown}  {score}{}", left.unwrap_or_default())
}

/// A line of the review.
pub(super) fn verdict(rules: &Rules, number: usize, verdict: &Verdict) -> String {
    let about = if verdict.proven { "" } else { "about " };
    let best = rules.show(verdict.best.guess);
    let loss = match (
        verdict.chance_lost.unwrap_or(0.0),
        verdict.guesses_lost.unwrap_or(0.0),
    ) {
        (chance @ 0.0005.., _) => format!(
            "lost {about}{:.1}% of chance to win against {best}",
            100.0 * chance
        ),
        (_, guesses @ 0.005..) => format!("lost {about}{guesses:.2} guesses against {best}"),
        (chance, guesses) if chance > 0.0 || guesses > 0.0 => format!("nearly as good as {best}"),
        _ if verdict.proven => "best".into(),
        _ => "nothing better found".into(),
    };
    let luck = verdict.luck.map(|luck| format!("; luck {luck:+.2}"));
    let objection = (verdict.ruled_out_by).map(|it| format!("; turn {} had ruled it out", it.turn));
    let Turn { guess, score } = verdict.turn;
    format!(
        "{number:>3}. {}  {score}  {loss}{}{}",
        rules.show(guess),
        luck.unwrap_or_default(),
        objection.unwrap_or_default()
    )
}
