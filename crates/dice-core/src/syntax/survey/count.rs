//! A term that counts several dice of literal sides.

use super::Line;
use crate::die::Die;
use crate::meaning::{Action, Comparison, Range};
use crate::syntax::ast::{Modifier, Subject, Term};
use crate::syntax::hints::TypedTerm;
use crate::syntax::parse::two_meanings::{check_for, splits};
use crate::total::Total;

pub(crate) struct Count<'a> {
    term: &'a Term,
    pub(crate) test: &'a Modifier,
    pub(crate) die: Die<'a>,
    pub(crate) dice: Range,
    pub(crate) comparison: Comparison,
    pub(crate) threshold: Range,
}

impl Line<'_> {
    /// `None` too for a single die, and for a term that always fails.
    pub(crate) fn count_of_dice<'a>(
        &self,
        index: usize,
        typed: TypedTerm<'a>,
    ) -> Option<Count<'a>> {
        let (term, test) = (typed.term, typed.term.count()?);
        let (Subject::Dice { count, sides, .. }, &Action::Count(comparison, threshold)) =
            (&term.subject, &test.action)
        else {
            return None;
        };
        check_for(&test.action, term)?;
        let (die, operands) = (sides.literal_die().ok()??, self.bounds_of_operands(index));
        let (dice, threshold) = (count.range(&operands), threshold.range(&operands));
        let is_one_die = dice.exact() == Some(Total::ONE) && !term.adds_dice();
        let always_fails = !operands.is_empty() && self.fact(index).error.is_some();
        (!is_one_die && !always_fails).then_some(Count {
            term,
            test,
            die,
            dice,
            comparison,
            threshold,
        })
    }
}

impl Count<'_> {
    /// Whether, for some of its numbers, no die can pass or none can fail.
    pub(crate) fn can_fail(&self) -> bool {
        let splits =
            |end| self.term.sides().is_some_and(|sides| splits(sides, self.comparison, Some(end)));
        match self.threshold.exact() {
            Some(only) => {
                self.dice.exact().is_none() && self.term.extras().is_none() && !splits(only)
            }
            None => !self.threshold.ends().into_iter().all(splits),
        }
    }
}
