//! The terms that the parts of a rule add to a breakdown.

use super::breakdown::Breakdown;
use super::ledger::Entry;
use super::records::{TermKind, TermRecord};
use crate::meaning::{Binding, Node, Op, Part, Step, Turn};
use crate::span::Span;
use crate::total::Total;

impl Breakdown {
    /// A name, a variable or a reader.
    #[inline(always)]
    pub(super) fn add_use(
        &mut self,
        Step { node, operands }: Step<'_, Total>,
        op: &Op,
        value: Total,
    ) {
        let mut term = TermRecord::new(TermKind::Variable, node, node.span, value);
        let inner = self.bounds[node.place()]..self.terms.len();
        match op {
            &Op::Name(local) => {
                (term.sort, term.is_rolled) = (node.sort, self.rolled_names[usize::from(local)]);
                self.ledger.note(inner.end..inner.end + 1, Entry::Use(local));
            }
            Op::Read(read) => {
                term.kind = TermKind::Reader;
                self.arguments.push(operands.get(1).copied().unwrap_or(Total::ONE));
                self.ledger.note(inner.clone(), Entry::LeaveOut);
                term.is_rolled = true;
                for &(label, covers) in &read.labels {
                    let entry =
                        if covers { Entry::Label(label, value) } else { Entry::Mixed(label) };
                    self.ledger.note(inner.end..inner.end + 1, entry);
                }
            }
            Op::Number(_)
            | Op::Variable(_)
            | Op::Bind(_)
            | Op::Not
            | Op::Unary(_)
            | Op::Binary(_)
            | Op::Extreme(_)
            | Op::Label { .. }
            | Op::Dice(_)
            | Op::Chance(_)
            | Op::Between
            | Op::Group(_) => {}
        }
        self.add_term(term, inner);
    }

    pub(super) fn add_binding(&mut self, node: &Node, binding: &Binding, value: Total) {
        let inner = self.bounds[node.place()]..self.terms.len();
        let (local, is_rolled) = (usize::from(binding.local), !self.is_plain(inner.clone()));
        self.rolled_names.resize(self.rolled_names.len().max(local + 1), false);
        self.rolled_names[local] = is_rolled;
        self.ledger.note(inner, Entry::Bind(binding.local));
        self.add_around(node, TermKind::Binding, (node, node.span), value);
    }

    /// An operand of a construct has given this value. A term that it leaves has the construct's node.
    #[inline]
    pub(super) fn add_part(&mut self, Turn { node, operand, .. }: Turn<'_>, value: Total) {
        if operand.part.decides() {
            self.ledger.note(self.bounds[operand.place()]..self.terms.len(), Entry::LeaveOut);
        }
        let value = if operand.part.is_condition() { i64::from(value != 0).into() } else { value };
        if let Some(kind) = term_of(operand.part) {
            self.add_around(operand, kind, (node, operand.whole), value);
        }
    }

    /// Adds a term around those that `inner` made.
    fn add_around(
        &mut self,
        inner: &Node,
        kind: TermKind,
        (node, span): (&Node, Span),
        value: Total,
    ) {
        let first = self.bounds[inner.place()];
        let (sort, first_inside) = (inner.sort, Some((first - self.bounds[0]) as u32));
        let term = TermRecord { sort, first_inside, ..TermRecord::new(kind, node, span, value) };
        self.add_term(term, first..self.terms.len());
    }
}

/// The term that an operand of a construct leaves.
#[inline]
pub(super) fn term_of(part: Part) -> Option<TermKind> {
    match part {
        Part::Condition | Part::Subject => Some(TermKind::Condition),
        Part::Branch => Some(TermKind::Branch),
        Part::Pass => Some(TermKind::Pass),
        Part::Value
        | Part::Subtracted
        | Part::Binding
        | Part::Clause
        | Part::Side
        | Part::Setting => None,
    }
}
