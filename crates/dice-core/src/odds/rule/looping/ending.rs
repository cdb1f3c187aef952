//! When a loop has been followed far enough, what is then known of its tail, and what it gives.

use alloc::boxed::Box;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::run::Run;
use crate::error::Result;
use crate::meaning::{Binary, Range};
use crate::odds::distribution::Distribution;
use crate::odds::rule::evaluator::Evaluator;
use crate::odds::tally::Tally;
use crate::odds::work::{CELL, ROW};
use crate::total::Total;

/// How much further than an explosion a loop is followed if it still finds new states. Little is known
/// of what those may become, and so small a chance moves no mean, even with the largest total.
const EXTRA_CUT: f64 = 1e-32;
/// For how many steps past that a loop is followed if it may still have a last pass.
const PATIENCE: u64 = 20_000_000;

impl Evaluator<'_> {
    /// Whether nothing goes on, or the `rest` is a tail that can be left out. Before this pass, so many `states` were known.
    #[inline(never)]
    pub(super) fn is_done(&mut self, run: &mut Run<'_>, rest: f64, states: usize) -> Result<bool> {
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
    pub(super) fn add_result(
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
    pub(super) fn end_loop(&mut self, mut run: Box<Run<'_>>) -> Result<Distribution> {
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
}
