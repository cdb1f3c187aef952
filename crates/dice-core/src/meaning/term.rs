//! Dice terms and groups. Making one runs every check whose numbers are literal.

use alloc::boxed::Box;

use super::deck::Deck;
use super::modifier::{Amount, Modifier};
use super::quick::QuickTerm;
use super::resolve::{Modifiers, TermNumbers};
use super::rules::Rules;
use crate::die::{Die, ListedFaces, MAX_SIDES};
use crate::error::{Error, Result, refusal};
use crate::span::Span;
use crate::total::Total;

/// What a value is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    Number,
    Word,
    /// Symbol dice, which only a reader can use.
    Symbols,
}

/// Its operands are its count, its sides and its modifiers' numbers, where those are not literal.
/// Only the first two can hold dice. A deal is a term too: its operands are its count and its deck's copies.
pub(crate) struct Dice {
    pub(crate) count: Amount,
    pub(crate) sides: Sides,
    pub(crate) modifiers: Modifiers,
    pub(crate) quick: Option<QuickTerm>,
    /// The first of two locals that say where its kept dice are, if a reader needs them.
    pub(crate) pooled: Option<u16>,
}

impl Dice {
    pub(crate) fn new(count: Amount, sides: Sides, written: Box<[Modifier]>) -> Result<Self> {
        sides.deck().map_or(Ok(()), |deck| deck.check(count))?;
        let is_empty = count == Amount::Literal(0) && written.is_empty();
        let numbers = TermNumbers {
            count: count.literal().map(checked_count).transpose()?,
            die: match sides {
                Sides::Numbered(Amount::Literal(0)) if is_empty => None,
                _ => sides.literal_die()?,
            },
            operands: None,
        };
        let modifiers = Modifiers::new(written, numbers, numbers.die.is_some())?;
        let quick = QuickTerm::choose(numbers, &modifiers).filter(|_| sides.symbols().is_none());
        Ok(Self { count, sides, modifiers, quick, pooled: None })
    }

    /// How many dice the term starts with, and of what kind. That of a deal picks its first card.
    #[inline(always)]
    pub(crate) fn pool(&self, operands: &[Total]) -> Result<(u64, Die<'_>)> {
        let size = |deck: &Deck| deck.size(self.count.exact(operands), operands);
        let cards = self.sides.deck().map_or(Ok(0), size)?;
        let count = checked_count(self.count.value(operands, "a count of dice")?)?;
        let die = match &self.sides {
            Sides::Numbered(sides) => match sides.value(operands, "a number of sides")? {
                // Stat blocks write a flat 30 as `0d0+30`.
                0 if self.count == Amount::Literal(0) && self.modifiers.written.is_empty() => {
                    Die::numbered(0)
                }
                sides => numbered(sides)?,
            },
            Sides::Listed(faces) => faces.die(),
            Sides::Symbols(symbols) => symbols.die(),
            Sides::Deck(_) => Die::numbered(cards),
        };
        Ok((count, die))
    }

    #[inline]
    pub(crate) fn sort(&self) -> Sort {
        self.sides.symbols().map_or(Sort::Number, |symbols| symbols.sort(self.count))
    }

    /// The rules for these operands and their [pool](Self::pool). They are built in `storage` unless
    /// they were settled already.
    #[inline]
    pub(crate) fn rules<'a>(
        &'a self,
        operands: &[Total],
        (count, die): (u64, Die<'_>),
        storage: &'a mut Rules,
    ) -> Result<&'a Rules> {
        let numbers = TermNumbers { count: Some(count), die: Some(die), operands: Some(operands) };
        self.modifiers.rules(numbers, storage)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Sides {
    Numbered(Amount),
    Listed(Box<ListedFaces>),
    Symbols(Symbols),
    Deck(Box<Deck>),
}

/// The symbols on each side of a die, as indices in [`Tree::words`](super::Tree::words).
#[derive(Clone, PartialEq)]
pub(crate) struct Symbols(pub(crate) Box<[Box<[u16]>]>);

impl Symbols {
    /// To a source of faces, it is numbered.
    pub(crate) fn die(&self) -> Die<'static> {
        Die::numbered(self.0.len() as u32)
    }

    /// The symbols on the side with this number, from 1.
    pub(crate) fn on(&self, side: i64) -> &[u16] {
        &self.0[side as usize - 1]
    }

    pub(crate) fn most_on_a_side(&self) -> u64 {
        self.0.iter().map(|face| face.len() as u64).max().unwrap_or(0)
    }

    /// One die with one symbol on each face is also a word.
    pub(crate) fn sort(&self, count: Amount) -> Sort {
        let is_word = count == Amount::Literal(1) && self.0.iter().all(|face| face.len() == 1);
        if is_word { Sort::Word } else { Sort::Symbols }
    }
}

impl Sides {
    pub(crate) fn literal_die(&self) -> Result<Option<Die<'_>>> {
        match self {
            Self::Numbered(sides) => sides.literal().map(numbered).transpose(),
            Self::Listed(faces) => Ok(Some(faces.die())),
            Self::Symbols(symbols) => Ok(Some(symbols.die())),
            Self::Deck(_) => Ok(None),
        }
    }

    #[inline]
    pub(crate) fn symbols(&self) -> Option<&Symbols> {
        match self {
            Self::Symbols(symbols) => Some(symbols),
            Self::Deck(deck) => deck.symbols.as_ref(),
            Self::Numbered(_) | Self::Listed(_) => None,
        }
    }

    #[inline]
    pub(crate) fn deck(&self) -> Option<&Deck> {
        if let Self::Deck(deck) = self { Some(deck) } else { None }
    }
}

/// Its operands are its entries, and then its modifiers' numbers where those are not literal.
pub(crate) struct Group {
    pub(crate) entries: Box<[Span]>,
    pub(crate) modifiers: Modifiers,
    /// As [`Dice::pooled`].
    pub(crate) pooled: Option<u16>,
}

impl Group {
    pub(crate) fn new(entries: Box<[Span]>, written: Box<[Modifier]>) -> Result<Self> {
        let numbers = TermNumbers { count: Some(entries.len() as u64), die: None, operands: None };
        Ok(Self { entries, modifiers: Modifiers::new(written, numbers, true)?, pooled: None })
    }

    /// As [`Dice::rules`]. Only their scoring can be set, and the entries' values are not read.
    pub(crate) fn rules<'a>(
        &'a self,
        operands: &[Total],
        storage: &'a mut Rules,
    ) -> Result<&'a Rules> {
        let count = Some(self.entries.len() as u64);
        self.modifiers.rules(TermNumbers { count, die: None, operands: Some(operands) }, storage)
    }
}

#[inline]
fn checked_count(count: i64) -> Result<u64> {
    u64::try_from(count).map_err(|_| {
        refusal!(OutOfRange, "a count of dice cannot be negative, and this is {count}")
    })
}

#[inline]
fn numbered<'a>(sides: i64) -> Result<Die<'a>> {
    if !(1..=MAX_SIDES).contains(&sides) {
        return Err(wrong_sides(sides));
    }
    Ok(Die::numbered(sides as u32))
}

#[cold]
fn wrong_sides(sides: i64) -> Error {
    if sides > MAX_SIDES {
        return refusal!(Limit, "a die is limited to {MAX_SIDES} sides, and this has {sides}");
    }
    refusal!(OutOfRange, "a die needs at least 1 side, and this has {sides}")
}
