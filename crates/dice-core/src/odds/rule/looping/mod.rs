//! Follows a loop pass by pass, until what is left is too unlikely to matter.
//!
//! The condition is worked out once for each state, and the pass once for each row of the `chain`. A loop
//! starts again if its states prove not to suit its `axis`.

mod axis;
mod chain;
mod kernel;

use alloc::boxed::Box;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::cover::Cover;
use super::evaluator::{Evaluator, NEGLIGIBLE};
use super::graph::{Id, Loop};
use super::tuples::field_of;
use crate::error::{Error, Result};
use crate::meaning::{Binary, Range};
use crate::odds::distribution::Distribution;
use crate::odds::table::{GAP, Row};
use crate::odds::tally::Tally;
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, ROW};
use crate::sorting::sorted;
use crate::total::Total;
use axis::Axis;
use chain::{Chain, Verdict};
use kernel::Move;

/// How much further than an explosion a loop is followed if it still finds new states. Little is known
/// of what those may become, and so small a chance moves no mean, even with the largest total.
const EXTRA_CUT: f64 = 1e-32;
/// For how many steps past that a loop is followed if it may still have a last pass.
const PATIENCE: u64 = 20_000_000;

/// One attempt to follow a loop.
struct Run<'a> {
    id: Id,
    looping: &'a Loop,
    axis: Option<Axis>,
    chain: Chain,
    passes: i64,
    /// What the loop gives, as far as that is known.
    results: Vec<Row>,
    /// The fewest passes after which it ended, or left something out.
    fewest_passes: Option<i64>,
    /// The amount of spent work at which to stop looking for a last pass.
    patience: Option<u64>,
    /// Some state can be followed by itself, as far as the condition can tell.
    can_stay: bool,
    /// Cover the first values on the axis, and what a pass adds to them.
    starts: Option<Range>,
    distances: Option<Range>,
    /// The last row that was tested, with its verdict.
    judged: Option<(Total, Verdict)>,
}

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

impl Run<'_> {
    fn axis_decides(&self) -> bool {
        self.axis.is_some_and(|axis| self.looping.deciding[axis.field])
    }

    fn gives(&self, field: usize) -> bool {
        self.looping.results.iter().any(|result| result.0 == field)
    }

    fn passes_cover(&self, norm_32: f64) -> Cover {
        Cover::new(
            Range { low: Total::from(self.fewest_passes.unwrap_or(0)).into(), ..Range::COUNT },
            norm_32,
        )
    }

    fn leaves_after(&mut self, passes: i64) {
        self.fewest_passes = Some(self.fewest_passes.map_or(passes, |fewest| fewest.min(passes)));
    }
}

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
            let mut run = new_run(id, looping, axis, first);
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

    /// Whether nothing goes on, or the `rest` is a tail that can be left out. Before this pass, so many `states` were known.
    #[inline(never)]
    fn is_done(&mut self, run: &mut Run<'_>, rest: f64, states: usize) -> Result<bool> {
        let (chain, has_ended, axis_decides) =
            (&run.chain, run.chain.going.is_empty(), run.axis_decides());
        // Then later passes find no new state, or at least no new row.
        let is_closed = has_ended || chain.states == states;
        let has_all_rows = is_closed
            || (!axis_decides && chain.going.iter().all(|going| chain.has_step(going.row)));
        let mut norm_32 = f64::INFINITY;
        if has_all_rows && !axis_decides && !self.has_lost_tail && self.can_note(run.id) {
            norm_32 = chain.norm_of_passes(run.passes);
        }
        let gives_axis = run.axis.is_some_and(|axis| run.gives(axis.field));
        let gives_more =
            run.gives(run.looping.deciding.len()) || !has_all_rows || (gives_axis && !is_closed);
        if !has_ended {
            // With more passes than states, some state has come again.
            let distinct = if axis_decides { chain.states } else { chain.rows.len() };
            let (has_no_last_pass, spent) =
                (run.can_stay || run.passes as usize > distinct, self.work.spent());
            let cut = self.work.cut()
                * if gives_more && norm_32 == f64::INFINITY { EXTRA_CUT } else { 1.0 };
            let is_done = match has_no_last_pass {
                true => rest < cut.max(self.tail.floor),
                false => rest < cut && spent > *run.patience.get_or_insert(spent + PATIENCE),
            };
            if !is_done {
                if has_no_last_pass {
                    self.tail.deepest = self.tail.deepest.min(rest);
                }
                return Ok(false);
            }
        }
        if has_all_rows && !self.has_lost_tail && self.can_note(run.id) {
            self.note_states(run, is_closed, norm_32)?;
        }
        self.note(run.id, run.looping.deciding.len(), run.passes_cover(norm_32));
        run.chain.omitted += rest;
        self.has_lost_tail |= !has_ended && gives_more;
        Ok(true)
    }

    /// Notes the range of each field. All rows are known, and so are all states if it `is_closed`.
    fn note_states(&mut self, run: &Run<'_>, is_closed: bool, norm_of_passes: f64) -> Result<()> {
        let mut ranges = alloc::vec![None; run.looping.deciding.len()];
        self.work.charge(run.chain.states as u64, CELL * ranges.len() as u64)?;
        for (row, place, _) in run.chain.ends() {
            for (field, range) in ranges.iter_mut().enumerate() {
                Range::from(self.state_field(run, row, place, field)).join_into(range);
            }
        }
        for (field, range) in ranges.into_iter().enumerate() {
            let grows = !is_closed && run.axis.is_some_and(|axis| axis.field == field);
            let cover = match run.starts.zip(run.distances) {
                Some((starts, distances)) if grows => {
                    let moved =
                        run.passes_cover(norm_of_passes).binary(Binary::Multiply, distances.into());
                    moved.binary(Binary::Add, starts.into())
                }
                _ => range.filter(|_| !grows).unwrap_or(Range::ANY).into(),
            };
            self.note(run.id, field, cover);
        }
        Ok(())
    }

    /// Adds the fields that the loop gives when it ends at this place of this row.
    #[inline(always)]
    fn add_result(
        &mut self,
        run: &mut Run<'_>,
        (row, place, chance): (usize, i64, f64),
    ) -> Result<()> {
        let value = match run.looping.results[..] {
            [(field, _)] => self.state_field(run, row, place, field),
            _ => self.tuple_of_results(run, row, place)?,
        };
        match run.results.last_mut() {
            Some(last) if last.0 == value => last.1 += chance,
            _ => {
                self.work.fits(run.results.len() as u64, 2 * ROW)?;
                self.work.charge(1, ROW)?;
                run.results.push((value, chance));
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn tuple_of_results(&mut self, run: &Run<'_>, row: usize, place: i64) -> Result<Total> {
        let fields =
            run.looping.results.iter().map(|result| self.state_field(run, row, place, result.0));
        let words: SmallVec<[i64; 16]> = fields.flat_map(Total::to_parts).collect();
        Ok((self.tuples.index_of(&words, self.work)? as i64).into())
    }

    #[inline(never)]
    fn end_loop(&mut self, mut run: Box<Run<'_>>) -> Result<Distribution> {
        let ends: Vec<_> = run.chain.ends().filter(|end| end.2.is_sign_positive()).collect();
        ends.into_iter().try_for_each(|end| self.add_result(&mut run, end))?;
        let table = Tally::table_of(run.results, self.work)?;
        // Every way to end the loop may lie in a tail that was cut from an explosion.
        self.work.require(!table.is_empty())?;
        Ok(Distribution::new(table, run.chain.omitted, None, f64::INFINITY))
    }

    /// A field of a state that has been tested. The number of passes follows the last field.
    #[inline]
    fn state_field(&self, run: &Run<'_>, row: usize, place: i64, field: usize) -> Total {
        match run.axis {
            _ if field == run.looping.deciding.len() => run.passes.into(),
            Some(axis) if axis.field == field => {
                axis.value(place).expect("it had a value when it was tested")
            }
            _ => self.field(run.chain.rows[row].tuple, field),
        }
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

#[inline(never)]
fn new_run<'a>(
    id: Id,
    looping: &'a Loop,
    axis: Option<Axis>,
    first: &Distribution,
) -> Box<Run<'a>> {
    Box::new(Run {
        id,
        looping,
        axis,
        chain: Chain::new(axis.is_some(), first.omitted),
        passes: 0,
        results: Vec::new(),
        fewest_passes: (!first.is_complete()).then_some(0),
        patience: None,
        can_stay: false,
        starts: None,
        distances: None,
        judged: None,
    })
}
