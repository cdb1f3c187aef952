//! Weights that are fractions, as the whole weights that a die picks among. Every result here is permanent.

use super::{Total, gcd};
use crate::die::MAX_SIDES;
use crate::error::{Error, Result, refusal};

/// What makes some weights whole: exactly if one die can pick among them, and otherwise to about one part in
/// 2^30 of their sum. A weight above 0 stays so.
#[derive(Clone, Copy)]
pub(crate) enum Scale {
    /// The least common multiple of the denominators.
    Times(u128),
    /// The sum of the weights, each [in 2^32nds](fixed).
    ShareOf(u128),
}

impl Scale {
    /// Also gives the sum of the whole weights.
    #[inline]
    pub(crate) fn of(weights: impl Iterator<Item = Total> + Clone) -> Result<(Self, u32)> {
        let mut multiple = Some(1u128);
        for weight in weights.clone() {
            if weight.numerator < 0 {
                return Err(negative(weight));
            }
            if let denominator @ 2.. = weight.denominator as u128 {
                multiple = multiple.and_then(|m| m.checked_mul(denominator / gcd(m, denominator)));
            }
        }
        let with_sum = |scale: Self| {
            let sum =
                weights.clone().map(|weight| scale.wide(weight)).fold(0, u128::saturating_add);
            (sum <= MAX_SIDES as u128).then_some((scale, sum as u32))
        };
        let shares = || with_sum(Self::ShareOf(weights.clone().map(fixed).sum()));
        let scale = multiple.and_then(|multiple| with_sum(Self::Times(multiple))).or_else(shares);
        scale.ok_or_else(|| refusal!(Limit, "these weights are too many for one die"))
    }

    /// `weight` is one of those that it was made of.
    #[inline]
    pub(crate) fn whole(self, weight: Total) -> u32 {
        self.wide(weight) as u32
    }

    #[inline]
    fn wide(self, weight: Total) -> u128 {
        let [numerator, denominator] = weight.to_parts().map(|part| part as u128);
        match self {
            Self::Times(1) => numerator,
            // Dividing 128 bits takes a call.
            Self::Times(multiple) if denominator == 1 => numerator.saturating_mul(multiple),
            Self::Times(multiple) => numerator.saturating_mul(multiple / denominator),
            Self::ShareOf(sum) => (fixed(weight) << 30).div_ceil(sum),
        }
    }
}

/// The weight times 2^32, rounded up.
fn fixed(weight: Total) -> u128 {
    ((weight.numerator as u128) << 32).div_ceil(weight.denominator as u128)
}

#[cold]
fn negative(weight: Total) -> Error {
    refusal!(OutOfRange, "a weight must be 0 or more, and this is {}", weight.decimal())
}
