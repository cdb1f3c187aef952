//! The die of a `between`. Its sides and their order are permanent.

use crate::die::{Die, MAX_SIDES};
use crate::error::{Error, Result, refusal};
use crate::total::Total;

/// The die for these bounds, and what its face 1 is worth.
#[inline(always)]
pub(crate) fn between(low: Total, high: Total) -> Result<(Die<'static>, i64)> {
    match low.both_whole(high) {
        Some((low, high)) if low <= high && high.abs_diff(low) < MAX_SIDES as u64 => {
            Ok((Die::numbered(high.abs_diff(low) as u32 + 1), low))
        }
        _ => Err(wrong_bounds(low, high)),
    }
}

#[cold]
#[inline(never)]
fn wrong_bounds(low: Total, high: Total) -> Error {
    if let Some(bound) = [low, high].into_iter().find(|bound| bound.to_integer().is_none()) {
        return refusal!(OutOfRange, "the bounds of `between` are whole, and this is {}", bound.decimal())
            .with_hint("round it, as in `between(1, floor(@n))`; for fractions, divide the roll, as in `between(85, 115)/100`");
    }
    if low > high {
        return backward("between", low, high);
    }
    refusal!(Limit, "`between` is limited to {MAX_SIDES} numbers, which is the limit on sides")
}

#[cold]
pub(super) fn backward(function: &str, low: Total, high: Total) -> Error {
    let (low, high) = (low.decimal(), high.decimal());
    refusal!(
        OutOfRange,
        "the low bound of this `{function}`, {low}, is above its high bound, {high}"
    )
    .with_hint("write the lower bound first; if they can cross, use `min` or `max` on one of them")
}
