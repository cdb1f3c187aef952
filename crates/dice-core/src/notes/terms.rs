//! Dice that other games or rollers read in another way.

use alloc::format;
use alloc::string::String;

use super::{Note, NoteKind};
use crate::meaning::{Action, Amount, Sides};
use crate::span::Span;
use crate::syntax::ast::{Modifier, Subject};
use crate::syntax::hints::TypedTerm;
use crate::syntax::survey::Line;

impl Line<'_> {
    /// `d66`
    pub(super) fn digit_dice(&self, index: usize, typed: TypedTerm<'_>) -> Option<Note> {
        let &Subject::Dice { count, sides: Sides::Numbered(Amount::Literal(sides)), .. } =
            &typed.term.subject
        else {
            return None;
        };
        let (digit, places) = (sides % 10, sides.checked_ilog10()?);
        if places == 0
            || !matches!(digit, 3 | 4 | 6 | 8)
            || sides != digit * (10i64.pow(places + 1) / 9)
        {
            return None;
        }
        let tens = (1..=places).rev().map(|place| format!("d{digit}*{}+", 10i64.pow(place)));
        let digits = format!("{}d{digit}", tens.collect::<String>());
        let spelling = match (count, &typed.term.modifiers[..]) {
            (Amount::Literal(1), [] | [Modifier { action: Action::Count(..), .. }]) => {
                Some(format!("({digits})"))
            }
            (Amount::Literal(count), []) => Some(format!("repeat({count}, {digits})")),
            (_, []) => Some(format!("repeat({}, {digits})", self.quote(index - 1))),
            _ => None,
        };
        let message = format!(
            "this die has {sides} sides, and is not a d{digit} for each digit; to keep this meaning, write `d({sides})`"
        );
        let span = Span::new(typed.term.start, typed.term.start + typed.bare_dice().len());
        Some(Note::new(NoteKind::DigitDice, span, message, spelling))
    }

    /// `3d6x5`
    pub(super) fn x_explodes(&self, typed: TypedTerm<'_>) -> Option<Note> {
        let last = typed.term.modifiers.last().filter(|last| last.spelling == "x")?;
        let face = last.lone_face().filter(|_| typed.term.count().is_none())?;
        let dice = Span::new(typed.term.start, last.span.start()).of(self.text);
        let message = format!(
            "`x{face}` explodes on {face}, and does not multiply; to keep this meaning, write `x={face}`"
        );
        let span = Span::new(typed.term.start, typed.end);
        Some(Note::new(NoteKind::XExplodes, span, message, Some(format!("{dice}*{face}"))))
    }
}
