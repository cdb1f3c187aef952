//! Keeps and drops among dice whose explosions add more dice.
//!
//! Such a pool is a mixture of pools of four kinds of die: first faces that rest, first faces that
//! explode, as many extra faces that rest, and a negative-binomial number that explode again.

use alloc::vec;
use alloc::vec::Vec;

use super::binomial::{Split, binomial, negative_binomial};
use super::faces::{Draw, ExplodingDie};
use super::{Start, mixed, score};
use crate::error::Result;
use crate::meaning::{Edge, End, Range, Scoring, Selection, Window};
use crate::odds::distribution::Distribution;
use crate::odds::table::Table;
use crate::odds::work::{TABLE, Work};

pub(super) fn keep(
    faces: &ExplodingDie,
    count: u64,
    scoring: &Scoring,
    work: &mut Work,
) -> Result<Distribution> {
    let ExplodingDie { first, extra } = faces;
    // The first keep fixes the window to its end. With only drops, the window grows with the pool.
    let fixed = scoring.selections.iter().find_map(|selection| match selection {
        Selection::Keep(end, _) => Some(*end),
        Selection::Drop(..) => None,
    });
    // Any more explosions than this only add dice that are dropped, or only dice that are kept.
    let plenty = Window::new(scoring, u64::MAX);
    let enough =
        fixed.map_or(u64::MAX - plenty.take, |from| plenty.seen_from(from, u64::MAX).depth());

    let (kinds, starts, omitted) = starts(faces, count, scoring, fixed, enough, work)?;
    let table = mixed(&kinds, starts, &|value| score(scoring, value), work)?;

    let mut unlisted = None;
    if fixed.is_none() && !first.exploding.is_empty() {
        for &(value, _) in extra.exploding.iter() {
            let (listed, score) =
                (Range::from(table[0].0).join(table.ends().1.into()), score(scoring, value));
            let low = if score < 0 { Edge::Bottom } else { listed.low };
            let high = if score > 0 { Edge::Top } else { listed.high };
            Range { low, high, ..listed }.join_into(&mut unlisted);
        }
    }
    let norm_32 = count as f64 * faces.norm_32().max(faces.length());
    Ok(Distribution::new(table, omitted, unlisted, norm_32))
}

/// The kinds of die, each way that the pool can be made of them, and the chance of the ways left out.
/// It follows at least `enough` explosions, and the windows look from the highest by default.
pub(super) fn starts<'a>(
    ExplodingDie { first, extra }: &'a ExplodingDie,
    count: u64,
    scoring: &Scoring,
    from: Option<End>,
    enough: u64,
    work: &mut Work,
) -> Result<(Vec<&'a Table>, Vec<Start>, f64)> {
    let window =
        |dice: u64| Window::new(scoring, dice).seen_from(from.unwrap_or(End::Highest), dice);
    let split = |draw: &Draw| Split::new(draw.exploding.mass(), draw.resting.mass());
    let (again, mut starts, mut omitted) = (split(extra), Vec::new(), 0.0);
    let mut add = |chains: u64, chance: f64, counts: &[u64], work: &mut Work| -> Result<()> {
        let (lengths, beyond) = negative_binomial(chains, again, enough, work)?;
        work.fits((starts.len() + lengths.len()) as u64, TABLE)?;
        work.charge(lengths.len() as u64, TABLE + 2 * scoring.selections.len() as u64)?;
        omitted += chance * beyond;
        for (again, share) in (0..).zip(lengths) {
            let counts = [&[again], counts].concat();
            starts.push(Start {
                window: window(counts.iter().sum()),
                counts,
                chance: chance * share,
            });
        }
        Ok(())
    };
    let mut kinds = vec![&extra.exploding, &extra.resting];
    if first == extra {
        add(count, 1.0, &[count], work)?;
    } else {
        kinds.extend([&first.exploding, &first.resting]);
        for (chains, chance) in (0..).zip(binomial(count, split(first), work)?) {
            if (chains == 0 || !first.exploding.is_empty())
                && (chains == count || !first.resting.is_empty())
            {
                add(chains, chance, &[chains, chains, count - chains], work)?;
            }
        }
    }
    Ok((kinds, starts, omitted))
}
