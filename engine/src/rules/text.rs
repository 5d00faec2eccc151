//! What to overlook in typed text, and how to quote it back.

use std::borrow::Cow;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The form in which text is compared: NFKC, case-folded, with one kind of dash and nothing unseen.
pub(super) fn fold(text: &str) -> String {
    let seen = text.chars().filter(|&c| !is_hidden(c) && !is_styling(c));
    if text.is_ascii() {
        return seen.map(|c| c.to_ascii_lowercase()).collect();
    }
    // Unicode's compatibility caseless match. Case is folded twice because decomposing can
    // uncover capitals, as in ㎒.
    seen.nfd()
        .default_case_fold()
        .nfkd()
        .default_case_fold()
        .nfkc()
        .map(|c| if is_dash(c) { '-' } else { c })
        .collect()
}

/// In Turkish, the capital of `i` is `İ`, and `I` is that of `ı`.
pub(super) fn with_turkish_i(text: &str, is_turkish: bool) -> Cow<'_, str> {
    let lower = |c| match c {
        'İ' => 'i',
        'I' => 'ı',
        other => other,
    };
    if is_turkish {
        text.nfc().map(lower).collect()
    } else {
        text.into()
    }
}

/// Controls, direction marks, zero-width spaces and fillers: the debris of copying and pasting.
pub(super) fn is_hidden(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e001f}')
}

/// Joiners, variation selectors and the keycap, which only change how their neighbours are drawn.
fn is_styling(c: char) -> bool {
    matches!(c,
        '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0100}'..='\u{e01ef}')
}

fn is_dash(c: char) -> bool {
    matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2796}')
}

/// Whether a character of folded text always stands between symbols, and so never in one.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;-/|、・·()[]{}〈〉《》「」『』【】〔〕\"'`‘’“”„«»".contains(c)
}

/// Whether a character of folded text can be skipped wherever it has no meaning of its own.
pub(super) fn is_punctuation(c: char) -> bool {
    is_separator(c) || ".:!?_+*=~<>\\。〜ー•→".contains(c)
}

/// The ways to write a number that also mark an item of a list, a footnote or a power.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    /// `²`, `₂`
    Small,
    /// `②`, `❷`, `㊁`
    Circled,
    /// `⑵`, `⒉`, `㈡`
    Punctuated,
    /// `2️⃣`
    Keycap,
}

impl Marking {
    pub(super) const ALL: [Self; 4] = [Self::Small, Self::Circled, Self::Punctuated, Self::Keycap];
}

/// The marking that a character shows, which folding would hide.
pub(super) fn marking(c: char) -> Option<Marking> {
    Some(match c {
        '\u{20e3}' | '🔟' => Marking::Keycap,
        _ if !c.is_numeric() => return None,
        '¹' | '²' | '³' | '⁰'..='₉' | '㆒'..='㆕' => Marking::Small,
        '⑴'..='⒛' | '㈠'..='㈩' | '🄀'..='🄊' => Marking::Punctuated,
        '①'..='➓' | '㉈'..='㊿' | '🄋' | '🄌' => Marking::Circled,
        _ => return None,
    })
}

/// A piece of the caller's text that is short and plain enough for a message or a log.
pub(super) fn excerpt(text: &str) -> String {
    clip(text, 32)
}

/// The first `limit` characters, with those that would not show spelled out as escapes.
pub fn clip(text: &str, limit: usize) -> String {
    let mut clipped = String::new();
    let mut chars = text.chars();
    for c in chars.by_ref().take(limit) {
        if is_hidden(c) || (c.is_whitespace() && c != ' ') {
            clipped.extend(c.escape_default());
        } else {
            clipped.push(c);
        }
    }
    if chars.next().is_some() {
        clipped.push('…');
    }
    clipped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_removes_differences_of_width_case_and_style() {
        assert_eq!(fold("１Ａ\u{200b}2\u{fe0f}\u{20e3}Ｂ"), "1a2b");
        assert_eq!(fold("Straße"), fold("STRASSE"));
        assert_eq!(fold("ﾌﾞﾛｰ"), "ブロー");
        assert_eq!(fold("㎒ −2"), "mhz -2");
    }

    #[test]
    fn an_excerpt_is_short_and_has_no_controls() {
        assert_eq!(excerpt("a\n\u{202e}b"), r"a\n\u{202e}b");
        assert_eq!(excerpt(&"x".repeat(1000)), "x".repeat(32) + "…");
    }
}
