//! Follows a loop pass by pass, until what is left is too unlikely to matter.
//!
//! The condition is worked out once for each state, and the pass once for each row of the `chain`. A loop
//! starts again if its states prove not to suit its `axis`.

mod axis;
mod chain;
mod ending;
mod kernel;
mod run;

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::evaluator::{Evaluator, NEGLIGIBLE};
use super::graph::{Id, Loop};
use super::tuples::field_of;
use crate::error::{Error, Result};
use crate::meaning::Range;
use crate::odds::distribution::Distribution;
use crate::odds::table::{GAP, Row};
use crate::odds::wide::Wide;
use crate::odds::work::ROW;
use crate::sorting::sorted;
use crate::total::Total;
use axis::Axis;
use chain::Verdict;
use kernel::Move;
use run::Run;

/// Why an attempt ends early.
enum Stop {
    Failed(Error),
    /// Start again with this axis.
    Retry(Option<Axis>),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

type Attempt<T> = core::result::Result<T, Stop>;

impl<'a> Evaluator<'a> {
    #[inline(never)]
    pub(super) fn run_loop(
        &mut self,
        id: Id,
        looping: &'a Loop,
        first: &Distribution,
    ) -> Result<Distribution> {
        let mut axis = self.choose_axis(id, looping, first)?;
        loop {
            let mut run = Run::new(id, looping, axis, first);
            match self.begin(&mut run, first).and_then(|()| self.follow(&mut run)) {
                Ok(()) => return self.end_loop(run),
                Err(Stop::Failed(error)) => return Err(error),
                Err(Stop::Retry(other)) => axis = other,
            }
        }
    }

    /// Of the fields that a pass only adds to, the one that a first pass spreads over the most values.
    #[inline(never)]
    fn choose_axis(
        &mut self,
        id: Id,
        looping: &Loop,
        first: &Distribution,
    ) -> Result<Option<Axis>> {
        for &(tuple, _) in first.table.iter().filter(|_| looping.additive.contains(&true)) {
            if self.verdict(id, looping, tuple)?.holds.is_sign_positive() {
                let step = self.step(id, looping, tuple)?;
                return self.widest_axis(looping, tuple, [&first.table, &step.table]);
            }
        }
        Ok(None)
    }

    /// `from` is one of the `first` states, and leads to the `next`.
    #[inline(never)]
    fn widest_axis(
        &mut self,
        looping: &Loop,
        from: Total,
        [first, next]: [&[Row]; 2],
    ) -> Result<Option<Axis>> {
        let mut widest = (0, None);
        for field in (0..looping.additive.len()).filter(|&field| looping.additive[field]) {
            self.work.charge((first.len() + next.len()) as u64, 2 * ROW)?;
            let mut values =
                sorted(first.iter().chain(next).map(|row| self.field(row.0, field)), Ord::cmp);
            values.dedup();
            let axis = Axis { field, origin: self.field(from, field), unit: Total::ZERO };
            let axis = values
                .iter()
                .try_fold(axis, |axis, value| axis.refined(value.subtract(axis.origin).ok()?));
            if values.len() > widest.0 {
                widest = (
                    values.len(),
                    axis.and_then(|axis| {
                        if axis.unit == 0 { axis.refined(Total::ONE) } else { Some(axis) }
                    }),
                );
            }
        }
        Ok(widest.1)
    }

    #[inline(never)]
    fn begin(&mut self, run: &mut Run<'_>, first: &Distribution) -> Attempt<()> {
        let origin = run.axis.map_or(Total::ZERO, |axis| axis.origin);
        let states = self.moves(run, &first.table, origin)?;
        run.starts = run.distances.take().and_then(|distances| distances.add(origin.into()).ok());
        if run.chain.begin(&states, self.work)? { Ok(()) } else { Err(Stop::Retry(None)) }
    }

    #[inline(never)]
    fn follow(&mut self, run: &mut Run<'_>) -> Attempt<()> {
        let lists_ends = run.gives(run.looping.deciding.len());
        loop {
            let known = run.chain.states;
            let Run { id, looping, axis, chain, judged, .. } = run;
            let tested = chain.test(lists_ends, |tuple, place| {
                self.judge((*id, looping, *axis), judged, tuple, place)
            })?;
            self.work.charge(run.chain.cost_of_test(), 1)?;
            if tested.has_left {
                run.leaves_after(run.passes);
            }
            for index in 0..run.chain.ended.len() {
                self.add_result(run, run.chain.ended[index])?;
            }
            if tested.rest < NEGLIGIBLE && self.is_done(run, tested.rest, known)? {
                return Ok(());
            }
            for index in 0..run.chain.going.len() {
                let row = run.chain.going[index].row;
                if !run.chain.has_step(row) {
                    let step = self.step(run.id, run.looping, run.chain.rows[row].tuple)?;
                    self.add_step(run, row, step)?;
                }
            }
            if !run.chain.pass(run.passes, self.work)? {
                return Err(Stop::Retry(None));
            }
            run.passes += 1;
        }
    }

    /// The verdict for a place in the row that has this tuple. `last` is the one that was found before.
    #[inline(never)]
    fn judge(
        &mut self,
        (id, looping, axis): (Id, &Loop, Option<Axis>),
        last: &mut Option<(Total, Verdict)>,
        mut tuple: Total,
        place: i64,
    ) -> Attempt<Verdict> {
        if let Some(axis) = axis {
            let value = axis.value(place).ok_or(Stop::Retry(None))?;
            if looping.deciding[axis.field] {
                tuple = self.with_field(tuple, axis.field, value)?;
            }
        }
        if last.is_none_or(|last| last.0 != tuple) {
            *last = Some((tuple, self.verdict(id, looping, tuple)?));
        }
        Ok(last.expect("it has just been set").1)
    }

    fn verdict(&mut self, id: Id, looping: &Loop, tuple: Total) -> Result<Verdict> {
        let (graph, test) = (self.graph, self.graph.inputs(id)[1]);
        self.values[looping.tested_state] = tuple.to_parts();
        if graph[test].plan.is_decided && graph[test].plan.pivots.len() == 1 {
            return self.certain_verdict(looping.tested_state, test);
        }
        let odds = self.distribution(test)?;
        self.rolled_verdict(&odds)
    }

    #[inline(never)]
    fn certain_verdict(&mut self, state: Id, test: Id) -> Result<Verdict> {
        let decides = &self.graph[self.graph[state].plan.decides];
        self.work.charge(self.cost_of(decides), 1)?;
        decides.iter().try_for_each(|&id| self.decide(id))?;
        let (holds, fails) =
            if self.total(self.values[test])? == 0 { (GAP, 1.0) } else { (1.0, GAP) };
        Ok(Verdict { holds, fails, omitted: 0.0 })
    }

    #[inline(never)]
    fn rolled_verdict(&mut self, test: &Distribution) -> Result<Verdict> {
        self.check_tail(test, &mut [Total::ZERO].into_iter())?;
        let mut chances = [Wide::from(GAP); 2];
        test.table.iter().for_each(|row| chances[usize::from(row.0 == 0)].add(row.1));
        let [holds, fails] = chances.map(Wide::chance);
        Ok(Verdict { holds, fails, omitted: test.omitted })
    }

    /// The states that a pass leads to.
    fn step(&mut self, id: Id, looping: &Loop, tuple: Total) -> Result<Distribution> {
        self.values[looping.state] = tuple.to_parts();
        self.distribution(self.graph.inputs(id)[2])
    }

    #[inline(never)]
    fn add_step(&mut self, run: &mut Run<'_>, row: usize, step: Distribution) -> Attempt<()> {
        let moves = self.moves(run, &step.table, Total::ZERO)?;
        let from = run.chain.rows[row].tuple;
        let fields = |tuple: Total| self.tuples.get(tuple.numerator() as usize).chunks(2);
        run.can_stay |= step.table.iter().any(|&(to, _)| {
            fields(from)
                .zip(fields(to))
                .zip(&run.looping.deciding)
                .all(|((a, b), &decides)| !decides || a == b)
        });
        if step.omitted > 0.0 {
            run.leaves_after(run.passes + 1);
        }
        run.chain.set_step(row, moves, step.omitted);
        Ok(())
    }

    /// The row of each state, and how far it lies from `origin` on the axis.
    fn moves(&mut self, run: &mut Run<'_>, states: &[Row], origin: Total) -> Attempt<Vec<Move>> {
        let mut moves = Vec::with_capacity(
            self.work.reserve(states.len() as u64, ROW + run.looping.deciding.len() as u64)?,
        );
        for &(mut tuple, chance) in states {
            let mut places = 0;
            if let Some(axis) = run.axis {
                let distance = self
                    .field(tuple, axis.field)
                    .subtract(origin)
                    .map_err(|_| Stop::Retry(None))?;
                let finer =
                    || Stop::Retry(axis.refined(distance).filter(|finer| finer.unit != axis.unit));
                places = axis.places(distance).ok_or_else(finer)?;
                Range::from(distance).join_into(&mut run.distances);
                tuple = self.with_field(tuple, axis.field, Total::ZERO)?;
            }
            moves.push(Move { row: run.chain.row(tuple, self.work)?, places, chance });
        }
        Ok(moves)
    }

    fn field(&self, tuple: Total, field: usize) -> Total {
        field_of(self.tuples.get(tuple.numerator() as usize), field)
    }

    fn with_field(&mut self, tuple: Total, field: usize, value: Total) -> Result<Total> {
        let mut words =
            SmallVec::<[i64; 16]>::from_slice(self.tuples.get(tuple.numerator() as usize));
        words[2 * field..][..2].copy_from_slice(&value.to_parts());
        Ok((self.tuples.index_of(&words, self.work)? as i64).into())
    }
}
