//! Any window of a pool of unlike dice. This is the plain method: it takes any values, and the others
//! are tested against it.
//!
//! It goes through the values from one end, and asks how many of each kind of die show each. The
//! state is what remains of each kind and of the window, and holds a table of the score so far.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::binomial::{Split, binomial, splits};
use crate::error::Result;
use crate::meaning::{End, Window};
use crate::odds::table::Table;
use crate::odds::tally::Tally;
use crate::odds::work::{CELL, TABLE, Work};
use crate::total::Total;

/// One way that the pool can be made up. All must look from the same end.
pub(crate) struct Start {
    /// How many dice there are of each kind.
    pub(crate) counts: Vec<u64>,
    pub(crate) window: Window,
    pub(crate) chance: f64,
}

/// The counts that remain, then the window's skip and take.
type State = Vec<u64>;

/// A kind's chances need only be in proportion.
pub(crate) fn mixed(
    kinds: &[&Table],
    starts: Vec<Start>,
    score: &dyn Fn(Total) -> Total,
    work: &mut Work,
) -> Result<Table> {
    let from = starts.first().map_or(End::Highest, |start| start.window.from);
    let mut pool = Pool { kinds, from, states: BTreeMap::new(), finished: Tally::default() };
    for Start { counts, window, chance } in starts {
        pool.tally(&counts, window, work)?.add(&[(Total::ZERO, chance)], 1.0, Total::ZERO, work)?;
    }
    let mut values = Vec::new();
    for kind in kinds {
        values.push(splits(kind, from, work)?);
    }
    while !pool.states.is_empty() {
        work.charge(kinds.len() as u64, CELL)?;
        let next =
            values.iter().enumerate().filter_map(|(kind, values)| Some((kind, *values.last()?)));
        let Some((kind, (value, split, _))) = next.min_by(|a, b| from.order(a.1.0, b.1.0)) else {
            break;
        };
        values[kind].pop();
        pool.place(kind, score(value), split, values[kind].is_empty(), work)?;
    }
    pool.finished.finish(work)
}

struct Pool<'a> {
    kinds: &'a [&'a Table],
    from: End,
    states: BTreeMap<State, Tally>,
    finished: Tally,
}

impl Pool<'_> {
    fn tally(&mut self, counts: &[u64], window: Window, work: &mut Work) -> Result<&mut Tally> {
        if window.take == 0 {
            return Ok(&mut self.finished);
        }
        work.charge(1, TABLE + 2 * CELL * counts.len() as u64)?;
        // Once the dice of a kind with one value can fill the window, more of them change nothing.
        let telling = counts
            .iter()
            .zip(self.kinds)
            .map(|(&count, kind)| if kind.len() == 1 { count.min(window.depth()) } else { count });
        Ok(self.states.entry(telling.chain([window.skip, window.take]).collect()).or_default())
    }

    /// Places the dice of one kind that show one value. On its last value, all that remain do.
    fn place(
        &mut self,
        kind: usize,
        score: Total,
        split: Split,
        is_last: bool,
        work: &mut Work,
    ) -> Result<()> {
        // Dice move to a state that sorts earlier, and so to one that has had its turn.
        for (state, mut tally) in core::mem::take(&mut self.states) {
            work.charge(1, TABLE / 2 + CELL * state.len() as u64)?;
            if state[kind] == 0 {
                *self.states.entry(state).or_default() = tally;
                continue;
            }
            tally.tidy(work)?;
            let mut counts = state[..self.kinds.len()].to_vec();
            let (dice, skip, take) = (counts[kind], state[counts.len()], state[counts.len() + 1]);
            let (window, chances) =
                (Window { from: self.from, skip, take }, binomial(dice, split, work)?);
            let most = dice.min(window.depth());
            for placed in if is_last { most } else { 1 }..=most {
                let chance = if placed == most {
                    chances[most as usize..].iter().sum()
                } else {
                    chances[placed as usize]
                };
                let kept = window.kept_of(placed);
                let gain = score.multiply((kept as i64).into())?;
                counts[kind] = dice - placed;
                let rest =
                    Window { skip: skip.saturating_sub(placed), take: take - kept, ..window };
                self.tally(&counts, rest, work)?.add_tally(&tally, chance, gain, work)?;
            }
            if !is_last {
                tally.scale(chances[0], work)?;
                *self.states.entry(state).or_default() = tally;
            }
        }
        Ok(())
    }
}
