//! The questions that a rule asks of a pool.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::operators::{Comparison, End};
use super::scoring::{Scoring, Selection, Test};
use crate::error::{Result, refusal};
use crate::span::Span;
use crate::total::Total;

/// Its operands are the pool as a number, which it does not use, and then any argument.
pub(crate) struct Read {
    pub(crate) reader: Reader,
    /// The first of the two locals of each term in the pool, which say where its dice are.
    pub(crate) terms: Box<[u16]>,
    /// The labels that its answer carries, and whether each covers the whole pool.
    pub(crate) labels: Box<[(Span, bool)]>,
}

/// Each takes one argument: a threshold for a count, and otherwise `k`, which is 1 by default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reader {
    Count(Comparison),
    /// The sum of `k` dice from this end.
    Sum(End),
    Nth,
    SetSize,
    SetFace,
    Straight,
}

impl Reader {
    /// Whether its answer is a number of dice, and not their values.
    pub(crate) fn counts_dice(self) -> bool {
        matches!(self, Self::Count(_) | Self::SetSize | Self::Straight)
    }

    /// The argument as `k`. It must be whole and at least 1, or at least 0 for a sum.
    pub(crate) fn k(self, argument: Total) -> Result<u64> {
        let least = match self {
            Self::Count(_) => return Ok(0),
            Self::Sum(_) => 0,
            _ => 1,
        };
        argument.to_integer().filter(|&k| k >= least).map(i64::unsigned_abs).ok_or_else(|| {
            refusal!(
                OutOfRange,
                "this needs a whole number, {least} or more, and it has {argument}"
            )
            .with_hint(
                "round it and give it a minimum, as in `nth_highest(3d6, max(1, floor(@k/2)))`",
            )
        })
    }

    /// Adds keeps or a count to a term so that it gives this reader's answer. `None` if none can.
    pub(crate) fn add_to(self, scoring: &mut Scoring, argument: Total) -> Option<()> {
        let k = self.k(argument).ok()?;
        match self {
            Self::Count(comparison) => {
                scoring.success = Some(Test { comparison, threshold: argument.to_integer()? })
            }
            Self::Sum(end) => scoring.selections.push(Selection::Keep(end, k)),
            Self::Nth => scoring
                .selections
                .extend([Selection::Drop(End::Highest, k - 1), Selection::Keep(End::Highest, 1)]),
            Self::SetSize | Self::SetFace | Self::Straight => return None,
        }
        Some(())
    }

    /// The answer for these dice, which it may put in another order.
    pub(crate) fn read(self, dice: &mut [Total], argument: Total) -> Result<Total> {
        let k = usize::try_from(self.k(argument)?).unwrap_or(usize::MAX);
        match self {
            Self::Sum(End::Lowest) if k == 1 => {
                return Ok(*dice.iter().min().unwrap_or(&Total::ZERO));
            }
            Self::Sum(End::Highest) if k == 1 => {
                return Ok(*dice.iter().max().unwrap_or(&Total::ZERO));
            }
            Self::Count(_) => {}
            _ => dice.sort_unstable(),
        }
        let number = |count: usize| Total::from(count as i64);
        let sum = |dice: &[Total]| dice.iter().try_fold(Total::ZERO, |sum, &die| sum.add(die));
        Ok(match self {
            Self::Count(test) => count_passing(dice, test, argument).into(),
            Self::Sum(end) => sum(at_end(dice, end, k))?,
            Self::Nth => dice.iter().nth_back(k - 1).copied().unwrap_or_default(),
            Self::SetSize => number(set(dice, k).len()),
            Self::SetFace => set(dice, k).first().copied().unwrap_or_default(),
            Self::Straight => number(straight(dice).count()),
        })
    }

    /// Those of the ascending dice that its answer is made of.
    pub(crate) fn taken(self, dice: &[Total], argument: Total) -> Vec<Total> {
        let k = self.k(argument).map_or(1, |k| usize::try_from(k).unwrap_or(usize::MAX));
        match self {
            Self::Count(test) => {
                dice.iter().copied().filter(|&die| test.holds(die, argument)).collect()
            }
            Self::Sum(end) => at_end(dice, end, k).into(),
            Self::Nth => dice.iter().nth_back(k - 1).copied().into_iter().collect(),
            Self::SetSize | Self::SetFace => set(dice, k).into(),
            Self::Straight => straight(dice).collect(),
        }
    }
}

#[inline]
pub(crate) fn count_passing(dice: &[Total], test: Comparison, threshold: Total) -> i64 {
    dice.iter().map(|&die| i64::from(test.holds(die, threshold))).sum()
}

/// The `k` ascending dice that are nearest to `end`, or all of them.
fn at_end(dice: &[Total], end: End, k: usize) -> &[Total] {
    match end {
        End::Lowest => &dice[..k.min(dice.len())],
        End::Highest => &dice[dice.len().saturating_sub(k)..],
    }
}

/// The `k`-th set of ascending dice: larger sets first, then higher values.
fn set(dice: &[Total], mut k: usize) -> &[Total] {
    let sets = || dice.chunk_by(Total::eq);
    let mut larger = usize::MAX;
    while let Some(size) = sets().map(<[_]>::len).filter(|&size| size < larger).max() {
        for set in sets().rev().filter(|set| set.len() == size) {
            k -= 1;
            if k == 0 {
                return set;
            }
        }
        larger = size;
    }
    &[]
}

/// The longest run of ascending dice, and of equal runs the highest. Entries of a group may be fractions,
/// which can stand between the values of a run.
fn straight(dice: &[Total]) -> impl Iterator<Item = Total> {
    let beside = move |value: &Total, step: i64| {
        value.add(step.into()).ok().filter(|next| dice.binary_search(next).is_ok())
    };
    let firsts = dice.chunk_by(Total::eq).map(|set| set[0]).filter(|low| beside(low, -1).is_none());
    let run = |first| core::iter::successors(first, move |value| beside(value, 1));
    run(firsts.max_by_key(|&first| run(Some(first)).count()))
}
