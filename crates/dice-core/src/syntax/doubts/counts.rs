//! Counts that look like tests of a total.

use core::ops::RangeInclusive;

use super::Doubt;
use crate::die::Die;
use crate::error::refusal;
use crate::meaning::{Action, Binary, Comparison};
use crate::syntax::ast::{Kind, Modifier, Subject};
use crate::syntax::hints::TypedTerm;
use crate::syntax::survey::Line;
use crate::total::Total;

/// Games test the total of this many dice against a skill, and count those of a larger pool.
const FEW_DICE: RangeInclusive<i64> = 2..=4;

impl Line<'_> {
    /// `2d6>=4`, `3d6<=@skill`
    pub(super) fn counts_dice(&self, index: usize, typed: TypedTerm<'_>) -> Option<Doubt> {
        let (term, count) = (typed.term, self.count_of_dice(index, typed)?);
        if term.adds_dice() || term.has_failures() {
            return None;
        }
        let kept = term.kept(count.dice.exact()?.floor());
        let is_in_doubt = match count.threshold.exact() {
            None => count.can_fail() && FEW_DICE.contains(&kept),
            Some(threshold) => {
                // Games count 6s and 1s, and seldom ask for a total of exactly that.
                let is_end = threshold == count.die.range().0 || threshold == count.die.range().1;
                is_near_the_mean(threshold, kept, count.die)
                    && !(is_end && count.comparison == Comparison::Equal)
                    && !self.is_compared(index)
            }
        };
        is_in_doubt.then(|| self.count_or_total(index, typed, count.test, "dice"))
    }

    /// `{d6,d6}>=8`, where no entry can pass or none can fail, though their total can do both.
    pub(super) fn counts_entries(&self, index: usize, typed: TypedTerm<'_>) -> Option<Doubt> {
        let (Subject::Group { entries }, test) = (&typed.term.subject, typed.term.count()?) else {
            return None;
        };
        let Action::Count(comparison, threshold) = test.action else { return None };
        let operands = self.bounds_of_operands(index);
        let (threshold, entries) = (threshold.range(&operands), &operands[..entries.len()]);
        let each = entries.iter().fold(entries[0], |each, &entry| each.join(entry));
        let total =
            entries[1..].iter().try_fold(entries[0], |sum, &entry| sum.binary(Binary::Add, entry));
        let is_in_doubt = each.compare(comparison, threshold).exact().is_some()
            && total.ok()?.compare(comparison, threshold).exact().is_none()
            && !typed.term.has_failures();
        is_in_doubt.then(|| self.count_or_total(index, typed, test, "entries"))
    }

    fn count_or_total(
        &self,
        index: usize,
        typed: TypedTerm<'_>,
        test: &Modifier,
        what: &str,
    ) -> Doubt {
        let error = refusal!(Ambiguous, "this comparison may test the total or count the {what}")
            .offer("to test the total, write", typed.as_total(test));
        Doubt::new(error, self.nodes[index].span, "to count, write", typed.as_reader(test))
    }

    /// `(2d6>=5)>=2`, whose writer knows that it counts.
    fn is_compared(&self, index: usize) -> bool {
        let parent = self.tree.parent(index).map(|parent| &self.nodes[parent].kind);
        matches!(parent, Some(Kind::Binary(Binary::Compare(_))))
    }
}

/// Whether several dice would make a real test of `threshold`: it lies within one and a half standard
/// deviations of their mean total. That holds for `2d6>=4`, and not for `3d6>=5` or `3d10>=8`.
fn is_near_the_mean(threshold: Total, dice: i64, die: Die<'_>) -> bool {
    let (count, low, high) = (dice as f64, die.range().0 as f64, die.range().1 as f64);
    let distance = threshold.to_f64() - count * (low + high) / 2.0;
    let variance = count * (high - low) * (high - low + 2.0) / 12.0;
    dice > 1 && distance * distance <= 2.25 * variance
}
