//! The worth of one die with all the faces that its explosions add.

use super::faces::{Draw, ExplodingDie};
use crate::error::Result;
use crate::meaning::{Edge, Range};
use crate::odds::convolve::convolve;
use crate::odds::distribution::Distribution;
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::work::{FIRST_CUT, TABLE, Work};
use crate::total::Total;

/// The odds of one of `count` such dice. The allowance for cut tails is divided among them.
pub(super) fn chain(faces: &ExplodingDie, count: u64, work: &mut Work) -> Result<Distribution> {
    let ExplodingDie { first, extra } = faces;
    if first.exploding.is_empty() {
        return Ok(first.resting.clone().into());
    }
    let (middle, depth, beyond) = middle(extra, count, work)?;
    let exploded = convolve(&first.exploding, &convolve(&middle, &extra.resting, work)?, work)?;
    let mut tally = Tally::default();
    tally.add(&first.resting, 1.0, Total::ZERO, work)?;
    tally.add(&exploded, 1.0, Total::ZERO, work)?;
    if extra.exploding.is_empty() {
        return Ok(tally.finish(work)?.into());
    }
    let longer = Range { high: Edge::Top, ..Total::from(depth as i64).into() };
    let ends = first.exploding.range().add(extra.resting.range())?;
    let unlisted = extra.exploding.range().multiply(longer)?.add(ends)?;
    let die = Distribution::new(
        tally.finish(work)?,
        first.exploding.mass() * beyond,
        Some(unlisted),
        faces.norm_32(),
    );
    Ok(die.trimmed(work.cut() / count as f64))
}

/// The sums of the faces between a chain's first and last, for every number of them below some
/// depth. Also gives that depth, and the chance that the chain goes on to it.
fn middle(extra: &Draw, count: u64, work: &mut Work) -> Result<(Table, u64, f64)> {
    let again = extra.exploding.mass();
    let (mut depth, mut chance) = (1, again);
    while chance * count as f64 >= FIRST_CUT {
        work.charge(1, TABLE)?;
        (depth, chance) = (depth + 1, chance * again);
    }
    let depth = if extra.exploding.is_empty() { 1 } else { work.depth(depth) };
    work.charge(depth, TABLE)?;
    let (mut tally, mut layer, mut beyond) = (Tally::default(), Table::certain(Total::ZERO), 1.0);
    for length in 0..depth {
        if length > 0 {
            layer = convolve(&layer, &extra.exploding, work)?;
        }
        tally.add(&layer, 1.0, Total::ZERO, work)?;
        beyond *= again;
    }
    Ok((tally.finish(work)?, depth, beyond))
}
