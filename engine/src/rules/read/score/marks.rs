//! Reading a mark for each position.

use serde_json::Value;

use super::text::{self, MAX_TEXT_BYTES};
use crate::rules::read::rules::symbol_name;
use crate::rules::score_error::{Ambiguity, Fault};
use crate::rules::text::{excerpt, fold, is_separator};
use crate::rules::{Mark, Score};

/// The ways to write a green, a yellow and a miss. One row keeps to one theme, since `2g1y` is no
/// row, and beside `⬛` a `⬜` may be a peg.
#[rustfmt::skip]
const THEMES: &[[&str; 3]] = &[
    ["g", "y", "b"],
    ["g", "y", ". - x _ 。"],
    ["2", "1", "0"],
    ["🟩 🟢 💚", "🟨 🟡 💛", "⬛ ◼ ⚫ 🖤"],
    ["🟩 🟢 💚", "🟨 🟡 💛", "⬜ ◻ ⚪ 🤍"],
    ["🟧", "🟦", "⬛"],
    ["🟧", "🟦", "⬜"],
    [":green_square: :large_green_square:", ":yellow_square: :large_yellow_square:", ":black_large_square:"],
    [":green_square: :large_green_square:", ":yellow_square: :large_yellow_square:", ":white_large_square:"],
    ["green", "yellow", "gray grey black miss"],
    ["correct", "present", "absent"],
    ["绿 绿色 綠", "黄 黄色 黃", "灰 灰色 黑 黑色"],
];

/// Each sign of a theme, with its meaning.
fn signs(theme: &[&'static str; 3]) -> impl Iterator<Item = (&'static str, Mark)> {
    let marks = theme.iter().zip([Mark::Green, Mark::Yellow, Mark::Miss]);
    marks.flat_map(|(signs, mark)| signs.split(' ').map(move |sign| (sign, mark)))
}

pub(super) fn from_items(items: &[Value], length: u8) -> Result<Score, Fault> {
    if items.len() != usize::from(length) {
        return Err(Fault::MarkCount(items.len(), length));
    }
    let names: Option<Vec<_>> = items.iter().map(symbol_name).collect();
    parse(&names.ok_or(Fault::WrongType)?.join(" "), length)
}

pub(super) fn parse(text: &str, length: u8) -> Result<Score, Fault> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong(MAX_TEXT_BYTES));
    }
    match marks(&fold(text)) {
        Ok(marks) if marks.is_empty() => Err(Fault::Empty),
        Ok(marks) => Score::from_marks(&marks)
            .filter(|_| marks.len() == usize::from(length))
            .ok_or(Fault::MarkCount(marks.len(), length)),
        Err(Fault::Unreadable(_)) if text::parse(text, length).is_ok() => Err(Fault::OnlyCounts),
        Err(fault) => Err(fault),
    }
}

fn marks(mut rest: &str) -> Result<Vec<Mark>, Fault> {
    let mut row = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c| c != '-' && is_separator(c));
        let all = THEMES.iter().flat_map(signs).map(|(sign, _)| sign);
        match all
            .filter(|sign| rest.starts_with(sign))
            .max_by_key(|it| it.len())
        {
            Some(sign) => {
                row.push(sign);
                rest = &rest[sign.len()..];
            }
            None if rest.is_empty() => break,
            None => return Err(Fault::Unreadable(excerpt(rest))),
        }
    }
    // As much of the row as the best theme explains.
    let readings = THEMES.iter().map(|theme| {
        let mark = |typed: &&str| Some(signs(theme).find(|(sign, _)| sign == typed)?.1);
        Vec::from_iter(row.iter().map_while(mark))
    });
    let marks = readings.max_by_key(Vec::len).unwrap_or_default();
    match row.get(marks.len()) {
        Some(stray) => Err(Ambiguity::Themes(excerpt(stray)).into()),
        None => Ok(marks),
    }
}
