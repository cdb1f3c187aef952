//! The cards of a `deal`. Their order is permanent.

use alloc::boxed::Box;

use super::modifier::Amount;
use super::term::Symbols;
use crate::die::Run;
use crate::error::{Result, refusal};
use crate::total::Total;

const MAX_CARDS: u64 = 100_000;

/// A fresh deck. It stands for the sides of a term, whose count is how many cards are dealt.
#[derive(Clone, PartialEq)]
pub(crate) struct Deck {
    /// In written order. There is at least one.
    pub(crate) stacks: Box<[Stack]>,
    /// If the cards are symbols, those of each stack. A card's value is then the number of its stack, from 1.
    pub(crate) symbols: Option<Symbols>,
}

/// `4: 2..14`. The copies of each value lie side by side.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stack {
    pub(crate) copies: Amount,
    pub(crate) values: Run,
}

impl Stack {
    /// Its copies must have been [checked](Deck::size).
    #[inline]
    pub(crate) fn copies(self, operands: &[Total]) -> u64 {
        self.copies.exact(operands).numerator() as u64
    }

    #[inline]
    pub(crate) fn size(self, operands: &[Total]) -> u64 {
        let (low, high) = self.values;
        self.copies(operands).saturating_mul(high.abs_diff(low) + 1)
    }
}

impl Deck {
    /// How many cards it has, which must be at least as many as are `dealt`.
    pub(crate) fn size(&self, dealt: Total, operands: &[Total]) -> Result<u32> {
        let dealt = whole(dealt, "a number of cards")?;
        let size = size_of(self.stacks.iter(), operands)?;
        if dealt > size {
            return Err(refusal!(OutOfRange, "cannot deal {dealt} cards from a deck of {size}")
                .with_hint(
                    "no card is dealt twice; for copies, write it as in `deal(5, 4: 1..3)`",
                ));
        }
        Ok(size as u32)
    }

    /// Runs the checks whose numbers are literal.
    pub(super) fn check(&self, dealt: Amount) -> Result<()> {
        let is_literal = |stack: &&Stack| stack.copies.literal().is_some();
        let dealt = dealt.literal().unwrap_or(0).into();
        if self.stacks.iter().all(|stack| is_literal(&stack)) {
            return self.size(dealt, &[]).map(drop);
        }
        size_of(self.stacks.iter().filter(is_literal), &[]).map(drop)
    }

    /// The values of each stack that can have cards.
    pub(crate) fn values(&self) -> impl Iterator<Item = Run> {
        self.stacks
            .iter()
            .filter(|stack| stack.copies != Amount::Literal(0))
            .map(|stack| stack.values)
    }

    /// Covers the value of every card.
    pub(crate) fn range(&self) -> Run {
        self.values().reduce(|all, run| (all.0.min(run.0), all.1.max(run.1))).unwrap_or((0, 0))
    }
}

fn size_of<'a>(mut stacks: impl Iterator<Item = &'a Stack>, operands: &[Total]) -> Result<u64> {
    stacks.try_fold(0, |size: u64, stack| {
        whole(stack.copies.exact(operands), "a number of copies")?;
        let size =
            Some(size.saturating_add(stack.size(operands))).filter(|&size| size <= MAX_CARDS);
        size.ok_or_else(|| refusal!(Limit, "a deck is limited to {MAX_CARDS} cards"))
    })
}

#[inline]
fn whole(number: Total, role: &str) -> Result<u64> {
    number.to_integer().and_then(|whole| whole.try_into().ok()).ok_or_else(|| {
        refusal!(OutOfRange, "{role} must be whole, 0 or more, and this is {}", number.decimal())
            .with_hint("round it and keep it from going below 0, as in `(max(0, floor(@n)))`")
    })
}
