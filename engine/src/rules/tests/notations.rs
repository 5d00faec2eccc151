//! Random scores, written in every notation, with decoration and with strays.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::seeded;
use crate::rules::{Rules, Score};

/// Pieces divided by `|`. `{b}`, `{c}` and `{t}` are the bulls, the cows and their total in digits.
/// Capitals are those in English words, and `{牛}`, `{奶}` and `{总}` those in Chinese.
const COUNTED: &[&str] = &[
    "{b}|A|{c}|B",
    "{c}|B|{b}|A",
    "A|{b}|B|{c}",
    "{b}|B|{c}|C",
    "{b}|S|{c}|B",
    "{b}|,|{c}",
    "+|{b}|-|{c}",
    "{b}|bull(s)|,|{c}|cow(s)",
    "{B}|bulls|and|{C}|cows",
    "cows|:|{c}|/|bulls|:|{b}",
    "black|pegs|=|{b}|white|pegs|=|{c}",
    "{b}|red|{c}|white",
    "{b}|x|black|,|{c}|x|white",
    "{b}|green|,|{c}|yellow",
    "{b}|Fermi|{c}|Pico",
    "{b}|EAT|{c}|BITE",
    "{b}|ヒット|{c}|ブロー",
    "{c}|볼|{b}|스트라이크",
    "{b}|быка|,|{c}|коровы",
    "{b}|Б|{c}|К",
    "{b}|fijas|y|{c}|picas",
    "{牛}|头|公牛|{奶}|头|母牛",
    "right|place|:|{b}|,|wrong|place|:|{c}",
    "{B}|right|and|well placed|,|{C}|right|but|misplaced",
    "{T}|digits|are|correct|,|{B}|of them|in|the|right|position",
    "{t}|correct|,|of which|{c}|wrongly|placed",
    "{总}|个|数字|正确|，|其中|{牛}|个|位置|正确",
    "位置|正确|：|{b}|，|位置|不对|：|{c}",
];
const ONLY_BULLS: &[&str] = &[
    "{B}|correct|and|in|the|right|place",
    "{牛}|个|号码|正确|，|而且|位置|正确",
];
const ONLY_COWS: &[&str] = &[
    "{C}|right|,|but|in|the|wrong|spot",
    "{C}|correct|but|not|in|place",
    "有|{奶}|个|数字|对|，|但|位置|不对",
];
const NO_MATCH: &[&str] = &["nothing|is|correct", "Bagels", "没有一个|号码|正确", "낫싱"];
/// A bull and a cow, for a row.
const PEGS: &[[&str; 2]] = &[
    ["●", "○"],
    ["⬛", "⬜"],
    ["🔴", "⚪"],
    ["🐂", "🐄"],
    ["black", "white"],
    ["+", "-"],
    ["Fermi", "Pico"],
    ["黑", "白"],
];

const OPENINGS: &[&str] = &[
    "",
    "",
    "Result: ",
    "Hint -> ",
    "You got: ",
    "结果：",
    "Turn 3: ",
    "第二次：",
    "\u{200b}",
];
const CLOSINGS: &[&str] = &["", "", ".", "。", "\r\n", ". Try again"];
const BRACKETS: &[[&str; 2]] = &[["", ""], ["", ""], ["(", ")"], ["“", "”"], ["【", "】"]];
const STRAY_PEGS: &[&str] = &["●", "○", "🔴", "🟨", "Pico", "bull"];
const NEGATIONS: &[&str] = &["not", "isn't", "never", "不", "不是"];
const NUMBERS: &[(&str, u8)] = &[
    ("no", 0),
    ("没有", 0),
    ("1", 1),
    ("2", 2),
    ("两", 2),
    ("three", 3),
    ("7", 7),
];

/// A stray, with its value if it is a number.
fn stray() -> impl Strategy<Value = (&'static str, Option<u8>)> {
    prop_oneof![
        select(STRAY_PEGS).prop_map(|peg| (peg, None)),
        select(NEGATIONS).prop_map(|word| (word, None)),
        select(NUMBERS).prop_map(|(word, value)| (word, Some(value))),
    ]
}

fn spell(template: &str, score: Score) -> Vec<String> {
    const ENGLISH: [&str; 7] = ["zero", "one", "two", "three", "four", "five", "six"];
    const CHINESE: [&str; 7] = ["零", "一", "两", "三", "四", "五", "六"];
    let [bulls, cows] = [score.bulls(), score.cows()].map(usize::from);
    let piece = |piece: &str| match piece {
        "{b}" => bulls.to_string(),
        "{c}" => cows.to_string(),
        "{t}" => (bulls + cows).to_string(),
        "{B}" => ENGLISH[bulls].into(),
        "{C}" => ENGLISH[cows].into(),
        "{T}" => ENGLISH[bulls + cows].into(),
        "{牛}" => CHINESE[bulls].into(),
        "{奶}" => CHINESE[cows].into(),
        "{总}" => CHINESE[bulls + cows].into(),
        word => word.into(),
    };
    template.split('|').map(piece).collect()
}

/// Every way to write the score, each as its pieces.
fn notations(score: Score) -> Vec<Vec<String>> {
    let sentences = match (score.bulls(), score.cows()) {
        (0, 0) => NO_MATCH,
        (_, 0) => ONLY_BULLS,
        (0, _) => ONLY_COWS,
        _ => &[],
    };
    let row = |&[bull, cow]: &[&str; 2]| {
        let bulls = vec![bull.to_owned(); score.bulls().into()];
        [bulls, vec![cow.to_owned(); score.cows().into()]].concat()
    };
    // Dashes alone and a whole row of one square are refused, and an empty row is no text.
    let rows = PEGS
        .iter()
        .map(row)
        .filter(|row| row.iter().any(|peg| peg != "-"))
        .filter(|row| *row != ["⬛"; 6] && *row != ["⬜"; 6]);
    let templates = COUNTED.iter().chain(sentences);
    templates
        .map(|template| spell(template, score))
        .chain(rows)
        .collect()
}

/// A score at length 6, and one way to write it.
fn written() -> impl Strategy<Value = (Score, Vec<String>)> {
    select(Vec::from_iter(Score::all(6)))
        .prop_flat_map(|score| (Just(score), select(notations(score))))
}

fn read(text: &str) -> Option<Score> {
    let rules = Rules::builder().length(6).repeats(true).build().unwrap();
    rules.parse_score(text).ok()
}

/// The pieces with no more spaces than they need.
fn compact(pieces: &[String]) -> String {
    let is_letter = |c: char| c.is_lowercase() || c.is_uppercase();
    pieces.iter().fold(String::new(), |text, piece| {
        let needs_space = text.ends_with(is_letter) && piece.starts_with(is_letter);
        text + if needs_space { " " } else { "" } + piece
    })
}

fn full_width(c: char) -> char {
    char::from_u32(u32::from(c) + 0xfee0)
        .filter(|_| c.is_ascii_graphic())
        .unwrap_or(c)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_score_is_read_in_any_notation_and_decoration(
        (score, pieces) in written(),
        (opening, closing, [open, close]) in (select(OPENINGS), select(CLOSINGS), select(BRACKETS)),
        (spacing, style) in (0..3, 0..3),
    ) {
        let body = match spacing {
            0 => compact(&pieces),
            1 => pieces.join(" "),
            _ => pieces.join("\u{a0} "),
        };
        let body = match style {
            0 => body,
            1 => body.to_uppercase(),
            _ => body.chars().map(full_width).collect(),
        };
        let text = format!("{opening}{open}{body}{close}{closing}");
        prop_assert_eq!(read(&text), Some(score), "{}", text);
    }

    #[test]
    fn a_stray_peg_number_or_negation_is_never_overlooked(
        (score, mut pieces) in written(),
        (stray, value) in stray(),
        at in any::<Index>(),
    ) {
        let at = at.index(pieces.len() + 1);
        // A number that only restates a count is no stray: `1 ●`, `two right but 2 misplaced`.
        let restates = |value| match &pieces[..] {
            [_] => value == 1,
            _ => pieces.contains(&"but".into()) && [score.cows(), score.bulls() + score.cows()].contains(&value),
        };
        prop_assume!(!value.is_some_and(restates));
        // `Four are right, two of them not in place` is 2A2B with its `not` and without.
        let is_half = score.bulls() == score.cows() && pieces.iter().any(|piece| ["of them", "其中"].contains(&piece.as_str()));
        prop_assume!(!(is_half && NEGATIONS.contains(&stray)));
        // Nor is a label's own picture: `2 red 🔴`.
        let mut beside = pieces.iter().take(at + 1).skip(at.saturating_sub(1));
        prop_assume!(!beside.any(|label| [("red", "🔴"), ("yellow", "🟨")].contains(&(label, stray))));
        pieces.insert(at, stray.into());
        let text = pieces.join(" ");
        prop_assert_ne!(read(&text), Some(score), "{}", text);
    }
}
