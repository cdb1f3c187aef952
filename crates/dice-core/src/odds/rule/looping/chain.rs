//! The chance of each state of a loop, as it moves from pass to pass.
//!
//! States that differ only on the [axis](super::axis) make a *row*. A pass moves all of a row alike, so it is a
//! convolution. With no axis, each row is one state, at place 0.

use alloc::vec::Vec;
use core::mem::{replace, take};
use core::ops::Range;

use super::kernel::{Kernel, Move, REACH, kernels};
use crate::error::Result;
use crate::odds::rule::tuples::Tuples;
use crate::odds::table::{GAP, add_scaled};
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, ROW, Work};
use crate::total::Total;

/// A smaller chance counts as 0, since products near the end of the range of `f64` are very slow.
const VANISHING: f64 = 1e-280;
/// Rows may take this many cells, and so many more for each state and move that is known.
const ROOM: [u64; 2] = [1 << 12, 64];

#[derive(Default)]
pub(super) struct Chain {
    has_axis: bool,
    /// Numbers the tuples of the rows.
    numbers: Tuples,
    pub(super) rows: Vec<Row>,
    /// The cells of every row, and the chance that the next pass begins at each.
    cells: Vec<Cell>,
    chances: Vec<f64>,
    /// The rows that the next pass begins in.
    reached: Vec<usize>,
    /// What goes on in this pass, and its chances. With an axis, gaps stand around those of each row.
    pub(super) going: Vec<Going>,
    carried: Vec<f64>,
    /// The steps of the rows: their moves, or with an axis their kernels, and room for the work of one.
    moves: Vec<Move>,
    kernels: Vec<Kernel>,
    spread: Vec<f64>,
    known_moves: usize,
    /// How many states have been tested.
    pub(super) states: usize,
    /// The row, the place and the chance of what ended in this pass, if the caller tells passes apart.
    pub(super) ended: Vec<(usize, i64, f64)>,
    pub(super) omitted: f64,
    drift: Drift,
}

pub(super) struct Row {
    /// It has 0 on the axis.
    pub(super) tuple: Total,
    /// The places that have cells, and the index of the first cell.
    window: Range<i64>,
    start: usize,
    /// With an axis, the places that the next pass may begin at.
    live: Range<i64>,
    /// Its moves or kernels, and the chance that they leave out.
    step: Option<(Range<usize>, f64)>,
    /// The last pass that it went on in, and its chance then.
    last_seen: (i64, f64),
}

/// The chances that the condition holds and fails in some state. Each is a [`GAP`] if that cannot be.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) holds: f64,
    pub(super) fails: f64,
    pub(super) omitted: f64,
}

#[derive(Clone, Copy)]
struct Cell {
    /// Until the state is tested, it can neither hold nor fail.
    verdict: Verdict,
    ended: Wide,
}

pub(super) struct Going {
    pub(super) row: usize,
    first_place: i64,
    carried: Range<usize>,
    chance: f64,
}

/// What the condition did to the states of one pass.
pub(super) struct Tested {
    /// The chance that goes on.
    pub(super) rest: f64,
    /// Something ended, or was left out.
    pub(super) has_left: bool,
}

impl Verdict {
    const UNKNOWN: Self = Self { holds: GAP, fails: GAP, omitted: 0.0 };

    fn is_unknown(self) -> bool {
        self.holds.is_sign_negative() && self.fails.is_sign_negative()
    }
}

impl Chain {
    pub(super) fn new(has_axis: bool, omitted: f64) -> Self {
        Self {
            has_axis,
            omitted,
            drift: Drift { factor: 1.0, ..Drift::default() },
            ..Self::default()
        }
    }

    /// The index of the row that has this tuple.
    pub(super) fn row(&mut self, tuple: Total, work: &mut Work) -> Result<usize> {
        let row = self.numbers.index_of(&[tuple.numerator()], work)?;
        if row == self.rows.len() {
            work.charge(4, ROW)?;
            self.rows.push(Row {
                tuple,
                window: 0..0,
                start: 0,
                live: 0..0,
                step: None,
                last_seen: (-2, 0.0),
            });
            if !self.has_axis {
                self.widen(row, 0..1, work)?;
            }
        }
        Ok(row)
    }

    /// Gives the first pass its states. It is false if they lie too far apart.
    pub(super) fn begin(&mut self, states: &[Move], work: &mut Work) -> Result<bool> {
        self.known_moves = states.len();
        for state in states {
            let Some(cell) = self.reach(state.row, state.places..state.places + 1, work)? else {
                return Ok(false);
            };
            self.chances[cell] = state.chance;
        }
        Ok(true)
    }

    /// Parts the states of a pass into what ends and what is `going`. `judge` is asked once for each state, by its
    /// tuple and place. With `lists_ends`, what ends goes to `ended`, and otherwise it waits for [`Self::ends`].
    #[inline(always)]
    pub(super) fn test<E>(
        &mut self,
        lists_ends: bool,
        mut judge: impl FnMut(Total, i64) -> core::result::Result<Verdict, E>,
    ) -> core::result::Result<Tested, E> {
        self.going.clear();
        self.ended.clear();
        self.carried.clear();
        let (mut rest, mut gone, mut has_left) = (0.0, 0.0, false);
        for index in self.reached.drain(..) {
            let row = &mut self.rows[index];
            let live = if self.has_axis { take(&mut row.live) } else { 0..1 };
            let (mut kept, mut going) = (None, 0.0);
            let cells = row.cell(live.start)..row.cell(live.end);
            if self.has_axis {
                self.carried.extend([GAP; REACH]);
            }
            let start = self.carried.len();
            let states = self.cells[cells.clone()].iter_mut().zip(&mut self.chances[cells]);
            for (place, (cell, chance)) in live.clone().zip(states) {
                let chance = replace(chance, GAP);
                if chance.is_sign_negative() {
                    self.carried.push(GAP);
                    continue;
                }
                if cell.verdict.is_unknown() {
                    cell.verdict = judge(row.tuple, place)?;
                    self.states += 1;
                }
                let Verdict { holds, fails, omitted } = cell.verdict;
                let chance = if chance < VANISHING { 0.0 } else { chance };
                if holds.is_sign_positive() {
                    kept = Some(kept.map_or(place, |(first, _)| first)).zip(Some(place));
                    going += chance * holds;
                }
                self.carried.push(chance * holds);
                if fails.is_sign_positive() || omitted > 0.0 {
                    let ended = chance * self.drift.factor * fails;
                    (gone, has_left) = (gone + chance * (fails + omitted), true);
                    self.omitted += chance * omitted;
                    match lists_ends {
                        true if ended.is_sign_positive() => self.ended.push((index, place, ended)),
                        _ => cell.ended.add(ended),
                    }
                }
            }
            if let Some((first, last)) = kept {
                let at = |place: i64| start + (place - live.start) as usize;
                self.going.push(Going {
                    row: index,
                    first_place: first,
                    carried: at(first)..at(last + 1),
                    chance: going,
                });
                rest += going;
            }
        }
        if self.has_axis {
            self.carried.extend([GAP; REACH]);
        }
        self.drift.pass(rest + gone, gone);
        Ok(Tested { rest, has_left })
    }

    /// The steps of the last [test](Self::test).
    #[inline]
    pub(super) fn cost_of_test(&self) -> u64 {
        ROW + CELL * self.going.len() as u64 + 4 * self.carried.len() as u64
    }

    pub(super) fn has_step(&self, row: usize) -> bool {
        self.rows[row].step.is_some()
    }

    /// Gives a row its moves, which leave out the chance `omitted`.
    pub(super) fn set_step(&mut self, row: usize, moves: Vec<Move>, omitted: f64) {
        self.known_moves += moves.len();
        let first = if self.has_axis { self.kernels.len() } else { self.moves.len() };
        if self.has_axis {
            self.kernels.extend(kernels(moves))
        } else {
            self.moves.extend(moves)
        }
        let end = if self.has_axis { self.kernels.len() } else { self.moves.len() };
        self.rows[row].step = Some((first..end, omitted));
    }

    /// Makes the pass with this number. It is false if the states come to lie too far apart.
    #[inline(always)]
    pub(super) fn pass(&mut self, number: i64, work: &mut Work) -> Result<bool> {
        for index in 0..self.going.len() {
            let Going { row, chance, .. } = self.going[index];
            let (moves, omitted) = self.rows[row].step.clone().unwrap_or_default();
            self.rows[row].last_seen = (number, chance);
            self.omitted += chance * omitted;
            work.charge(moves.len() as u64, 2)?;
            if self.has_axis {
                if !self.convolve(index, moves, work)? {
                    return Ok(false);
                }
                continue;
            }
            for &Move { row, chance: share, .. } in &self.moves[moves] {
                if self.chances[row].is_sign_negative() {
                    self.reached.push(row);
                }
                self.chances[row] += chance * share;
            }
        }
        Ok(true)
    }

    #[inline(never)]
    fn convolve(&mut self, going: usize, kernels: Range<usize>, work: &mut Work) -> Result<bool> {
        for kernel in kernels {
            let Going { first_place, ref carried, .. } = self.going[going];
            let width = self.kernels[kernel].width(carried.len());
            if !self.has_room(width) {
                return Ok(false);
            }
            self.kernels[kernel].spread(&self.carried, carried.clone(), &mut self.spread, work)?;
            for target in 0..self.kernels[kernel].targets.len() {
                let Move { row, places, chance } = self.kernels[kernel].targets[target];
                let first = first_place + places;
                let Some(start) = self.reach(row, first..first + width as i64, work)? else {
                    return Ok(false);
                };
                add_scaled(&mut self.chances[start..], &self.spread, chance);
            }
        }
        Ok(true)
    }

    /// Whether so many more cells would not be mostly empty.
    fn has_room(&self, cells: u64) -> bool {
        self.cells.len() as u64 + cells
            <= ROOM[0] + ROOM[1] * (self.states + self.known_moves) as u64
    }

    /// Notes that the next pass may begin at these places, and gives the cell of the first.
    #[inline]
    fn reach(
        &mut self,
        index: usize,
        places: Range<i64>,
        work: &mut Work,
    ) -> Result<Option<usize>> {
        work.charge(1, CELL)?;
        let window = &self.rows[index].window;
        if (places.start < window.start || places.end > window.end)
            && !self.widen(index, places.clone(), work)?
        {
            return Ok(None);
        }
        let row = &mut self.rows[index];
        if row.live.is_empty() {
            self.reached.push(index);
        }
        row.live = around(&row.live, &places);
        Ok(Some(row.cell(places.start)))
    }

    /// Moves a row to cells that cover these places too, with room to grow. It is false if most would stay empty.
    #[inline(never)]
    fn widen(&mut self, index: usize, places: Range<i64>, work: &mut Work) -> Result<bool> {
        let row = &self.rows[index];
        let (old, mut new) = (row.window.clone(), around(&row.window, &places));
        let spare = (old.end - old.start) / 2;
        new.start -= if new.start < old.start { spare } else { 0 };
        new.end += if new.end > old.end { spare } else { 0 };
        let (start, added) = (self.cells.len(), new.end.abs_diff(new.start));
        if self.has_axis && !self.has_room(added) {
            return Ok(false);
        }
        let row = &mut self.rows[index];
        work.fits(start as u64 + added, 2 * size_of::<Cell>() as u64)?;
        let end = start + work.reserve(added, 6 * CELL)?;
        self.cells.resize(end, Cell { verdict: Verdict::UNKNOWN, ended: GAP.into() });
        self.chances.resize(end, GAP);
        if !old.is_empty() {
            let (from, to) =
                (row.cell(old.start)..row.cell(old.end), start + (old.start - new.start) as usize);
            self.cells.copy_within(from.clone(), to);
            self.chances.copy_within(from, to);
        }
        (row.window, row.start) = (new, start);
        Ok(true)
    }

    /// Every state that has been tested: its row, its place, and the chance that has ended there or a [`GAP`].
    pub(super) fn ends(&self) -> impl Iterator<Item = (usize, i64, f64)> {
        self.rows.iter().enumerate().flat_map(|(index, row)| {
            let cells = row.window.clone().zip(&self.cells[row.start..]);
            let tested = cells.filter(|(_, cell)| !cell.verdict.is_unknown());
            tested.map(move |(place, cell)| (index, place, cell.ended.chance()))
        })
    }

    /// A bound on the [norm](crate::odds::distribution::Distribution::norm_32) of the number of passes, if the
    /// axis decides nothing. If no row has more than some share of its chance of a pass ago, the same holds for
    /// ever, and the tail is geometric.
    pub(super) fn norm_of_passes(&self, passes: i64) -> f64 {
        let mut share = 0.0f64;
        for &Going { row, chance, .. } in &self.going {
            let (seen, before) = self.rows[row].last_seen;
            if seen + 1 != passes || (chance >= before && chance > 0.0) {
                return f64::INFINITY;
            }
            share = share.max(chance / before.max(f64::MIN_POSITIVE));
        }
        passes as f64 + 1.0 + 13.0 / (1.0 - share).max(1e-30)
    }
}

impl Row {
    #[inline]
    fn cell(&self, place: i64) -> usize {
        self.start + (place - self.window.start) as usize
    }
}

/// The least range that holds both. The first may be empty.
#[inline]
fn around(a: &Range<i64>, b: &Range<i64>) -> Range<i64> {
    if a.is_empty() { b.clone() } else { a.start.min(b.start)..a.end.max(b.end) }
}

/// The chances of a step add up to a hair from 1, and thousands of passes would compound that. So the
/// chance that is left is also worked out from what has gone, in double length.
#[derive(Default)]
struct Drift {
    /// Zero if it is not known.
    left: Wide,
    /// What makes the chances of the states add up to it.
    factor: f64,
}

impl Drift {
    /// A pass began with chances that add up to `sum`, and so much of that has left the loop.
    #[inline]
    fn pass(&mut self, sum: f64, gone: f64) {
        const TINY: f64 = 1e-200;
        let (left, part) = (self.left.value(), 1.0 / sum.max(TINY));
        match left > TINY && sum > TINY {
            true => self.factor = left * part,
            false => self.left = (sum * self.factor).into(),
        }
        match gone * part {
            share @ ..0.5 => self.left.add(-share * self.left.value()),
            // The subtraction would lose digits.
            _ => self.left = Wide::default(),
        }
    }
}
