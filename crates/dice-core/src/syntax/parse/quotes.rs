//! The parts of the text that a hint quotes.

use alloc::format;
use alloc::string::String;

use super::{Commas, Parser};
use crate::syntax::ast::{Node, Term};
use crate::syntax::hints::{TypedTerm, up_to_end};

impl<'a> Parser<'a> {
    /// The text from `start` to the end of its item, bracket or argument.
    pub(super) fn quote_rest(&self, start: usize) -> &'a str {
        up_to_end(self.quote(start, self.notation.len()), self.scope.commas != Commas::ListFaces)
    }

    pub(super) fn typed<'t>(&'t self, term: &'t Term, end: usize) -> TypedTerm<'t> {
        TypedTerm { notation: self.notation, term, end }
    }

    /// The last atom, if only spaces stand between it and `position`.
    pub(super) fn atom_before(&self, position: usize) -> Option<&Node> {
        let atom = self.ast.nodes.get(self.last_atom)?;
        (atom.span.end() <= position && self.quote(atom.span.end(), position).is_empty())
            .then_some(atom)
    }

    /// What a label or factor at `position` should follow to cover the dice and their bonus:
    /// `(d8+3)`, and not `d8+3`.
    pub(super) fn quote_with_bonus(&self, position: usize) -> String {
        let sum = self.quote(self.scope.start, position);
        let ends_in_bonus = self
            .atom_before(position)
            .is_some_and(|atom| atom.is_lone_value() && atom.span.start() > self.scope.start);
        if ends_in_bonus { format!("({sum})") } else { sum.into() }
    }
}
