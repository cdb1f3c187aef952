//! The terms that the parts of a rule add to a breakdown.

use super::breakdown::Breakdown;
use super::ledger::Entry;
use super::records::{TermKind, TermRecord};
use crate::program::{Control, Flow, Op, Sort, Step};
use crate::total::Total;

impl Breakdown {
    /// A name, a variable or a reader.
    pub(super) fn add_use(&mut self, step: Step<'_, Total>, value: Total) {
        let Step { operation, operands, place } = step;
        let mut term = TermRecord::new(TermKind::Variable, operation.node, operation.span, value);
        let inner = self.bounds[place]..self.terms.len();
        match &operation.op {
            &Op::Name { local, sort } => {
                (term.sort, term.is_rolled) = (sort, self.rolled_names[usize::from(local)]);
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
            _ => {}
        }
        self.add_term(term, inner);
    }

    pub(super) fn add_part(
        &mut self,
        step: Step<'_, Total>,
        control: &Control,
        value: Total,
        next: usize,
    ) {
        let Step { operation, operands, place } = step;
        self.jumps.push(next as u16);
        // The part that has just ended is the last operand.
        let inner = self.bounds[place + operands.len().saturating_sub(1)]..self.terms.len();
        let own = operands.last().copied().unwrap_or_default();
        let (term, gives_nothing) = match &control.flow {
            Flow::Bind(binding) => (Some((TermKind::Binding, binding.sort, own)), false),
            Flow::Test | Flow::While => (Some((TermKind::Condition, Sort::Number, value)), true),
            Flow::Key(sort) => (sort.map(|sort| (TermKind::Condition, sort, own)), true),
            Flow::Branch(sort) => (Some((TermKind::Branch, *sort, own)), false),
            Flow::Pass => (Some((TermKind::Pass, Sort::Number, Total::ZERO)), false),
            Flow::Repeat(_) => (Some((TermKind::Pass, Sort::Number, own)), false),
            Flow::Gate(_) | Flow::Logic | Flow::Times(_) => (None, true),
            Flow::Let | Flow::If | Flow::Choose(_) => (None, false),
        };
        if gives_nothing {
            self.ledger.note(inner.clone(), Entry::LeaveOut);
        }
        if let Flow::Bind(binding) = &control.flow {
            let (local, is_rolled) = (usize::from(binding.local), !self.is_plain(inner.clone()));
            self.rolled_names.resize(self.rolled_names.len().max(local + 1), false);
            self.rolled_names[local] = is_rolled;
            self.ledger.note(inner.clone(), Entry::Bind(binding.local));
        }
        if let Some((kind, sort, value)) = term {
            let first_inside = Some((inner.start - self.bounds[0]) as u32);
            let term = TermRecord::new(kind, operation.node, operation.span, value);
            self.add_term(TermRecord { sort, first_inside, ..term }, inner);
        }
        // Every term so far belongs to the home, and the next part may begin at any place above it.
        self.bounds.truncate(usize::from(control.home) + 1);
        self.bounds.resize(place + operands.len().max(1) + 1, self.terms.len());
    }
}
