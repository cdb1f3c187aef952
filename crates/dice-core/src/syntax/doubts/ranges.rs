//! Subtractions that look like ranges.

use alloc::format;
use alloc::string::String;

use super::Doubt;
use crate::error::refusal;
use crate::meaning::{Binary, Unary};
use crate::span::Span;
use crate::syntax::ast::{Kind, Node};
use crate::total::Total;

/// `10-20`. The nodes need not make a whole line.
pub(crate) fn first_range(text: &str, nodes: &[Node]) -> Option<Doubt> {
    nodes.iter().enumerate().find_map(|(index, node)| {
        let Kind::Binary(Binary::Subtract) = node.kind else { return None };
        let (high, before) = match &nodes[..index] {
            [before @ .., high, Node { kind: Kind::Label { .. }, bracketed: false, .. }]
            | [before @ .., high] => (high, before),
            [] => return None,
        };
        let (most, last) = (bare(high)?, before.last().filter(|last| !last.bracketed)?);
        let least = match (&last.kind, before) {
            (Kind::Unary(sign @ (Unary::Plus | Unary::Negate)), [.., number, _]) => {
                sign.apply(bare(number)?).ok()?
            }
            _ => bare(last)?,
        };
        if least >= most {
            return None;
        }
        let span = Span::new(last.span.start(), high.span.end());
        let mut error = refusal!(Ambiguous, "this may be a range or a subtraction");
        error = match as_die(least, most) {
            Some(die) => error.offer("for a range, write", die),
            None => error.offer("for a range, roll a die, as in", "d11+9"),
        };
        let rest = Span::new(last.span.end(), high.span.end()).of(text);
        let kept = format!("({}){rest}", last.span.of(text));
        Some(Doubt::new(error, span, "to subtract, write", kept))
    })
}

fn bare(node: &Node) -> Option<Total> {
    match node.kind {
        Kind::Number(number) if !node.bracketed => Some(number),
        _ => None,
    }
}

fn as_die(least: Total, most: Total) -> Option<String> {
    let (least, most) = least.both_whole(most)?;
    let sides = u32::try_from(most.checked_sub(least)?).ok()?.checked_add(1)?;
    Some(if least == 1 { format!("d{sides}") } else { format!("d{sides}{:+}", least - 1) })
}
