//! What a word of a score can mean, in any language.

/// The part that a word or a sign plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Meaning {
    Number(u8),
    /// A label that counts one where it has no number: `bull cow` is two pegs.
    Peg(Label),
    /// A label that needs a number: `bulls cows` says nothing.
    Unit(Label),
    /// Turns the peg before it into a unit: `bull(s)`, `black pegs`.
    Plural,
    /// Zero in `no bulls`, but on its own only a wrong guess.
    No,
    /// Zero in `none is right`, and on its own the score with no match.
    Nothing,
    /// The score with no match, and never a count.
    Blank,
    Win,

    // The words of a clue such as `two digits are right, but both are in the wrong place`.
    Symbol,
    Place,
    Right,
    Wrong,
    In,
    Not,
    Claim(Claim),
    All,
    Both,
    Also,
    /// The symbols that have not been spoken of yet.
    Other,
    /// One of those.
    Another,
    /// Some of the symbols that were just spoken of.
    OfThem,
    /// A verb for one symbol.
    Is,
    Are,
    And,
    But,
    Only,
    Or,

    // The words that tell what a number is.
    /// Shows that a count follows: `number of`.
    Quantity,
    /// Shows that a count is beside it: `2x black`.
    Times,
    /// Before a number with no noun, shows that it names a symbol: `the 2`.
    Definite,
    /// After a number, shows that it names a symbol: `2的位置`.
    Possessive,
    /// `Is`, where a count would have a measure word before it: `1是` names a symbol.
    Be,
    /// Makes a name of the number after it: `#3`, `第三`.
    Ordinal,
    /// Starts a numbered heading, and has no other use: `Turn 3:`.
    Turn,
    /// Starts a heading, with a number or without: `Hint 3:`, `Hint:`.
    Title,

    /// A phrase that does not mean what its words do: `all right`. It is always refused.
    Idiom,
    /// On its own, says that the guess is not the secret: `Not quite!`
    Remark,
    /// A word that cannot change a score, wherever it stands.
    Filler,
    Plus,
    Minus,
    /// Punctuation that no game uses as a peg.
    Pause,
    /// Punctuation that some games use as a peg.
    Mark,
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Label {
    Bulls,
    Cows,
    /// Bulls, as an adjective: `exact matches`.
    Exact,
    /// Cows, as an adjective: `right but misplaced`.
    Inexact,
    /// Bulls or black pegs to some, and cows, balls or blows to others: the other label decides.
    B,
    Black,
    Red,
    White,
    Green,
    Yellow,
    /// In number baseball, the symbols that are not in the secret at all.
    Outs,
    /// Symbols that are not in the secret to some, and cows to others.
    Misses,
}

impl Label {
    /// The plain label that this one stands for.
    pub(in crate::rules) fn counts(self) -> Self {
        match self {
            Self::Exact | Self::Black | Self::Red | Self::Green => Self::Bulls,
            Self::Inexact | Self::White | Self::Yellow => Self::Cows,
            plain => plain,
        }
    }

    pub(in crate::rules) fn is_colour(self) -> bool {
        matches!(
            self,
            Self::Black | Self::Red | Self::White | Self::Green | Self::Yellow
        )
    }
}

/// What a clue says of some symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) enum Claim {
    /// In the secret, somewhere.
    Present,
    Absent,
    /// `Absent`, said with `not`. `All are not right` may mean that only some are.
    NotPresent,
    Placed,
    Misplaced,
    /// Not in the right place, which is also true of a symbol that is not in the secret.
    NotPlaced,
}
