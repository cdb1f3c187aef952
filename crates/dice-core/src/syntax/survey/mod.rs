//! A parsed line, as doubts, notes and composing look at it.

mod count;

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::Parsed;
use super::ast::{Node, Term};
use super::hints::TypedTerm;
use crate::meaning::{Action, Amount, Fact, Range, Tree, survey};

/// Nodes are known by their indices.
pub(crate) struct Line<'a> {
    pub(crate) parsed: &'a Parsed,
    pub(crate) text: &'a str,
    pub(crate) nodes: &'a [Node],
    pub(crate) tree: &'a Tree,
    facts: OnceCell<Vec<Fact>>,
}

impl<'a> Line<'a> {
    pub(crate) fn new(parsed: &'a Parsed) -> Self {
        let Parsed { text, ast, tree } = parsed;
        Self { parsed, text, nodes: &ast.nodes, tree, facts: OnceCell::new() }
    }

    /// The first call costs more than the parse did, so ask only about what is not literal.
    pub(crate) fn fact(&self, index: usize) -> &Fact {
        &self.facts.get_or_init(|| survey(self.tree))[index]
    }

    pub(crate) fn bounds_of_operands(&self, index: usize) -> Vec<Range> {
        self.tree.operands(index).iter().map(|&operand| self.fact(operand).bounds).collect()
    }

    /// The node as a term, if it is one.
    pub(crate) fn typed(&self, index: usize) -> Option<TypedTerm<'a>> {
        let node = &self.nodes[index];
        Some(TypedTerm { notation: self.text, term: node.as_term()?, end: node.span.end() })
    }

    /// The text of a node, without the brackets around it.
    pub(crate) fn quote(&self, index: usize) -> &'a str {
        self.nodes[index].span.of(self.text)
    }
}

impl Term {
    /// How many of `count` dice its literal keeps and drops leave.
    pub(crate) fn kept(&self, count: i64) -> i64 {
        self.modifiers.iter().fold(count, |left, modifier| {
            match (&modifier.action, modifier.action.amount().map_or(Some(1), Amount::literal)) {
                (Action::Keep(..), Some(number)) => left.min(number),
                (Action::Drop(..), Some(number)) => left.saturating_sub(number).max(0),
                _ => left,
            }
        })
    }
}
