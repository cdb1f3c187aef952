//! The fraction that a float stands for. Every result here is permanent.
//!
//! All the arithmetic is on integers, so it adds no rounding error and every platform agrees.

use super::Total;
use crate::error::{Result, refusal};

/// The tolerance of a float is its size over two to this power, which is the precision of an `f32`.
const PRECISION: u32 = 23;

impl Total {
    /// The fraction that a game means by a float: `0.1` and `0.3 - 0.2` are both 1/10, and `1.0 / 3.0` is 1/3.
    ///
    /// A whole number is itself. Any other is the shortest decimal of up to four places that is as near as an
    /// `f32` can tell, or else the fraction with the smallest denominator that is. About seven digits survive.
    /// NaN, an infinity, and a number too large or too small for a total are refused.
    ///
    /// ```
    /// use dice_core::Total;
    ///
    /// assert_eq!(Total::from_f64(1.15_f32.into())?, Total::new(23, 20)?);
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn from_f64(number: f64) -> Result<Self> {
        const LIMIT: f64 = (1u64 << 63) as f64;
        if !number.is_finite() {
            return Err(refusal!(OutOfRange, "{number} is not a finite number"));
        }
        if !(-LIMIT..LIMIT).contains(&number) {
            return Err(refusal!(Overflow, "{number:e} is too large for 64 bits"));
        }
        // A game may have told the processor to compare the tiniest numbers as 0.
        if (number as i64 as f64).abs().to_bits() == number.abs().to_bits() {
            return Ok((number as i64).into());
        }
        let sign = if number < 0.0 { -1 } else { 1 };
        Size::of(number)
            .and_then(|size| {
                let (numerator, denominator) = size.decimal().unwrap_or_else(|| size.simplest());
                Self::reduced(sign * numerator as i128, denominator as i128).ok()
            })
            .ok_or_else(|| {
                refusal!(Overflow, "{number:e} is too close to 0 for a fraction of 64 bits")
                    .with_hint("round it to 0")
            })
    }
}

/// A numerator and a denominator.
type Fraction = (u128, u128);

/// The size of a float that is not whole: exactly `mantissa / 2^shift`.
#[derive(Clone, Copy)]
struct Size {
    mantissa: u128,
    shift: u32,
}

impl Size {
    /// `None` below 2^-64, where no total is near.
    fn of(number: f64) -> Option<Self> {
        let bits = number.to_bits();
        let mantissa = u128::from(bits & ((1 << 52) - 1) | 1 << 52);
        let shift = 1075 - (bits >> 52 & 0x7ff) as u32;
        (shift <= 52 + 64).then_some(Self { mantissa, shift })
    }

    /// The first decimal of 0 to 4 places that is near enough. Below 1 it has the tolerance of 1.
    fn decimal(self) -> Option<Fraction> {
        let one = 1 << self.shift;
        [1, 10, 100, 1000, 10_000].into_iter().find_map(|scale| {
            let scaled = self.mantissa * scale;
            let digits = (scaled + one / 2) >> self.shift;
            let tolerance = || (self.mantissa.max(one) * scale) >> PRECISION;
            let is_near = digits > 0 && scaled.abs_diff(digits * one) <= tolerance();
            is_near.then_some((digits, scale))
        })
    }

    /// The fraction with the smallest denominator within the tolerance.
    fn simplest(self) -> Fraction {
        let middle = self.mantissa << PRECISION;
        let (low, high) = (middle - self.mantissa, middle + self.mantissa);
        if let Some(denominator) = 1u128.checked_shl(self.shift + PRECISION) {
            return simplest_between((low, denominator), (high, denominator));
        }
        // So small a number has many fractions 1/n within its tolerance. The first is 1 over `1 / high`,
        // rounded up, whose dividend is too wide for one division.
        let one = 1 << self.shift;
        (1, ((one / high) << PRECISION) + ((one % high) << PRECISION).div_ceil(high))
    }
}

/// By continued fractions. Both bounds are included, and are above 0.
fn simplest_between(low: Fraction, high: Fraction) -> Fraction {
    let ceiling = low.0.div_ceil(low.1);
    if ceiling <= high.0 / high.1 {
        return (ceiling, 1);
    }
    let rest = simplest_between((high.1, high.0 % high.1), (low.1, low.0 % low.1));
    ((ceiling - 1) * rest.0 + rest.1, rest.0)
}
