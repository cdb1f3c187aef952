//! The least and the most that a value can be. Bounds may be too wide, but never too narrow.

use crate::error::Result;
use crate::program::{Binary, Comparison, End, Rules, Unary, Window};
use crate::total::{Total, narrow};

/// The ends are whole unless they are equal. `i64::MIN` and `i64::MAX` stand for no bound.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) struct Bounds {
    pub(in crate::notation) low: Total,
    pub(in crate::notation) high: Total,
}

impl From<Total> for Bounds {
    fn from(value: Total) -> Self {
        Self { low: value, high: value }
    }
}

impl Bounds {
    pub(in crate::notation) fn new(low: i64, high: i64) -> Self {
        Self { low: low.into(), high: high.into() }
    }

    pub(in crate::notation) fn any() -> Self {
        Self::new(i64::MIN, i64::MAX)
    }

    /// 1 if something holds, else 0.
    pub(in crate::notation) fn truth(can_fail: bool, can_hold: bool) -> Self {
        Self::new((!can_fail).into(), can_hold.into())
    }

    fn saturating(low: i128, high: i128) -> Self {
        let fit = |end: i128| end.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Self::new(fit(low), fit(high))
    }

    /// The ends, rounded outward.
    pub(in crate::notation) fn whole(self) -> (i64, i64) {
        (self.low.floor(), self.high.ceil())
    }

    fn wide(self) -> (i128, i128) {
        (self.low.floor().into(), self.high.ceil().into())
    }

    pub(in crate::notation) fn exact(self) -> Option<Total> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether it can be true as a condition, or can be false.
    pub(in crate::notation) fn can_be(self, truth: bool) -> bool {
        if truth { self.low != 0 || self.high != 0 } else { self.low <= 0 && self.high >= 0 }
    }

    /// The value nearest to 1. If it is refused as a count, sides or `k`, so is every value in the bounds.
    pub(in crate::notation) fn safest(self) -> Total {
        Total::ONE.max(self.low).min(self.high)
    }

    /// The least that it can be as a number of dice or passes.
    pub(in crate::notation) fn least_count(self) -> u64 {
        self.low.floor().max(0).unsigned_abs()
    }

    pub(in crate::notation) fn join(self, other: Self) -> Self {
        if self == other {
            return self;
        }
        Self::new(self.low.min(other.low).floor(), self.high.max(other.high).ceil())
    }

    /// Covers `other` too, by giving up each end that it passes.
    pub(in crate::notation) fn widen(self, other: Self) -> Self {
        let (low, high) = self.whole();
        match (other.low < self.low, other.high > self.high) {
            (false, false) => self,
            (falls, rises) => {
                Self::new(if falls { i64::MIN } else { low }, if rises { i64::MAX } else { high })
            }
        }
    }

    /// An error means that every value gives one.
    pub(in crate::notation) fn unary(self, unary: Unary) -> Result<Self> {
        let (low, high) = self.wide();
        Ok(match (self.exact(), unary) {
            (Some(value), _) => unary.apply(value)?.into(),
            (_, Unary::Negate) => Self::saturating(-high, -low),
            (_, Unary::Abs) => Self::saturating(low.max(-high).max(0), high.max(-low)),
            _ => self,
        })
    }

    /// An error means that every pair of values gives one.
    pub(in crate::notation) fn binary(self, binary: Binary, other: Self) -> Result<Self> {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        let (low, high) = match (binary, self.exact(), other.exact()) {
            (_, Some(left), Some(right)) => return Ok(binary.apply(left, right)?.into()),
            (Binary::Compare(comparison), ..) => return Ok(self.compare(comparison, other)),
            (Binary::Add, ..) => (a + c, b + d),
            (Binary::Subtract, ..) => (a - d, b - c),
            (Binary::Multiply, ..) => self.product(other),
            (_, _, Some(Total::ZERO)) => {
                return binary.apply(Total::ONE, Total::ZERO).map(Self::from);
            }
            (Binary::Remainder, ..) => (c.min(0), d.max(0)),
            _ if c < 1 => return Ok(Self::any()),
            (Binary::FloorDivide, ..) => {
                (a.div_euclid(c).min(a.div_euclid(d)), b.div_euclid(c).max(b.div_euclid(d)))
            }
            (Binary::Divide, ..) => {
                (a.div_euclid(c).min(a.div_euclid(d)), -(-b).div_euclid(c).min((-b).div_euclid(d)))
            }
        };
        narrow(0.clamp(low, high))?;
        Ok(Self::saturating(low, high))
    }

    /// The sum of `count` values that each lie within these bounds.
    pub(in crate::notation) fn times(self, count: Self) -> Self {
        let (low, high) = self.product(count);
        Self::saturating(low, high)
    }

    fn product(self, other: Self) -> (i128, i128) {
        let ((a, b), (c, d)) = (self.wide(), other.wide());
        ((a * c).min(a * d).min(b * c).min(b * d), (a * c).max(a * d).max(b * c).max(b * d))
    }

    pub(in crate::notation) fn compare(self, comparison: Comparison, other: Self) -> Self {
        let can_give = |verdict: bool| {
            let overlaps = self.low <= other.high && other.low <= self.high;
            comparison.holds(self.low, other.high) == verdict
                || comparison.holds(self.high, other.low) == verdict
                || (overlaps && comparison.holds(0, 0) == verdict)
        };
        Self::truth(can_give(false), can_give(true))
    }

    pub(in crate::notation) fn extreme(self, end: End, other: Self) -> Self {
        let pick = |a: Total, b: Total| if end.order(a, b).is_le() { a } else { b };
        Self::from(pick(self.low, other.low)).join(pick(self.high, other.high).into())
    }

    /// What a term comes to, if it starts with `count` faces or entries that lie within these bounds.
    pub(in crate::notation) fn scored(self, count: Self, rules: &Rules) -> Self {
        let kept = |count: u64| Window::new(&rules.scoring, count).take as i64;
        let mut kept = [kept(count.least_count()), kept(Self::from(count.high).least_count())];
        let (mut low, mut high) = self.whole();
        if let Some(explosion) = rules.explosion {
            low = if low < explosion.penalty { i64::MIN } else { low - explosion.penalty };
            high = i64::MAX;
            kept[1] = if explosion.separate { i64::MAX } else { kept[1] };
        }
        let each = match rules.scoring.success {
            Some(_) => Self::new(-i64::from(rules.scoring.thresholds().count() > 1), 1),
            None => Self::new(rules.clamp(low), rules.clamp(high)),
        };
        each.times(Self::new(kept[0], kept[1]))
    }
}
