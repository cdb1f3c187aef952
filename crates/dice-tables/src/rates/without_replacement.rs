//! Weighted picks that never take a row twice.
//!
//! Listing the ways in which five of 300 rows can come is out of reach. So think of a race: each row arrives at a random
//! time, exponential with its weight as the rate, and the rows are picked in the order in which they arrive. That gives
//! exactly the odds of the picks, and at any one time the rows are independent. How many have arrived is then the product
//! of one small polynomial for each row, and each answer is an integral of that over time.
//!
//! In the logarithm of time, the error of the trapezoid rule is under `2 exp(-2πd/step) / cos(d)^picks` of the answer, for
//! any `d` below π/2. The step keeps that under 1e-16.

use alloc::vec;
use alloc::vec::Vec;

use dice_core::extend::Budget;
use libm::{ceil, exp, expm1, log, sqrt};

use crate::Result;

/// The work of one row's two exponentials.
const ROW_STEPS: u64 = 16;

/// Sums, over the rows and over each number `n` of rows that are picked before it: `counts[n]`, times the row's `last`,
/// times the `earlier` of each of those rows.
pub(super) struct Question {
    /// In the order of their rows. A row with none has a `last` of 0 and an `earlier` of 1.
    pub(super) marks: Vec<Mark>,
    pub(super) counts: Vec<f64>,
}

pub(super) struct Mark {
    pub(super) row: usize,
    pub(super) last: f64,
    pub(super) earlier: f64,
}

/// One row at one time.
#[derive(Clone, Copy)]
struct State {
    waiting: f64,
    arrived: f64,
    /// The chance that it arrives just now, times the stretch of time that this one stands for.
    arriving: f64,
}

/// Answers the `questions`, and adds to `comes` the chance that each row is picked.
///
/// The `weights` are above 0 and total 1. `going_on[n]` is the chance that another row is picked after `n`, and no
/// question has more counts.
pub(super) fn answer(
    weights: &[f64],
    going_on: &[f64],
    comes: &mut [f64],
    questions: &[Question],
    budget: &mut Budget,
) -> Result<Vec<f64>> {
    let (mut answers, picks) = (vec![0.0; questions.len()], going_on.len());
    if picks == 0 {
        return Ok(answers);
    }
    // Before the first time the integrand is proportional to time, and after the last even the rarest row has arrived.
    let rarest = weights.iter().copied().fold(1.0, f64::min).max(1e-200);
    let (first, last) = (log(1e-9), log(45.0 / rarest));
    let step = 1.0 / (4.0 + 1.4 * sqrt(picks as f64));
    let (times, rows) = (ceil((last - first) / step) as u64 + 1, weights.len() as u64);
    let counts =
        questions.iter().map(|question| question.counts.len() as u64).sum::<u64>() + picks as u64;
    let (cells, per_time) = (rows * picks as u64, rows.saturating_mul(2 * counts + ROW_STEPS));
    budget.spend_steps(per_time.saturating_mul(times))?;

    let (mut states, mut room) =
        (Vec::with_capacity(weights.len()), vec![0.0; cells as usize + picks]);
    for index in 0..times {
        let time = exp(first + index as f64 * step);
        // The first time also stands for all those before it, which are a geometric series.
        let stretch = step * time / if index == 0 { -expm1(-step) } else { 1.0 };
        states.clear();
        states.extend(weights.iter().map(|&weight| {
            let waiting = exp(-weight * time);
            State { waiting, arrived: -expm1(-weight * time), arriving: weight * waiting * stretch }
        }));
        add_each_row(&states, going_on, comes, &mut room);
        for (question, answer) in
            questions.iter().zip(&mut answers).filter(|pair| !pair.0.counts.is_empty())
        {
            *answer += ask(question, &states, &mut room);
        }
    }
    Ok(answers)
}

/// Takes one more row into `chances`, which are those of each number of arrivals.
#[inline]
fn include(chances: &mut [f64], waiting: f64, arrived: f64) {
    let mut fewer = 0.0;
    for chance in chances {
        (*chance, fewer) = (*chance * waiting + fewer * arrived, *chance);
    }
}

/// Adds the chance that each row arrives now, and is picked.
fn add_each_row(states: &[State], going_on: &[f64], comes: &mut [f64], room: &mut [f64]) {
    let picks = going_on.len();
    let (before, later) = room.split_at_mut(states.len() * picks);
    // For each row, the chances of each number of arrivals among the rows before it.
    later.fill(0.0);
    later[0] = 1.0;
    for (state, before) in states.iter().zip(before.chunks_mut(picks)) {
        before.copy_from_slice(later);
        include(later, state.waiting, state.arrived);
    }
    // Backward, for each such number, the chance that the picks go on after those and the arrivals among later rows.
    later.copy_from_slice(going_on);
    later.reverse();
    for ((state, before), comes) in states.iter().zip(before.chunks(picks)).zip(comes).rev() {
        *comes +=
            state.arriving * before.iter().zip(later.iter().rev()).map(|(a, b)| a * b).sum::<f64>();
        include(later, state.waiting, state.arrived);
    }
}

fn ask(Question { marks, counts }: &Question, states: &[State], room: &mut [f64]) -> f64 {
    // The chances of each number of arrivals: with no row arriving now, and with one.
    let (none, one) = room[..2 * counts.len()].split_at_mut(counts.len());
    none.iter_mut().enumerate().for_each(|(arrivals, chance)| *chance = f64::from(arrivals == 0));
    one.fill(0.0);
    let mut marks = marks.iter().peekable();
    for (row, state) in states.iter().enumerate() {
        let (last, earlier) = marks
            .next_if(|mark| mark.row == row)
            .map_or((0.0, 1.0), |mark| (mark.last, mark.earlier));
        include(one, state.waiting, state.arrived * earlier);
        one.iter_mut().zip(&*none).for_each(|(one, none)| *one += state.arriving * last * none);
        include(none, state.waiting, state.arrived * earlier);
    }
    one.iter().zip(counts).map(|(a, b)| a * b).sum()
}
