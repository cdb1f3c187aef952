//! The quick way to branch out from a pivot: each node that it decides is worked out for many of its
//! values at once, as a column of whole numbers. It gives way to `certain` at a fraction or an error.
//!
//! Without it, the odds of a rule with two or three names take about twice the instructions.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::iter::zip;

use smallvec::SmallVec;

use super::evaluator::{Evaluator, Value};
use super::graph::{Id, Kind};
use super::tuples::{States, Tuples, field_of};
use crate::error::Result;
use crate::meaning::Binary;
use crate::odds::table::Row;
use crate::odds::work::CELL;

/// The most values in a column, so that one bit can stand for each.
pub(super) const HEIGHT: usize = u64::BITS as usize;
/// Fewer values than this are quicker one by one.
const FEWEST: usize = 4;
/// The columns before the pivot's own. They repeat an input that the pivot does not decide.
const SPARE: usize = 2;

/// The spare columns, that of the pivot, and one for each node that it decides, end to end.
struct Columns<'a> {
    cells: &'a mut Vec<i64>,
    height: usize,
    pivot: Id,
    decides: &'a [Id],
    values: &'a [Value],
    tuples: &'a Tuples,
}

impl Evaluator<'_> {
    /// Adds the state that each of these values of the pivot leads to, or gives false and adds none.
    pub(super) fn branch_out_in_columns(
        &mut self,
        pivot: Id,
        rows: &[Row],
        weight: f64,
        next: &mut States,
    ) -> Result<bool> {
        let (graph, plan) = (self.graph, &self.graph[pivot].plan);
        let (decides, live, height) = (&graph[plan.decides], &graph[plan.live], rows.len());
        let has_column = |&id: &Id| {
            matches!(
                graph[id].kind,
                Kind::Binary(_) | Kind::If | Kind::Check | Kind::Last | Kind::Field(_)
            )
        };
        if height < FEWEST || decides.is_empty() || !decides.iter().all(has_column) {
            return Ok(false);
        }
        let mut columns = Columns {
            cells: &mut self.cells,
            height,
            pivot,
            decides,
            values: &self.values,
            tuples: &self.tuples,
        };
        let mut nodes = decides.iter().enumerate();
        let filled = columns.begin(rows).and_then(|()| {
            nodes
                .try_for_each(|(index, &id)| columns.fill(index, &graph[id].kind, graph.inputs(id)))
        });
        if filled.is_none() {
            return Ok(false);
        }

        // Neighbouring values mostly lead to one state, which is then looked up once.
        let (mut state, mut varying) = (SmallVec::<[Value; 8]>::new(), SmallVec::<[_; 8]>::new());
        let mut changes = 1u64;
        for (field, &id) in live.iter().enumerate() {
            state.push(self.values[id]);
            let Some(start) = columns.start_of(id) else { continue };
            let column = &columns.cells[start..start + height];
            for row in 1..height {
                changes |= u64::from(column[row] != column[row - 1]) << row;
            }
            varying.push((field, start));
        }
        self.work
            .charge((height - changes.count_ones() as usize) as u64, CELL + live.len() as u64)?;
        let mut index = 0;
        for (row, &(_, chance)) in rows.iter().enumerate() {
            if changes >> row & 1 == 0 {
                next.add_at(index, weight * chance);
                continue;
            }
            varying.iter().for_each(|&(field, start)| state[field] = [self.cells[start + row], 1]);
            index = next.add(state.as_flattened(), weight * chance, self.work)?;
        }
        Ok(true)
    }
}

impl Columns<'_> {
    fn begin(&mut self, rows: &[Row]) -> Option<()> {
        self.cells.resize((SPARE + 1 + self.decides.len()) * self.height, 0);
        zip(&mut self.cells[SPARE * self.height..], rows)
            .try_for_each(|(cell, row)| row.0.to_integer().map(|value| *cell = value))
    }

    /// Where the column of a node begins, if it has one.
    fn start_of(&self, id: Id) -> Option<usize> {
        let index = if id == self.pivot { 0 } else { 1 + self.decides.binary_search(&id).ok()? };
        Some((SPARE + index) * self.height)
    }

    /// The same for any input that is whole. One with no column is given this spare one.
    fn input(&mut self, id: Id, spare: usize) -> Option<usize> {
        self.start_of(id).or_else(|| {
            let [value, 1] = self.values[id] else { return None };
            self.cells[spare * self.height..][..self.height].fill(value);
            Some(spare * self.height)
        })
    }

    /// Fills the column of the node at this index in `decides`.
    fn fill(&mut self, index: usize, kind: &Kind, inputs: &[Id]) -> Option<()> {
        let (height, own) = (self.height, (SPARE + 1 + index) * self.height);
        let (&last, earlier) = inputs.split_last()?;
        let last = self.input(last, 0)?;
        match kind {
            Kind::Binary(binary) => {
                let first = self.input(earlier[0], 1)?;
                let (known, column) = self.cells.split_at_mut(own);
                return combine(*binary, &known[first..], &known[last..], &mut column[..height]);
            }
            Kind::Check => self.cells[own..own + height].fill(0),
            _ => self.cells.copy_within(last..last + height, own),
        }
        if let Kind::Field(field) = *kind {
            for cell in &mut self.cells[own..own + height] {
                *cell = field_of(self.tuples.get(*cell as usize), field).to_integer()?;
            }
        }
        if !matches!(kind, Kind::If) {
            return earlier.iter().try_for_each(|&check| self.input(check, 0).map(drop));
        }
        // The first condition that holds is applied last.
        for &[test, branch] in earlier.as_chunks().0.iter().rev() {
            let (test, branch) = (self.input(test, 0)?, self.input(branch, 1)?);
            let (known, column) = self.cells.split_at_mut(own);
            for (cell, (&test, &branch)) in
                zip(&mut column[..height], zip(&known[test..], &known[branch..]))
            {
                *cell = if test != 0 { branch } else { *cell };
            }
        }
        Some(())
    }
}

/// The commonest operators are chosen before the loop and not in it.
fn combine(binary: Binary, a: &[i64], b: &[i64], column: &mut [i64]) -> Option<()> {
    let mut cells = zip(column, zip(a, b));
    match binary {
        Binary::Add => {
            cells.try_for_each(|(cell, (a, b))| a.checked_add(*b).map(|sum| *cell = sum))
        }
        Binary::Compare(comparison) => {
            let [less, equal, greater] = [0, 1, 2].map(|a| i64::from(comparison.holds(a, 1)));
            for (cell, (a, b)) in cells {
                *cell =
                    select_unpredictable(a == b, equal, select_unpredictable(a < b, less, greater));
            }
            Some(())
        }
        _ => cells.try_for_each(|(cell, (&a, &b))| {
            binary.apply_to_integers(a, b).map(|value| *cell = value)
        }),
    }
}
