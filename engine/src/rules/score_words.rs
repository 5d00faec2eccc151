//! The words and signs that scores are written in.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::numeral;
use super::text::is_punctuation;

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Bulls,
    Cows,
    /// Bulls or black pegs to some, and cows, balls or blows to others: the other label decides.
    B,
    /// In number baseball, the symbols that are not in the secret at all.
    Outs,
}

/// One unit of meaning in a typed score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u8),
    Label(Label),
    /// A label that needs a number: `bull cow` can be two pegs, but `bulls cows` cannot.
    Unit(Label),
    /// Zero in `no bulls`, but on its own only a wrong guess.
    No,
    Plus,
    Minus,
    Win,
}

/// Folded words, divided by spaces. Those that mean `None` are skipped.
const WORDS: &[(Option<Token>, &str)] = &[
    (
        Some(Token::Label(Label::Bulls)),
        "a s h e r bull strike hit eat black red exact \
         公牛 好球 黑 黒 红 紅 赤 ヒット イート ストライク ブル ひっと いーと \
         스트라이크 스트라익 스트 스 흑 검정 검은 ● ■ ⚫ ⬛ 🔴 🐂 🅰",
    ),
    (
        Some(Token::Label(Label::Cows)),
        "c w cow ball blow bite white misplaced \
         母牛 奶牛 坏球 壞球 白 ブロー ブロウ バイト ボール カウ ぶろー ばいと \
         볼 백 흰 하양 ○ ◯ □ ⚪ ⬜ 🐄 🐮",
    ),
    (Some(Token::Label(Label::B)), "b 🅱"),
    (Some(Token::Label(Label::Outs)), "out 出局 アウト 아웃"),
    // Without a number, an O is more likely a tick or a peg.
    (Some(Token::Unit(Label::Outs)), "o"),
    (
        Some(Token::Number(0)),
        "nothing none nil miss 无 無 全错 全錯 全不对 全不對 都不对 都不對 都没有 都沒有 \
         なし 無し ナシ はずれ ハズレ 外れ ナッシング 낫싱 나싱 낫씽 없음 꽝",
    ),
    (Some(Token::No), "no 没有 沒有 ノー 노"),
    (Some(Token::Plus), "+ ➕"),
    (Some(Token::Minus), "-"),
    (
        Some(Token::Win),
        "win won correct solved homerun 全对 全對 猜对 猜對 答对 答對 猜中 正确 正確 \
         正解 当たり ホームラン 정답 홈런",
    ),
    (
        None,
        "and or nor with peg pegs & 个 個 只 隻 头 頭 颗 顆 色 和 与 與 了 と つ です \
         개 마리 색 와 과 입니다",
    ),
];

/// The letters that rows of pegs such as `BWW` are written in. Other runs of letters are words.
const PEG_LETTERS: [&str; 6] = ["ab", "bc", "bw", "rw", "sb", "hb"];

/// No word outside ASCII has more characters than this.
const LONGEST_WORD: usize = 5;

static LEXICON: LazyLock<HashMap<&str, Option<Token>>> = LazyLock::new(|| {
    let numbers = numeral::words().map(|(word, value)| (word, Some(Token::Number(value))));
    WORDS
        .iter()
        .flat_map(|&(token, words)| words.split(' ').map(move |word| (word, token)))
        .chain(numbers)
        .collect()
});

/// The tokens of folded text, or `None` if some of it has no meaning in a score.
pub(super) fn tokenize(folded: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = folded;
    while let Some(first) = rest.chars().next() {
        if first.is_ascii_digit() {
            let digits = take_while(&mut rest, char::is_ascii_digit);
            if matches!(rest.as_bytes(), [b'.', b'0'..=b'9', ..]) {
                return None; // A fraction, not two counts.
            }
            tokens.push(Token::Number(digits.parse().ok()?));
        } else if first.is_ascii_alphabetic() {
            let word = take_while(&mut rest, char::is_ascii_alphabetic);
            if word == "a" && is_article(&tokens, rest) {
                tokens.push(Token::Number(1));
            } else {
                push_word(&mut tokens, word)?;
            }
        } else if let Some((token, after)) = longest_word(rest) {
            tokens.extend(token);
            rest = after;
        } else {
            rest = rest.strip_prefix(is_punctuation)?;
        }
    }
    Some(tokens)
}

fn take_while<'a>(rest: &mut &'a str, wanted: fn(&char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|c| !wanted(&c)).unwrap_or(rest.len()));
    *rest = after;
    taken
}

/// Tells the `a` of `a bull` from those of `1 A`, `A 1` and `A B B`.
fn is_article(before: &[Token], mut after: &str) -> bool {
    after = after.trim_start();
    let next = take_while(&mut after, char::is_ascii_alphabetic);
    !matches!(before.last(), Some(Token::Number(_)))
        && next.len() > 1
        && matches!(LEXICON.get(next), Some(Some(Token::Label(_))))
}

fn push_word(tokens: &mut Vec<Token>, word: &str) -> Option<()> {
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 1);
    if let Some(&token) = LEXICON.get(word) {
        tokens.extend(token);
    } else if let Some(&Some(Token::Label(label))) = singular.and_then(|stem| LEXICON.get(stem)) {
        tokens.push(Token::Unit(label));
    } else {
        let spells_word = |letters: &&str| word.chars().all(|c| letters.contains(c));
        PEG_LETTERS.into_iter().find(spells_word)?;
        tokens.extend((0..word.len()).filter_map(|i| LEXICON[&word[i..=i]]));
    }
    Some(())
}

/// Chinese, Japanese and Korean scores have no spaces to end their words.
fn longest_word(text: &str) -> Option<(Option<Token>, &str)> {
    text.char_indices()
        .take(LONGEST_WORD)
        .map(|(start, c)| text.split_at(start + c.len_utf8()))
        .filter_map(|(word, after)| Some((*LEXICON.get(word)?, after)))
        .last()
}

#[cfg(test)]
mod tests {
    use super::super::text::fold;
    use super::*;

    #[test]
    fn every_word_can_be_reached_and_has_one_meaning() {
        for &(token, words) in WORDS {
            for word in words.split(' ') {
                assert_eq!(tokenize(&fold(word)), Some(Vec::from_iter(token)), "{word}");
            }
        }
        for (word, value) in numeral::words() {
            assert_eq!(tokenize(word), Some(vec![Token::Number(value)]), "{word}");
        }
    }

    #[test]
    fn a_word_made_of_labels_is_not_a_row_of_pegs() {
        assert_eq!(tokenize("bww").map(|pegs| pegs.len()), Some(3));
        assert_eq!(tokenize("cash"), None);
    }
}
