//! The grammar of a typed score.

use super::Score;
use super::score_error::{Ambiguity, Fault};
use super::score_words::{Label, Token, tokenize};
use super::text::{excerpt, fold, is_separator};

/// Several times the wordiest score. Longer text is refused unread.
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
    let unreadable = || Fault::Unreadable(excerpt(text));
    if text.len() > MAX_TEXT_BYTES {
        return Err(unreadable());
    }
    let folded = fold(text);
    let bare = folded.trim_matches(|c| c != '-' && (is_separator(c) || ".。!".contains(c)));
    if let &[tens @ b'0'..=b'9', units @ b'0'..=b'9'] = bare.as_bytes() {
        return from_integer((tens - b'0') * 10 + (units - b'0'), length);
    }

    let tokens = tokenize(&folded).ok_or_else(unreadable)?;
    match tokens[..] {
        [] if bare.is_empty() => Err(Fault::Empty),
        [] => Err(unreadable()),
        [Token::Win] => Ok(Score::new(length, 0)),
        [Token::Number(0) | Token::Label(Label::Outs)] => Ok(Score::new(0, 0)),
        [Token::Number(count)] if count <= length => Err(Ambiguity::Unlabelled(count).into()),
        [Token::Number(bulls), Token::Number(cows)]
        | [Token::Number(bulls), Token::Minus, Token::Number(cows)] => Ok(Score::new(bulls, cows)),
        _ if tokens.iter().all(|&token| token == Token::Minus) => Err(Ambiguity::Dashes.into()),
        _ => {
            let tokens = resolve_signs(tokens).ok_or(Fault::NotACount)?;
            let tally = Tally::of_pegs(&tokens).map(Ok);
            let tally = tally.or_else(|| Tally::of_counts(&tokens));
            tally.ok_or_else(unreadable)??.score(length)
        }
    }
}

/// Reads bulls × 10 + cows.
pub(super) fn from_integer(number: u8, length: u8) -> Result<Score, Fault> {
    if length >= 10 && number > 0 {
        return Err(Ambiguity::Integer.into());
    }
    Ok(Score::new(number / 10, number % 10))
}

/// Signs are the labels in `+1 -2`, but only punctuation in `1A-2B`. `None` for `-1A`.
fn resolve_signs(tokens: Vec<Token>) -> Option<Vec<Token>> {
    let labelled = tokens.iter().any(|&token| label(token).is_some());
    if labelled && matches!(tokens[..], [Token::Minus, Token::Number(_), ..]) {
        return None;
    }
    let resolve = |token| match token {
        Token::Plus | Token::Minus if labelled => None,
        Token::Plus => Some(Token::Label(Label::Bulls)),
        Token::Minus => Some(Token::Label(Label::Cows)),
        other => Some(other),
    };
    Some(tokens.into_iter().filter_map(resolve).collect())
}

fn label(token: Token) -> Option<Label> {
    match token {
        Token::Label(label) | Token::Unit(label) => Some(label),
        _ => None,
    }
}

fn count(token: Token) -> Option<u8> {
    match token {
        Token::Number(count) => Some(count),
        Token::No => Some(0),
        _ => None,
    }
}

/// The count that was given for each label.
#[derive(Default)]
struct Tally {
    bulls: Option<u8>,
    cows: Option<u8>,
    b: Option<u8>,
    outs: Option<u8>,
}

impl Tally {
    /// Labels with no numbers, each counting one: `BWW`, `●○○`. `None` for anything else.
    fn of_pegs(tokens: &[Token]) -> Option<Self> {
        let mut tally = Self::default();
        for &token in tokens {
            let Token::Label(label) = token else {
                return None;
            };
            let count = tally.slot(label).get_or_insert(0);
            *count = count.saturating_add(1);
        }
        Some(tally)
    }

    /// Numbers that all precede or all follow their labels: `1A2B`, `A1B2`. `None` for the rest.
    fn of_counts(tokens: &[Token]) -> Option<Result<Self, Fault>> {
        let entries: Vec<(u8, Label)> = match *tokens {
            // "no bulls or cows"
            [Token::No, first, second] => vec![(0, label(first)?), (0, label(second)?)],
            _ => {
                let (pairs, []) = tokens.as_chunks() else {
                    return None;
                };
                let number_first = count(*tokens.first()?).is_some();
                pairs
                    .iter()
                    .map(|&[left, right]| {
                        if number_first {
                            (left, right)
                        } else {
                            (right, left)
                        }
                    })
                    .map(|(number, name)| count(number).zip(label(name)))
                    .collect::<Option<_>>()?
            }
        };
        let mut tally = Self::default();
        for (count, label) in entries {
            if tally.slot(label).replace(count).is_some() {
                return Some(Err(Fault::GivenTwice(label)));
            }
        }
        Some(Ok(tally))
    }

    fn slot(&mut self, label: Label) -> &mut Option<u8> {
        match label {
            Label::Bulls => &mut self.bulls,
            Label::Cows => &mut self.cows,
            Label::B => &mut self.b,
            Label::Outs => &mut self.outs,
        }
    }

    fn score(self, length: u8) -> Result<Score, Fault> {
        let (bulls, cows) = match (self.bulls, self.b, self.cows) {
            (bulls, None, cows) | (bulls @ None, Some(0), cows @ None) => (bulls, cows),
            (bulls @ Some(_), cows, None) | (None, bulls, cows @ Some(_)) => (bulls, cows),
            (Some(_), Some(_), Some(_)) => return Err(Fault::GivenTwice(Label::B)),
            // Outs are a word of baseball, where B is for balls.
            (None, balls, None) if self.outs.is_some() => (None, balls),
            (None, Some(count), None) => return Err(Ambiguity::B(count).into()),
        };
        let score = Score::new(bulls.unwrap_or(0), cows.unwrap_or(0));

        // Some count an out for each absent symbol, and some for each turn with no match. So outs
        // can confirm a score, but cannot supply a missing part of it.
        if let Some(outs @ 1..) = self.outs {
            let total = outs
                .saturating_add(score.bulls())
                .saturating_add(score.cows());
            if total > length {
                return Err(Fault::TooManyOuts(length));
            }
            if total < length && (bulls.is_none() || cows.is_none()) {
                return Err(Ambiguity::Outs.into());
            }
        }
        Ok(score)
    }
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
