//! Percentile dice that cannot give the percentage that they are compared with.

use alloc::format;

use super::Doubt;
use crate::error::refusal;
use crate::meaning::{Binary, Comparison, Reader};
use crate::syntax::ast::{Kind, Node, Rule, number_at_end};
use crate::syntax::survey::Line;
use crate::total::Total;

impl Line<'_> {
    /// `d100 <= 12.5`, which holds 12 times in 100.
    pub(super) fn fraction_of_percent(&self, index: usize) -> Option<Doubt> {
        let test = comparison(&self.nodes[index])?;
        let (left, right) = self.tree.sides(index);
        [(left, right, test.holds(0, 1)), (right, left, test.holds(1, 0))].into_iter().find_map(
            |(die, number, holds_below)| {
                let number = number_at_end(self.parsed.within(number))
                    .filter(|n| n.to_integer().is_none())?;
                let node = &self.nodes[die];
                node.as_term().filter(|term| term.is_percentile_die() && !node.bracketed)?;
                let percent =
                    if holds_below { number } else { Total::from(100).subtract(number).ok()? };
                let (die, number) = (self.quote(die), number.decimal());
                let error = refusal!(
                    Ambiguous,
                    "`{die}` gives only whole percentages, and {number} is not one"
                )
                .offer(
                    "for an exact chance, write",
                    format_args!("chance({}%)", percent.decimal()),
                );
                let (whole, kept) = (self.nodes[index].span, format!("({die})"));
                let (before, after) = (
                    &self.text[whole.start()..node.span.start()],
                    &self.text[node.span.end()..whole.end()],
                );
                Some(Doubt::new(
                    error,
                    whole,
                    "to compare as it stands, write",
                    format!("{before}{kept}{after}"),
                ))
            },
        )
    }
}

fn comparison(node: &Node) -> Option<Comparison> {
    match node.kind {
        Kind::Binary(Binary::Compare(test))
        | Kind::Rule(Rule::Read { reader: Reader::Count(test), .. }) => Some(test),
        _ => None,
    }
}
