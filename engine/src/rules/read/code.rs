//! Reading a code as people type it.

use std::collections::BTreeMap;

use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::list::is_turkish;
use super::number::whole_number;
use super::rules::symbol_name;
use crate::rules::alphabet::Alphabet;
use crate::rules::code_error::{CodeError, Fault, Role};
use crate::rules::text::{Marking, clip, excerpt, fold, marking, with_turkish_i};
use crate::rules::{Code, MAX_LENGTH, Shape, WordList};

/// How much longer than the longest code its typed form may be.
const SLACK_BYTES: usize = 256;

/// Reads one of the secrets or guesses of a shape.
pub(in crate::rules) fn read(
    value: &Value,
    alphabet: &Alphabet,
    shape: &Shape,
    role: Role,
) -> Result<Code, CodeError> {
    let space = match role {
        Role::Secret => shape.secrets(),
        Role::Guess => shape.guesses(),
    };
    let reader = Reader {
        alphabet,
        length: usize::from(space.length),
        is_turkish: shape.words.is_some()
            && (alphabet.names().iter().any(|name| name == "ı") || is_turkish(&value.to_string())),
    };
    let legal = |code: Code| match (&shape.words, code.repeated_symbol()) {
        _ if space.contains(code) => Ok(code),
        (Some(list), _) => Err(unlisted(list, code)),
        (None, Some(symbol)) if !space.repeats => Err(Fault::Repeated(
            excerpt(&alphabet.names()[usize::from(symbol)]),
            role,
        )),
        _ => Err(Fault::LeadingZero(role)),
    };
    let code = match (reader.value(value), value.as_str()) {
        // A short list lacks many letters, and then it is the word that it lacks.
        (Err(Fault::UnknownSymbol { typed, .. }), Some(word))
            if shape.words.is_some() && typed.starts_with(char::is_alphabetic) =>
        {
            Err(Fault::UnknownWord(excerpt(&word.trim().to_lowercase())))
        }
        (code, _) => code,
    };
    code.and_then(legal).map_err(|fault| CodeError {
        fault,
        example: Some(clip(&alphabet.show(space.code_at(0)).to_string(), 100)),
    })
}

/// Why a list refuses a code that is made of its letters.
fn unlisted(list: &WordList, code: Code) -> Fault {
    let word = excerpt(&list.show(code).to_string());
    let repeats = |code: &Code| code.repeated_symbol().is_some();
    if list.guesses().binary_search(&code).is_ok() {
        Fault::OnlyAGuess(word)
    } else if repeats(&code) && !list.guesses().iter().any(repeats) {
        Fault::RepeatsInWord(word)
    } else {
        Fault::UnknownWord(word)
    }
}

/// Finds the right number of symbols in a value, without asking whether they make a legal code.
struct Reader<'a> {
    alphabet: &'a Alphabet,
    length: usize,
    is_turkish: bool,
}

impl Reader<'_> {
    fn value(&self, value: &Value) -> Result<Code, Fault> {
        match value {
            Value::String(text) => self.text(text),
            Value::Array(items) => self.array(items),
            _ => self.number(whole_number(value).ok_or(Fault::WrongType)?),
        }
    }

    fn array(&self, items: &[Value]) -> Result<Code, Fault> {
        self.check_length(items.len())?;
        let symbol = |item| {
            let name = symbol_name(item).ok_or(Fault::WrongType)?;
            self.check_size(&name)?;
            let folded = fold(&with_turkish_i(&name, self.is_turkish));
            let symbol = self.alphabet.find(folded.trim());
            symbol.ok_or_else(|| self.unknown(&name))
        };
        self.code(&items.iter().map(symbol).collect::<Result<Vec<_>, _>>()?)
    }

    /// A short number is not padded with zeros: it is as likely a slip, which would cost a turn.
    fn number(&self, number: u64) -> Result<Code, Fault> {
        self.text(&number.to_string()).map_err(|fault| match fault {
            Fault::WrongLength { found, needed }
                if found < needed && self.alphabet.zero().is_some() =>
            {
                Fault::ShortNumber { found, needed }
            }
            other => other,
        })
    }

    fn text(&self, text: &str) -> Result<Code, Fault> {
        if let Some(code) = self.clean_ascii(text).filter(|_| !self.is_turkish) {
            return Ok(code);
        }
        self.check_size(text)?;
        let text = &*with_turkish_i(text, self.is_turkish);
        let Some(bullet) = self.marked_number(text).or_else(|| self.list_number(text)) else {
            return self.symbols(text);
        };
        match self.symbols(&text.replacen(bullet, "", 1)) {
            // With its bullet or without, this is no code.
            Err(unknown @ Fault::UnknownSymbol { .. }) => Err(unknown),
            _ => Err(Fault::Bullet(excerpt(bullet))),
        }
    }

    /// The number that stands out in `①682` or `682¹`, unless the rules write their symbols so.
    fn marked_number<'t>(&self, text: &'t str) -> Option<&'t str> {
        let is_symbol = |part: &&str| !fold(part).chars().all(|c| self.alphabet.is_gap(c));
        let marking_of = |part: &str| part.chars().find_map(marking);
        marking_of(text)?;
        let parts: Vec<&str> = text.graphemes(true).filter(is_symbol).collect();
        let names = self.alphabet.names().concat();
        Marking::ALL.into_iter().find_map(|style| {
            let alike = Vec::from_iter(parts.iter().filter(|part| marking_of(part) == Some(style)));
            // Keycaps also spell codes with other emoji, so only a single one stands out.
            let is_usual = alike.len() == parts.len()
                || (style == Marking::Keycap && alike.len() > 1)
                || names.chars().any(|c| marking(c) == Some(style));
            alike.first().filter(|_| !is_usual).map(|part| **part)
        })
    }

    /// The number of `1. 682` or `(1) 682`, whose mark does not also follow the other symbols.
    fn list_number<'t>(&self, text: &'t str) -> Option<&'t str> {
        let marks = ['.', '．', ')', '）', ':', '：', '、'];
        let (bullet, rest) = text.split_at(text.split_inclusive(marks).next()?.len());
        let number = fold(bullet.strip_suffix(marks)?);
        let is_bullet = matches!(
            number.trim_start_matches([' ', '(']).as_bytes(),
            [b'1'..=b'9']
        ) && fold(bullet).ends_with(|mark| self.alphabet.is_gap(mark))
            && !rest.trim_end_matches(marks).contains(marks);
        // In a shorter code, one mark may be all that stands between the symbols.
        (is_bullet && self.length > 2).then(|| bullet.trim_start())
    }

    fn symbols(&self, text: &str) -> Result<Code, Fault> {
        let folded = fold(text);
        let words: Vec<&str> = folded
            .split(|c| self.alphabet.is_gap(c))
            .filter(|word| !word.is_empty())
            .collect();
        let by_word: Result<Vec<u8>, Fault> = words
            .iter()
            .map(|word| self.alphabet.find(word).ok_or_else(|| self.unknown(word)))
            .collect();

        match (by_word, words.as_slice()) {
            (Ok(symbols), _) if symbols.len() == self.length => self.code(&symbols),
            (by_word, _) if !self.alphabet.is_spaced() => {
                let symbols = self
                    .by_character(text)
                    .or_else(|fault| by_word.or(Err(fault)))?;
                self.code(&symbols)
            }
            (_, [word]) => self.run_together(word),
            (by_word, _) => self.code(&by_word?),
        }
    }

    /// Nearly every code arrives as `0123` does, and needs no allocation or Unicode table.
    fn clean_ascii(&self, text: &str) -> Option<Code> {
        if text.len() != self.length {
            return None;
        }
        let mut symbols = [0; MAX_LENGTH];
        for (symbol, byte) in symbols.iter_mut().zip(text.bytes()) {
            *symbol = self.alphabet.find_ascii(byte)?;
        }
        Some(Code::from_indices(&symbols[..self.length]))
    }

    /// Characters are folded one at a time. Folding the whole text would move their boundaries:
    /// `⑩` becomes two characters, and `ㄱㅏ` one.
    fn by_character(&self, text: &str) -> Result<Vec<u8>, Fault> {
        let mut symbols = Vec::new();
        for character in text.graphemes(true) {
            let folded = fold(character);
            let key = folded.trim_matches(|c| self.alphabet.is_gap(c));
            if !key.is_empty() {
                let symbol = self.alphabet.find(key);
                symbols.push(symbol.ok_or_else(|| self.unknown(character))?);
            }
        }
        Ok(symbols)
    }

    /// Splits `redgreenred` into names, if just one way of doing so gives the right length.
    fn run_together(&self, word: &str) -> Result<Code, Fault> {
        // Where a reading of `count` names can end, and that reading: `None` if there are several.
        // Merging readings that end together keeps this quick for names like a, aa and aaa.
        let mut readings = BTreeMap::from([(0, Some(Vec::new()))]);
        let mut other_length = None;
        for count in 1..=2 * self.length {
            let mut longer = BTreeMap::new();
            for (start, reading) in readings {
                for (key, symbol) in self.alphabet.keys().iter().zip(0..) {
                    if word[start..].starts_with(key) {
                        longer
                            .entry(start + key.len())
                            .and_modify(|rival| *rival = None)
                            .or_insert_with(|| Some([reading.as_deref()?, &[symbol]].concat()));
                    }
                }
            }
            match longer.get(&word.len()) {
                Some(_) if count != self.length => other_length = Some(count),
                Some(Some(symbols)) => return self.code(symbols),
                Some(None) => return Err(Fault::SeveralReadings(excerpt(word))),
                None => {}
            }
            readings = longer;
        }
        Err(match other_length {
            Some(found) => self.wrong_length(found),
            None => self.unknown(word),
        })
    }

    fn code(&self, symbols: &[u8]) -> Result<Code, Fault> {
        self.check_length(symbols.len())?;
        Ok(Code::from_indices(symbols))
    }

    /// Normalising is slow, so text that is far too long is refused unread.
    fn check_size(&self, text: &str) -> Result<(), Fault> {
        let longest_name = self.alphabet.names().iter().map(String::len).max();
        if text.len() > self.length * longest_name.unwrap_or(0) + SLACK_BYTES {
            return Err(Fault::TooLong);
        }
        Ok(())
    }

    fn check_length(&self, found: usize) -> Result<(), Fault> {
        if found == self.length {
            Ok(())
        } else {
            Err(self.wrong_length(found))
        }
    }

    fn wrong_length(&self, found: usize) -> Fault {
        let needed = self.length;
        match found {
            0 => Fault::Empty,
            _ => Fault::WrongLength { found, needed },
        }
    }

    fn unknown(&self, typed: &str) -> Fault {
        Fault::UnknownSymbol {
            typed: excerpt(typed),
            symbols: clip(&self.alphabet.names().join(" "), 100),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::Rules;

    /// The guess as it is shown, or the reason for refusing it, in a game of three positions.
    fn read(symbols: &Value, typed: impl Into<Value>) -> String {
        let rules = json!({"length": 3, "symbols": symbols, "repeats": true});
        let rules = Rules::from_json(&rules).unwrap();
        match rules.read_guess(&typed.into()) {
            Ok(code) => rules.show(code).to_string(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn digits_are_read_however_they_are_written() {
        let typed = "0.1.2 | 0/1/2 | 01 2 | 「０１２」 | “012” | (0; 1; 2) | 0・1・2。 | 0ー1ー2 \
            | 0–1–2 | 0→1→2 | `012` | \u{feff}\u{202a}012\u{202c} | 0️⃣1️⃣2️⃣ | ⓪①② | 〇一二 | 零幺两 \
            | 공일이 | 영 하나 둘 | ゼロ、いち、に | Zero, one, two!";
        for typed in typed.split('|') {
            assert_eq!(read(&json!("0123456789"), typed), "012", "{typed}");
        }
    }

    #[test]
    fn a_symbol_outranks_any_other_meaning_of_its_character() {
        assert_eq!(read(&json!("+*=."), "+.="), "+.=");
        assert_eq!(read(&json!("一二12"), "一1二"), "一1二");
        assert_eq!(read(&json!("neo1"), "one"), "one");
    }

    #[test]
    fn characters_keep_their_boundaries() {
        assert_eq!(read(&json!("⓪①⑩"), "①⓪⑩"), "①⓪⑩");
        assert_eq!(read(&json!("⓪①⑩"), "1 0 10"), "①⓪⑩");
        assert_eq!(read(&json!("ㄱㄴㅏ"), "ㄱㅏㄴ"), "ㄱㅏㄴ");
        assert_eq!(read(&json!("❤️⚫"), "❤⚫\u{fe0f}❤"), "❤️⚫❤️");
    }

    #[test]
    fn a_bullet_is_not_a_symbol() {
        let refusal = |typed: &str| Rules::default().parse_guess(typed).unwrap_err().refusal();
        for bullet in "① ⑴ ⒈ ❶ ➀ ➊ ⓵ ⑫ ㊀ ㈠ 🄂 ¹ ⁴ ₁ 1️⃣ 1. 1) 1: 1、 (1) （１）".split(' ')
        {
            for code in ["682", " 682", " 6 8 2", "６８２", "6823"] {
                let refusal = refusal(&format!("{bullet}{code}"));
                assert_eq!(refusal.reason, "bullet_number", "{bullet}{code}");
                assert_eq!(refusal.params["number"], bullet);
            }
            assert_eq!(refusal(&format!("{bullet} lunch")).params["symbol"], "l");
        }
        for typed in ["682¹", "68²1", "①5 ②7", "⑴⑥⑧②", "1️⃣⑥⑧②", "①6️⃣8️⃣2️⃣"]
        {
            assert_eq!(refusal(typed).reason, "bullet_number", "{typed}");
        }
        assert!(read(&json!(["1", "red"]), "① red red").contains("list item"));
    }

    #[test]
    fn a_marked_number_is_a_symbol_where_all_are_or_the_rules_have_it() {
        for typed in [
            "① ② ③",
            "¹²³",
            "⑴⑵⑶",
            "1. 2. 3.",
            "1.2.3",
            "1、2、3",
            "(1)(2)(3)",
            "(123)",
        ] {
            assert_eq!(read(&json!("123"), typed), "123", "{typed}");
        }
        assert_eq!(read(&json!("①②ab"), "①a2"), "①a②");
        assert_eq!(read(&json!("❶❷ab"), "❶ab"), "❶ab");
        assert_eq!(read(&json!("⒈⒉ab"), "⒈ab"), "⒈ab");
        assert_eq!(read(&json!("1️⃣ab"), "1️⃣ab"), "1️⃣ab");
        assert_eq!(read(&json!("12🅰️"), "1️⃣2️⃣🅰️"), "12🅰️");
        assert_eq!(read(&json!("12."), "1. 2"), "1.2");
        assert_eq!(read(&json!(["x", "x²"]), "x² x x"), "x² x x");
    }

    #[test]
    fn names_need_separators_only_where_there_are_two_readings() {
        assert_eq!(read(&json!(["red", "blue"]), "RedRedBlue"), "red red blue");
        assert_eq!(
            read(&json!(["红色", "蓝色"]), "红色蓝色红色"),
            "红色 蓝色 红色"
        );
        let dozen = json!((1..=12).collect::<Vec<_>>());
        assert_eq!(read(&dozen, "123"), "1 2 3");
        assert_eq!(read(&dozen, "1034"), "10 3 4");
        assert_eq!(read(&dozen, "🔟 3️⃣ 四"), "10 3 4");
        assert!(read(&dozen, "1123").contains("more than one way"));
        assert!(read(&dozen, "12 3").contains("2 symbols where 3"));
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let colours = json!(["red", "blue"]);
        for (typed, cause) in [
            (
                json!("red pink red"),
                "\"pink\" is not one of the symbols (red blue)",
            ),
            (json!("redblue"), "2 symbols where 3"),
            (json!(" , "), "empty"),
            (json!([]), "empty"),
            (json!(["red", "red", true]), "not a code"),
            (json!(-123), "not a code"),
            (json!("red ".repeat(16_000)), "too long"),
        ] {
            let message = read(&colours, typed);
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_refusal_names_the_rules_that_would_allow_the_code() {
        let rules = Rules::builder().leading_zero(false).build().unwrap();
        for (error, to_set) in [
            (rules.parse_secret("1123"), &["repeats"][..]),
            (rules.parse_guess("1123"), &["repeats", "free_guesses"]),
            (rules.parse_secret("0123"), &["leading_zero"]),
            (rules.parse_guess("0123"), &["leading_zero", "free_guesses"]),
            (rules.parse_guess("123"), &["length"]),
        ] {
            let refusal = error.unwrap_err().refusal();
            assert_eq!(refusal.params["rules"], json!(to_set));
            for rule in to_set {
                assert!(refusal.english.contains(rule) && refusal.chinese.contains(rule));
            }
        }
    }

    #[test]
    fn free_guesses_free_only_the_guess() {
        let rules = json!({"leading_zero": false, "free_guesses": true});
        let rules = Rules::from_json(&rules).unwrap();
        for typed in [json!("0123"), json!("1123")] {
            assert!(rules.read_guess(&typed).is_ok());
            assert!(rules.read_secret(&typed).is_err());
        }
    }
}
