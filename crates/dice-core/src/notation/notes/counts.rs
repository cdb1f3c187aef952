//! Counts that look like tests of a total, and counts that can fail when they are rolled.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::bounds::Bounds;
use super::survey::amount;
use super::{Line, Note, NoteKind};
use crate::die::Die;
use crate::notation::ast::{Kind, Modifier, Subject, Term};
use crate::notation::hints::TypedTerm;
use crate::notation::two_meanings::{check_for, splits};
use crate::program::{Action, Amount, Binary, Comparison, Sides};
use crate::total::Total;

impl Line<'_> {
    /// `2d6>=4`, `2d6>=@tn`
    pub(super) fn doubtful_count(&self, index: usize, typed: TypedTerm<'_>) -> Option<Note> {
        let (term, test) = (typed.term, typed.term.count()?);
        let (Subject::Dice { count, sides, .. }, Action::Count(comparison, threshold)) =
            (&term.subject, &test.action)
        else {
            return None;
        };
        let (die, operands) = (sides.literal_die().ok()??, self.bounds_of_operands(index));
        let (count, threshold) = (amount(*count, &operands), amount(*threshold, &operands));
        let is_one_die = count.exact() == Some(Total::ONE) && !term.adds_dice();
        if is_one_die
            || check_for(&test.action, term).is_none()
            || self.facts[index].error.is_some()
        {
            return None;
        }
        let splits = |end: Total| splits(sides, *comparison, Some(end));
        let can_fail = match threshold.exact() {
            Some(only) => count.exact().is_none() && term.extras().is_none() && !splits(only),
            None => !splits(threshold.low) || !splits(threshold.high),
        };
        if can_fail {
            return Some(self.count_can_fail(index, typed, test));
        }
        let (count, threshold) = (count.exact()?.floor(), threshold.exact()?);
        // Games count 6s and 1s, and seldom ask for a total of exactly that.
        let is_end = threshold == die.range().0 || threshold == die.range().1;
        let is_pool = term.adds_dice()
            || term.has_failures()
            || self.is_compared(index)
            || (is_end && *comparison == Comparison::Equal);
        if is_pool || !is_near_the_mean(threshold, kept(term, count), die) {
            return None;
        }
        let (written, total) = (test.span.of(self.text), as_total(typed, test));
        let message = format!(
            "this counts the dice that meet `{written}`, and does not test their total; to keep this meaning, write `{}`",
            as_reader(typed, test)
        );
        Some(Note::new(NoteKind::CountsDice, self.tree.nodes[index].span, message, Some(total)))
    }

    fn count_can_fail(&self, index: usize, typed: TypedTerm<'_>, test: &Modifier) -> Note {
        let term = typed.term;
        // A reader has no `f`, and refuses a `!`. Sides that are not literal lift the check too.
        let needs_modifier = term.has_failures() || term.adds_dice();
        let spelling = match (&term.subject, needs_modifier) {
            (_, false) => Some(as_reader(typed, test)),
            (Subject::Dice { sides: Sides::Numbered(Amount::Literal(sides)), .. }, true) => {
                let is_side = |last: char| last.is_numeric() || matches!(last, '%' | '％');
                let letter = typed.bare_dice().trim_end_matches(is_side);
                Some(format!("{letter}({sides}){}", typed.after_dice()))
            }
            _ => None,
        };
        let remedy = if needs_modifier { "its sides are in brackets" } else { "it is in `count`" };
        let message = format!(
            "this counts dice, and unless {remedy}, it is an error when no die can pass `{}` or none can fail; to test the total, write `{}`",
            test.span.of(self.text),
            as_total(typed, test)
        );
        Note::new(NoteKind::CountCanFail, self.tree.nodes[index].span, message, spelling)
    }

    /// `{d6,d6}>=8`, where no entry can pass or none can fail, though their total can do both.
    pub(super) fn counts_entries(&self, index: usize, typed: TypedTerm<'_>) -> Option<Note> {
        let (Subject::Group { entries }, test) = (&typed.term.subject, typed.term.count()?) else {
            return None;
        };
        let Action::Count(comparison, threshold) = test.action else { return None };
        let operands = self.bounds_of_operands(index);
        let (threshold, entries) = (amount(threshold, &operands), &operands[..entries.len()]);
        let each = entries.iter().fold(entries[0], |each, &entry| each.join(entry));
        let total =
            entries[1..].iter().try_fold(entries[0], |sum, &entry| sum.binary(Binary::Add, entry));
        let verdict =
            if each.compare(comparison, threshold).exact()? == 0 { "pass" } else { "fail" };
        if total.ok()?.compare(comparison, threshold).exact().is_some() {
            return None;
        }
        let message = format!(
            "this counts the entries that meet `{}`, and none can {verdict}; to keep this meaning, write `{}`",
            test.span.of(self.text),
            as_reader(typed, test)
        );
        let span = self.tree.nodes[index].span;
        Some(Note::new(NoteKind::CountsDice, span, message, Some(as_total(typed, test))))
    }

    fn bounds_of_operands(&self, index: usize) -> Vec<Bounds> {
        self.tree.operands(index).into_iter().map(|operand| self.facts[operand].bounds).collect()
    }

    /// `(2d6>=5)>=2`, whose writer knows that it counts.
    fn is_compared(&self, index: usize) -> bool {
        let parent = self.tree.parent(index).map(|parent| &self.tree.nodes[parent].kind);
        matches!(parent, Some(Kind::Binary(Binary::Compare(_))))
    }
}

/// `(2d6)>=4`
pub(super) fn as_total(typed: TypedTerm<'_>, test: &Modifier) -> String {
    format!("({}){}", uncounted(typed), test.span.of(typed.notation))
}

/// `count(2d6>=4)`
fn as_reader(typed: TypedTerm<'_>, test: &Modifier) -> String {
    format!("count({}{})", uncounted(typed), test.span.of(typed.notation))
}

fn uncounted(typed: TypedTerm<'_>) -> String {
    typed.with_only(&|one| !matches!(one.action, Action::Count(..) | Action::Fail(_)))
}

/// How many of `count` dice the literal keeps and drops leave.
fn kept(term: &Term, count: i64) -> i64 {
    term.modifiers.iter().fold(count, |left, modifier| {
        match (&modifier.action, modifier.action.amount().map_or(Some(1), Amount::literal)) {
            (Action::Keep(..), Some(number)) => left.min(number),
            (Action::Drop(..), Some(number)) => left.saturating_sub(number).max(0),
            _ => left,
        }
    })
}

/// Whether several dice would make a real test of `threshold`: it lies within one and a half standard
/// deviations of their mean total. That holds for `2d6>=4`, and not for `3d6>=5` or `3d10>=8`.
fn is_near_the_mean(threshold: Total, dice: i64, die: Die<'_>) -> bool {
    let (count, low, high) = (dice as f64, die.range().0 as f64, die.range().1 as f64);
    let distance = threshold.to_f64() - count * (low + high) / 2.0;
    let variance = count * (high - low) * (high - low + 2.0) / 12.0;
    dice > 1 && distance * distance <= 2.25 * variance
}
