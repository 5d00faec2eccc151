//! One link in a chain of reasoning, as data and in words.

use super::view::View;
use super::{Hats, Speaker};

/// A language in which a [`Step`] can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language of a tag such as `zh-CN`, whatever its region. An empty tag is English.
    pub fn of_tag(tag: &str) -> Option<Self> {
        match tag.trim().to_lowercase().split(['-', '_']).next() {
            Some("en" | "") => Some(Self::English),
            Some("zh") => Some(Self::Chinese),
            _ => None,
        }
    }
}

/// How one world ends: who comes to know their hat, when and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The turn on which this world ends.
    pub turn: u64,
    /// Who knows on that turn.
    pub speaker: Speaker,
    /// The world: the real one in the last step, and an imagined one before it.
    pub hats: Hats,
    /// The hats that the speaker sees, in the order of their wearers' names.
    /// The speaker wears their sum.
    pub sees: [u64; 2],
    /// What the speaker has to rule out. In the first step there is nothing:
    /// they see equal hats, and cannot wear 0.
    pub alternative: Option<Alternative>,
}

/// The other hat that a speaker could be wearing. It makes the world of the
/// step before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// The difference of the hats that the speaker sees.
    pub hat: u64,
    /// The turn on which that world would have ended.
    pub turn: u64,
    /// Who would have known on that turn.
    pub speaker: Speaker,
}

impl Step {
    /// The step for the world with this view, which ends on `turn`.
    pub(super) fn new(turn: u64, view: View) -> Self {
        let speaker = Speaker::of_turn(turn);
        let hats = Hats::from_view(speaker, view);
        let alternative = view.smaller().map(|(_, sooner)| Alternative {
            hat: view.previous.abs_diff(view.next),
            turn: turn - sooner,
            speaker: Speaker::of_turn(turn - sooner),
        });
        Self {
            turn,
            speaker,
            hats,
            sees: hats.seen_by(speaker),
            alternative,
        }
    }

    /// The reasoning as one sentence, which makes sense without its neighbours.
    pub fn sentence(&self, language: Language) -> String {
        match language {
            Language::English => self.in_english(),
            Language::Chinese => self.in_chinese(),
        }
    }

    fn in_english(&self) -> String {
        let Self { turn, speaker, .. } = self;
        let Hats { a, b, c } = self.hats;
        let [x, y] = self.sees;
        let sum = x + y;
        let reason = match self.alternative {
            None => "no hat can be 0".to_owned(),
            Some(other) => format!(
                "if it were {}, {} would have known on turn {} but did not",
                other.hat, other.speaker, other.turn
            ),
        };
        format!(
            "When A, B and C wear {a}, {b} and {c}, {speaker} sees {x} and {y} and must wear \
             {sum} or {difference}; {reason}, so on turn {turn} {speaker} knows it is {sum}.",
            difference = x.abs_diff(y)
        )
    }

    fn in_chinese(&self) -> String {
        let Self { turn, speaker, .. } = self;
        let Hats { a, b, c } = self.hats;
        let [x, y] = self.sees;
        let sum = x + y;
        let reason = match self.alternative {
            None => "帽子上的数不可能是 0".to_owned(),
            Some(other) => format!(
                "假如是 {}，{} 在第 {} 次提问时就该猜出来了，可当时并没有",
                other.hat, other.speaker, other.turn
            ),
        };
        format!(
            "当 A、B、C 的数分别是 {a}、{b}、{c} 时，{speaker} 看到 {x} 和 {y}，\
             可知自己不是 {sum} 就是 {difference}；{reason}，\
             所以 {speaker} 在第 {turn} 次提问时断定自己是 {sum}。",
            difference = x.abs_diff(y)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_step_rules_out_zero() {
        let step = Step::new(1, View::EQUAL);
        assert_eq!(
            step.sentence(Language::English),
            "When A, B and C wear 2, 1 and 1, A sees 1 and 1 and must wear 2 or 0; \
             no hat can be 0, so on turn 1 A knows it is 2."
        );
        assert_eq!(
            step.sentence(Language::Chinese),
            "当 A、B、C 的数分别是 2、1、1 时，A 看到 1 和 1，可知自己不是 2 就是 0；\
             帽子上的数不可能是 0，所以 A 在第 1 次提问时断定自己是 2。"
        );
    }

    #[test]
    fn a_later_step_rules_out_the_smaller_world() {
        let step = Step::new(5, View::new(2, 6));
        assert_eq!(
            step.sentence(Language::English),
            "When A, B and C wear 2, 8 and 6, B sees 2 and 6 and must wear 8 or 4; \
             if it were 4, C would have known on turn 3 but did not, \
             so on turn 5 B knows it is 8."
        );
        assert_eq!(
            step.sentence(Language::Chinese),
            "当 A、B、C 的数分别是 2、8、6 时，B 看到 2 和 6，可知自己不是 8 就是 4；\
             假如是 4，C 在第 3 次提问时就该猜出来了，可当时并没有，\
             所以 B 在第 5 次提问时断定自己是 8。"
        );
    }
}
