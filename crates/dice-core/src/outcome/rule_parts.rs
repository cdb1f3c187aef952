//! The terms that the parts of a rule add to a breakdown.

use super::breakdown::Breakdown;
use super::records::{TermKind, TermRecord};
use super::shares::Effect;
use crate::program::{Control, Flow, Op, Sort, Step};
use crate::total::Total;

impl Breakdown {
    /// A name, a variable or a reader.
    pub(super) fn add_use(&mut self, Step { operation, place, .. }: Step<'_, Total>, value: Total) {
        let mut term = TermRecord::new(TermKind::Variable, operation.node, operation.span, value);
        let inner = self.bounds[place]..self.terms.len();
        match operation.op {
            Op::Name { local, sort, has_labels } => {
                term.sort = sort;
                term.link = has_labels.then(|| self.bindings[usize::from(local)]);
                term.share = Some(Total::ONE);
            }
            Op::Read(_) => term.kind = TermKind::Reader,
            _ => {}
        }
        self.effects.note(inner.clone(), Effect::LEAVE_OUT);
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
            self.effects.note(inner.clone(), Effect::LEAVE_OUT);
        }
        if let Some((kind, sort, value)) = term {
            let link = Some((inner.start - self.bounds[0]) as u32);
            let term = TermRecord::new(kind, operation.node, operation.span, value);
            self.add_term(TermRecord { sort, link, ..term }, inner);
        }
        if let Flow::Bind(binding) = &control.flow {
            let local = usize::from(binding.local);
            self.bindings.resize(self.bindings.len().max(local + 1), 0);
            self.bindings[local] = (self.terms.len() - 1 - self.bounds[0]) as u32;
        }
        // Every term so far belongs to the home, and the next part may begin at any place above it.
        self.bounds.truncate(usize::from(control.home) + 1);
        self.bounds.resize(place + operands.len().max(1) + 1, self.terms.len());
    }
}
