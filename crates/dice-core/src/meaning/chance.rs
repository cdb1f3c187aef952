//! The die of a `chance`. Its sides and the faces that succeed are permanent.

use crate::die::{Die, MAX_SIDES};
use crate::error::{Error, Result, refusal};
use crate::total::{Total, gcd};

/// The sides of the die, if the denominator is too large for one.
const FINEST: u32 = 1 << 30;

/// How a probability is written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Probability {
    /// `0.25`
    Fraction,
    /// `25%`, which is held between 0 and 100.
    Percent,
    /// `1 in 4`, which has two operands.
    In,
}

#[derive(Clone, Copy)]
pub(crate) struct Chance {
    pub(crate) written: Probability,
    /// Its die, if no roll can change that.
    pub(crate) settled: Option<ChanceDie>,
}

/// The die of a `chance`, which succeeds on its highest faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChanceDie {
    /// From 1 to `i32::MAX`.
    pub sides: u32,
    /// How many of the lowest faces fail.
    pub misses: u32,
}

impl ChanceDie {
    #[inline(always)]
    pub(crate) fn die(self) -> Die<'static> {
        Die::numbered(self.sides)
    }

    #[inline(always)]
    pub(crate) fn succeeds(self, face: i64) -> bool {
        face > self.misses.into()
    }
}

impl Chance {
    #[inline(always)]
    pub(crate) fn die(self, operands: &[Total]) -> Result<ChanceDie> {
        self.settled.map_or_else(|| self.written.die(operands), Ok)
    }
}

impl Probability {
    pub(crate) fn operand_count(self) -> usize {
        1 + usize::from(self == Self::In)
    }

    /// What its one operand, or the quotient of its two, is when success is certain.
    pub(crate) fn certainty(self) -> i64 {
        if self == Self::Percent { 100 } else { 1 }
    }

    #[inline]
    pub(crate) fn die(self, operands: &[Total]) -> Result<ChanceDie> {
        let (share, whole) = match self {
            Self::Fraction => (operands[0], 1),
            Self::Percent => (operands[0].clamp(Total::ZERO, 100.into()), 100),
            Self::In => (operands[0].divide(operands[1])?, 1),
        };
        if share < 0 || share > whole {
            return Err(self.out_of_range(share));
        }
        let [numerator, denominator] = share.to_parts().map(i64::unsigned_abs);
        let common = gcd(numerator, whole as u64);
        let (hits, sides) =
            (numerator / common, u128::from(denominator) * u128::from(whole as u64 / common));
        let (hits, sides) = match sides <= MAX_SIDES as u128 {
            true => (hits as u32, sides as u32),
            false => ((u128::from(hits) * u128::from(FINEST)).div_ceil(sides) as u32, FINEST),
        };
        Ok(ChanceDie { sides, misses: sides - hits })
    }

    #[cold]
    fn out_of_range(self, share: Total) -> Error {
        let error =
            refusal!(OutOfRange, "a chance is from 0 to 1, and this is {}", share.decimal());
        error.with_hint(match self {
            Self::In => "the first number is from 0 to the second, as in `chance(1 in 20)`",
            _ => "for a percentage, end it with `%`, as in `chance(25%)`; to hold it in range, write it as in `chance(clamp(@p, 0, 1))`",
        })
    }
}
