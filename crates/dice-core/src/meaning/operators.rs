//! The operators, and what each does to exact numbers.

use core::cmp::Ordering;

use super::between::backward;
use crate::error::Result;
use crate::total::Total;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unary {
    Plus,
    Negate,
    Floor,
    Ceil,
    Round,
    Abs,
}

impl Unary {
    pub(crate) fn apply(self, x: Total) -> Result<Total> {
        match self {
            Self::Negate => x.negate(),
            Self::Abs if x < 0 => x.negate(),
            Self::Plus | Self::Abs => Ok(x),
            Self::Floor => Ok(x.floor().into()),
            Self::Ceil => Ok(x.ceil().into()),
            Self::Round => Ok(x.round().into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    /// 1 if it holds, else 0.
    Compare(Comparison),
}

impl Binary {
    /// The result for two whole numbers, if that is quick to find and is no error.
    #[inline(always)]
    pub(crate) fn apply_to_integers(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::FloorDivide if b > 0 => Some(a.div_euclid(b)),
            Self::Compare(comparison) => Some(comparison.holds(a, b).into()),
            Self::Divide | Self::FloorDivide | Self::Remainder => None,
        }
    }

    #[inline]
    pub(crate) fn apply(self, a: Total, b: Total) -> Result<Total> {
        match self {
            Self::Add => a.add(b),
            Self::Subtract => a.subtract(b),
            Self::Multiply => a.multiply(b),
            Self::Divide => a.divide(b),
            Self::FloorDivide => a.floor_divide(b),
            Self::Remainder => a.remainder(b),
            Self::Compare(comparison) => Ok(i64::from(comparison.holds(a, b)).into()),
        }
    }
}

/// Its bits, from the lowest, say whether it holds of a value that is less, equal and greater.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Comparison {
    Less = 0b001,
    AtMost = 0b011,
    Equal = 0b010,
    NotEqual = 0b101,
    AtLeast = 0b110,
    Greater = 0b100,
}

impl Comparison {
    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::NotEqual => "<>",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }

    #[inline(always)]
    pub(crate) fn holds<T: Ord>(self, a: T, b: T) -> bool {
        // No branch, since a roll tests chance values with a different comparison each time.
        self as u8 >> (a.cmp(&b) as i8 + 1) & 1 == 1
    }
}

/// One end of a set of values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    Lowest,
    Highest,
}

impl End {
    /// Orders two values so that the one nearer to this end comes first.
    #[inline]
    pub(crate) fn order<T: Ord>(self, a: T, b: T) -> Ordering {
        match self {
            Self::Lowest => a.cmp(&b),
            Self::Highest => b.cmp(&a),
        }
    }
}

/// A call that gives one of its arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extreme {
    /// `min` or `max`.
    At(End),
    /// Its arguments are a value, a low bound and a high bound.
    Clamp,
}

impl Extreme {
    /// The index of the first argument that has its value.
    #[inline]
    pub(crate) fn position(self, values: &[Total]) -> Result<usize> {
        let nearest = |end: End| (0..values.len()).min_by(|&a, &b| end.order(values[a], values[b]));
        match self {
            Self::At(end) => Ok(nearest(end).unwrap_or(0)),
            Self::Clamp if values[1] > values[2] => Err(backward("clamp", values[1], values[2])),
            Self::Clamp => {
                Ok(usize::from(values[0] < values[1]) + 2 * usize::from(values[0] > values[2]))
            }
        }
    }

    /// The end at which it takes the better of its value so far and the argument with this index, from 1.
    pub(crate) fn end(self, argument: usize) -> End {
        match self {
            Self::At(end) => end,
            Self::Clamp if argument == 1 => End::Highest,
            Self::Clamp => End::Lowest,
        }
    }
}
