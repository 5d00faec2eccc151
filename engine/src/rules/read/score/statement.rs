//! A count with its label or its claims: `2 bulls`, `cows: 1`, `one is right but misplaced`.

use super::token::Token;
use crate::rules::read::words::{Claim, Label, Meaning};
use crate::rules::score_error::Fault;

/// How many symbols something is said of, and what is said.
#[derive(Clone, Copy, Debug)]
pub(super) struct Statement<'a> {
    pub amount: Amount,
    /// The word that gives the amount.
    pub token: Token<'a>,
    /// Whether the symbols are said to be in the secret.
    pub present: bool,
    /// Whatever else is said of them.
    pub predicate: Option<Predicate>,
    pub link: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Amount {
    Count(u8),
    All,
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Predicate {
    Label(Label),
    Claim(Claim),
}

/// Whether, and how plainly, a statement speaks of some of the symbols of the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    None,
    /// `only one`
    Implied,
    /// `but one`
    Contrast,
    /// `one of them`
    Stated,
    /// `another`, which plainly speaks of none of them.
    Apart,
}

impl<'a> Statement<'a> {
    pub(super) fn new(amount: Amount, token: Token<'a>, link: Link) -> Self {
        Self {
            amount,
            token,
            present: false,
            predicate: None,
            link,
        }
    }

    pub(super) fn is_bare(&self) -> bool {
        !self.present && self.predicate.is_none()
    }

    /// Adds a label or a claim. Only `right` can stand beside another, and only if they agree.
    pub(super) fn say(&mut self, token: Token) -> Result<(), Fault> {
        match (token.meaning, self.predicate) {
            (Meaning::Claim(Claim::Present), _) => self.present = true,
            (Meaning::Claim(claim), None) => self.predicate = Some(Predicate::Claim(claim)),
            (Meaning::Peg(label) | Meaning::Unit(label), None) => {
                self.predicate = Some(Predicate::Label(label))
            }
            _ => return Err(token.unexplained()),
        }
        match self.predicate {
            Some(Predicate::Label(Label::Exact | Label::Inexact)) => Ok(()),
            Some(Predicate::Label(_) | Predicate::Claim(Claim::Absent | Claim::NotPresent))
                if self.present =>
            {
                Err(token.unexplained())
            }
            _ => Ok(()),
        }
    }
}
