//! Reading a score from text: which notation it is in, and the notations that need no grammar.

use super::token::{Token, meanings, tokenize};
use super::{clue, order, phrase, row};
use crate::rules::Score;
use crate::rules::read::words::{Label, Meaning::*};
use crate::rules::score_error::{Ambiguity, Fault};
use crate::rules::text::{excerpt, fold, is_separator};

/// Twice the wordiest clue. Longer text is refused unread.
const MAX_TEXT_BYTES: usize = 256;

/// Reads the score of a code with `length` positions, without asking whether it can happen.
pub(super) fn parse(text: &str, length: u8) -> Result<Score, Fault> {
    // Nearly every score arrives as `1A2B` does, and needs no allocation or Unicode table.
    if let &[
        bulls @ b'0'..=b'9',
        b'A' | b'a',
        cows @ b'0'..=b'9',
        b'B' | b'b',
    ] = text.as_bytes()
    {
        return Ok(Score::new(bulls - b'0', cows - b'0'));
    }
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong(MAX_TEXT_BYTES));
    }
    let folded = fold(text);
    let bare = folded.trim_matches(|c| c != '-' && (is_separator(c) || ".。!".contains(c)));
    match *bare.as_bytes() {
        [] => Err(Fault::Empty),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
            from_integer((tens - b'0') * 10 + (units - b'0'), length)
        }
        _ => from_words(text, &folded, length).map_err(|fault| match fault {
            Fault::Unreadable(part) => {
                Fault::Unreadable(as_typed(text, &folded, &part).unwrap_or(part))
            }
            other => other,
        }),
    }
}

/// Reads bulls × 10 + cows.
pub(super) fn from_integer(number: u8, length: u8) -> Result<Score, Fault> {
    if length >= 10 && number > 0 {
        return Err(Ambiguity::Integer.into());
    }
    Ok(Score::new(number / 10, number % 10))
}

fn from_words(text: &str, folded: &str, length: u8) -> Result<Score, Fault> {
    let mut tokens = tokenize(without_emphasis(folded))?;
    check_heading(&tokens)?;
    if let Some(outcome) = from_few_words(&tokens, length) {
        return outcome;
    }
    // `4 bulls, you win!` has to agree with itself.
    let win = tokens.extract_if(.., |token| token.meaning == Win).last();
    resolve_signs(&mut tokens, folded)?;
    let score = if row::is_row(&tokens) {
        row::read(&tokens)?.score(length)?
    } else {
        let statements = order::statements(&phrase::join(&tokens)?, length)?;
        clue::score(&statements, length, text)?
    };
    match win {
        Some(win) if score != Score::new(length, 0) => Err(win.unexplained()),
        _ => Ok(score),
    }
}

/// Refuses the number of a heading such as `hint 2 - Pico` or `guess 1: 2`, which is no count.
fn check_heading(tokens: &[Token]) -> Result<(), Fault> {
    let words = meanings(tokens);
    let start = words
        .iter()
        .take_while(|word| matches!(word, Filler | Pause | Mark))
        .count();
    match words.split_at(start) {
        ([.., Filler], [Number(_), Pause | Minus | Number(_), ..]) => {
            Err(tokens[start].unexplained())
        }
        _ => Ok(()),
    }
}

/// Scores that have no labels: `Correct!`, `nothing`, `1-2`. `None` for any other.
fn from_few_words(tokens: &[Token], length: u8) -> Option<Result<Score, Fault>> {
    let mut words = meanings(tokens);
    words.retain(|word| !matches!(word, Filler | Is | Are | And | Pause | Mark));
    Some(match words[..] {
        [Win | Right] | [All, Right] | [Right, Win] | [Win, Right] => Ok(Score::new(length, 0)),
        [Nothing | Blank | Peg(Label::Outs | Label::Misses) | Number(0)] => Ok(Score::new(0, 0)),
        [Number(count)] if count <= length => Err(Ambiguity::Unlabelled(count).into()),
        [Number(bulls), Number(cows)] | [Number(bulls), Minus, Number(cows)] => {
            Ok(Score::new(bulls, cows))
        }
        [Number(count), Nothing | Blank] => Err(Ambiguity::Misses(count).into()),
        [Minus, ..] if words.iter().all(|&word| word == Minus) => Err(Ambiguity::Dashes.into()),
        _ => return None,
    })
}

/// Signs are the labels in `+1 -2`, but only join the counts of `1A-2B`.
fn resolve_signs(tokens: &mut [Token], folded: &str) -> Result<(), Fault> {
    let is_plain = |token: &Token| {
        matches!(
            token.meaning,
            Number(_) | No | Plus | Minus | Pause | Mark | And | Is | Are | Filler
        )
    };
    if !tokens.iter().all(is_plain) {
        return check_joining_signs(tokens, folded);
    }
    // The dash of `hint - ++` may or may not be a cow.
    if meanings(tokens)
        .array_windows()
        .any(|pair| pair == &[Filler, Minus])
    {
        return Err(Ambiguity::UnknownPeg("-".into()).into());
    }
    let has_signs = tokens
        .iter()
        .any(|token| matches!(token.meaning, Plus | Minus));
    for token in tokens {
        match token.meaning {
            Plus => token.meaning = Peg(Label::Bulls),
            Minus => token.meaning = Peg(Label::Cows),
            Mark if has_signs => return Err(Ambiguity::UnknownPeg(token.text.into()).into()),
            _ => {}
        }
    }
    Ok(())
}

/// Refuses a negative count, and a sign at either end of counts, where it joins nothing.
fn check_joining_signs(tokens: &[Token], folded: &str) -> Result<(), Fault> {
    let is_negative = |(at, _): (usize, &str)| {
        let before = folded[..at].trim_end();
        folded[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && (before.is_empty() || before.ends_with([':', '=', ',']))
    };
    if folded.match_indices('-').any(is_negative) {
        return Err(Fault::NotACount);
    }
    let mut words = tokens
        .iter()
        .filter(|token| !matches!(token.meaning, Pause | Mark));
    let mut ends = [words.next(), words.next_back()].into_iter().flatten();
    match ends.find(|token| matches!(token.meaning, Plus | Minus)) {
        Some(sign) if !row::is_row(tokens) => Err(Ambiguity::UnknownPeg(sign.text.into()).into()),
        _ => Ok(()),
    }
}

/// The text inside `**` or `<>`, where that is more than signs.
fn without_emphasis(folded: &str) -> &str {
    let inside = |(open, close)| folded.trim().strip_prefix(open)?.strip_suffix(close);
    let has_words =
        |inside: &&str| inside.contains(|c: char| !c.is_ascii_punctuation() && c != ' ');
    let mut insides = [("**", "**"), ("<", ">")].into_iter().filter_map(inside);
    insides.find(has_words).unwrap_or(folded)
}

/// A part of the folded text with the capitals that it was typed in, if folding left it in place.
fn as_typed(text: &str, folded: &str, part: &str) -> Option<String> {
    let start = folded.find(part)?;
    let typed = text.get(start..start + part.len())?;
    (fold(typed) == part).then(|| excerpt(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The outcome of each of several texts, divided by `|`, at length 4.
    fn each(texts: &str) -> impl Iterator<Item = (&str, Result<Score, Fault>)> {
        texts.split('|').map(|text| (text, parse(text, 4)))
    }

    fn assert_all_mean(bulls: u8, cows: u8, texts: &str) {
        for (text, outcome) in each(texts) {
            assert_eq!(outcome, Ok(Score::new(bulls, cows)), "{text}");
        }
    }

    #[test]
    fn reads_english() {
        assert_all_mean(
            1,
            2,
            "One bull, two cows.|a bull and 2 cows|Bulls: 1, Cows: 2|1 bull + 2 cows|B=1 C=2\
             |1 strike 2 balls|2 white pegs & 1 red peg|1 A 2 B|(1, 2)|1:2|1/2|1–2|1+ 2−",
        );
        assert_all_mean(0, 2, "no bulls, two cows|-2|02|WW|2 balls");
    }

    #[test]
    fn reads_chinese() {
        assert_all_mean(
            1,
            2,
            "一A二B|1A，2B。|一头公牛，两头母牛|公牛1 母牛2|一黑兩白|黑白白|1好球2壞球|１２",
        );
    }

    #[test]
    fn reads_japanese() {
        assert_all_mean(
            1,
            2,
            "1ヒット2ブロー|１イート・２バイトです|ワンストライクツーボール|1ﾋｯﾄ2ﾌﾞﾛｰ\
             |ヒット1つとブロー2つ|黒1白2|1E2B",
        );
    }

    #[test]
    fn reads_korean() {
        assert_all_mean(
            1,
            2,
            "원 스트라이크 투 볼|1스 2볼|스트라이크 하나, 볼 두 개|1S 2B 1O|1S2B0O|1스트라이크2볼1아웃",
        );
        assert_all_mean(0, 1, "노 스트라이크 원 볼|1B 3O");
    }

    #[test]
    fn reads_pegs() {
        assert_all_mean(
            1,
            2,
            "●○○|⚪️⚫️⚪️|🐂🐄🐄|w b w|ABB|BCC|BWW-|+--|black white white|1️⃣🅰️2️⃣🅱️",
        );
    }

    #[test]
    fn reads_words_for_all_and_nothing() {
        assert_all_mean(
            0,
            0,
            "nothing|None.|no bulls or cows|00|out|아웃|4 outs|全错|なし|零",
        );
        assert_all_mean(4, 0, "Correct!|猜对了|正解です|홈런");
    }

    #[test]
    fn does_not_choose_between_two_meanings() {
        for (text, outcome) in each("B|BB|b3|two|3|-|----|1 out|1S 1O") {
            assert!(matches!(outcome, Err(Fault::Ambiguous(_))), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_not_a_score() {
        let texts = "no|O|???|and|123|1 2 3|1A2|1.0|-1A2B|bulls and cows|1B2B|1A1B1C|999A|2S 3O";
        for (text, outcome) in each(texts) {
            assert!(
                !matches!(outcome, Ok(_) | Err(Fault::Ambiguous(_))),
                "{text}"
            );
        }
    }
}
