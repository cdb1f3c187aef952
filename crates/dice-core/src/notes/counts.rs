//! Counts that can fail when they are rolled.

use alloc::format;

use super::{Note, NoteKind};
use crate::meaning::{Amount, Sides};
use crate::syntax::ast::Subject;
use crate::syntax::hints::TypedTerm;
use crate::syntax::survey::Line;

impl Line<'_> {
    /// `7d10>=@tn`
    pub(super) fn count_can_fail(&self, index: usize, typed: TypedTerm<'_>) -> Option<Note> {
        let count = self.count_of_dice(index, typed).filter(|count| count.can_fail())?;
        let (term, test) = (typed.term, count.test);
        // A reader has no `f`, and refuses a `!`. Sides that are not literal lift the check too.
        let needs_modifier = term.has_failures() || term.adds_dice();
        let spelling = match (&term.subject, needs_modifier) {
            (_, false) => Some(typed.as_reader(test)),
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
            typed.as_total(test)
        );
        Some(Note::new(NoteKind::CountCanFail, self.nodes[index].span, message, spelling))
    }
}
