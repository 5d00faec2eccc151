//! Reading a score from text: which notation it is in, and the notations that need no grammar.

use super::token::{Token, meanings, tokenize};
use super::{clue, count, decoration, order, phrase, row, sign};
use crate::rules::Score;
use crate::rules::read::words::{Label, Meaning::*};
use crate::rules::score_error::{Ambiguity, Fault};
use crate::rules::text::{excerpt, fold, is_separator};

/// Twice the wordiest clue. Longer text is refused unread.
pub(super) const MAX_TEXT_BYTES: usize = 256;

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
    let text = decoration::without_bullet(text)?;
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

/// Reads a score that tells only the bulls, so that a number alone is theirs.
pub(super) fn parse_bulls(text: &str, length: u8) -> Result<Score, Fault> {
    // With a 0 in front, it may be bulls and cows.
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|_| !text.trim().starts_with('0'));
    match number.map_or_else(|| parse(text, length), |bulls| Ok(Score::from_bulls(bulls))) {
        Err(Fault::Ambiguous(Ambiguity::Unlabelled(bulls))) => Ok(Score::from_bulls(bulls)),
        Err(Fault::Ambiguous(Ambiguity::B(_))) => Err(Fault::Cows),
        counts => counts,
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
    let mut tokens = tokenize(decoration::without_emphasis(folded))?;
    decoration::drop_heading(&mut tokens)?;
    let remark = decoration::take_remark(&mut tokens);
    count::resolve(&mut tokens)?;

    let mut win = None;
    let score = if let Some(outcome) = from_few_words(&tokens, length) {
        outcome?
    } else {
        win = tokens.extract_if(.., |token| token.meaning == Win).last();
        sign::resolve(&mut tokens, folded)?;
        if row::is_row(&tokens) {
            row::read(&tokens)?.score(length)?
        } else {
            let statements = order::statements(&phrase::join(&tokens), length)?;
            clue::score(&statements, length, text)?
        }
    };
    row::check_squares(&tokens, score, length, win.is_some())?;
    // `4 bulls, you win!` and `Wrong! 1A2B` have to agree with themselves.
    let objection = if score == Score::new(length, 0) {
        remark
    } else {
        win
    };
    objection.map_or(Ok(score), |word| Err(word.unexplained()))
}

/// Scores that have no labels: `Correct!`, `nothing`, `1-2`. `None` for any other.
fn from_few_words(tokens: &[Token], length: u8) -> Option<Result<Score, Fault>> {
    let mut words = meanings(tokens);
    words.retain(|word| !matches!(word, Filler | Is | Are | And | Pause | Mark));
    Some(match words[..] {
        [Win | Right | Unit(Label::Exact)] | [All, Right] | [Right, Win] | [Win, Right] => {
            Ok(Score::new(length, 0))
        }
        [Nothing | Blank | Peg(Label::Outs | Label::Misses) | Number(0)] => Ok(Score::new(0, 0)),
        [Minus, Nothing | Blank] => Ok(Score::new(0, 0)),
        [Number(count)] if count <= length => Err(Ambiguity::Unlabelled(count).into()),
        [Number(bulls), Number(cows)] | [Number(bulls), Minus, Number(cows)]
            if are_alike(tokens) =>
        {
            Ok(Score::new(bulls, cows))
        }
        [Number(count), Nothing | Blank] => Err(Ambiguity::Misses(count).into()),
        [Blank, ..] if words.iter().all(|&word| word == Blank) => Ok(Score::new(0, 0)),
        [Minus, ..] if words.iter().all(|&word| word == Minus) => Err(Ambiguity::Dashes.into()),
        _ => return None,
    })
}

/// Whether no word sets two numbers apart, as in `1 of 3`, `you 1, I 2` or `2 dots, 1 square`.
fn are_alike(tokens: &[Token]) -> bool {
    let mut fillers = tokens
        .split(|token| matches!(token.meaning, Number(_)))
        .map(|part| part.iter().find(|token| token.meaning == Filler));
    let (between, after) = (fillers.nth(1).flatten(), fillers.next().flatten());
    between.is_none() || between == after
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
