//! The highest or lowest of fair dice.
//!
//! Given the last kept face and how many dice beat it, those dice are fair over the better faces.
//! Horner's rule adds up all such numbers of dice, and each of its steps is a sliding sum.

use alloc::vec;

use super::binomial::{Capped, Split, binomial};
use crate::error::Result;
use crate::meaning::{End, Window};
use crate::odds::table::{Table, add_scaled};
use crate::odds::work::{CELL, TABLE, Work};

/// The window skips nothing.
pub(super) fn keep(die: &Table, count: u64, window: Window, work: &mut Work) -> Result<Table> {
    let totals = window.take.saturating_mul(die.rows() - 1).saturating_add(1);
    let totals = work.reserve(totals, 3 * CELL)?;
    // Each face slides once for each kept die, over a quarter of the totals on average.
    work.charge(die.rows() * window.take, (totals as u64 - die.rows()) / 2 + 2 * window.take)?;
    work.charge(die.rows(), TABLE / 2)?;
    let (sides, take) = (die.len(), window.take as usize);
    let (mut sums, mut excess, mut next) =
        (vec![0.0; totals], vec![0.0; totals], vec![0.0; totals]);

    for worse in 0..sides {
        let better = sides - 1 - worse;
        let beating = binomial(count, Split::new(better as f64, (worse + 1) as f64), work)?;
        let mut tying =
            Capped::new(count - window.take, take, Split::new(1.0, worse as f64), work)?;
        // `excess[..used]` holds how far the better dice exceed the last kept face, in all.
        let mut used = 0;
        for beaten_by in (0..take).rev() {
            tying.add_die();
            if used > 0 && better > 0 {
                slide(&excess[..used], better, &mut next[1..used + better]);
                core::mem::swap(&mut excess, &mut next);
                used += better;
            }
            used = used.max(1);
            excess[0] = beating[beaten_by] * tying.at_least(take - beaten_by);
        }
        add_scaled(&mut sums[take * worse..], &excess[..used], 1.0);
    }
    if window.from == End::Lowest {
        sums.reverse();
    }
    Table::from_cells(&sums, i128::from(window.take) * i128::from(die[0].0.numerator()), 1, work)
}

/// Sets each of `means` to the mean of the `width` cells that end at its index. Each window is the
/// tail of one block and the head of the next, so nothing has to be subtracted.
fn slide(cells: &[f64], width: usize, means: &mut [f64]) {
    let share = 1.0 / (width as f64).max(1.0);
    means[..width].fill(0.0);
    for (index, block) in cells.chunks(width).enumerate() {
        let means = &mut means[index * width..];
        let (mut head, mut tail) = (0.0, 0.0);
        let (own, later) = means.split_at_mut(width);
        for (mean, cell) in own.iter_mut().zip(block) {
            head += cell;
            *mean = (*mean + head) * share;
        }
        own[block.len()..].iter_mut().for_each(|mean| *mean = (*mean + head) * share);
        if let Some(last) = later.get_mut(width - 1) {
            *last = 0.0;
        }
        for (mean, cell) in later[..block.len() - 1].iter_mut().zip(&block[1..]).rev() {
            tail += cell;
            *mean = tail;
        }
    }
    let blocks = cells.len().div_ceil(width);
    means[blocks * width..].iter_mut().for_each(|mean| *mean *= share);
}
