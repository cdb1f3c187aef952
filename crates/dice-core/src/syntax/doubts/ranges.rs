//! Subtractions that look like ranges.

use alloc::format;

use super::Doubt;
use crate::error::refusal;
use crate::meaning::{Binary, Unary};
use crate::span::Span;
use crate::syntax::ast::{Kind, Node};

/// `10-20`. The nodes need not make a whole line.
pub(crate) fn first_range(text: &str, nodes: &[Node]) -> Option<Doubt> {
    nodes.iter().enumerate().find_map(|(index, node)| {
        let Kind::Binary(Binary::Subtract) = node.kind else { return None };
        let (high, before) = match &nodes[..index] {
            [before @ .., high, Node { kind: Kind::Label { .. }, bracketed: false, .. }]
            | [before @ .., high] => (high, before),
            [] => return None,
        };
        let (most, last) = (high.number()?, before.last().filter(|last| !last.bracketed)?);
        let least = match (&last.kind, before) {
            (Kind::Unary(sign @ (Unary::Plus | Unary::Negate)), [.., number, _]) => {
                sign.apply(number.number()?).ok()?
            }
            _ => last.number()?,
        };
        if least >= most {
            return None;
        }
        let span = Span::new(last.span.start(), high.span.end());
        let range = match least.both_whole(most) {
            Some(_) => ("for a range, write", format!("between({least}, {most})")),
            None => (
                "for a range of fractions, divide one of whole numbers, as in",
                "between(85, 115)/100".into(),
            ),
        };
        let error =
            refusal!(Ambiguous, "this may be a range or a subtraction").offer(range.0, range.1);
        let rest = Span::new(last.span.end(), high.span.end()).of(text);
        let kept = format!("({}){rest}", last.span.of(text));
        Some(Doubt::new(error, span, "to subtract, write", kept))
    })
}
