//! Groups, and `min`, `max` and `clamp`: pools whose entries each have odds of their own.

use alloc::vec::Vec;

use super::distribution::Distribution;
use super::pool::{Start, charge_scores, lists_every_score, mixed, score, scored};
use super::work::{LOOSE_ROW, Work};
use crate::error::Result;
use crate::meaning::{Edge, Extreme, Group, Range, Rules, Window};
use crate::sorting::sorted;
use crate::total::Total;

pub(super) fn extreme(
    extreme: Extreme,
    entries: &[Distribution],
    work: &mut Work,
) -> Result<Distribution> {
    if let (Extreme::Clamp, [_, low, high]) = (extreme, entries) {
        extreme.position(&[Total::ZERO, low.table.ends().1, high.table.ends().0])?;
        work.require(low.range().high <= high.range().low)?;
    }
    (1..entries.len()).try_fold(entries[0].clone(), |best, next| {
        best.extreme(extreme.end(next), &entries[next], work)
    })
}

pub(super) fn group(
    group: &Group,
    operands: &[Distribution],
    work: &mut Work,
) -> Result<Distribution> {
    let values: Vec<Total> = operands.iter().map(|operand| operand.table[0].0).collect();
    let mut storage = Rules::default();
    let rules = group.rules(&values, &mut storage)?;
    let (scoring, entries) = (&rules.scoring, &operands[..group.entries.len()]);
    let count = entries.len() as u64;
    let window = Window::new(scoring, count).cheapest(count);
    let zero = Distribution::certain(Total::ZERO);
    match window {
        Window { take: 0, .. } => return Ok(zero),
        Window { take: 1, skip: 0, from } => {
            return scored(extreme(Extreme::At(from), entries, work)?, scoring, work);
        }
        Window { take, .. } if take == count => {
            return entries.iter().try_fold(zero, |sum, entry| {
                sum.add(&scored(entry.clone(), scoring, work)?, work)
            });
        }
        _ => {}
    }

    let (mut kinds, mut counts) = (Vec::new(), Vec::new());
    for entry in entries {
        work.charge(kinds.len() as u64, entry.table.rows())?;
        charge_scores(scoring, entry.table.rows(), work)?;
        match kinds.iter().position(|&kind| kind == &entry.table) {
            Some(kind) => counts[kind] += 1,
            None => {
                kinds.push(&entry.table);
                counts.push(1);
            }
        }
    }
    let start = Start { counts, window, chance: 1.0 };
    let table = mixed(&kinds, alloc::vec![start], &|value| score(scoring, value), work)?;

    let mut unlisted = None;
    let ranges: Vec<Range> = entries.iter().map(Distribution::range).collect();
    for (index, entry) in entries.iter().enumerate() {
        let Some(range) = entry.unlisted else { continue };
        if scoring.success.is_some() {
            lists_every_score(entry, scoring, work)?;
        } else {
            work.charge(count * count, LOOSE_ROW)?;
            let mut ranges = ranges.clone();
            ranges[index] = range;
            kept_range(&ranges, window)?.join_into(&mut unlisted);
        }
    }
    let total = |part: fn(&Distribution) -> f64| entries.iter().map(part).sum();
    Ok(Distribution::new(
        table,
        total(|entry| entry.omitted),
        unlisted,
        total(|entry| entry.norm_32),
    ))
}

/// Raising an entry never lowers the kept sum, so the sum's bounds come from the entries' bounds.
fn kept_range(ranges: &[Range], window: Window) -> Result<Range> {
    let kept = |edge: fn(&Range) -> Edge| {
        let edges = sorted(ranges.iter().map(edge), |a, b| window.from.order(a, b)).into_iter();
        edges.skip(window.skip as usize).take(window.take as usize).try_fold(Edge::ZERO, Edge::add)
    };
    let whole = ranges.iter().all(|range| range.whole);
    Ok(Range { low: kept(|range| range.low)?, high: kept(|range| range.high)?, whole })
}
