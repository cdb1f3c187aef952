//! What a kept die adds to its term.

use alloc::vec;
use alloc::vec::Vec;

use crate::error::Result;
use crate::meaning::{Edge, Scoring};
use crate::odds::distribution::Distribution;
use crate::odds::table::{GAP, Row, Table};
use crate::odds::wide::Wide;
use crate::odds::work::{ROW, Work};
use crate::total::Total;

pub(crate) fn score(scoring: &Scoring, value: Total) -> Total {
    if scoring.success.is_none() {
        return value;
    }
    (i64::from(scoring.is_success(value)) - i64::from(scoring.is_failure(value))).into()
}

/// Pays for scoring `rows` values. A term can list a thousand failures.
pub(crate) fn charge_scores(scoring: &Scoring, rows: u64, work: &mut Work) -> Result<()> {
    work.charge(rows, 4 * u64::from(scoring.thresholds().count().max(1).ilog2()))
}

pub(crate) fn scored(
    die: Distribution,
    scoring: &Scoring,
    work: &mut Work,
) -> Result<Distribution> {
    if scoring.success.is_none() {
        return Ok(die);
    }
    charge_scores(scoring, die.table.rows(), work)?;
    lists_every_score(&die, scoring, work)?;
    work.charge(die.table.rows(), ROW)?;
    let mut chances = [Wide::from(GAP); 3];
    for &(value, chance) in die.table.iter() {
        chances[(score(scoring, value).numerator() + 1) as usize].add(chance);
    }
    let rows = (-1..).zip(chances).map(|(score, chance)| (score.into(), chance.chance()));
    let table = Table(rows.filter(|row: &Row| row.1.is_sign_positive()).collect());
    Ok(Distribution::new(table, die.omitted, None, 1.0))
}

/// Requires that the table alone shows which counts are possible.
pub(crate) fn lists_every_score(
    die: &Distribution,
    scoring: &Scoring,
    work: &mut Work,
) -> Result<()> {
    lists_every_region(die, &mut scoring.thresholds().map(Total::from), work)
}

/// Requires that each unlisted value has a listed twin, on the same side of every threshold.
pub(crate) fn lists_every_region(
    die: &Distribution,
    given: &mut dyn Iterator<Item = Total>,
    work: &mut Work,
) -> Result<()> {
    let Some(unlisted) = die.unlisted else { return Ok(()) };
    let mut thresholds = Vec::new();
    for threshold in given {
        if let Err(place) = thresholds.binary_search(&threshold) {
            thresholds.insert(place, threshold);
        }
    }
    work.charge(die.table.rows() + thresholds.len() as u64, ROW)?;
    // Odd regions are the thresholds, and even ones lie around them.
    let region = |edge: Edge| match thresholds.binary_search_by(|&at| Edge::from(at).cmp(&edge)) {
        Ok(index) => 2 * index + 1,
        Err(index) => 2 * index,
    };
    let mut covered = vec![false; 2 * thresholds.len() + 1];
    for (index, pair) in thresholds.windows(2).enumerate() {
        covered[2 * index + 2] = unlisted.whole && pair[1].ceil().abs_diff(pair[0].floor()) == 1;
    }
    for (index, threshold) in thresholds.iter().enumerate() {
        covered[2 * index + 1] = unlisted.whole && threshold.denominator() != 1;
    }
    die.table.iter().for_each(|row| covered[region(row.0.into())] = true);
    work.require((region(unlisted.low)..=region(unlisted.high)).all(|region| covered[region]))
}
