//! The mean and standard deviation.

use super::wide::Wide;
use crate::total::Total;

/// The mean and standard deviation of weighted values, or zeros if there are none.
pub(crate) fn moments(rows: impl Iterator<Item = (Total, f64)> + Clone) -> (f64, f64) {
    // Distances from the likeliest value keep their digits when the values themselves are huge.
    let likeliest = rows.clone().reduce(|best, row| if row.1 > best.1 { row } else { best });
    let Some((centre, _)) = likeliest else { return (0.0, 0.0) };
    let distance = |value| distance(value, centre);
    let (mut weight, mut first) = (Wide::default(), Wide::default());
    for (value, chance) in rows.clone() {
        weight.add(chance);
        first.add(chance * distance(value));
    }
    let offset = first.value() / weight.value();
    let second = Wide::sum(rows.map(|(value, chance)| {
        let deviation = distance(value) - offset;
        chance * deviation * deviation
    }));
    (centre.to_f64() + offset, libm::sqrt(second / weight.value()))
}

#[inline(always)]
fn distance(value: Total, centre: Total) -> f64 {
    match value.numerator().checked_sub(centre.numerator()) {
        Some(gap) if value.denominator() | centre.denominator() == 1 => gap as f64,
        _ => distance_in_parts(value, centre),
    }
}

#[inline(never)]
fn distance_in_parts(value: Total, centre: Total) -> f64 {
    (i128::from(value.floor()) - i128::from(centre.floor())) as f64
        + (fraction(value) - fraction(centre))
}

fn fraction(value: Total) -> f64 {
    value.numerator().rem_euclid(value.denominator()) as f64 / value.denominator() as f64
}
