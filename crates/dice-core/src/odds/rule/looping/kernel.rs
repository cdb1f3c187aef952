//! What a pass does to a whole row of states.

use alloc::vec::Vec;
use core::iter::zip;
use core::ops::Range;

use crate::error::Result;
use crate::odds::table::{GAP, add_scaled};
use crate::odds::work::{CELL, Work};
use crate::sorting::sorted;

/// How many gaps must stand on each side of a row that is [spread](Kernel::spread).
pub(super) const REACH: usize = 8;

/// One way for a pass to go: to this row, and so many places along the axis.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) row: usize,
    pub(super) places: i64,
    pub(super) chance: f64,
}

/// A roll that is added on the axis, and the rows that it goes to. A roll that is independent of the rest of its
/// pass is the same for every row, and is then added only once.
pub(super) struct Kernel {
    /// How far each value lies past the least, with its chance, ascending.
    taps: Vec<(usize, f64)>,
    /// Each has the place of the least value, and what multiplies the chances.
    pub(super) targets: Vec<Move>,
}

pub(super) fn kernels(moves: Vec<Move>) -> Vec<Kernel> {
    let moves = sorted(moves, |a, b| (a.row, a.places).cmp(&(b.row, b.places)));
    let mut kernels: Vec<Kernel> = Vec::new();
    for own in moves.chunk_by(|a, b| a.row == b.row) {
        let taps = own.iter().map(|one| ((one.places - own[0].places) as usize, one.chance));
        let (taps, target) = (taps.collect::<Vec<_>>(), |chance| Move { chance, ..own[0] });
        // Rows that are alike mostly come together, but for a few where something ends.
        match kernels.iter_mut().rev().take(4).find(|kernel| kernel.is_like(&taps)) {
            Some(kernel) => kernel.targets.push(target(kernel.factor(&taps))),
            None => kernels.push(Kernel { taps, targets: alloc::vec![target(1.0)] }),
        }
    }
    kernels
}

impl Kernel {
    /// What its chances must be multiplied by to give these, if it [is like](Self::is_like) them.
    fn factor(&self, taps: &[(usize, f64)]) -> f64 {
        taps[0].1 / self.taps[0].1.max(1e-100)
    }

    /// Whether these differ from its own only by a factor and by rounding.
    fn is_like(&self, taps: &[(usize, f64)]) -> bool {
        let factor = self.factor(taps);
        let is_alike = |(tap, own): (&(usize, f64), &(usize, f64))| {
            tap.0 == own.0 && (tap.1 - factor * own.1).abs() <= 4.0 * f64::EPSILON * tap.1
        };
        taps.len() == self.taps.len() && zip(taps, &self.taps).all(is_alike)
    }

    /// How many places a row of this `length` is spread over.
    pub(super) fn width(&self, length: usize) -> u64 {
        length as u64 + self.taps[self.taps.len() - 1].0 as u64
    }

    /// Makes `sums` the convolution with these chances of `source`. It pays for adding that to each target too.
    pub(super) fn spread(
        &self,
        source: &[f64],
        row: Range<usize>,
        sums: &mut Vec<f64>,
        work: &mut Work,
    ) -> Result<()> {
        let (width, mut taps) = (self.width(row.len()), &self.taps[..]);
        // Processors do several of these products at once.
        work.charge(taps.len() as u64, 2 + row.len() as u64 / 4)?;
        work.charge(self.targets.len() as u64 + 1, CELL + width / 2)?;
        sums.clear();
        sums.resize(width as usize, GAP);
        while let Some(&(first, chance)) = taps.first() {
            taps = match taps.split_first_chunk::<4>() {
                Some((four, rest)) if four[3].0 - first <= REACH => {
                    let rows = four.map(|tap| &source[row.start - (tap.0 - first)..]);
                    let sums = &mut sums[first..][..row.len() + four[3].0 - first];
                    add_four(sums, rows, four.map(|tap| tap.1));
                    rest
                }
                _ => {
                    add_scaled(&mut sums[first..], &source[row.clone()], chance);
                    &taps[1..]
                }
            };
        }
        Ok(())
    }
}

/// As four calls of [`add_scaled`], in one sweep.
#[inline(never)]
fn add_four(sums: &mut [f64], [a, b, c, d]: [&[f64]; 4], [p, q, r, s]: [f64; 4]) {
    let length = sums.len();
    let (a, b, c, d) = (&a[..length], &b[..length], &c[..length], &d[..length]);
    for index in 0..length {
        sums[index] += (p * a[index] + q * b[index]) + (r * c[index] + s * d[index]);
    }
}
