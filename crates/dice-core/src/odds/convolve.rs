//! The sum of two independent tables, by direct convolution. A Fourier transform would be faster on
//! long tables, but would drown their tails in rounding errors.

use alloc::vec;

use super::table::{GAP, Row, Table, add_scaled};
use super::wide::Wide;
use super::work::{CELL, LOOSE_ROW, ROW, Work};
use crate::error::Result;
use crate::total::{Total, gcd};

pub(super) fn convolve(a: &Table, b: &Table, work: &mut Work) -> Result<Table> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    if let [only] = short[..]
        && let Some(sums) = shifted(long, only, work)?
    {
        return Ok(sums);
    }
    if short.len() < 2 {
        return Table::pairs(short, long, &Total::add, work);
    }
    if short.is_whole() && long.is_whole() {
        return whole(short, long, work);
    }
    // Halves or thirds add up as whole numbers of them do.
    let Some(unit) = common_denominator([short, long]) else {
        return Table::pairs(short, long, &Total::add, work);
    };
    let in_units = |value: Total| value.multiply(unit);
    let sums = whole(&short.map(&in_units, work)?, &long.map(&in_units, work)?, work)?;
    sums.map(&|value| value.divide(unit), work)
}

/// The sums with one value, which stay in order, if all are whole.
fn shifted(table: &Table, (shift, weight): Row, work: &mut Work) -> Result<Option<Table>> {
    if shift.denominator() != 1 || table.is_empty() || !table.is_whole() {
        return Ok(None);
    }
    work.reserve(table.rows(), ROW + CELL)?;
    let (low, high) = table.ends();
    low.add(shift).and(high.add(shift))?;
    let moved = |row: &Row| ((row.0.numerator() + shift.numerator()).into(), weight * row.1);
    Ok(Some(Table(table.iter().map(moved).collect())))
}

fn whole(short: &Table, long: &Table, work: &mut Work) -> Result<Table> {
    let step = common_step(long, common_step(short, 0));
    let place = |table: &Table, value: Total| {
        let distance = value.numerator().abs_diff(table[0].0.numerator());
        if step == 1 { distance } else { distance / step }
    };
    let [short_width, long_width] = [short, long].map(|table| place(table, table.ends().1));
    let width = short_width.saturating_add(long_width).saturating_add(1);
    // A fair die of many sides is quicker to slide along the other table than to multiply.
    let fair = [(short, long), (long, short)]
        .into_iter()
        .find(|pair| short.len() > 64 && pair.0.is_uniform());
    let steps = match fair {
        Some(_) => width.saturating_mul(16),
        // Processors do two of these products at once.
        None => short.rows().saturating_mul(long_width.saturating_add(1)) / 2,
    };
    let by_pairs = (short.rows() * long.rows()).saturating_mul(LOOSE_ROW);
    if by_pairs < steps.saturating_add(width.saturating_mul(2 * CELL + ROW)) {
        return Table::pairs(short, long, &Total::add, work);
    }

    let (moved, spread) = fair.unwrap_or((short, long));
    let mut sums = vec![GAP; work.reserve(width, CELL)?];
    work.charge(steps, 1)?;
    let mut cells = vec![GAP; work.reserve(place(spread, spread.ends().1) + 1, CELL)?];
    spread.iter().for_each(|&(value, chance)| cells[place(spread, value) as usize] = chance);
    match fair {
        Some(_) => slide(&cells, moved.len(), moved[0].1, &mut sums),
        None => moved.iter().for_each(|&(value, chance)| {
            add_scaled(&mut sums[place(moved, value) as usize..], &cells, chance);
        }),
    }
    let first = i128::from(short[0].0.numerator()) + i128::from(long[0].0.numerator());
    Table::from_cells(&sums, first, step, work)
}

/// Adds to each of `sums` the `width` cells that end at its index, times `weight`. Each such window is
/// the tail of one block and the head of the next, so nothing has to be subtracted.
fn slide(cells: &[f64], width: usize, weight: f64, sums: &mut [f64]) {
    for (index, block) in cells.chunks(width).enumerate() {
        let (sums, mut head, mut tail) =
            (&mut sums[index * width..], Wide::from(GAP), Wide::from(GAP));
        for (place, sum) in sums[..width].iter_mut().enumerate() {
            head.add(block.get(place).copied().unwrap_or(GAP));
            *sum += weight * head.chance();
        }
        for (sum, &cell) in sums[width..].iter_mut().zip(&block[1..]).rev() {
            tail.add(cell);
            *sum += weight * tail.chance();
        }
    }
}

/// A number that makes every value whole, if any two of them can then still be added.
fn common_denominator(tables: [&Table; 2]) -> Option<Total> {
    let mut denominators =
        tables.into_iter().flat_map(|table| table.iter()).map(|row| row.0.denominator());
    let unit = denominators.try_fold(1i64, |unit, denominator| match unit % denominator {
        0 => Some(unit),
        _ => unit.checked_mul(Total::new(unit, denominator).ok()?.denominator()),
    })?;
    let fits =
        |end: Total| end.floor().checked_mul(unit).is_some_and(|end| end.unsigned_abs() < 1 << 60);
    (unit < 1 << 60 && tables.iter().all(|table| fits(table.ends().0) && fits(table.ends().1)))
        .then_some(unit.into())
}

/// The greatest common divisor of `step` and the distances between a table's whole values.
fn common_step(table: &Table, mut step: u64) -> u64 {
    for pair in table.windows(2) {
        if step == 1 {
            break;
        }
        step = gcd(step, pair[1].0.numerator().abs_diff(pair[0].0.numerator()));
    }
    step
}
