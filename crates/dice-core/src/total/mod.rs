//! Exact arithmetic.

mod float;
mod text;
pub(crate) mod weights;

use core::cmp::Ordering;
use core::ops::Rem;

use crate::error::{Error, Result, refusal};

/// An exact number: a fraction of two 64-bit integers, in lowest terms.
///
/// It prints as `7` or `7/2`, and parses from those or from `3.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Total {
    numerator: i64,
    denominator: i64,
}

impl Total {
    /// Zero, which is also the default.
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };

    /// A placeholder for memory that is written before it is read. It is invalid, but quick to write.
    pub(crate) const BLANK: Self = Self { numerator: 0, denominator: 0 };

    pub(crate) const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// `numerator / denominator`. A denominator of zero is refused.
    pub fn new(numerator: i64, denominator: i64) -> Result<Self> {
        Self::reduced(numerator.into(), denominator.into())
    }

    /// The numerator, which carries the sign.
    #[inline]
    pub const fn numerator(self) -> i64 {
        self.numerator
    }

    /// The denominator, which is at least 1.
    #[inline]
    pub const fn denominator(self) -> i64 {
        self.denominator
    }

    /// Rounds down, as games do: 7/2 is 3 and -7/2 is -4.
    #[inline]
    pub const fn floor(self) -> i64 {
        if self.denominator == 1 {
            self.numerator
        } else {
            self.numerator.div_euclid(self.denominator)
        }
    }

    /// The total, if it is whole.
    #[inline]
    pub const fn to_integer(self) -> Option<i64> {
        if self.denominator == 1 { Some(self.numerator) } else { None }
    }

    /// The total as a double, which may be rounded.
    #[inline]
    pub fn to_f64(self) -> f64 {
        // The compiler may divide before it tests an `Option`, and must not then divide by zero.
        self.numerator as f64 / self.denominator.max(1) as f64
    }

    #[inline]
    pub(crate) fn to_parts(self) -> [i64; 2] {
        [self.numerator, self.denominator]
    }

    /// Undoes [`to_parts`](Self::to_parts). The denominator 0 is free for other uses.
    #[inline]
    pub(crate) fn from_parts([numerator, denominator]: [i64; 2]) -> Option<Self> {
        (denominator != 0).then_some(Self { numerator, denominator })
    }

    /// Both as whole numbers, if both are.
    #[inline(always)]
    pub(crate) fn both_whole(self, other: Self) -> Option<(i64, i64)> {
        (self.denominator | other.denominator == 1).then_some((self.numerator, other.numerator))
    }

    pub(crate) fn reduced(numerator: i128, denominator: i128) -> Result<Self> {
        if denominator == 0 {
            return Err(division_by_zero());
        }
        // Dividing 128 bits takes a call.
        if let (Ok(numerator), Ok(denominator @ 1..)) =
            (i64::try_from(numerator), i64::try_from(denominator))
        {
            let common = gcd(numerator.unsigned_abs(), denominator.unsigned_abs()) as i64;
            return Ok(Self { numerator: numerator / common, denominator: denominator / common });
        }
        let common = gcd(numerator.unsigned_abs(), denominator.unsigned_abs()) as i128
            * denominator.signum();
        Ok(Self {
            numerator: narrow(numerator / common)?,
            denominator: narrow(denominator / common)?,
        })
    }

    /// Both numerators over a common denominator, and that denominator. None can overflow.
    fn aligned(self, other: Self) -> (i128, i128, i128) {
        let product = |a: i64, b: i64| i128::from(a) * i128::from(b);
        (
            product(self.numerator, other.denominator),
            product(other.numerator, self.denominator),
            product(self.denominator, other.denominator),
        )
    }

    /// The result of `operation` on two whole numbers, if that is all that it takes.
    #[inline(always)]
    fn on_integers(self, other: Self, operation: fn(i64, i64) -> Option<i64>) -> Option<Self> {
        self.both_whole(other).and_then(|(a, b)| operation(a, b)).map(Self::from)
    }

    #[inline]
    pub(crate) fn add(self, other: Self) -> Result<Self> {
        self.on_integers(other, i64::checked_add).map_or_else(|| self.add_fractions(other, 1), Ok)
    }

    #[inline]
    pub(crate) fn subtract(self, other: Self) -> Result<Self> {
        self.on_integers(other, i64::checked_sub).map_or_else(|| self.add_fractions(other, -1), Ok)
    }

    fn add_fractions(self, other: Self, sign: i128) -> Result<Self> {
        let (a, b, denominator) = self.aligned(other);
        Self::reduced(a + sign * b, denominator)
    }

    #[inline]
    pub(crate) fn multiply(self, other: Self) -> Result<Self> {
        self.on_integers(other, i64::checked_mul).map_or_else(|| self.multiply_fractions(other), Ok)
    }

    fn multiply_fractions(self, other: Self) -> Result<Self> {
        let numerator = i128::from(self.numerator) * i128::from(other.numerator);
        Self::reduced(numerator, self.aligned(other).2).map_err(|error| {
            match self.denominator.min(other.denominator) {
                1 => error,
                _ => error.with_hint(
                    "each fraction in a product adds to its digits, so multiply them in the game and pass one variable",
                ),
            }
        })
    }

    pub(crate) fn divide(self, other: Self) -> Result<Self> {
        let (a, b, _) = self.aligned(other);
        Self::reduced(a, b)
    }

    pub(crate) fn floor_divide(self, other: Self) -> Result<Self> {
        let (a, b, _) = self.aligned(other);
        narrow(floored_quotient(a, b)?).map(Self::from)
    }

    pub(crate) fn remainder(self, other: Self) -> Result<Self> {
        let (a, b, denominator) = self.aligned(other);
        Self::reduced(a - b * floored_quotient(a, b)?, denominator)
    }

    pub(crate) fn negate(self) -> Result<Self> {
        Ok(Self { numerator: self.numerator.checked_neg().ok_or_else(overflow)?, ..self })
    }

    pub(crate) fn ceil(self) -> i64 {
        self.floor() + i64::from(self.denominator != 1)
    }

    /// Sends halves toward plus infinity.
    pub(crate) fn round(self) -> i64 {
        let above = self.numerator.rem_euclid(self.denominator);
        self.floor() + i64::from(above >= self.denominator - above)
    }
}

pub(crate) fn gcd<T: Copy + Default + PartialEq + Rem<Output = T>>(mut a: T, mut b: T) -> T {
    while b != T::default() {
        (a, b) = (b, a % b);
    }
    a
}

fn floored_quotient(a: i128, b: i128) -> Result<i128> {
    (a * b.signum()).checked_div_euclid(b.abs()).ok_or_else(division_by_zero)
}

#[inline]
pub(crate) fn narrow(wide: i128) -> Result<i64> {
    i64::try_from(wide).map_err(|_| overflow())
}

#[cold]
pub(crate) fn overflow() -> Error {
    refusal!(Overflow, "this value does not fit 64 bits, as an integer or as a fraction")
}

#[cold]
fn division_by_zero() -> Error {
    refusal!(DivisionByZero, "division by zero")
}

impl Default for Total {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<i64> for Total {
    #[inline]
    fn from(whole: i64) -> Self {
        Self { numerator: whole, denominator: 1 }
    }
}

impl Ord for Total {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        let (a, b, _) = self.aligned(*other);
        a.cmp(&b)
    }
}

impl PartialOrd for Total {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq<i64> for Total {
    #[inline]
    fn eq(&self, whole: &i64) -> bool {
        self.to_integer() == Some(*whole)
    }
}

impl PartialOrd<i64> for Total {
    #[inline]
    fn partial_cmp(&self, whole: &i64) -> Option<Ordering> {
        Some(self.cmp(&Self::from(*whole)))
    }
}
