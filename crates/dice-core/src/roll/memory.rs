//! What a rule remembers as it is rolled.

use core::ops::Range;

use smallvec::SmallVec;

use super::draws::too_many_to_hold;
use super::record::{Marks, PoolDie};
use crate::error::Result;
use crate::inputs::Inputs;
use crate::meaning::{
    Comparison, Item, MAX_OPERATIONS, Read, Reader, Tree, count_passing, position_in,
    too_many_operations,
};
use crate::total::Total;

/// A reader counts one more operation for each so many dice.
const DICE_PER_OPERATION: usize = 16;

/// The dice, entries and symbols that the readers of one result can see.
pub(super) type KeptDice = SmallVec<[Total; 48]>;

pub(super) struct Memory<'a> {
    pub(super) tree: &'a Tree,
    pub(super) locals: &'a mut [Total],
    pub(super) kept: &'a mut KeptDice,
    /// How many more may run. It is checked only now and then, and may be below 0 until then.
    pub(super) operations: i64,
}

impl Memory<'_> {
    /// Keeps the dice of a term that were not dropped. Those of a group are worth its `entries`.
    pub(super) fn keep(
        &mut self,
        local: u16,
        dice: &[PoolDie],
        entries: Option<&[Total]>,
    ) -> Result<()> {
        let first = self.kept.len();
        for (index, die) in
            dice.iter().enumerate().filter(|(_, die)| !die.marks.has(Marks::DROPPED))
        {
            self.kept.push(entries.map_or(die.value.into(), |entries| entries[index]));
        }
        self.mark_kept(local, first)
    }

    /// Notes that the dice from `first` on are those of the term that has this local.
    #[inline(always)]
    pub(super) fn mark_kept(&mut self, local: u16, first: usize) -> Result<()> {
        let ends = [first, self.kept.len()].map(|end| Total::from(end as i64));
        self.locals[usize::from(local)..][..2].copy_from_slice(&ends);
        can_keep(self.kept.len() as u64)
    }

    /// A reader that may put the dice in order reads a copy, which follows the kept dice while it is needed.
    pub(super) fn read(&mut self, read: &Read, argument: Total) -> Result<Total> {
        let sizes = read.terms.iter().map(|&local| self.dice_of(local).len() + 1);
        self.spend_on(sizes.fold(0, usize::saturating_add))?;
        if let Reader::Count(test) = read.reader {
            let count = |&local| count_passing(&self.kept[self.dice_of(local)], test, argument);
            return Ok(read.terms.iter().map(count).sum::<i64>().into());
        }
        let first = self.kept.len();
        for &local in &read.terms {
            self.dice_of(local).for_each(|index| self.kept.push(self.kept[index]));
        }
        let answer = read.reader.read(&mut self.kept[first..], argument);
        self.kept.truncate(first);
        answer
    }

    /// As [`read`](Self::read), for a count of one term.
    #[inline(always)]
    pub(super) fn count(&mut self, local: u16, test: Comparison, threshold: Total) -> Result<i64> {
        let dice = self.dice_of(local);
        self.spend_on(dice.len() + 1)?;
        Ok(count_passing(&self.kept[dice], test, threshold))
    }

    /// Where the dice of the term that has this local are kept.
    #[inline(always)]
    fn dice_of(&self, local: u16) -> Range<usize> {
        let ends = &self.locals[usize::from(local)..][..2];
        ends[0].numerator() as usize..ends[1].numerator() as usize
    }

    #[inline(always)]
    fn spend_on(&mut self, dice: usize) -> Result<()> {
        self.operations -= (dice / DICE_PER_OPERATION).min(i32::MAX as usize) as i64;
        check_operations(self.operations)
    }
}

/// Ends a result whose item gave `value` with so many `operations` left, and gives its total.
pub(super) fn finish(
    tree: &Tree,
    item: &Item,
    result: usize,
    operations: i64,
    value: Total,
) -> Result<Total> {
    check_operations(operations).map_err(|error| error.at(item.span))?;
    Ok(match tree.words_of_result(result) {
        [] => value,
        words => position_in(words, value),
    })
}

#[inline]
pub(super) fn allowed_operations(inputs: &Inputs<'_>) -> i64 {
    i64::from(inputs.operation_limits) * MAX_OPERATIONS as i64
}

#[inline]
pub(super) fn check_operations(left: i64) -> Result<()> {
    if left >= 0 { Ok(()) } else { Err(too_many_operations()) }
}

#[inline]
pub(super) fn can_keep(dice: u64) -> Result<()> {
    let fits = dice <= Inputs::MAX_HELD_FACES.into();
    if fits { Ok(()) } else { Err(too_many_to_hold("what a rule's readers see")) }
}
