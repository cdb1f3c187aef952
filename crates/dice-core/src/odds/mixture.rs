//! One of several distributions, each with its chance.

use super::distribution::Distribution;
use super::table::{Row, Table};
use super::tally::Tally;
use super::work::Work;
use crate::error::Result;
use crate::meaning::Range;
use crate::total::Total;

#[derive(Default)]
pub(super) struct Mixture {
    pub(super) omitted: f64,
    tally: Tally,
    unlisted: Option<Range>,
    norm_32: f64,
    /// The first part, while it is certain and so may be the whole.
    only: Option<Table>,
    parts: usize,
}

impl Mixture {
    pub(super) fn add(&mut self, part: Distribution, weight: f64, work: &mut Work) -> Result<()> {
        if self.parts > 0 || weight != 1.0 {
            return self.add_shared(&part, weight, work);
        }
        self.add_tails(&part, weight);
        self.only = Some(part.table);
        Ok(())
    }

    pub(super) fn add_shared(
        &mut self,
        part: &Distribution,
        weight: f64,
        work: &mut Work,
    ) -> Result<()> {
        self.add_tails(part, weight);
        self.add_rows(&part.table, weight, work)
    }

    pub(super) fn add_certain(&mut self, value: Total, weight: f64, work: &mut Work) -> Result<()> {
        self.norm_32 = self.norm_32.max(value.to_f64().abs());
        self.parts += 1;
        self.add_rows(&[(value, 1.0)], weight, work)
    }

    fn add_tails(&mut self, part: &Distribution, weight: f64) {
        self.omitted += weight * part.omitted;
        self.norm_32 = self.norm_32.max(part.norm_32);
        part.unlisted.inspect(|range| range.join_into(&mut self.unlisted));
        self.parts += 1;
    }

    fn add_rows(&mut self, rows: &[Row], weight: f64, work: &mut Work) -> Result<()> {
        if let Some(first) = self.only.take() {
            self.tally.add(&first, 1.0, Total::ZERO, work)?;
        }
        self.tally.add(rows, weight, Total::ZERO, work)
    }

    pub(super) fn finish(self, work: &mut Work) -> Result<Distribution> {
        let table = self.only.map_or_else(|| self.tally.finish(work), Ok)?;
        Ok(Distribution::new(table, self.omitted, self.unlisted, self.norm_32))
    }
}
