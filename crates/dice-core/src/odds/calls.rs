//! The odds of a `chance` and of a `between`, whose arguments may be rolled.

use alloc::vec::Vec;

use super::distribution::Distribution;
use super::mixture::Mixture;
use super::pool::lists_every_region;
use super::table::{GAP, Table};
use super::wide::Wide;
use super::work::{FRACTION, ROW, Work};
use crate::error::Result;
use crate::meaning::{self, Binary, Probability};
use crate::total::Total;

pub(super) fn chance(
    written: Probability,
    operands: &[Distribution],
    work: &mut Work,
) -> Result<Distribution> {
    let quotient =
        operands.get(1).map(|of| operands[0].binary(Binary::Divide, of, work)).transpose()?;
    let share = quotient.as_ref().unwrap_or(&operands[0]);
    work.charge(share.table.rows(), FRACTION)?;
    let mut chances = [Wide::from(GAP); 2];
    for &(value, weight) in share.table.iter() {
        let die = written.die(&[value, Total::ONE])?;
        for (sum, faces) in chances.iter_mut().zip([die.misses, die.sides - die.misses]) {
            sum.add(if faces > 0 {
                weight * (f64::from(faces) / f64::from(die.sides))
            } else {
                GAP
            });
        }
    }
    lists_every_region(share, &mut [0, written.certainty()].into_iter().map(Total::from), work)?;
    Ok(share.with_table(Table::from_cells(&chances.map(Wide::chance), 0, 1, work)?))
}

pub(super) fn between(
    low: &Distribution,
    high: &Distribution,
    work: &mut Work,
) -> Result<Distribution> {
    let mut mixture = Mixture::default();
    mixture.omitted = low.omitted + high.omitted;
    // If the bounds can cross, say so before any table is made.
    meaning::between(low.table.ends().1, high.table.ends().0)?;
    for &(first, first_chance) in low.table.iter() {
        for &(last, last_chance) in high.table.iter() {
            let (die, first) = meaning::between(first, last)?;
            let mut rows = Vec::with_capacity(work.reserve(die.sides().into(), ROW)?);
            let each = 1.0 / f64::from(die.sides());
            rows.extend((first..=last.numerator()).map(|value| (value.into(), each)));
            mixture.add(Table(rows).into(), first_chance * last_chance, work)?;
        }
    }
    let listed = mixture.finish(work)?;
    if low.unlisted.is_none() && high.unlisted.is_none() {
        return Ok(listed);
    }
    let (from, to) = (low.range(), high.range());
    work.require(from.whole && to.whole && from.high <= to.low)?;
    let norm_32 = low.norm_32 + high.norm_32;
    Ok(Distribution::new(listed.table, listed.omitted, Some(from.up_to(to)), norm_32)
        .trimmed(work.cut()))
}
