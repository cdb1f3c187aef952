//! Cards, which are dice that cannot all show the same value. How many of a hand show one is hypergeometric.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::binomial::spread_from;
use crate::error::Result;
use crate::meaning::Dice;
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::work::{CELL, LOOSE_ROW, ROW, Work};
use crate::total::Total;

/// The cards of one value, and the rest of those that a hand can still be dealt from.
#[derive(Clone, Copy)]
pub(crate) struct Cards {
    pub(crate) copies: u64,
    pub(crate) others: u64,
}

impl Cards {
    /// How many of the copies a `hand` can have.
    pub(crate) fn possible(self, hand: u64) -> RangeInclusive<u64> {
        hand.saturating_sub(self.others)..=hand.min(self.copies)
    }

    /// The chance of each [possible](Self::possible) number, from the least.
    pub(crate) fn chances(self, hand: u64, work: &mut Work) -> Result<Vec<f64>> {
        let (Self { copies, others }, (least, most)) = (self, self.possible(hand).into_inner());
        let row = vec![0.0; work.reserve(most - least + 1, 2 * CELL)?];
        let likeliest = ((hand + 1) * (copies + 1) / (copies + others + 2)).clamp(least, most);
        // The ways to have one more than `count`, and to have `count`, but for a common factor.
        let ways = |count: u64| {
            [(copies - count) * (hand - count), (count + 1) * (others + count + 1 - hand)]
                .map(|ways| ways as f64)
        };
        let rising = (likeliest..most).map(ways).map(|[more, fewer]| more / fewer);
        let falling = (least..likeliest).rev().map(ways).map(|[more, fewer]| fewer / more);
        Ok(spread_from(row, (likeliest - least) as usize, rising, falling))
    }
}

/// Each value in the deck of a deal, with its copies in place of its chance. The operands must have been checked.
pub(crate) fn cards(deal: &Dice, operands: &[Total], work: &mut Work) -> Result<Table> {
    let mut rows = Vec::new();
    let stacks = deal.sides.deck().into_iter().flat_map(|deck| &deck.stacks);
    for stack in stacks.filter(|stack| stack.copies(operands) > 0) {
        let ((low, high), copies) = (stack.values, stack.copies(operands) as f64);
        work.charge(high.abs_diff(low) + 1, ROW + CELL)?;
        rows.extend((low..=high).map(|value| (value.into(), copies)));
    }
    Tally::table_of(rows, work)
}

/// The sum of `count` of these [cards]. It goes through the values, with the sums so far for each number of cards.
pub(crate) fn deal(count: u64, cards: &Table, work: &mut Work) -> Result<Table> {
    let mut sums: Vec<Tally> = Vec::new();
    sums.resize_with(work.reserve(count + 1, LOOSE_ROW)?, Tally::default);
    sums[0].add(&[(Total::ZERO, 1.0)], 1.0, Total::ZERO, work)?;
    let size = cards.mass() as u64;
    let mut left = size;
    for &(value, copies) in cards.iter() {
        let cards = Cards { copies: copies as u64, others: left - copies as u64 };
        for dealt in (count.saturating_sub(left)..count.min(size - left + 1)).rev() {
            let (earlier, later) = sums.split_at_mut(dealt as usize + 1);
            let (sum, chances) =
                (&mut earlier[dealt as usize], cards.chances(count - dealt, work)?);
            work.charge(chances.len() as u64, LOOSE_ROW)?;
            sum.tidy(work)?;
            for (more, &chance) in
                cards.possible(count - dealt).zip(&chances).filter(|row| row.0 > 0)
            {
                later[more as usize - 1].add_tally(
                    sum,
                    chance,
                    value.multiply((more as i64).into())?,
                    work,
                )?;
            }
            match *cards.possible(count - dealt).start() {
                0 => sum.scale(chances[0], work)?,
                _ => *sum = Tally::default(),
            }
        }
        left = cards.others;
    }
    sums.swap_remove(count as usize).finish(work)
}
