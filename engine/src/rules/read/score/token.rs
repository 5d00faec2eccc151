//! Cutting a score's text into words, numbers and signs.

use crate::rules::read::words::{self, LONGEST_WORD, Meaning};
use crate::rules::score_error::Fault;
use crate::rules::text::{excerpt, is_punctuation};

/// A piece of folded text, and what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token<'a> {
    pub meaning: Meaning,
    pub text: &'a str,
}

impl Token<'_> {
    /// The refusal of a score in which this token has no part to play.
    pub(super) fn unexplained(self) -> Fault {
        match self.meaning {
            Meaning::Number(_) => Fault::StrayNumber(excerpt(self.text)),
            _ => Fault::Unreadable(excerpt(self.text)),
        }
    }
}

pub(super) fn meanings(tokens: &[Token]) -> Vec<Meaning> {
    tokens.iter().map(|token| token.meaning).collect()
}

/// The tokens of folded text. Only spaces are left out.
pub(super) fn tokenize(folded: &str) -> Result<Vec<Token<'_>>, Fault> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = folded;
    while let Some(first) = rest.chars().next() {
        let before = &folded[..folded.len() - rest.len()];
        if first == ' ' {
            rest = &rest[1..];
            continue;
        }
        if let Some(vague) = vague_number(before, rest) {
            return Err(Fault::Unreadable(excerpt(vague)));
        }
        let token = next_token(before, rest)?;
        rest = &rest[token.text.len()..];
        match (tokens.last_mut(), token.meaning) {
            (Some(last), Meaning::Plural) => match last.meaning {
                Meaning::Peg(label) => last.meaning = Meaning::Unit(label),
                // `2 dots` is no bare number.
                Meaning::Number(_) => tokens.push(Token {
                    meaning: Meaning::Filler,
                    ..token
                }),
                _ => {}
            },
            (None, Meaning::Plural) => {}
            _ => tokens.push(token),
        }
    }
    resolve_articles(&mut tokens);
    Ok(tokens)
}

/// The token that `rest` starts with.
fn next_token<'a>(before: &str, rest: &'a str) -> Result<Token<'a>, Fault> {
    let token = |meaning, text| Ok(Token { meaning, text });
    let unreadable = |text| Fault::Unreadable(excerpt(text));
    let first = &rest[..rest.ceil_char_boundary(1)];

    let digits = leading(rest, |c| c.is_ascii_digit());
    if !digits.is_empty() {
        let number = digits
            .parse()
            .map_err(|_| Fault::StrayNumber(excerpt(digits)))?;
        return token(Meaning::Number(number), digits);
    }
    let follows_letter = before.ends_with(is_letter);
    let word = leading(rest, is_letter);
    let is_whole = |token: &Token| match first {
        // The `(s)` of `1(s) 2(b)` is a label, and the dash of `+->` is a peg.
        "(" | "[" => before.trim_end().ends_with(is_letter),
        "-" => token.text == first || !before.trim_end().ends_with(['+', '-']),
        _ => !follows_letter || word.is_empty(),
    };
    if let Some(known) = longest_word(rest).filter(is_whole) {
        Ok(known)
    } else if !word.is_empty() {
        let (text, peg) = words::first_peg(word).ok_or_else(|| unreadable(word))?;
        token(peg, text)
    } else if first.starts_with(is_punctuation) {
        token(words::meaning(first).unwrap_or(Meaning::Pause), first)
    } else {
        Err(unreadable(unknown_part(rest)))
    }
}

/// The longest listed word or phrase that `text` starts with. Chinese, Japanese and Korean have no
/// spaces to end their words, but a word that is spelled in letters counts only as a whole.
fn longest_word(text: &str) -> Option<Token<'_>> {
    text.char_indices()
        .take(LONGEST_WORD)
        .map(|(start, c)| text.split_at(start + c.len_utf8()))
        .filter(|(text, after)| !(text.ends_with(is_letter) && after.starts_with(is_letter)))
        .filter_map(|(text, _)| words::meaning(text).map(|meaning| Token { meaning, text }))
        .last()
}

/// The text up to the next thing that is understood.
fn unknown_part(text: &str) -> &str {
    let is_known = |rest: &str| {
        rest.starts_with(|c: char| is_punctuation(c) || c.is_ascii_digit())
            || longest_word(rest).is_some()
    };
    let mut ends = text.char_indices().skip(1).map(|(end, _)| end);
    let end = ends.find(|&end| is_known(&text[end..]));
    &text[..end.unwrap_or(text.len())]
}

/// A fraction such as `1.5`, or a bound such as `~2` or `>=2`, if `rest` starts with one.
fn vague_number<'a>(before: &str, rest: &'a str) -> Option<&'a str> {
    let sign = leading(rest, |c| "~〜<>!=".contains(c));
    let number = leading(&rest[sign.len()..], |c| c.is_ascii_digit() || c == '.');
    let is_vague = match sign {
        "" => number.starts_with(|c| c != '.') && has_decimals(number),
        "<=" | ">=" | "!=" => true,
        _ if number.is_empty() => false,
        "~" | "〜" => !before.ends_with(char::is_alphanumeric),
        // Not the brackets of `<1A2B>`.
        "<" => !rest.contains('>'),
        ">" => !before.contains('<') && !is_prompt(before, &rest[1 + number.len()..]),
        _ => false,
    };
    is_vague.then(|| &rest[..sign.len() + number.len()])
}

/// Whether a `>` is the prompt of `>>2A` or `>1A2B`. `after` is what follows its number.
fn is_prompt(before: &str, after: &str) -> bool {
    before.trim_matches([' ', '>']).is_empty()
        && (before.ends_with('>') || after.contains(|c: char| c.is_ascii_digit()))
}

fn has_decimals(number: &str) -> bool {
    number
        .split('.')
        .nth(1)
        .is_some_and(|decimals| !decimals.is_empty())
}

/// Tells the `a` of `a bull` and `in a wrong place` from those of `1 A`, `A 1` and `A B B`.
fn resolve_articles(tokens: &mut [Token]) {
    use Meaning::{Filler, In, Number, Peg, Right, Symbol, Unit};
    for at in 0..tokens.len() {
        let (before, [article, after @ ..]) = tokens.split_at_mut(at) else {
            continue;
        };
        let precedes_word = after
            .first()
            .is_some_and(|next| next.text.len() > 1 && next.text.is_ascii());
        if !["a", "an"].contains(&article.text) || !precedes_word {
            continue;
        }
        article.meaning = match (&meanings(before)[..], &meanings(after)[..]) {
            ([.., Number(_)], _) => continue,
            ([.., In], _) => Filler,
            (_, [Peg(_) | Symbol, ..] | [Right, Symbol, ..] | [Unit(_), Meaning::Claim(_), ..]) => {
                Number(1)
            }
            _ => continue,
        };
    }
}

/// Whether this is a letter of an alphabet whose words are divided by spaces: Latin to Cyrillic.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() && c < '\u{530}'
}

fn leading(text: &str, wanted: fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(wanted).len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_can_be_reached() {
        for (text, meaning) in words::entries().filter(|entry| entry.1 != Meaning::Plural) {
            assert_eq!(tokenize(text), Ok(vec![Token { meaning, text }]));
        }
    }

    #[test]
    fn a_word_made_of_labels_is_not_a_row_of_pegs() {
        assert_eq!(tokenize("bww").map(|pegs| pegs.len()), Ok(3));
        assert_eq!(tokenize("cash"), Err(Fault::Unreadable("cash".into())));
    }
}
