//! The one gate between 64-bit integers and JavaScript's numbers.

use std::fmt;

use dice_core::Total;

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MAX_SAFE: u64 = (1 << 53) - 1;

/// An integer that a JavaScript number would round.
pub(crate) struct UnsafeInteger(i64);

impl fmt::Display for UnsafeInteger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is too large for a JavaScript number to hold exactly", self.0)
    }
}

pub(crate) fn safe(integer: i64) -> Result<i64, UnsafeInteger> {
    if integer.unsigned_abs() <= MAX_SAFE { Ok(integer) } else { Err(UnsafeInteger(integer)) }
}

/// A total as a number, which is exact if the total is whole.
#[inline(always)]
pub(crate) fn number(total: Total) -> Result<f64, UnsafeInteger> {
    safe(total.floor()).map(|_| total.to_f64())
}
