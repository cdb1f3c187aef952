//! Any window of like dice, in plain arrays.
//!
//! It goes through the die's values from one end, and asks how many of the remaining dice show each.
//! The state is how many dice have been placed, and the score of those that were kept.

use alloc::vec;
use alloc::vec::Vec;

use super::binomial::{Capped, Split, binomial, splits};
use crate::error::Result;
use crate::meaning::{End, Window};
use crate::odds::table::{GAP, Table, add_scaled};
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, ROW, Work};
use crate::total::Total;

/// Whether the die's values are close enough together for arrays to pay.
pub(super) fn suits(die: &Table) -> bool {
    let (low, high) = die.ends();
    high.numerator().abs_diff(low.numerator()) <= 32 * die.rows()
}

/// Scores must be whole.
pub(super) fn keep(
    die: &Table,
    count: u64,
    window: Window,
    score: &dyn Fn(Total) -> Total,
    work: &mut Work,
) -> Result<Table> {
    let splits = splits(die, window.from, work)?;
    let scores: Vec<i64> = splits.iter().map(|split| score(split.0).numerator()).collect();
    let (lowest, highest) = scores
        .iter()
        .fold((i64::MAX, i64::MIN), |(low, high), &score| (low.min(score), high.max(score)));
    let depth = work.reserve(window.depth(), ROW)?;
    // Every value moves dice from each state to each later one.
    work.charge(die.rows(), (window.depth() * window.depth()).saturating_mul(MOVE / 2))?;
    let kept_of = |placed: usize| window.kept_of(placed as u64) as usize;

    // A cell's index is how far the kept dice's score exceeds the lowest. The last state is the result.
    let mut states = Vec::with_capacity(depth + 1);
    for placed in 0..=depth {
        let cells =
            highest.abs_diff(lowest).saturating_mul(kept_of(placed) as u64).saturating_add(1);
        states.push(vec![GAP; work.reserve(cells, CELL)?]);
    }
    states[0][0] = 1.0;

    let mut seen: Option<(usize, usize)> = None;
    let mut nearer = Wide::default();
    for (passed, (&(_, split, further), score)) in (1usize..).zip(splits.iter().zip(scores).rev()) {
        let excess = score.abs_diff(lowest) as usize;
        let (least, most) = seen.unwrap_or((excess, excess));
        let mut showing = Capped::new(count - window.depth(), depth, split, work)?;
        for placed in (0..depth).rev() {
            showing.add_die();
            let (kept, missing) = (kept_of(placed), depth - placed);
            let (earlier, later) = states.split_at_mut(placed + 1);
            let cells = &mut earlier[placed][kept * least..=kept * most];
            work.charge(cells.len() as u64, missing as u64 + 1)?;
            for (more, state) in (1..).zip(later) {
                let chance =
                    if more == missing { showing.at_least(more) } else { showing.chances[more] };
                let start = kept * least + (kept_of(placed + more) - kept) * excess;
                add_scaled(&mut state[start..], cells, chance);
            }
            cells.iter_mut().for_each(|cell| *cell *= showing.chances[0]);
        }
        nearer
            .add(die[if window.from == End::Highest { die.len() - passed } else { passed - 1 }].1);
        if passed % 64 == 0 && passed < die.len() {
            // All else flows from the states that have kept no die, so their rounding errors must not pile up.
            // Each value has paid for such a row, so one more in 64 needs no charge.
            let free = &mut Work::new(u64::MAX);
            let exact = binomial(count, Split::new(nearer.value(), further), free)?;
            (0..=window.skip as usize).for_each(|placed| states[placed][0] = exact[placed]);
        }
        seen = Some((least.min(excess), most.max(excess)));
    }
    Table::from_cells(&states[depth], i128::from(window.take) * i128::from(lowest), 1, work)
}

/// Steps for starting on an array, however short.
const MOVE: u64 = 8;
