//! Why a score is refused.

use super::read::words::Label;
use super::shape::Impossible;
use super::{Feedback, Score};
use crate::refusal::{Reasons, Refusal, refusals};

/// A value that is not one possible score. The message says what is wrong and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.refusal().english)]
pub struct ScoreError(pub(super) Fault, pub(super) Feedback);

impl ScoreError {
    /// Whether the value could mean more than one score, so that it is worth asking which.
    pub fn is_ambiguous(&self) -> bool {
        matches!(self.0, Fault::Ambiguous(_))
    }

    /// The cause, its values, and the message in each language.
    pub fn refusal(&self) -> Refusal {
        let mut refusal = self.0.refusal();
        // The messages are written for counts, and each other feedback has its own advice.
        let (english, chinese) = match self.1 {
            Feedback::Counts => return refusal,
            Feedback::Marks => (
                r#"write G for green, Y for yellow or B for a miss in each position, as in "GYYBB""#,
                "请逐位写出提示，绿色为 G，黄色为 Y，没猜中为 B，如“GYYBB”",
            ),
            Feedback::Bulls => (
                r#"write two bulls as 2 or "2A""#,
                "请写出位置正确的个数，如“2”或“2A”",
            ),
        };
        refusal.english = refusal.english.replace(ADVICE, english);
        refusal.chinese = refusal.chinese.replace(ADVICE_ZH, chinese);
        refusal
    }

    /// For the service, which lists them in its spec. It is no part of the API.
    #[doc(hidden)]
    pub fn reasons() -> Reasons {
        Fault::reasons()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    WrongType,
    Empty,
    TooLong(usize),
    Unreadable(String),
    StrayNumber(String),
    MarksByPosition(String),
    OnlyCounts,
    MarkCount(usize, u8),
    Cows,
    Inconsistent(String),
    UnknownField(String),
    NotACount,
    GivenTwice(Label),
    TooManyOuts(u8),
    Disagreement(Score),
    MatchesBeside(&'static str),
    FewerMatches { matches: u8, bulls: u8 },
    Impossible(Score, Impossible),
    Ambiguous(Ambiguity),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ambiguity {
    B(u8),
    Unlabelled(u8),
    Integer,
    Dashes,
    Outs,
    Misses(u8),
    UnknownPeg(String),
    MixedPegs(String, String),
    Squares(String, Score),
    Matches(u8),
    Colours,
    Themes(String),
    Incomplete(String),
    TwoReadings(Score, Score),
}

impl From<Ambiguity> for Fault {
    fn from(ambiguity: Ambiguity) -> Self {
        Self::Ambiguous(ambiguity)
    }
}

const ADVICE: &str = r#"write one bull and two cows as "1A2B" or {"bulls": 1, "cows": 2}"#;
const ADVICE_ZH: &str = "请写成几 A 几 B，如“1A2B”";

refusals! { Fault:
    Self::WrongType => not_a_score() {
        en: "this is not a score: {ADVICE}";
        zh: "这不是一个结果：{ADVICE_ZH}";
    }
    Self::Empty => empty_score() {
        en: "the score is empty: {ADVICE}";
        zh: "没有输入结果：{ADVICE_ZH}";
    }
    Self::Unreadable(text) => unreadable_score(text) {
        en: "\"{text}\" is not understood in this score: {ADVICE}";
        zh: "看不懂结果中的“{text}”：{ADVICE_ZH}";
    }
    Self::StrayNumber(text) => stray_number(text) {
        en: "it is not clear what \"{text}\" counts: leave out the guess and the turn, and {ADVICE}";
        zh: "不清楚“{text}”是什么的个数：不要带上猜测和轮次，{ADVICE_ZH}";
    }
    Self::MarksByPosition(peg) => marks_by_position(peg) {
        en: "a row with \"{peg}\" marks each position, which is another game (rules with \
             `feedback` set to \"marks\"): send the counts, as in \"2 green, 1 yellow\"";
        zh: "带“{peg}”的一排是逐位给出的提示，属于另一种游戏（规则中 `feedback` 为 \"marks\"）：请写出个数，如“2 绿 1 黄”";
    }
    Self::OnlyCounts => marks_needed() {
        en: "these rules give a mark to each position, so counts are not enough: {ADVICE}";
        zh: "这些规则逐位给出提示，只有个数是不够的：{ADVICE_ZH}";
    }
    Self::MarkCount(found, needed) => wrong_mark_count(found, needed) {
        en: "the score must have as many marks as positions, {needed}, but has {found}: {ADVICE}";
        zh: "需要 {needed} 个提示，但输入了 {found} 个：{ADVICE_ZH}";
    }
    Self::Cows => cows_not_told() {
        en: "these rules tell only the bulls, so a score has no cows (B): {ADVICE}";
        zh: "这些规则只给出位置正确的个数，结果中不能有 B：{ADVICE_ZH}";
    }
    Self::Inconsistent(text) => counts_disagree(text) {
        en: "the counts in \"{text}\" do not add up: {ADVICE}";
        zh: "“{text}”中的个数对不上：{ADVICE_ZH}";
    }
    Self::TooLong(most_bytes) => score_too_long(most_bytes) {
        en: "the score is too long, as the most is {most_bytes} bytes: {ADVICE}";
        zh: "结果太长了，最多 {most_bytes} 字节：{ADVICE_ZH}";
    }
    Self::UnknownField(field) => unknown_field(field, fields = ["bulls", "cows", "matches", "text"]) {
        en: "a score has no field \"{field}\": its fields are {}", fields.join(", ");
        zh: "结果中没有“{field}”这个字段：可用的字段有 {}", fields.join("、");
    }
    Self::NotACount => not_a_count() {
        en: "bulls and cows are whole numbers, neither negative nor more than the length: {ADVICE}";
        zh: "A 和 B 的个数必须是整数，不能为负，也不能超过位数：{ADVICE_ZH}";
    }
    Self::GivenTwice(label) => count_given_twice(label = name(*label)) {
        en: "the score has {label} given twice: {ADVICE}";
        zh: "结果中有一项写了两次：{ADVICE_ZH}";
    }
    Self::TooManyOuts(length) => too_many_outs(length) {
        en: "strikes, balls and outs add up to more than the length, which is {length}";
        zh: "好球、坏球和出局数加起来超过了位数 {length}";
    }
    Self::Disagreement(score) => text_disagrees(score = score.to_string()) {
        en: "the text disagrees with the numbers, as it means {score}: send only one or the other";
        zh: "文字的意思是 {score}，与数字不符：请只发送其中一种";
    }
    Self::MatchesBeside(field) => mixed_score_fields(field) {
        en: "`matches` goes only with `bulls`: leave out either `matches` or `{field}`";
        zh: "`matches` 只能与 `bulls` 一起使用：请去掉 `matches` 或 `{field}`";
    }
    Self::FewerMatches { matches, bulls } => more_bulls_than_matches(matches, bulls) {
        en: "`matches` counts the bulls too, so it cannot be {matches} where `bulls` is {bulls}: \
             send symbols that are only misplaced as `cows`";
        zh: "`matches` 包含位置正确的个数，`bulls` 为 {bulls} 时它不能是 {matches}：位置不对的个数请用 `cows`";
    }

    Self::Impossible(score, Impossible::TooMany(length))
    => too_many_matches(score = score.to_string(), length) {
        en: "{score} cannot happen: bulls and cows add up to more than the length, which is {length}";
        zh: "不可能出现 {score}：A 和 B 加起来超过了位数 {length}";
    }
    Self::Impossible(score, Impossible::LoneCow) => lone_cow(score = score.to_string()) {
        en: "{score} cannot happen: when all but one are bulls, the last has no other place to be, \
             so it is not a cow";
        zh: "不可能出现 {score}：其余位置都对时，最后一个符号没有别的位置可去，不会是 B";
    }
    Self::Impossible(score, Impossible::TooFew(least))
    => too_few_matches(score = score.to_string(), least) {
        en: "{score} cannot happen: any two codes have at least {least} of their symbols in common";
        zh: "不可能出现 {score}：猜测和谜底至少有 {least} 个符号相同";
    }
    Self::Impossible(score, Impossible::EverySymbolIsPresent)
    => every_symbol_present(score = score.to_string()) {
        en: "{score} cannot happen: the secret holds every symbol, so a guess gets at least one bull \
             or two cows";
        zh: "不可能出现 {score}：谜底包含全部符号，所以至少有 1A 或 2B";
    }
    Self::Impossible(score, Impossible::OddCows) => odd_cows(score = score.to_string()) {
        en: "{score} cannot happen: with two symbols, cows come in pairs";
        zh: "不可能出现 {score}：只有两种符号时，B 总是成对出现";
    }
    Self::Impossible(score, Impossible::FixedStart) => fixed_start(score = score.to_string()) {
        en: "{score} cannot happen: every code starts with the same symbol, so there is at least \
             one bull";
        zh: "不可能出现 {score}：首位只能是同一个符号，所以至少有 1A";
    }

    Self::Ambiguous(Ambiguity::B(count)) => ambiguous_b(count) {
        en: "B alone means bulls or black pegs in English, but cows in Chinese, Korean and Japanese: \
             write {count}A0B for bulls or 0A{count}B for cows";
        zh: "单独的 B 在英文里指位置对，在中日韩文里指位置不对：位置对请写 {count}A0B，位置不对请写 0A{count}B";
    }
    Self::Ambiguous(Ambiguity::Unlabelled(count)) => unlabelled_count(count) {
        en: "{count} of which? Write {count}A0B for bulls or 0A{count}B for cows";
        zh: "是 {count}A 还是 {count}B？位置对请写 {count}A0B，位置不对请写 0A{count}B";
    }
    Self::Ambiguous(Ambiguity::Integer) => ambiguous_integer() {
        en: "at length 10 one number cannot hold a score, as 10 could be 1A0B or 10A0B: {ADVICE}";
        zh: "位数为 10 时不能只用一个数表示结果，因为 10 可以是 1A0B，也可以是 10A0B：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::Dashes) => ambiguous_dashes() {
        en: "dashes alone could be cows or empty holes: {ADVICE}";
        zh: "只写横线，既可以指 B，也可以指没猜中：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::Outs) => ambiguous_outs() {
        en: "outs could count absent symbols or missed turns: give strikes and balls, as in 1S0B";
        zh: "出局数既可以指没猜中的符号数，也可以指全错的次数：请写出好球和坏球，如 1S0B";
    }
    Self::Ambiguous(Ambiguity::Misses(count)) => ambiguous_misses(count) {
        en: "a count of misses, here {count}, could be of absent symbols or of cows: {ADVICE}";
        zh: "没猜中的个数（{count}）既可以指不存在的符号，也可以指 B：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::UnknownPeg(peg)) => unknown_peg(peg) {
        en: "\"{peg}\" is a peg in some games, and they differ on what it means: {ADVICE}";
        zh: "“{peg}”在一些游戏里是提示符号，含义各不相同：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::MixedPegs(first, second)) => mixed_pegs(first, second) {
        en: "\"{first}\" and \"{second}\" are not a pair of pegs, so one may be an empty hole: {ADVICE}";
        zh: "“{first}”和“{second}”不是一对提示符号，其中一种可能表示没猜中：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::Squares(peg, score)) => row_of_squares(peg, score = score.to_string()) {
        en: "a whole row of \"{peg}\" is all misses in most games, and {score} in some: \
             write 0A0B or {score}";
        zh: "一整排“{peg}”在多数游戏里表示全没猜中，在有些游戏里表示 {score}：请写 0A0B 或 {score}";
    }
    Self::Ambiguous(Ambiguity::Matches(matches)) => matches_without_bulls(matches) {
        en: "`matches` is {matches}, but how many of those are in place? Send `bulls` too, even if it is 0";
        zh: "`matches` 为 {matches}，但没有说其中几个位置正确：请同时发送 `bulls`，即使是 0";
    }
    Self::Ambiguous(Ambiguity::Colours) => mixed_colours() {
        en: "beside green or yellow, another colour or label could count absent symbols: {ADVICE}";
        zh: "与绿、黄写在一起时，其他颜色或名称可能指没猜中的符号：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::Themes(mark)) => mixed_marks(mark) {
        en: "\"{mark}\" is of another theme than the marks before it, so it may mean something else: \
             {ADVICE}";
        zh: "“{mark}”与前面的提示不是同一套写法，含义不明确：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::Incomplete(text)) => incomplete_clue(text) {
        en: "\"{text}\" does not say both how many are right and how many of those are in place: \
             {ADVICE}";
        zh: "“{text}”没有说清有几个正确、其中几个位置也正确：{ADVICE_ZH}";
    }
    Self::Ambiguous(Ambiguity::TwoReadings(one, other))
    => two_readings(first = one.to_string(), second = other.to_string()) {
        en: "this is {first} if the count of right symbols is a total, and {second} if it is not: \
             write one of the two";
        zh: "“正确”的个数若是总数，结果是 {first}，否则是 {second}：请写出其中一个";
    }
}

fn name(label: Label) -> &'static str {
    match label {
        Label::Bulls | Label::Exact | Label::Black | Label::Red | Label::Green => "bulls",
        Label::Cows | Label::Inexact | Label::White | Label::Yellow => "cows",
        Label::Misses => "misses",
        Label::B => "bulls or cows",
        Label::Outs => "outs",
    }
}
