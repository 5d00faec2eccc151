//! Why rules are refused.

use std::borrow::Cow;

use super::alphabet::{AlphabetError, MAX_NAME_BYTES, MAX_NAME_CHARACTERS};
use super::{MAX_GUESS_COUNT, MAX_LENGTH, MAX_SYMBOLS, Preset};
use crate::refusal::{Reasons, Refusal, refusals};

/// Rules that cannot be read or played. The message says what is wrong and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct RulesError {
    field: Option<Cow<'static, str>>,
    pub(super) fault: Fault,
}

impl RulesError {
    /// The field of the rules that is at fault, if it is a single one.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// Whether the JSON had the wrong form, as opposed to describing a game that cannot be played.
    pub fn is_malformed(&self) -> bool {
        matches!(
            self.fault,
            Fault::Json(_) | Fault::UnknownField(..) | Fault::WrongType(..)
        )
    }

    /// The cause, its values, and the message in each language.
    pub fn refusal(&self) -> Refusal {
        self.fault.refusal()
    }

    /// For the service, which lists them in its spec. It is no part of the API.
    #[doc(hidden)]
    pub fn reasons() -> Reasons {
        Fault::reasons()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Json(String),
    UnknownField(String, &'static [&'static str]),
    WrongType(&'static str, Expected),
    UnknownPreset(String),
    OutOfRange { what: &'static str, max: usize },
    Symbols(AlphabetError),
    NoSecret { length: u8, symbols: u8 },
    TooManyGuesses(u64),
    UnknownChoice(&'static str, Vec<&'static str>),
    UnknownWords(String),
    UnknownDigest(String),
    TwoLists,
    NoWords,
    NotText,
    TooManyWords(usize),
    LongWord(String),
    NotALetter(String, String),
    TooManyLetters(String, String),
    UnevenWords(String, usize),
    DecidedByList(&'static str),
    HintsNeedMarks,
}

/// What a value of the wrong type should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Rules,
    Preset,
    Number,
    Flag,
    Symbols,
    Text,
    WordList,
    Words,
}

impl Fault {
    /// Blames one field.
    pub(super) fn at(self, field: impl Into<Cow<'static, str>>) -> RulesError {
        RulesError {
            field: Some(field.into()),
            fault: self,
        }
    }

    /// Blames the rules as a whole.
    pub(super) fn overall(self) -> RulesError {
        RulesError {
            field: None,
            fault: self,
        }
    }
}

pub(super) const FIELDS: &[&str] = &[
    "preset",
    "length",
    "symbols",
    "repeats",
    "leading_zero",
    "free_guesses",
    "max_guesses",
    "feedback",
    "words",
    "words_digest",
    "word_list",
    "hard_mode",
];

fn preset_names() -> Vec<&'static str> {
    Preset::ALL.iter().map(|preset| preset.name()).collect()
}

refusals! { Fault:
    Self::Json(cause) => rules_not_json(cause) {
        en: "the rules are not valid JSON: {cause}";
        zh: "规则不是有效的 JSON（{cause}）";
    }
    Self::UnknownField(field, fields) => unknown_field(field, fields) {
        en: "rules have no field \"{field}\": the fields here are {}", fields.join(", ");
        zh: "规则中没有“{field}”这个字段：可用的字段有 {}", fields.join("、");
    }
    Self::WrongType(field, Expected::Rules) => wrong_type(field, types = ["string", "object"]) {
        en: "{field} must be a preset's name or an object";
        zh: "`{field}` 必须是预设规则的名称或一个对象";
    }
    Self::WrongType(field, Expected::Preset) => wrong_type(field, types = ["string"]) {
        en: "{field} must be a preset's name";
        zh: "`{field}` 必须是预设规则的名称";
    }
    Self::WrongType(field, Expected::Number) => wrong_type(field, types = ["integer"]) {
        en: "{field} must be a number";
        zh: "`{field}` 必须是整数";
    }
    Self::WrongType(field, Expected::Flag) => wrong_type(field, types = ["boolean"]) {
        en: "{field} must be true or false";
        zh: "`{field}` 必须是 true 或 false";
    }
    Self::WrongType(field, Expected::Symbols) => wrong_type(field, types = ["string", "array"]) {
        en: "{field} must be a string such as \"0123\", or an array of names such as \
             [\"red\", \"green\"]";
        zh: "`{field}` 必须是字符串（如 \"0123\"）或名称数组（如 [\"红\", \"绿\"]）";
    }
    Self::WrongType(field, Expected::Text) => wrong_type(field, types = ["string"]) {
        en: "{field} must be a string";
        zh: "`{field}` 必须是字符串";
    }
    Self::WrongType(field, Expected::WordList) => wrong_type(field, types = ["object"]) {
        en: "{field} must be an object such as {{\"secrets\": [\"cat\", \"dog\"]}}";
        zh: "`{field}` 必须是对象，如 {{\"secrets\": [\"cat\", \"dog\"]}}";
    }
    Self::WrongType(field, Expected::Words) => wrong_type(field, types = ["array"]) {
        en: "{field} must be an array of words, such as [\"cat\", \"dog\"]";
        zh: "`{field}` 必须是单词数组，如 [\"cat\", \"dog\"]";
    }
    Self::UnknownChoice(field, choices) => unknown_choice(field, choices) {
        en: "`{field}` must be one of {}", choices.join(", ");
        zh: "`{field}` 只能是 {} 之一", choices.join("、");
    }
    Self::UnknownPreset(preset) => unknown_preset(preset, presets = preset_names()) {
        en: "there is no preset \"{preset}\": the presets are {}", presets.join(", ");
        zh: "没有名为“{preset}”的预设规则：可选的有 {}", presets.join("、");
    }
    Self::OutOfRange { what: field, max: most } => out_of_range(field, least = 1, most) {
        en: "{field} must be a whole number from {least} to {most}";
        zh: "`{field}` 必须是 {least} 到 {most} 之间的整数";
    }
    Self::NoSecret { length, symbols: count } => no_legal_secret(length, count) {
        en: "there is no legal secret, as {count} symbols cannot fill {length} positions: \
             allow repeats, add symbols or shorten the code";
        zh: "{count} 个符号填不满 {length} 位，没有可用的谜底：请允许重复、增加符号或减少位数";
    }
    Self::TooManyGuesses(count) => rules_too_large(count, most = MAX_GUESS_COUNT) {
        en: "these rules have {count} legal guesses, and the most is {most}: \
             use fewer symbols or shorten the code";
        zh: "这样的规则有 {count} 种猜法，超过了上限 {most}：请减少符号或位数";
    }
    Self::UnknownWords(words) => unknown_words(words) {
        en: "there is no word list \"{words}\": name one that exists, or give its words in word_list";
        zh: "没有名为“{words}”的词表：请使用已有的词表，或在 `word_list` 中列出单词";
    }
    Self::UnknownDigest(digest) => unknown_words_digest(digest) {
        en: "these rules have no word list whose digest is \"{digest}\": leave out words_digest to \
             use the list as it is now";
        zh: "这些规则没有摘要为“{digest}”的词表：去掉 `words_digest` 即可使用当前的词表";
    }
    Self::TwoLists => two_word_lists() {
        en: "words names a list, and word_list spells one out: leave out one of them";
        zh: "`words` 和 `word_list` 都指定了词表：请去掉其中一个";
    }
    Self::NotText => list_not_text() {
        en: "this is not UTF-8 text: save the file in that encoding";
        zh: "这不是 UTF-8 文本：请用这种编码保存文件";
    }
    Self::TooManyWords(most) => too_many_words(most) {
        en: "the list has too many words: the most is {most}";
        zh: "词表中的单词太多了：最多 {most} 个";
    }
    Self::LongWord(word) => word_too_long(word, most = MAX_LENGTH) {
        en: "\"{word}\" is too long: a word has at most {most} letters";
        zh: "“{word}”太长了：一个单词最多 {most} 个字母";
    }
    Self::NotALetter(word, symbol) => not_a_letter(word, symbol) {
        en: "\"{word}\" is not one word, as \"{symbol}\" cannot be a letter";
        zh: "“{word}”不是一个单词：“{symbol}”不能作为字母";
    }
    Self::TooManyLetters(word, symbol) => too_many_letters(word, symbol, most = MAX_SYMBOLS) {
        en: "the \"{symbol}\" of \"{word}\" is one too many: a list has at most {most} different letters";
        zh: "“{word}”中的“{symbol}”超出了上限：一个词表最多有 {most} 种字母";
    }
    Self::NoWords => no_words() {
        en: "a word list needs at least one secret";
        zh: "词表中至少要有一个谜底";
    }
    Self::UnevenWords(word, needed) => uneven_words(word, needed) {
        en: "\"{word}\" does not have {needed} letters, as the list's first secret does";
        zh: "“{word}”不是 {needed} 个字母，与词表中的第一个谜底不一致";
    }
    Self::DecidedByList(field) => decided_by_list(field) {
        en: "a word list decides {field}: leave it out";
        zh: "`{field}` 由词表决定：请去掉这个字段";
    }
    Self::HintsNeedMarks => hints_need_marks() {
        en: "the hard mode \"hints\" needs the feedback \"marks\": set that, or use \"strict\"";
        zh: "困难模式 \"hints\" 只能用于 \"marks\" 反馈：请改用这种反馈，或改用 \"strict\"";
    }

    Self::Symbols(AlphabetError::Count) => wrong_symbol_count(least = 2, most = MAX_SYMBOLS) {
        en: "there must be {least} to {most} symbols";
        zh: "符号必须有 {least} 到 {most} 个";
    }
    Self::Symbols(AlphabetError::TooLong(symbol))
    => symbol_too_long(symbol, most = MAX_NAME_CHARACTERS, most_bytes = MAX_NAME_BYTES) {
        en: "the symbol \"{symbol}\" is too long: the most is {most} characters and {most_bytes} bytes";
        zh: "符号“{symbol}”太长了：最多 {most} 个字符、{most_bytes} 字节";
    }
    Self::Symbols(AlphabetError::Separator(symbol)) => separator_in_symbol(symbol) {
        en: "the symbol \"{symbol}\" holds a space or separator: write symbols as \"RGB\", \
             or as [\"red\", \"light_blue\"]";
        zh: "符号“{symbol}”含有空格或分隔符：请写成 \"红绿蓝\" 或 [\"红色\", \"浅蓝\"] 的形式";
    }
    Self::Symbols(AlphabetError::Invisible(symbol)) => invisible_symbol(symbol) {
        en: "the symbol \"{symbol}\" is empty or has invisible characters: use ones that show";
        zh: "符号“{symbol}”是空的或含有不可见字符：请改用看得见的字符";
    }
    Self::Symbols(AlphabetError::Duplicate(first, second)) => duplicate_symbols(first, second) {
        en: "the symbols \"{first}\" and \"{second}\" are the same: they must differ in more than \
             case, width or style";
        zh: "“{first}”和“{second}”是同一个符号：只有大小写、全半角或样式不同是不够的";
    }
    Self::Symbols(AlphabetError::Merging(first, second)) => merging_symbols(first, second) {
        en: "the symbols \"{first}\" and \"{second}\" merge into one character when written side by \
             side: use complete characters";
        zh: "符号“{first}”和“{second}”写在一起会合成一个字符：请使用完整的字符";
    }
}
