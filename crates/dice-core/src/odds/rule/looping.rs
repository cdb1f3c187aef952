//! Carries a table of states forward, pass by pass. The step from each state is worked out once.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::{replace, take};
use core::ops::Range;

use smallvec::SmallVec;

use super::evaluator::Evaluator;
use super::graph::{Id, Loop, STOP};
use super::tuples::Tuples;
use crate::error::Result;
use crate::odds::distribution::Distribution;
use crate::odds::table::GAP;
use crate::odds::tally::Tally;
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, ROW, Work};
use crate::total::Total;

/// How much further than an explosion a loop is followed if it still finds new states. Little is known
/// of what those may become, and so small a chance moves no mean, even with the largest total.
const EXTRA_CUT: f64 = 1e-35;
/// For how many steps past that a loop is followed if it may still have a last pass.
const PATIENCE: u64 = 20_000_000;

#[derive(Default)]
struct Chain {
    /// Numbers the tuples that are states of this loop.
    numbers: Tuples,
    states: Vec<State>,
    /// Where each step leads, and with what chance.
    moves: Vec<(usize, f64)>,
    /// The states that the next pass begins with. The chance of each is in `chances`.
    reached: Vec<usize>,
    chances: Vec<f64>,
    ended: Tally,
    drift: Drift,
    omitted: f64,
    /// The fewest passes after which it ended, or left something out.
    fewest_passes: Option<i64>,
    /// How many of the states have had their step.
    stepped: usize,
    /// The amount of spent work at which to stop looking for a last pass.
    patience: Option<u64>,
    /// Some state can be followed by itself, as far as the condition can tell.
    can_stay: bool,
}

/// The chances of a step add up to a hair from 1, and thousands of passes would compound that. So the
/// chance that is left is also worked out from what has gone, in double length.
#[derive(Default)]
struct Drift {
    left: Wide,
    /// The sum of the chances that this pass began with, and how much of that has left the loop.
    began: f64,
    gone: f64,
    /// What makes those chances add up to `left`.
    factor: f64,
}

impl Drift {
    fn begin_pass(&mut self, sum: f64) {
        const TINY: f64 = 1e-200;
        let share = self.gone / self.began.max(TINY);
        // Otherwise the subtraction would lose digits.
        if sum > TINY && self.began > TINY && share < 0.5 {
            self.left.add(self.left.times(-share));
            self.factor = self.left.value() / sum.max(TINY);
        } else {
            self.left = (sum * self.factor).into();
        }
        (self.began, self.gone) = (sum, 0.0);
    }
}

struct State {
    tuple: Total,
    step: Option<Step>,
    /// The last pass that began with it, and its chance then.
    last_seen: (i64, f64),
}

#[derive(Clone)]
struct Step {
    /// A [`GAP`] if the loop cannot end here.
    ends: f64,
    omitted: f64,
    moves: Range<usize>,
}

impl Chain {
    fn state(&mut self, tuple: Total, work: &mut Work) -> Result<usize> {
        let state = self.numbers.index_of(&[tuple.numerator()], work)?;
        if state == self.states.len() {
            work.charge(3, ROW)?;
            self.states.push(State { tuple, step: None, last_seen: (-2, 0.0) });
            self.chances.push(GAP);
        }
        Ok(state)
    }

    /// The states of the next pass, with their chances.
    #[inline(never)]
    fn take_reached(&mut self) -> Vec<(usize, f64)> {
        take(&mut self.reached)
            .into_iter()
            .map(|state| (state, replace(&mut self.chances[state], GAP)))
            .collect()
    }

    /// A bound on the [norm](Distribution::norm_32) of the number of passes. If no state has more than
    /// some share of its chance of a pass ago, the same holds for ever, and the tail is geometric.
    fn norm_of_passes(&self, states: &[(usize, f64)], passes: i64) -> f64 {
        let mut share = 0.0f64;
        for &(state, chance) in states {
            let (seen, before) = self.states[state].last_seen;
            if seen + 1 != passes || (chance >= before && chance > 0.0) {
                return f64::INFINITY;
            }
            share = share.max(chance / before.max(f64::MIN_POSITIVE));
        }
        passes as f64 + 13.0 / (1.0 - share).max(1e-30)
    }
}

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn run_loop(
        &mut self,
        id: Id,
        looping: &Loop,
        first: &Distribution,
    ) -> Result<Distribution> {
        let mut chain = self.begin_loop(first)?;
        for passes in 0.. {
            let states = chain.take_reached();
            if self.is_done(id, &mut chain, looping, &states, passes)? {
                break;
            }
            for (state, chance) in states {
                if chain.states[state].step.is_none() {
                    self.values[looping.state] = chain.states[state].tuple.to_parts();
                    let step = self.distribution(self.graph.inputs(id)[1])?;
                    self.add_step(&mut chain, looping, state, step)?;
                }
                self.take_step(&mut chain, looping, (state, chance), passes)?;
            }
        }
        self.end_loop(chain)
    }

    #[inline(never)]
    fn begin_loop(&mut self, first: &Distribution) -> Result<Box<Chain>> {
        let fewest_passes = (!first.is_complete()).then_some(0);
        let mut chain = Box::new(Chain {
            omitted: first.omitted,
            fewest_passes,
            drift: Drift { factor: 1.0, ..Drift::default() },
            ..Chain::default()
        });
        for &(tuple, chance) in first.table.iter() {
            let state = chain.state(tuple, self.work)?;
            chain.reached.push(state);
            chain.chances[state] = chance;
        }
        Ok(chain)
    }

    /// Whether no state is left, or the rest is a tail that can be left out.
    #[inline(never)]
    fn is_done(
        &mut self,
        id: Id,
        chain: &mut Chain,
        looping: &Loop,
        states: &[(usize, f64)],
        passes: i64,
    ) -> Result<bool> {
        self.work.charge(states.len() as u64 + 4, ROW)?;
        let (rest, spent) = (Wide::sum(states.iter().map(|state| state.1)), self.work.spent());
        chain.drift.begin_pass(rest);
        // With more passes than states, some state has come again.
        let has_no_last_pass = chain.can_stay || passes as usize > chain.states.len();
        // Then later passes end in no new state.
        let is_closed = chain.stepped == chain.states.len();
        let mut norm_32 = f64::INFINITY;
        if rest < self.work.cut() && is_closed && !self.has_lost_tail && self.can_note(id) {
            norm_32 = chain.norm_of_passes(states, passes);
        }
        let is_bounded = is_closed && (!looping.counts_passes || norm_32 < f64::INFINITY);
        if !states.is_empty() {
            let is_negligible = rest < self.work.cut() * if is_bounded { 1.0 } else { EXTRA_CUT };
            if !is_negligible
                || !(has_no_last_pass || spent > *chain.patience.get_or_insert(spent + PATIENCE))
            {
                return Ok(false);
            }
        }
        if is_closed && !self.has_lost_tail {
            self.note_states(
                id,
                &mut chain.states.iter().map(|state| state.tuple),
                looping.deciding.len(),
            )?;
        }
        self.note_passes(id, looping.deciding.len(), chain.fewest_passes.unwrap_or(0), norm_32);
        chain.omitted += rest;
        self.has_lost_tail |= !states.is_empty() && (looping.counts_passes || !is_closed);
        Ok(true)
    }

    #[inline(never)]
    fn add_step(
        &mut self,
        chain: &mut Chain,
        looping: &Loop,
        state: usize,
        step: Distribution,
    ) -> Result<()> {
        let (first, mut ends, from) = (chain.moves.len(), GAP, chain.states[state].tuple);
        self.work.fits((first + step.table.len()) as u64, 4 * CELL)?;
        self.work.charge(step.table.rows(), 2 * CELL + looping.deciding.len() as u64)?;
        for &(to, chance) in step.table.iter() {
            if to == STOP {
                ends = chance;
                continue;
            }
            let [from, fields] =
                [from, to].map(|tuple| self.tuples.get(tuple.numerator() as usize).chunks(2));
            chain.can_stay |= from
                .zip(fields)
                .zip(&looping.deciding)
                .all(|((a, b), &decides)| !decides || a == b);
            let to = chain.state(to, self.work)?;
            chain.moves.push((to, chance));
        }
        chain.stepped += 1;
        chain.states[state].step =
            Some(Step { ends, omitted: step.omitted, moves: first..chain.moves.len() });
        Ok(())
    }

    #[inline(never)]
    fn take_step(
        &mut self,
        chain: &mut Chain,
        looping: &Loop,
        (state, chance): (usize, f64),
        passes: i64,
    ) -> Result<()> {
        chain.states[state].last_seen = (passes, chance);
        let State { mut tuple, step: Some(ref step), .. } = chain.states[state] else {
            return Ok(());
        };
        self.work.charge(step.moves.len() as u64, 2)?;
        for &(to, share) in &chain.moves[step.moves.clone()] {
            let sum = &mut chain.chances[to];
            if sum.is_sign_negative() {
                chain.reached.push(to);
            }
            *sum += chance * share;
        }
        chain.omitted += chance * step.omitted;
        chain.drift.gone += chance * (step.ends + step.omitted);
        if step.ends.is_sign_positive() || step.omitted > 0.0 {
            // If a condition with no dice holds, the loop makes at least this pass.
            let least = passes
                + i64::from(
                    step.ends.is_sign_negative() && self.graph[looping.condition].plan.is_certain,
                );
            chain.fewest_passes =
                Some(chain.fewest_passes.map_or(least, |fewest| fewest.min(least)));
        }
        if step.ends.is_sign_negative() {
            return Ok(());
        }
        if looping.counts_passes {
            let mut fields =
                SmallVec::<[i64; 16]>::from_slice(self.tuples.get(tuple.numerator() as usize));
            fields.extend_from_slice(&Total::from(passes).to_parts());
            tuple = (self.tuples.index_of(&fields, self.work)? as i64).into();
        }
        chain.ended.add(&[(tuple, chance * chain.drift.factor)], step.ends, Total::ZERO, self.work)
    }

    #[inline(never)]
    fn end_loop(&mut self, chain: Box<Chain>) -> Result<Distribution> {
        let table = chain.ended.finish(self.work)?;
        // Every way to end the loop may lie in a tail that was cut from an explosion.
        self.work.require(!table.is_empty())?;
        Ok(Distribution::new(table, chain.omitted, None, f64::INFINITY))
    }
}
