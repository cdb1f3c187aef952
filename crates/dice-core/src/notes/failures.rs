//! The note for a line that cannot be rolled.

use alloc::format;
use alloc::string::String;

use super::{Note, NoteKind};
use crate::error::{Error, ErrorKind};
use crate::inputs::Inputs;
use crate::meaning::{Amount, Construct, Sides};
use crate::span::Span;
use crate::syntax::ast::{Rule, Subject};
use crate::syntax::survey::Line;

impl Line<'_> {
    pub(super) fn failure(&self) -> Option<Note> {
        let (items, limit) = (&self.parsed.ast.items, Inputs::DEFAULT_DRAW_LIMIT);
        if let Some(index) = items.iter().find_map(|item| self.fact(item.nodes.end - 1).fails_at) {
            return Some(self.never_rolls(index, self.fact(index).error.as_ref()?));
        }
        let draws = items.iter().fold(0u64, |draws, item| {
            let each = self.fact(item.nodes.end - 1).draws;
            draws.saturating_add(each.saturating_mul(item.repeat as u64))
        });
        let message = format!(
            "this line draws at least {draws} faces, so it cannot be rolled within the default draw limit of {limit}"
        );
        let span = Span::new(0, items.last()?.span.end());
        (draws > limit.into()).then(|| Note::new(NoteKind::PastDrawLimit, span, message, None))
    }

    fn never_rolls(&self, index: usize, error: &Error) -> Note {
        let place = error.span().map(|span| Span::new(span.start, span.end));
        let (span, spelling) = match self.remedy(index, error) {
            Some((span, spelling)) => (span, Some(spelling)),
            None => (place.unwrap_or(self.nodes[index].span), None),
        };
        let message = format!("this line can never be rolled: {error}");
        Note::new(NoteKind::NeverRolls, span, message, spelling)
    }

    /// A span, and a spelling for it that does not have this error.
    fn remedy(&self, index: usize, error: &Error) -> Option<(Span, String)> {
        let node = &self.nodes[index];
        match (node.as_rule(), self.typed(index)) {
            (Some(Rule::Construct(construct, _)), _) => match construct {
                Construct::Choice(choice) if !choice.is_weighted => {
                    let rows = Span::new(node.span.start(), self.nodes[index - 1].whole.end());
                    let close = Span::new(rows.end(), node.span.end()).of(self.text);
                    Some((node.span, format!("{}, else: 0{close}", rows.of(self.text))))
                }
                Construct::Repeat => self.whole_from(self.tree.sides(index).0, 0),
                Construct::Choice(_)
                | Construct::If
                | Construct::Logic(_)
                | Construct::Let
                | Construct::Loop
                | Construct::Pass => None,
            },
            (Some(Rule::Read { .. }), _) => self.whole_from(index - 1, 1),
            (_, Some(typed)) if error.kind() == ErrorKind::Ambiguous => {
                let count =
                    typed.term.count().filter(|one| Some(one.span.range()) == error.span())?;
                Some((node.span, typed.as_total(count)))
            }
            (_, Some(typed)) => {
                let sides = match &typed.term.subject {
                    Subject::Dice { sides: Sides::Numbered(sides), .. } => Some(*sides),
                    _ => None,
                };
                let is_size = |place: usize| {
                    let amount = Some(Amount::Operand(place as u16));
                    (node.dice_count() == amount, sides == amount)
                };
                self.tree.operands(index).iter().enumerate().find_map(|(place, &operand)| {
                    let (is_count, is_sides) = is_size(place);
                    self.whole_from(operand, is_sides.into()).filter(|_| is_count || is_sides)
                })
            }
            _ => None,
        }
    }

    /// A spelling that makes the node whole and at least `least`, if it never is as written.
    fn whole_from(&self, index: usize, least: i64) -> Option<(Span, String)> {
        let (value, text) = (self.fact(index).bounds.safest(), self.quote(index));
        let spelling = match value.to_integer() {
            _ if value < least => format!("max({least}, {text})"),
            None => format!("floor({text})"),
            Some(_) => return None,
        };
        Some((self.nodes[index].span, spelling))
    }
}
