//! Why a code is refused.

use crate::refusal::{Reasons, Refusal, refusals};

/// A value that is not a legal code. The message says what is wrong and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.refusal().english)]
pub struct CodeError {
    pub(super) fault: Fault,
    /// The first legal code, which says nothing of any game's secret. Hard mode has none.
    pub(super) example: Option<String>,
}

impl CodeError {
    /// The cause, its values, and the message in each language.
    pub fn refusal(&self) -> Refusal {
        let mut refusal = self.fault.refusal();
        if let Some(example) = self.example.as_deref() {
            refusal.params.insert("example".into(), example.into());
            refusal.english += &format!("; a legal code looks like \"{example}\"");
            refusal.chinese += &format!("。正确的写法如“{example}”");
        }
        refusal
    }

    /// For the service, which lists them in its spec. It is no part of the API.
    #[doc(hidden)]
    pub fn reasons() -> Reasons {
        let mut reasons = Fault::reasons();
        for (reason, params) in &mut reasons {
            params.extend((*reason != "breaks_hard_mode").then_some("example"));
        }
        reasons
    }
}

/// What a code is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Secret,
    Guess,
}

impl Role {
    /// The rules that would each allow what `rule` forbids.
    fn freed_by(self, rule: &'static str) -> Vec<&'static str> {
        match self {
            Self::Secret => vec![rule],
            Self::Guess => vec![rule, "free_guesses"],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    WrongType,
    Empty,
    TooLong,
    UnknownSymbol { typed: String, symbols: String },
    WrongLength { found: usize, needed: usize },
    ShortNumber { found: usize, needed: usize },
    SeveralReadings(String),
    Bullet(String),
    Repeated(String, Role),
    LeadingZero(Role),
    UnknownWord(String),
    RepeatsInWord(String),
    OnlyAGuess(String),
    GreenMoved(usize, String, usize),
    HintUnused(usize, String, usize),
    RuledOut(usize),
}

refusals! { Fault:
    Self::WrongType => not_a_code() {
        en: "this is not a code: send a string, or an array of symbols";
        zh: "这不是一组符号：请发送字符串或符号数组";
    }
    Self::Empty => empty_code() {
        en: "the code is empty";
        zh: "没有输入任何符号";
    }
    Self::TooLong => code_too_long() {
        en: "the text is too long to be a code";
        zh: "输入的内容太长了";
    }
    Self::UnknownSymbol { typed: symbol, symbols } => unknown_symbol(symbol, symbols) {
        en: "\"{symbol}\" is not one of the symbols ({symbols})";
        zh: "“{symbol}”不是可用的符号（{symbols}）";
    }
    Self::WrongLength { found, needed } => wrong_length(found, needed, rules = ["length"]) {
        en: "{} (the rule `length`)", miscount(*found, *needed);
        zh: "需要 {needed} 位，但输入了 {found} 位（位数由规则 `length` 决定）";
    }
    Self::ShortNumber { found, needed } => number_too_short(found, needed) {
        en: "{}; a JSON number loses its leading zero, so send a string", miscount(*found, *needed);
        zh: "需要 {needed} 位，但输入了 {found} 位；JSON 数字会丢掉开头的 0，请改用字符串";
    }
    Self::SeveralReadings(text) => ambiguous_code(text) {
        en: "\"{text}\" can be split into symbols in more than one way: put spaces between them";
        zh: "“{text}”有不止一种读法：请用空格隔开各个符号";
    }
    Self::Bullet(number) => bullet_number(number) {
        en: "\"{number}\" may be the number of a list item or a footnote: leave it out, or write it \
             like the other symbols";
        zh: "“{number}”可能是序号或脚注：请去掉它，或改成与其他符号一样的写法";
    }
    Self::Repeated(symbol, role) => repeated_symbol(symbol, rules = role.freed_by("repeats")) {
        en: "{symbol} is repeated, and these rules allow each symbol only once \
             (rules with `{}` set to true allow it)", rules.join("` or `");
        zh: "{symbol} 重复了，每个符号只能用一次（规则中 `{}` 为 true 时才可以重复）", rules.join("` 或 `");
    }
    Self::LeadingZero(role) => leading_zero(rules = role.freed_by("leading_zero")) {
        en: "the code may not start with 0 (rules with `{}` set to true allow it)",
            rules.join("` or `");
        zh: "不能以 0 开头（规则中 `{}` 为 true 时才可以）", rules.join("` 或 `");
    }
    Self::UnknownWord(word) => unknown_word(word) {
        en: "\"{word}\" is not in the word list";
        zh: "词表中没有“{word}”";
    }
    Self::RepeatsInWord(word) => unknown_word(word) {
        en: "\"{word}\" is not in the word list, where no word has a letter twice";
        zh: "词表中没有“{word}”：其中的单词都没有重复的字母";
    }
    Self::OnlyAGuess(word) => unknown_word(word) {
        en: "\"{word}\" can be guessed, but is not one of the word list's secrets";
        zh: "“{word}”可以用来猜，但不是词表中的谜底";
    }
    Self::GreenMoved(turn, symbol, position) => breaks_hard_mode(turn, symbol, position, times = ()) {
        en: "hard mode needs \"{symbol}\" in position {position}, where turn {turn} showed it green";
        zh: "困难模式下，第 {position} 位必须是“{symbol}”：第 {turn} 轮中它是绿色";
    }
    Self::HintUnused(turn, symbol, times) => breaks_hard_mode(turn, symbol, position = (), times) {
        en: "hard mode needs at least {times} \"{symbol}\" in the guess, as turn {turn} showed";
        zh: "困难模式下，猜测中至少要有 {times} 个“{symbol}”：这是第 {turn} 轮给出的提示";
    }
    Self::RuledOut(turn) => breaks_hard_mode(turn, symbol = (), position = (), times = ()) {
        en: "hard mode needs a guess that fits every score, and as the secret this one would have \
             given turn {turn} another score";
        zh: "困难模式下，猜测必须符合之前的每个结果：如果它是谜底，第 {turn} 轮的结果就会不同";
    }
}

fn miscount(found: usize, needed: usize) -> String {
    let symbols = if found == 1 { "symbol" } else { "symbols" };
    let are = if needed == 1 { "is" } else { "are" };
    format!("the code has {found} {symbols} where {needed} {are} needed")
}
