//! Japanese. Its players also count in borrowed English, and its kanji are mostly in `chinese`.

use super::{Label::*, Language, Meaning::*};

#[rustfmt::skip]
pub(super) const TABLE: Language = Language {
    numerals: &[
        "ゼロ, ぜろ, れい", "壱, いち, ひとつ, ワン", "弐, に, ふたつ, ツー",
        "さん, みっつ, スリー", "よん, よっつ, フォー", "ご, いつつ, ファイブ", "ろく, むっつ",
        "なな, ななつ", "はち, やっつ", "きゅう, ここのつ", "じゅう",
    ],
    words: &[
        (Peg(Bulls), "ヒット, イート, ストライク, ブル, ひっと, いーと"),
        (Peg(Cows), "ブロー, ブロウ, バイト, ボール, カウ, ぶろー, ばいと"),
        (Peg(Black), "黒"),
        (Peg(Red), "赤"),
        (Peg(Outs), "アウト"),
        (No, "ノー"),
        (Nothing, "なし, 無し, ナシ"),
        (Blank, "はずれ, ハズレ, 外れ, ナッシング"),
        (Win, "正解, 当たり, ホームラン"),
        (And, "と"),
        (Filler, "つ, です, でした, 結果は"),
    ],
    rows: &[],
};
