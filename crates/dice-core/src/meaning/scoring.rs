//! The last steps of a term, which groups share: keep, drop and count.

use smallvec::SmallVec;

use super::operators::{Comparison, End};
use crate::die::Run;
use crate::total::Total;

#[derive(Clone, Default)]
pub(crate) struct Scoring {
    /// In written order, each acting on the survivors of the last.
    pub(crate) selections: SmallVec<[Selection; 2]>,
    /// With this the result is a count of the survivors, and without it their sum.
    pub(crate) success: Option<Test>,
    pub(crate) failures: Failures,
}

impl Scoring {
    #[inline]
    pub(crate) fn is_success<T: Ord + From<i64>>(&self, value: T) -> bool {
        self.success.is_some_and(|test| test.passes(value))
    }

    #[inline]
    pub(crate) fn is_failure<T: Ord + From<i64> + Copy>(&self, value: T) -> bool {
        let Failures { below, above, equal } = &self.failures;
        [below, above].into_iter().flatten().any(|test| test.passes(value))
            || equal.binary_search_by(|&listed| T::from(listed).cmp(&value)).is_ok()
    }

    /// Every number at which success or failure can change, in no order.
    pub(crate) fn thresholds(&self) -> impl Iterator<Item = i64> {
        let Failures { below, above, equal } = &self.failures;
        let tests = [&self.success, below, above].into_iter().flatten();
        equal.iter().copied().chain(tests.map(|test| test.threshold))
    }

    pub(super) fn clear(&mut self) {
        self.selections.clear();
        (self.success, self.failures.below, self.failures.above) = (None, None, None);
        self.failures.equal.clear();
    }

    #[inline]
    pub(crate) fn is_on_heap(&self) -> bool {
        self.selections.spilled() || self.failures.equal.spilled()
    }
}

/// The values that meet any of a term's `f`, however many it has. An entry of a group may be a fraction.
#[derive(Clone, Default)]
pub(crate) struct Failures {
    below: Option<Test>,
    above: Option<Test>,
    /// Ascending.
    equal: SmallVec<[i64; 2]>,
}

impl Failures {
    pub(super) fn is_empty(&self) -> bool {
        self.below.is_none() && self.above.is_none() && self.equal.is_empty()
    }

    pub(super) fn add(&mut self, test: Test) {
        let widest = match test.comparison {
            Comparison::Less | Comparison::AtMost => &mut self.below,
            Comparison::Greater | Comparison::AtLeast => &mut self.above,
            Comparison::Equal => {
                let place = self.equal.partition_point(|&listed| listed < test.threshold);
                return self.equal.insert(place, test.threshold);
            }
            Comparison::NotEqual => {
                self.add(Test { comparison: Comparison::Less, ..test });
                return self.add(Test { comparison: Comparison::Greater, ..test });
            }
        };
        if widest.is_none_or(|widest| test.passes(widest.threshold)) {
            *widest = Some(test);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Selection {
    Keep(End, u64),
    Drop(End, u64),
}

impl Selection {
    /// The end that survives, and how many of `pool` do. Asking for too many takes them all.
    #[inline]
    pub(crate) fn survivors(self, pool: u64) -> (End, u64) {
        match self {
            Self::Keep(end, kept) => (end, kept.min(pool)),
            Self::Drop(End::Lowest, dropped) => (End::Highest, pool.saturating_sub(dropped)),
            Self::Drop(End::Highest, dropped) => (End::Lowest, pool.saturating_sub(dropped)),
        }
    }
}

/// A comparison with a whole number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Test {
    pub(crate) comparison: Comparison,
    pub(crate) threshold: i64,
}

impl Test {
    /// The test that whole numbers pass if they meet a comparison with any total.
    pub(super) fn of_whole_values(comparison: Comparison, threshold: Total) -> Self {
        let (comparison, threshold) = match (threshold.to_integer(), comparison) {
            (Some(whole), _) => (comparison, whole),
            (_, Comparison::Less | Comparison::AtMost) => (Comparison::AtMost, threshold.floor()),
            (_, Comparison::Greater | Comparison::AtLeast) => {
                (Comparison::Greater, threshold.floor())
            }
            (_, Comparison::Equal) => (Comparison::Less, i64::MIN),
            (_, Comparison::NotEqual) => (Comparison::AtLeast, i64::MIN),
        };
        Self { comparison, threshold }
    }

    #[inline]
    pub(crate) fn passes<T: Ord + From<i64>>(self, value: T) -> bool {
        self.comparison.holds(value, self.threshold.into())
    }

    /// The integers that pass, ascending.
    pub(crate) fn runs(self) -> impl Iterator<Item = Run> + Clone {
        let n = self.threshold;
        let below = n.checked_sub(1).map(|high| (i64::MIN, high));
        let above = n.checked_add(1).map(|low| (low, i64::MAX));
        [below, Some((n, n)), above].into_iter().flatten().filter(move |&(low, _)| self.passes(low))
    }
}
