//! The sum of fair dice, in time proportional to the number of totals.
//!
//! The ways to roll `k` above the minimum on `n` dice of `f` sides are the coefficients of
//! `((1 - x^f) / (1 - x))^n`. Differentiating that gives
//!
//! ```text
//! k a[k] = (k + n - 1) a[k-1] - (nf + f - k) a[k-f] + (nf - n + f - k + 1) a[k-f-1]
//! ```
//!
//! It is stable while the coefficients rise, so it runs to the middle and the rest is mirrored. Near
//! the middle its rounding errors no longer fade, so it runs in double length, unless its numbers are
//! so small that nothing is rounded.

use alloc::vec;
use alloc::vec::Vec;

use crate::error::Result;
use crate::odds::table::Table;
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, Work};

/// 2^512. Scaling by a power of two is exact.
const HUGE: f64 = f64::from_bits((1023 + 512) << 52);

/// The dice have two or more `sides`, which are numbered from `lowest`.
pub(super) fn sum(count: u64, sides: usize, lowest: i64, work: &mut Work) -> Result<Table> {
    let totals = count.saturating_mul(sides as u64 - 1).saturating_add(1);
    let totals = work.reserve(totals, 3 * CELL)?;
    let all = u32::try_from(count).ok().and_then(|count| (sides as u32).checked_pow(count));
    let cells = match all {
        Some(all) => few_ways(count as f64, sides, totals, all),
        None => many_ways(count as f64, sides, totals),
    };
    Table::from_cells(&cells, i128::from(count) * i128::from(lowest), 1, work)
}

/// The chance of each total, if the dice can fall in `all` ways. Every product is exact.
fn few_ways(n: f64, sides: usize, totals: usize, all: u32) -> Vec<f64> {
    let (mut ways, f) = (vec![1.0; totals], sides as f64);
    for index in 1..totals.div_ceil(2) {
        let k = f64::from(index as u32);
        let back = |distance: usize| index.checked_sub(distance).map_or(0.0, |index| ways[index]);
        let earlier = back(sides) * (k - n * f - f) + back(sides + 1) * (n * f - n + f - k + 1.0);
        let next = (earlier + back(1) * (k + n - 1.0)) / k;
        (ways[index], ways[totals - 1 - index]) = (next, next);
    }
    ways.iter_mut().for_each(|ways| *ways /= f64::from(all));
    ways
}

fn many_ways(n: f64, sides: usize, totals: usize) -> Vec<f64> {
    let (mut ways, f) = (vec![Wide::default(); totals.div_ceil(2)], sides as f64);
    ways[0] = Wide::from(1.0);
    let mut underflowed = 0;
    for index in 1..ways.len() {
        let k = f64::from(index as u32);
        let back = |distance: usize| {
            index.checked_sub(distance).map_or_else(Wide::default, |index| ways[index])
        };
        let mut next = back(sides).times(k - n * f - f);
        next.add(back(sides + 1).times(n * f - n + f - k + 1.0));
        next.add(back(1).times(k + n - 1.0));
        ways[index] = next.over(k);
        if ways[index].value() > HUGE {
            ways[underflowed..=index].iter_mut().for_each(|ways| *ways = ways.times(1.0 / HUGE));
            underflowed +=
                ways[underflowed..].iter().take_while(|ways| ways.value() == 0.0).count();
        }
    }
    let mirrored = ways.iter().chain(ways[..totals / 2].iter().rev());
    let mut cells: Vec<f64> = mirrored.map(|ways| ways.value()).collect();
    let all = Wide::sum(cells.iter().copied());
    cells.iter_mut().for_each(|cell| *cell /= all);
    cells
}
