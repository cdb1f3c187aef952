//! Totals
//!
//! Arithmetic is exact, so 7/2 is seven halves. A game that wants an integer takes the floor.

use crate::boundary::{Failure, Out, Result, borrow, guard, guard_reporting, invalid_argument};
use crate::error::{DiceError, DiceStatus};

/// An exact fraction in lowest terms. A whole number has the denominator 1.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceTotal {
    /// It carries the sign.
    pub numerator: i64,
    /// At least 1.
    pub denominator: i64,
}

impl DiceTotal {
    pub(crate) fn engine(self) -> Result<dice_core::Total> {
        if self.denominator < 1 {
            return Err(invalid_argument!(
                "a total cannot have the denominator {}",
                self.denominator
            ));
        }
        Ok(dice_core::Total::new(self.numerator, self.denominator)?)
    }
}

impl From<dice_core::Total> for DiceTotal {
    #[inline]
    fn from(total: dice_core::Total) -> Self {
        Self { numerator: total.numerator(), denominator: total.denominator() }
    }
}

/// Rounds toward minus infinity, which C's `/` does not do for a negative total.
///
/// A denominator below 1 is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_total_floor(total: *const DiceTotal, value: *mut i64) -> DiceStatus {
    guard(|| {
        Out::new(value, "value")?.write(borrow(total, "total")?.engine()?.floor());
        Ok(())
    })
}

/// Gives the fraction that a game means by a double or a float: 0.1 and 0.1f are both 1/10, and
/// 1.0 / 3 is 1/3. About seven digits survive, and a whole number is itself. The answer is the same on
/// every platform and in every release.
///
/// NaN, an infinity and a number too large or too close to 0 for a total are
/// `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_total_from_double(
    value: f64,
    total: *mut DiceTotal,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let total = Out::new(total, "total")?;
        total.write(dice_core::Total::from_f64(value).map_err(Failure::argument)?.into());
        Ok(())
    })
}
