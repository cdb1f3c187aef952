//! Values with their chances.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Deref;

use super::wide::Wide;
use super::work::{ROW, TABLE, Work};
use crate::error::Result;
use crate::total::Total;

pub(super) type Row = (Total, f64);

/// Possible values, ascending. A value stays listed when its chance underflows to zero, so bounds
/// and errors never depend on how likely they are.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Table(pub(super) Vec<Row>);

impl Deref for Table {
    type Target = [Row];

    fn deref(&self) -> &[Row] {
        &self.0
    }
}

impl Table {
    pub(super) fn certain(value: Total) -> Self {
        Self(vec![(value, 1.0)])
    }

    /// The number of rows, in the type that work is counted in.
    pub(super) fn rows(&self) -> u64 {
        self.len() as u64
    }

    /// The lowest and highest value. The table must not be empty.
    pub(super) fn ends(&self) -> (Total, Total) {
        (self[0].0, self[self.len() - 1].0)
    }

    pub(super) fn negated(&self, work: &mut Work) -> Result<Self> {
        let mut rows = Vec::with_capacity(work.reserve(self.rows(), ROW)?);
        for &(value, chance) in self.iter().rev() {
            rows.push((value.negate()?, chance));
        }
        Ok(Self(rows))
    }

    pub(super) fn mass(&self) -> f64 {
        Wide::sum(self.iter().map(|row| row.1))
    }

    pub(super) fn is_whole(&self) -> bool {
        self.iter().all(|row| row.0.denominator() == 1)
    }

    /// Whether this is a fair die of two or more consecutive whole numbers.
    pub(super) fn is_uniform(&self) -> bool {
        let (low, high) = self.ends();
        self.len() > 1
            && high.numerator().abs_diff(low.numerator()) == self.rows() - 1
            && self.iter().all(|row| row.0.denominator() == 1 && row.1 == self[0].1)
    }
}

/// Marks a gap in a plain array of chances. It is negative zero, so that ordinary arithmetic tracks
/// what is possible: a gap times a chance is a gap, and a gap plus a chance, even one that has
/// underflowed, is that chance. Only a gap times a gap goes wrong.
pub(super) const GAP: f64 = -0.0;

/// Adds `weight` times each of `chances` to `sums`. The weight must not be a [`GAP`].
#[inline]
pub(super) fn add_scaled(sums: &mut [f64], chances: &[f64], weight: f64) {
    sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += weight * chance);
}

impl Table {
    /// The table of an array whose cells stand for `first`, `first + step` and so on.
    pub(super) fn from_cells(
        cells: &[f64],
        first: i128,
        step: u64,
        work: &mut Work,
    ) -> Result<Self> {
        let last = first + (cells.len() as i128 - 1) * i128::from(step);
        let mut value = crate::total::narrow(last).and(crate::total::narrow(first))?;
        work.charge(1, TABLE)?;
        let mut rows = Vec::with_capacity(work.reserve(cells.len() as u64, ROW)?);
        for &chance in cells {
            if chance.is_sign_positive() {
                rows.push((value.into(), chance));
            }
            value = value.wrapping_add_unsigned(step);
        }
        Ok(Self(rows))
    }
}
