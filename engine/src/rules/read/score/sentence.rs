//! Statements that start with their counts, as those of a sentence do.

use std::mem;

use super::statement::{Amount, Link, Predicate, Statement};
use super::token::{Token, meanings};
use crate::rules::read::words::{Claim, Meaning, Meaning::*};
use crate::rules::score_error::Fault;

/// `1 bull, 2 cows`, `two are right, but both are in the wrong place`
pub(super) fn counts_first<'a>(
    tokens: &[Token<'a>],
    length: u8,
) -> Result<Vec<Statement<'a>>, Fault> {
    let words = meanings(tokens);
    let mut sentence = Sentence {
        statements: Vec::new(),
        link: Link::None,
        length,
    };
    for (at, &token) in tokens.iter().enumerate() {
        sentence.take(token, &words[..at], &words[at + 1..])?;
    }

    // The number in `2. Pico` may be that of the turn, but `2: bulls` cannot do without it.
    let is_heading = |[number, next]: &[Token; 2]| {
        matches!(number.meaning, Number(2..)) && [".", ":", ")", "、"].contains(&next.text)
    };
    let needs_number = words.iter().any(|word| matches!(word, Unit(_)));
    let unexplained = match &sentence.statements[..] {
        [only] if !needs_number && tokens.array_windows().any(is_heading) => Some(only),
        statements => statements.iter().find(|statement| statement.is_bare()),
    };
    match unexplained {
        Some(statement) => Err(statement.token.unexplained()),
        None => Ok(sentence.statements),
    }
}

/// The statements so far. The last is open: whatever is said next is said of its symbols.
struct Sentence<'a> {
    statements: Vec<Statement<'a>>,
    /// What words such as `but` and `其中` have left for the next count.
    link: Link,
    length: u8,
}

impl<'a> Sentence<'a> {
    /// Gives the next token its part, which can depend on the words around it.
    #[rustfmt::skip]
    fn take(&mut self, token: Token<'a>, before: &[Meaning], after: &[Meaning]) -> Result<(), Fault> {
        let whole = Amount::Count(self.length);
        match (token.meaning, &mut self.statements[..]) {
            // `the digit 2 is right`
            (Number(_), _) if matches!(before, [Symbol] | [.., Pause | And | But | Only, Symbol]) => {
                return Err(token.unexplained());
            }
            // `all three`, `none of the three`, `三个都`, `the other two`, `two others`
            (Number(count), _) if matches!(before, [All | Nothing]) && count == self.length => {}
            (All, [open]) if open.is_bare() && open.amount == whole => open.amount = Amount::All,
            (Number(count), [.., open]) if open.is_bare() && open.amount == Amount::Rest => {
                open.amount = Amount::Count(count);
            }
            (Other, [_, .., open]) if open.is_bare() => open.link = Link::Apart,
            // `四个数字都没有`
            (Nothing, [open]) if open.amount == whole && matches!(before, [Number(_), Symbol]) => {
                *open = Statement { amount: Amount::Count(0), token, present: true, ..*open };
            }

            (Number(count), _) => self.open(Amount::Count(count), token),
            (No | Nothing, _) => self.open(Amount::Count(0), token),
            (Both, []) => self.open(Amount::Count(2), token),
            (All, []) => self.open(Amount::All, token),
            (Other | Another, [.., open]) if !open.is_bare() => {
                self.link = Link::Apart;
                let is_one = token.meaning == Another;
                self.open(if is_one { Amount::Count(1) } else { Amount::Rest }, token);
            }
            // `no bulls or cows`, `no bulls/cows`, `没有公牛和母牛`
            (Or, [Statement { amount: Amount::Count(0), .. }])
                if matches!(after, [Peg(_) | Unit(_), ..]) => self.open(Amount::Count(0), token),
            (joint, _) if (joint == And || token.text == "/") && is_under_one_no(before, after) => {
                self.open(Amount::Count(0), token);
            }

            // `two are right: one is in place, and one is wrong`
            (Meaning::Claim(Claim::Absent), [total, placed, open])
                if is_remainder(total, placed, open, self.length) =>
            {
                open.predicate = Some(Predicate::Claim(Claim::NotPlaced));
            }
            (Peg(_) | Unit(_) | Meaning::Claim(_), [.., open]) => {
                open.say(token)?;
                self.link = Link::None;
            }
            // `one is in its place, and the other is not`
            (Not, [.., previous, open])
                if previous.predicate == Some(Predicate::Claim(Claim::Placed))
                    && open.is_bare()
                    && after.iter().all(|&word| word == Pause) =>
            {
                open.predicate = Some(Predicate::Claim(Claim::NotPlaced));
            }

            (But | Only, _) if is_exception(before, after) => return Err(token.unexplained()),
            // `2 correct but 1 misplaced`, with no noun or verb, may be a program's two counts.
            (But, _) if before.contains(&Symbol) || before.contains(&Only) => {
                self.link(Link::Contrast);
            }
            (But | Only, _) => self.link(Link::Implied),
            (OfThem, _) => self.link(Link::Stated),
            (All | Both | Also, [.., open]) if is_same_symbols(open, token.meaning, after) => {}
            (Plus, [_, ..]) if matches!(after, [Number(_), ..]) => {}
            (Pause | Minus | And | Symbol, _) => {}
            _ => return Err(token.unexplained()),
        }
        Ok(())
    }

    fn open(&mut self, amount: Amount, token: Token<'a>) {
        let link = mem::replace(&mut self.link, Link::None);
        self.statements.push(Statement::new(amount, token, link));
    }

    /// Links the count that was just given, or else the next one.
    fn link(&mut self, link: Link) {
        let open = self.statements.last_mut().filter(|open| open.is_bare());
        let strongest = open.map_or(&mut self.link, |open| &mut open.link);
        *strongest = link.max(*strongest);
    }
}

/// Whether the whole text is a `no`, and a label on either side of this token.
fn is_under_one_no(before: &[Meaning], after: &[Meaning]) -> bool {
    matches!(before, [No, Peg(_) | Unit(_)])
        && matches!(after, [Peg(_) | Unit(_)] | [Peg(_) | Unit(_), Pause])
}

/// Whether `but` or `only` means "except": `nothing but cows`, `none is right but the colours`.
fn is_exception(before: &[Meaning], after: &[Meaning]) -> bool {
    let mut words = before
        .iter()
        .filter(|word| !matches!(word, Symbol | OfThem | Pause));
    matches!(words.next_back(), Some(No | Nothing | All))
        || matches!(after, [Symbol] | [Symbol, Pause])
}

/// Whether the open statement counts just those right symbols that were not said to be in place.
fn is_remainder(total: &Statement, placed: &Statement, open: &Statement, length: u8) -> bool {
    let [
        Amount::Count(right),
        Amount::Count(bulls),
        Amount::Count(others),
    ] = [total.amount, placed.amount, open.amount]
    else {
        return false;
    };
    // `2 correct, 1 in place, 1 wrong` may instead account for each of four positions.
    let may_be_apart = placed.link == Link::None && right.checked_mul(2) == Some(length);
    !may_be_apart
        && total.predicate.is_none()
        && placed.predicate == Some(Predicate::Claim(Claim::Placed))
        && open.is_bare()
        && bulls.checked_add(others) == Some(right)
}

/// Whether `all`, `both` or `also` just goes on about the symbols of the open statement.
fn is_same_symbols(open: &Statement, word: Meaning, after: &[Meaning]) -> bool {
    let next = after
        .iter()
        .find(|meaning| !matches!(meaning, Symbol | OfThem | Also));
    match (word, next) {
        (Also, None | Some(Pause)) => true,
        _ if open.predicate.is_some() => false,
        // `没有全对` says only that some are wrong.
        (All | Both, _) if open.amount == Amount::Count(0) => false,
        (Both, _) if open.present && open.amount != Amount::Count(2) => false,
        (_, Some(Meaning::Claim(Claim::Present | Claim::Placed))) => true,
        // `一个位置都不对` says that not even one is in place.
        (_, Some(Meaning::Claim(_) | Peg(_) | Unit(_))) => {
            open.present || open.amount != Amount::Count(1)
        }
        _ => false,
    }
}
