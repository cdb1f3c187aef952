//! Adds up the chances of values that arrive in any order.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::table::{GAP, Row, Table};
use super::wide::Wide;
use super::work::{CELL, FRACTION, LOOSE_ROW, ROW, Work};
use crate::error::Result;
use crate::total::Total;

/// Steps for adding to a cell.
const ADD: u64 = 4;

/// Rows on their way to a [`Table`]. The chances of one value are added in the order in which they came.
#[derive(Default)]
pub(super) struct Tally {
    /// Whole values that lie close together, from `first` up. They need no sort.
    cells: VecDeque<Wide>,
    first: i64,
    /// The other values.
    loose: Vec<Row>,
}

impl Tally {
    /// Adds ascending `rows`, with `shift` added to each value and `weight` times each chance.
    pub(super) fn add(
        &mut self,
        rows: &[Row],
        weight: f64,
        shift: Total,
        work: &mut Work,
    ) -> Result<()> {
        let (Some(low), Some(high)) = (rows.first(), rows.last()) else { return Ok(()) };
        self.make_room([low.0.add(shift)?, high.0.add(shift)?], rows.len(), work)?;
        if shift == 0 {
            return rows.iter().try_for_each(|row| self.put(row.0, weight * row.1, work));
        }
        rows.iter().try_for_each(|row| self.put(row.0.add(shift)?, weight * row.1, work))
    }

    /// The same for the rows of a [tidy](Self::tidy) tally.
    pub(super) fn add_tally(
        &mut self,
        other: &Self,
        weight: f64,
        shift: Total,
        work: &mut Work,
    ) -> Result<()> {
        if let Some(width) = other.cells.len().checked_sub(1) {
            let [low, high] = [other.first, other.first + width as i64].map(Total::from);
            self.make_room([low.add(shift)?, high.add(shift)?], width + 1, work)?;
        }
        other
            .filled_cells()
            .try_for_each(|row| self.put(row.0.add(shift)?, weight * row.1, work))?;
        self.add(&other.loose, weight, shift, work)
    }

    pub(super) fn scale(&mut self, factor: f64, work: &mut Work) -> Result<()> {
        work.charge((self.cells.len() + self.loose.len()) as u64, ADD)?;
        self.cells.iter_mut().for_each(|cell| *cell = (cell.chance() * factor).into());
        self.loose.iter_mut().for_each(|row| row.1 *= factor);
        Ok(())
    }

    /// Pays for adding `rows` values, and gives them cells if few of those would stay empty.
    fn make_room(&mut self, ends: [Total; 2], rows: usize, work: &mut Work) -> Result<()> {
        work.charge(rows as u64, ADD)?;
        let [Some(low), Some(high)] = ends.map(Total::to_integer) else { return Ok(()) };
        if self.cells.is_empty() {
            self.first = low;
        }
        let first = self.first.min(low);
        let before = self.first.abs_diff(first);
        let width = (i128::from(high) - i128::from(first) + 1)
            .max((self.cells.len() as u64).saturating_add(before).into());
        let added = u64::try_from(width).unwrap_or(u64::MAX) - self.cells.len() as u64;
        if added <= 2 * rows as u64 + 8 {
            work.fits(width as u64, 4 * CELL)?;
            // With what `finish` charges, a value costs the same in a cell as in a loose row.
            work.charge(added, CELL - ADD)?;
            (0..before).for_each(|_| self.cells.push_front(GAP.into()));
            self.cells.resize(width as usize, GAP.into());
            self.first = first;
        }
        Ok(())
    }

    #[inline(always)]
    fn put(&mut self, value: Total, chance: f64, work: &mut Work) -> Result<()> {
        let index =
            value.to_integer().and_then(|value| value.checked_sub(self.first)?.try_into().ok());
        match index.and_then(|index| self.cells.get_mut(index)) {
            Some(cell) => cell.add(chance),
            None => return self.put_loose(value, chance, work),
        }
        Ok(())
    }

    #[inline(never)]
    fn put_loose(&mut self, value: Total, chance: f64, work: &mut Work) -> Result<()> {
        work.fits(self.loose.len() as u64, 2 * ROW)?;
        let fraction = FRACTION * u64::from(value.denominator() != 1);
        work.charge(1, CELL - ADD + ROW + fraction)?;
        self.loose.push((value, chance));
        Ok(())
    }

    fn filled_cells(&self) -> impl Iterator<Item = Row> {
        let row = |(index, sum): (usize, &Wide)| ((self.first + index as i64).into(), sum.chance());
        let rows = self.cells.iter().enumerate().map(row);
        rows.filter(|row: &Row| row.1.is_sign_positive())
    }

    /// Sorts the loose rows, and joins those of equal value.
    pub(super) fn tidy(&mut self, work: &mut Work) -> Result<()> {
        if !self.loose.is_sorted_by(|a, b| a.0 <= b.0) {
            work.charge(self.loose.len() as u64, LOOSE_ROW - ROW)?;
            self.loose.sort_by_key(|row| row.0);
        }
        join_equal(&mut self.loose);
        Ok(())
    }

    pub(super) fn finish(mut self, work: &mut Work) -> Result<Table> {
        let mut rows = core::mem::take(&mut self.loose);
        let needs_sorting = !rows.is_empty();
        rows.reserve_exact(work.reserve(self.cells.len() as u64, ROW)?);
        self.filled_cells().for_each(|row| rows.push(row));
        self.loose = rows;
        if needs_sorting {
            self.tidy(work)?;
        }
        Ok(Table(self.loose))
    }

    /// The table of `rows`, which may be in any order.
    pub(super) fn table_of(mut rows: Vec<Row>, work: &mut Work) -> Result<Table> {
        if !rows.is_sorted_by(|a, b| a.0 <= b.0) {
            return Self::of_rows(rows, work)?.finish(work);
        }
        join_equal(&mut rows);
        Ok(Table(rows))
    }

    /// Whole values that lie close together go to cells, which spares a sort.
    fn of_rows(mut rows: Vec<Row>, work: &mut Work) -> Result<Self> {
        let whole_ends = rows.iter().try_fold([i64::MAX, i64::MIN], |[low, high], row| {
            row.0.to_integer().map(|value| [low.min(value), high.max(value)])
        });
        match whole_ends {
            Some([low, high]) if high.abs_diff(low) < rows.len() as u64 => {
                let width = work.reserve(high.abs_diff(low) + 1, CELL)?;
                let mut cells = alloc::vec![Wide::from(GAP); width];
                rows.iter().for_each(|row| cells[(row.0.numerator() - low) as usize].add(row.1));
                rows.clear();
                Ok(Self { cells: cells.into(), first: low, loose: rows })
            }
            _ => Ok(Self { loose: rows, ..Self::default() }),
        }
    }
}

/// Makes one row of each run of equal values.
fn join_equal(rows: &mut Vec<Row>) {
    let mut sum = Wide::from(rows.first().map_or(0.0, |row| row.1));
    rows.dedup_by(|next, kept| {
        if next.0 != kept.0 {
            sum = next.1.into();
            return false;
        }
        sum.add(next.1);
        kept.1 = sum.value();
        true
    });
}

impl Table {
    pub(super) fn map(&self, f: &dyn Fn(Total) -> Result<Total>, work: &mut Work) -> Result<Self> {
        let mut rows = Vec::with_capacity(work.reserve(self.rows(), ROW + CELL)?);
        push_mapped(&mut rows, (Total::ZERO, 1.0), self, f, work)?;
        Tally::table_of(rows, work)
    }

    /// The plain way to combine two independent tables: try every pair.
    pub(super) fn pairs(
        a: &[Row],
        b: &[Row],
        f: &dyn Fn(Total, Total) -> Result<Total>,
        work: &mut Work,
    ) -> Result<Self> {
        let mut rows =
            Vec::with_capacity(work.reserve(a.len() as u64 * b.len() as u64, ROW + CELL)?);
        for &row in a {
            push_mapped(&mut rows, row, b, |y| f(row.0, y), work)?;
        }
        Tally::table_of(rows, work)
    }
}

#[inline(always)]
fn push_mapped(
    mapped: &mut Vec<Row>,
    (x, weight): Row,
    rows: &[Row],
    f: impl Fn(Total) -> Result<Total>,
    work: &mut Work,
) -> Result<()> {
    for &(y, chance) in rows {
        let value = f(y)?;
        if x.denominator() | y.denominator() | value.denominator() != 1 {
            work.charge(1, FRACTION)?;
        }
        mapped.push((value, weight * chance));
    }
    Ok(())
}
