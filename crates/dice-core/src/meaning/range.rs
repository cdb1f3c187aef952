//! Interval arithmetic, for notes, for summaries and for the values that explosions put beyond any table.
//!
//! If operands are independent and their ranges are exact, the range of a result is exact too.

use super::operators::{Binary, Comparison, End, Unary};
use crate::error::Result;
use crate::total::Total;

/// One end of a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edge {
    Bottom,
    /// A number and a nudge. A nudge of 1 or -1 stands for just above or just below the number,
    /// which is approached and never reached, as zero is by `1/d6!`.
    At(Total, i8),
    Top,
}

use Edge::{At, Bottom, Top};

impl From<Total> for Edge {
    fn from(value: Total) -> Self {
        At(value, 0)
    }
}

impl Edge {
    pub(crate) const ZERO: Self = At(Total::ZERO, 0);

    /// The value at this end, if some roll reaches it.
    pub(crate) fn reached(self) -> Option<Total> {
        if let At(value, 0) = self { Some(value) } else { None }
    }

    pub(crate) fn to_f64(self) -> f64 {
        match self {
            Bottom => f64::NEG_INFINITY,
            At(value, _) => value.to_f64(),
            Top => f64::INFINITY,
        }
    }

    fn sign(self) -> i8 {
        self.cmp(&Self::ZERO) as i8
    }

    fn infinite(sign: i8) -> Self {
        if sign < 0 { Bottom } else { Top }
    }

    fn negate(self) -> Result<Self> {
        Ok(if let At(value, nudge) = self {
            At(value.negate()?, -nudge)
        } else {
            Self::infinite(-self.sign())
        })
    }

    /// Both must be low ends, or both high.
    pub(crate) fn add(self, other: Self) -> Result<Self> {
        Ok(match (self, other) {
            (At(a, x), At(b, y)) => At(a.add(b)?, (x + y).signum()),
            (At(..), infinite) | (infinite, _) => infinite,
        })
    }

    /// The lowest integer can be subtracted, though it cannot be negated.
    fn subtract(self, other: Self) -> Result<Self> {
        match (self, other) {
            (At(a, x), At(b, y)) => Ok(At(a.subtract(b)?, (x - y).signum())),
            (At(..), infinite) => infinite.negate(),
            (infinite, _) => Ok(infinite),
        }
    }

    fn multiply(self, other: Self) -> Result<Self> {
        let sign = self.sign() * other.sign();
        Ok(match (self, other) {
            (At(Total::ZERO, _), _) | (_, At(Total::ZERO, _)) => At(Total::ZERO, sign),
            (At(a, x), At(b, y)) => {
                At(a.multiply(b)?, (x * other.sign() + y * self.sign()).signum())
            }
            _ => Self::infinite(sign),
        })
    }

    fn divide(self, other: Self) -> Result<Self> {
        match (self, other) {
            (_, At(Total::ZERO, nudge)) => self.multiply(Self::infinite(nudge)),
            (At(a, x), At(b, y)) => {
                Ok(At(a.divide(b)?, (x * other.sign() - y * Self::from(a).sign()).signum()))
            }
            (_, At(..)) => Ok(Self::infinite(self.sign() * other.sign())),
            _ => self.multiply(At(Total::ZERO, other.sign())),
        }
    }

    fn floor(self) -> Result<Self> {
        Ok(match self {
            At(value, -1) if value.denominator() == 1 => value.subtract(1.into())?.into(),
            At(value, _) => Unary::Floor.apply(value)?.into(),
            infinite => infinite,
        })
    }
}

/// Covers some values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Range {
    pub(crate) low: Edge,
    pub(crate) high: Edge,
    /// All the values are known to be whole.
    pub(crate) whole: bool,
}

impl From<Total> for Range {
    fn from(value: Total) -> Self {
        Self { low: value.into(), high: value.into(), whole: value.denominator() == 1 }
    }
}

impl Range {
    pub(crate) const ANY: Self = Self { low: Bottom, high: Top, whole: false };
    /// The whole numbers from 0 up.
    pub(crate) const COUNT: Self = Self { low: Edge::ZERO, high: Top, whole: true };

    /// The whole numbers from `low` to `high`.
    pub(crate) fn new(low: i64, high: i64) -> Self {
        Self { low: At(low.into(), 0), high: At(high.into(), 0), whole: true }
    }

    /// Its value, if it has only one.
    pub(crate) fn exact(self) -> Option<Total> {
        self.low.reached().filter(|_| self.low == self.high)
    }

    /// Its only value twice, or else the whole numbers around it. The ends of `i64` stand for no bound.
    pub(crate) fn ends(self) -> [Total; 2] {
        let low = if let At(low, _) = self.low { low.floor() } else { i64::MIN };
        let high = if let At(high, _) = self.high { high.ceil() } else { i64::MAX };
        self.exact().map_or([low.into(), high.into()], |only| [only; 2])
    }

    /// Covers `other` too, by giving up each end that it passes.
    pub(crate) fn widen(self, other: Self) -> Self {
        let low = if other.low < self.low { Bottom } else { self.low };
        let high = if other.high > self.high { Top } else { self.high };
        Self { low, high, whole: self.whole && other.whole }
    }

    pub(crate) fn join(self, other: Self) -> Self {
        let whole = self.whole && other.whole;
        Self { low: self.low.min(other.low), high: self.high.max(other.high), whole }
    }

    /// Widens `range`, which may be empty, to cover this one.
    pub(crate) fn join_into(self, range: &mut Option<Self>) {
        *range = Some(range.map_or(self, |range| range.join(self)));
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    pub(crate) fn has_both_signs(self) -> bool {
        self.low < Edge::ZERO && Edge::ZERO < self.high
    }

    /// The greatest distance from zero.
    pub(crate) fn magnitude(self) -> f64 {
        self.high.to_f64().max(-self.low.to_f64())
    }

    pub(crate) fn unary(self, unary: Unary) -> Result<Self> {
        Ok(match unary {
            Unary::Plus => self,
            Unary::Negate => Self { low: self.high.negate()?, high: self.low.negate()?, ..self },
            Unary::Floor => Self { low: self.low.floor()?, high: self.high.floor()?, whole: true },
            Unary::Ceil => self.negate()?.unary(Unary::Floor)?.negate()?,
            Unary::Round => self.add(Total::new(1, 2)?.into())?.unary(Unary::Floor)?,
            Unary::Abs => {
                let either = self.extreme(End::Highest, self.negate()?);
                Self { low: either.low.max(Edge::ZERO), ..either }
            }
        })
    }

    /// A divisor must lie on one side of zero. Remainders and equality are only covered, not exact.
    pub(crate) fn binary(self, binary: Binary, other: Self) -> Result<Self> {
        match binary {
            Binary::Add => self.add(other),
            Binary::Subtract => {
                let (low, high) = (self.low.subtract(other.high)?, self.high.subtract(other.low)?);
                Ok(Self { low, high, whole: self.whole && other.whole })
            }
            Binary::Multiply => self.multiply(other),
            Binary::Divide => self.divide(other),
            Binary::FloorDivide => self.divide(other)?.unary(Unary::Floor),
            Binary::Remainder if other.low > Edge::ZERO => self.remainder(other),
            Binary::Remainder => self.negate()?.remainder(other.negate()?)?.negate(),
            Binary::Compare(comparison) => Ok(self.compare(comparison, other)),
        }
    }

    pub(crate) fn extreme(self, end: End, other: Self) -> Self {
        let pick = |a: Edge, b: Edge| if end.order(a, b).is_le() { a } else { b };
        let whole = self.whole && other.whole;
        Self { low: pick(self.low, other.low), high: pick(self.high, other.high), whole }
    }

    /// Covers a `between` whose bounds these two cover.
    pub(crate) fn up_to(self, high: Self) -> Self {
        Self { low: self.low, high: high.high.max(self.low), whole: true }
    }

    pub(crate) fn add(self, other: Self) -> Result<Self> {
        let whole = self.whole && other.whole;
        Ok(Self { low: self.low.add(other.low)?, high: self.high.add(other.high)?, whole })
    }

    pub(crate) fn multiply(self, other: Self) -> Result<Self> {
        self.corners(other, Edge::multiply)
    }

    fn corners(self, other: Self, operator: fn(Edge, Edge) -> Result<Edge>) -> Result<Self> {
        let (mut low, mut high) = (Top, Bottom);
        for a in [self.low, self.high] {
            for b in [other.low, other.high] {
                let corner = operator(a, b)?;
                (low, high) = (low.min(corner), high.max(corner));
            }
        }
        Ok(Self { low, high, whole: self.whole && other.whole })
    }

    fn negate(self) -> Result<Self> {
        self.unary(Unary::Negate)
    }

    fn divide(self, other: Self) -> Result<Self> {
        Ok(Self { whole: false, ..self.corners(other, Edge::divide)? })
    }

    /// By a positive divisor.
    fn remainder(self, divisor: Self) -> Result<Self> {
        let whole = self.whole && divisor.whole;
        let below = divisor.high.add(At(Total::ZERO, -1))?;
        let high = if whole { below.floor()? } else { below };
        Ok(if self.low < Edge::ZERO {
            Self { low: Edge::ZERO, high, whole }
        } else if self.high < divisor.low {
            self
        } else {
            Self { low: Edge::ZERO, high: high.min(self.high), whole }
        })
    }

    pub(crate) fn compare(self, comparison: Comparison, other: Self) -> Self {
        let verdict = |a, b| Self::from(Total::from(i64::from(comparison.holds(a, b))));
        let ends = verdict(self.low, other.high).join(verdict(self.high, other.low));
        if self.overlaps(other) { ends.join(verdict(Edge::ZERO, Edge::ZERO)) } else { ends }
    }
}
