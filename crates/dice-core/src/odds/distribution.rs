//! The odds of one operation: a table, and what is known of the tails cut from it.

use super::table::{Row, Table};
use crate::meaning::{Edge, Range};
use crate::total::Total;

#[derive(Clone, Debug)]
pub(super) struct Distribution {
    /// Never empty.
    pub(super) table: Table,
    /// The chance that the table leaves out, at most.
    pub(super) omitted: f64,
    /// Covers every possible value that the table does not list. Together they span exactly the
    /// true range.
    pub(super) unlisted: Option<Range>,
    /// A bound on the 32-norm: the 32nd root of the mean 32nd power. That is finite even where the
    /// range is not, and limits what the omitted chance can do to the mean and standard deviation.
    pub(super) norm_32: f64,
}

impl From<Table> for Distribution {
    fn from(table: Table) -> Self {
        Self::new(table, 0.0, None, f64::INFINITY)
    }
}

impl Distribution {
    pub(super) fn new(table: Table, omitted: f64, unlisted: Option<Range>, norm_32: f64) -> Self {
        let (low, high) = table.ends();
        let magnitude =
            high.to_f64().max(-low.to_f64()).max(unlisted.map_or(0.0, Range::magnitude));
        Self { table, omitted, unlisted, norm_32: norm_32.min(magnitude).min(i64::MAX as f64) }
    }

    pub(super) fn certain(value: Total) -> Self {
        Table::certain(value).into()
    }

    pub(super) fn is_complete(&self) -> bool {
        self.omitted == 0.0 && self.unlisted.is_none()
    }

    pub(super) fn is_certain(&self) -> bool {
        self.is_complete() && self.table.len() == 1
    }

    /// Whether no value is missing from the table, though a little of their chance may be.
    pub(super) fn lists_every_value(&self) -> bool {
        let Some(Range { low, high, whole }) = self.unlisted else { return true };
        let (Some(low), Some(high), true) = (low.reached(), high.reached(), whole) else {
            return false;
        };
        let listed = self
            .table
            .iter()
            .filter(|row| low <= row.0 && row.0 <= high && row.0.denominator() == 1);
        listed.count() as u64 > high.floor().abs_diff(low.floor())
    }

    /// The odds of a function of this, whose tail gives no other values than its table does.
    pub(super) fn with_table(&self, table: Table) -> Self {
        Self::new(table, self.omitted, None, f64::INFINITY)
    }

    /// The true range.
    pub(super) fn range(&self) -> Range {
        let listed = self.table.range();
        self.unlisted.map_or(listed, |unlisted| listed.join(unlisted))
    }

    /// Whether the table reaches each end that is not infinite.
    pub(super) fn lists_its_ends(&self) -> bool {
        let (low, high) = self.table.ends();
        self.unlisted.is_none_or(|unlisted| {
            (unlisted.low == Edge::Bottom || unlisted.low >= low.into())
                && (unlisted.high == Edge::Top || unlisted.high <= high.into())
        })
    }

    /// Cuts less than `cut` from each end that is infinite.
    pub(super) fn trimmed(mut self, cut: f64) -> Self {
        let Some(unlisted) = &mut self.unlisted else { return self };
        let rows = &mut self.table.0;
        let (mut start, mut end) = (0, rows.len());
        for (infinite, from_top) in
            [(unlisted.high == Edge::Top, true), (unlisted.low == Edge::Bottom, false)]
        {
            let mut lost = 0.0;
            while infinite && end - start > 1 {
                let chance = rows[if from_top { end - 1 } else { start }].1;
                if lost + chance >= cut {
                    break;
                }
                lost += chance;
                if from_top { end -= 1 } else { start += 1 }
            }
            self.omitted += lost;
        }
        for cut in [&rows[..start], &rows[end..]].into_iter().filter(|cut| !cut.is_empty()) {
            *unlisted = unlisted.join(range_of(cut));
        }
        rows.truncate(end);
        rows.drain(..start);
        self
    }

    /// Whether the omitted chance moves neither the mean nor `std_dev` by more than `tolerance`.
    pub(super) fn moments_are_within(&self, tolerance: f64, std_dev: f64) -> bool {
        if self.omitted == 0.0 {
            return true;
        }
        let (range, root) = (self.range(), root_32(self.omitted));
        let is_within = |share: f64, size: f64| {
            let deviation = if range.low == range.high { 0.0 } else { 2.0 * size };
            share * deviation <= tolerance
                && share * deviation * deviation <= tolerance * std_dev.max(tolerance)
        };
        // The first is Hölder's inequality, with the omitted chance to the power 15/16.
        is_within(self.omitted / (root * root), self.norm_32)
            || is_within(self.omitted, range.magnitude().min(i64::MAX as f64))
    }
}

impl Table {
    /// The table must not be empty.
    pub(super) fn range(&self) -> Range {
        range_of(self)
    }
}

fn range_of(rows: &[Row]) -> Range {
    let whole = rows.iter().all(|row| row.0.denominator() == 1);
    Range { low: rows[0].0.into(), high: rows[rows.len() - 1].0.into(), whole }
}

pub(super) fn root_32(x: f64) -> f64 {
    (0..5).fold(x, |x, _| libm::sqrt(x))
}
