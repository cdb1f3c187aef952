//! The odds of a pool whose count, die and rules are known. This file picks the method.

mod binomial;
mod chain;
mod deal;
mod faces;
mod keep;
mod layout;
mod mixed;
mod score;
mod separate;
#[cfg(test)]
mod tests;
mod uniform_keep;
mod uniform_sum;

pub(super) use binomial::{Split, binomial, splits};
pub(super) use deal::{Cards, cards, deal};
pub(super) use layout::Layout;
pub(super) use mixed::{Start, mixed};
pub(super) use score::{charge_scores, lists_every_region, lists_every_score, score, scored};

use super::distribution::{Distribution, root_32};
use super::table::Table;
use super::wide::Wide;
use super::work::Work;
use crate::die::Die;
use crate::error::Result;
use crate::meaning::{End, Rules, Scoring, Window};
use crate::total::Total;
use faces::ExplodingDie;

/// The sum of dice that have no modifier.
pub(super) fn plain(count: u64, die: Die<'_>, work: &mut Work) -> Result<Distribution> {
    if count > 1 && die.sides() > 1 && die.custom_faces().is_none() {
        return Ok(uniform_sum::sum(count, die.sides() as usize, 1, work)?.into());
    }
    pool(count, die, &Rules::default(), work)
}

pub(super) fn pool(
    count: u64,
    die: Die<'_>,
    rules: &Rules,
    work: &mut Work,
) -> Result<Distribution> {
    if count == 0 {
        return Ok(Distribution::certain(Total::ZERO));
    }
    let scoring = &rules.scoring;
    let clamp = |value: Total| Total::from(rules.clamp(value.floor()));
    if let Some(explosion) = rules.explosion.filter(|explosion| explosion.separate) {
        let faces = ExplodingDie::new(die, rules, explosion, work)?;
        charge_scores(scoring, 2 * u64::from(die.sides()), work)?;
        if !scoring.selections.is_empty() {
            return separate::keep(
                &faces.map(&|value| Ok(clamp(value)), work)?,
                count,
                scoring,
                work,
            );
        }
        // With nothing dropped, a die and its extras add up like a chain of their scores.
        let scores = faces.map(&|value| Ok(score(scoring, clamp(value))), work)?;
        return sum(chain::chain(&scores, count, work)?, count, work);
    }
    let die = one_die(count, die, rules, work)?;
    match Window::new(scoring, count).cheapest(count) {
        Window { take: 0, .. } => Ok(Distribution::certain(Total::ZERO)),
        Window { take, .. } if take == count => sum(scored(die, scoring, work)?, count, work),
        window => kept(&die, count, window, scoring, work),
    }
}

/// The value of one of `count` dice that add no others.
fn one_die(count: u64, die: Die<'_>, rules: &Rules, work: &mut Work) -> Result<Distribution> {
    let mut value = match rules.explosion {
        None => faces::first(die, rules, work)?.into(),
        Some(explosion) => {
            chain::chain(&ExplodingDie::new(die, rules, explosion, work)?, count, work)?
        }
    };
    for (bound, end) in [(rules.min, End::Highest), (rules.max, End::Lowest)] {
        if let Some(bound) = bound {
            value = value.extreme(end, &Distribution::certain(bound.into()), work)?;
        }
    }
    Ok(value)
}

/// The sum of `count` like dice, of which there is at least one.
pub(super) fn sum(die: Distribution, count: u64, work: &mut Work) -> Result<Distribution> {
    if count == 1 {
        return Ok(die);
    }
    if die.is_complete() && die.table.is_uniform() {
        let lowest = die.table[0].0.numerator();
        return Ok(uniform_sum::sum(count, die.table.len(), lowest, work)?.into());
    }
    if let (true, &[low, high]) = (die.is_complete() && die.table.is_whole(), &die.table[..]) {
        return Ok(binomial::sum(low, high, count, work)?.into());
    }
    let mut sum = die.clone();
    for bit in (0..count.ilog2()).rev() {
        sum = sum.add(&sum, work)?;
        if count >> bit & 1 == 1 {
            sum = sum.add(&die, work)?;
        }
    }
    // A die's chances may sum to a hair from 1, and that error has been raised to the power `count`.
    let mass = sum.table.mass();
    sum.table.0.iter_mut().for_each(|row| row.1 /= mass);
    Ok(sum)
}

/// The score of the like dice in `window`.
fn kept(
    die: &Distribution,
    count: u64,
    window: Window,
    scoring: &Scoring,
    work: &mut Work,
) -> Result<Distribution> {
    let table = kept_table(&die.table, count, window, scoring, work)?;
    let unlisted = match die.unlisted {
        Some(_) if scoring.success.is_some() => {
            lists_every_score(die, scoring, work).map(|()| None)?
        }
        // A sum can be unlisted only if one of the kept dice is.
        Some(unlisted) => {
            Some(die.range().multiply(Total::from(window.take as i64 - 1).into())?.add(unlisted)?)
        }
        None => None,
    };
    let norm_32 = window.take as f64 * root_32(count as f64) * die.norm_32;
    Ok(Distribution::new(table, count as f64 * die.omitted, unlisted, norm_32).trimmed(work.cut()))
}

fn kept_table(
    die: &Table,
    count: u64,
    window: Window,
    scoring: &Scoring,
    work: &mut Work,
) -> Result<Table> {
    charge_scores(scoring, die.rows(), work)?;
    let score = |value| score(scoring, value);
    if scoring.success.is_some() {
        // Neighbours of equal score need not be told apart, and fewer values mean fewer roundings.
        let runs = die.chunk_by(|a, b| score(a.0) == score(b.0));
        let runs = runs.map(|run| (run[0].0, Wide::sum(run.iter().map(|row| row.1))));
        keep::keep(&Table(runs.collect()), count, window, &score, work)
    } else if window.skip == 0 && die.is_uniform() {
        uniform_keep::keep(die, count, window, work)
    } else if keep::suits(die) {
        keep::keep(die, count, window, &score, work)
    } else {
        let start = Start { counts: alloc::vec![count], window, chance: 1.0 };
        mixed(&[die], alloc::vec![start], &score, work)
    }
}
