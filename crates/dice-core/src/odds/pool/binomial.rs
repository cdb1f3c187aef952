//! How many of several dice do something. Each row is built outward from its likeliest count and then
//! scaled, so that no factorial overflows and no power underflows.

use alloc::vec;
use alloc::vec::Vec;

use crate::error::Result;
use crate::meaning::End;
use crate::odds::table::{Row, Table};
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, FIRST_CUT, Work};
use crate::total::Total;

/// The chance that something happens and the chance that it does not, each with all its digits.
#[derive(Clone, Copy)]
pub(crate) struct Split {
    pub(super) yes: f64,
    pub(super) no: f64,
}

impl Split {
    /// From weights in that proportion. If both have underflowed, any answer will do.
    pub(super) fn new(yes: f64, no: f64) -> Self {
        // Taking the greater from 1 makes their sum wrong as often upward as downward.
        let lesser = yes.min(no) / (yes + no).max(f64::MIN_POSITIVE);
        if yes < no {
            Self { yes: lesser, no: 1.0 - lesser }
        } else {
            Self { yes: 1.0 - lesser, no: lesser }
        }
    }
}

/// A die's values, ending with the one nearest `from`. Each has the chance that a die shows it, given
/// that it shows none nearer, and the chance of all the values that are further.
pub(crate) fn splits(die: &[Row], from: End, work: &mut Work) -> Result<Vec<(Total, Split, f64)>> {
    let mut splits = Vec::with_capacity(work.reserve(die.len() as u64, 4 * CELL)?);
    let mut further = Wide::default();
    for index in 0..die.len() {
        let (value, chance) = die[if from == End::Highest { index } else { die.len() - 1 - index }];
        splits.push((value, Split::new(chance, further.value()), further.value()));
        further.add(chance);
    }
    Ok(splits)
}

/// The chance that exactly 0, 1, ... `dice` of the dice say yes.
pub(crate) fn binomial(dice: u64, split: Split, work: &mut Work) -> Result<Vec<f64>> {
    let row = vec![0.0; work.reserve(dice.saturating_add(1), CELL)?];
    let dice = dice as u32;
    let likeliest = ((f64::from(dice + 1) * split.yes) as u32).min(dice);
    // A ratio is not used if its divisor is as small as this.
    let (up, down) = (split.yes / split.no.max(1e-30), split.no / split.yes.max(1e-30));
    let rising = (likeliest..dice).map(|count| up * f64::from(dice - count) / f64::from(count + 1));
    let falling =
        (0..likeliest).rev().map(|count| down * f64::from(count + 1) / f64::from(dice - count));
    Ok(spread_from(row, likeliest as usize, rising, falling))
}

/// Fills a row of zeros with chances that add up to 1. Each is the one nearer to the `likeliest` times a ratio.
pub(super) fn spread_from(
    mut row: Vec<f64>,
    likeliest: usize,
    rising: impl Iterator<Item = f64>,
    falling: impl Iterator<Item = f64>,
) -> Vec<f64> {
    row[likeliest] = 1.0;
    let (below, above) = row.split_at_mut(likeliest);
    let sum = 1.0 + fill(above[1..].iter_mut(), rising) + fill(below.iter_mut().rev(), falling);
    row.iter_mut().for_each(|chance| *chance /= sum);
    row
}

/// Fills `cells` with the running products of `ratios` until they underflow, and gives their sum.
fn fill<'a>(cells: impl Iterator<Item = &'a mut f64>, ratios: impl Iterator<Item = f64>) -> f64 {
    let (mut term, mut sum) = (1.0, 0.0);
    for (cell, ratio) in cells.zip(ratios) {
        term *= ratio;
        if term < f64::MIN_POSITIVE {
            break;
        }
        *cell = term;
        sum += term;
    }
    sum
}

/// The sum of dice that have only two values, both whole, as a count of successes has.
pub(super) fn sum(low: Row, high: Row, dice: u64, work: &mut Work) -> Result<Table> {
    let (first, second) = (low.0.numerator(), high.0.numerator());
    let cells = binomial(dice, Split::new(high.1, low.1), work)?;
    Table::from_cells(&cells, i128::from(dice) * i128::from(first), second.abs_diff(first), work)
}

/// A binomial row whose last cell holds that count and all above it. It can take on more dice.
pub(super) struct Capped {
    pub(super) chances: Vec<f64>,
    split: Split,
}

impl Capped {
    pub(super) fn new(dice: u64, cap: usize, split: Split, work: &mut Work) -> Result<Self> {
        let mut chances = binomial(dice, split, work)?;
        let above = chances.iter().skip(cap).fold(0.0, |sum, chance| sum + chance);
        chances.resize(cap + 1, 0.0);
        chances[cap] = above;
        Ok(Self { chances, split })
    }

    /// Pascal's rule.
    pub(super) fn add_die(&mut self) {
        let Split { yes, no } = self.split;
        let Some((capped, exact)) = self.chances.split_last_mut() else { return };
        let mut carried = 0.0;
        for chance in exact {
            (*chance, carried) = (*chance * no + carried, *chance * yes);
        }
        *capped += carried;
    }

    pub(super) fn at_least(&self, count: usize) -> f64 {
        self.chances[count..].iter().sum()
    }
}

/// The chance that `chains` chains, each going on with the chance `again`, do so 0, 1, ... times in
/// all, up to `at_least` times or more. Also gives the chance beyond the row, at most.
pub(super) fn negative_binomial(
    chains: u64,
    again: Split,
    at_least: u64,
    work: &mut Work,
) -> Result<(Vec<f64>, f64)> {
    if chains == 0 || again.yes == 0.0 {
        return Ok((vec![1.0], 0.0));
    }
    let rise = |count: usize| again.yes * (chains as f64 + count as f64) / (count as f64 + 1.0);
    let likeliest = ((chains - 1) as f64 * again.yes / again.no).min(1e18) as u64;
    let mut row = vec![1.0; work.reserve(likeliest.saturating_add(1), CELL)?];
    for count in (0..row.len() - 1).rev() {
        row[count] = row[count + 1] / rise(count);
    }
    let mut length = None;
    loop {
        let (last, ratio) = (row[row.len() - 1], rise(row.len() - 1));
        // Past the likeliest count the ratios only fall, so a geometric series bounds the rest.
        let beyond = if ratio < 1.0 { last * ratio / (1.0 - ratio).max(1e-30) } else { 1.0 };
        if length.is_none() && beyond < FIRST_CUT {
            length = Some(work.depth(row.len() as u64).max(at_least.saturating_add(1)));
        }
        if length.is_some_and(|length| row.len() as u64 >= length) {
            let sum = Wide::sum(row.iter().copied());
            row.iter_mut().for_each(|chance| *chance /= sum);
            return Ok((row, beyond / sum));
        }
        work.fits(row.len() as u64, 2 * CELL)?;
        work.charge(1, 2 * CELL)?;
        row.push(last * ratio);
    }
}
