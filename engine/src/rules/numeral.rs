//! Small numbers, as words and as JSON.

use serde_json::Value;

/// The words for 0 to 10 in English, Chinese, Japanese and Korean, folded and divided by spaces.
///
/// Japanese and Korean players also count in borrowed English, as in baseball.
const WORDS: [&str; 11] = [
    "zero nought 〇 零 ゼロ ぜろ れい 영 공 제로",
    "one 一 壹 壱 幺 いち ひとつ ワン 일 하나 한 원",
    "two 二 两 兩 贰 貳 弐 に ふたつ ツー 이 둘 두 투",
    "three 三 叁 參 参 さん みっつ スリー 삼 셋 세 쓰리 스리",
    "four 四 肆 よん よっつ フォー 사 넷 네 포",
    "five 五 伍 ご いつつ ファイブ 오 다섯 파이브",
    "six 六 陆 陸 ろく むっつ 육 여섯",
    "seven 七 柒 なな ななつ 칠 일곱",
    "eight 八 捌 はち やっつ 팔 여덟",
    "nine 九 玖 きゅう ここのつ 구 아홉",
    "ten 十 拾 じゅう 십 열 🔟",
];

/// Every number word, with its value.
pub(super) fn words() -> impl Iterator<Item = (&'static str, u8)> {
    WORDS
        .iter()
        .zip(0..)
        .flat_map(|(words, value)| words.split(' ').map(move |word| (word, value)))
}

/// The value of a folded number word.
pub(super) fn from_word(word: &str) -> Option<u8> {
    words().find_map(|(known, value)| (known == word).then_some(value))
}

/// The value of a JSON number that is whole, not negative, and fits `T`.
///
/// `4.0` counts, because many languages cannot help writing it.
pub fn whole_number<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    let whole = value.as_u64().or_else(|| {
        let float = value.as_f64()?;
        let exact = float.fract() == 0.0 && (0.0..=2f64.powi(53)).contains(&float);
        exact.then_some(float as u64)
    })?;
    T::try_from(whole).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::text::fold;
    use super::*;

    #[test]
    fn every_word_is_folded_and_has_one_value() {
        for (word, value) in words() {
            assert_eq!(from_word(&fold(word)), Some(value), "{word}");
        }
    }

    #[test]
    fn only_whole_numbers_that_fit_are_read() {
        assert_eq!(whole_number::<u8>(&json!(4.0)), Some(4));
        for value in [json!(4.5), json!(-1), json!(256), json!(1e300), json!("4")] {
            assert_eq!(whole_number::<u8>(&value), None, "{value}");
        }
    }
}
