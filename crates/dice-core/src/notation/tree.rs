//! Finds the operands and the parent of a node in the flat syntax tree.

use alloc::vec::Vec;

use super::Parsed;
use super::ast::{Kind, Node, Rule};
use crate::program::{Binary, Postfix, Unary};

pub(super) struct Tree<'a> {
    pub(super) nodes: &'a [Node],
    /// For each node, the first of the nodes that make it up.
    firsts: Vec<usize>,
    /// The root of an item is its own parent.
    parents: Vec<usize>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(nodes: &'a [Node]) -> Self {
        let (mut firsts, mut parents) =
            (Vec::<usize>::with_capacity(nodes.len()), Vec::with_capacity(nodes.len()));
        for (index, node) in nodes.iter().enumerate() {
            let mut first = index;
            for _ in 0..node.operand_count() {
                parents[first - 1] = index;
                first = firsts[first - 1];
            }
            firsts.push(first);
            parents.push(index);
        }
        Self { nodes, firsts, parents }
    }

    /// In written order.
    pub(super) fn operands(&self, index: usize) -> Vec<usize> {
        let (mut operands, mut end) = (alloc::vec![0; self.nodes[index].operand_count()], index);
        for operand in operands.iter_mut().rev() {
            (*operand, end) = (end - 1, self.firsts[end - 1]);
        }
        operands
    }

    /// The operands of a node that has two.
    pub(super) fn sides(&self, index: usize) -> (usize, usize) {
        (self.firsts[index - 1] - 1, index - 1)
    }

    pub(super) fn parent(&self, index: usize) -> Option<usize> {
        Some(self.parents[index]).filter(|&parent| parent != index)
    }

    /// Whether an operand only controls its parent, as a condition does, and adds nothing to its value.
    pub(super) fn only_decides(&self, operand: usize) -> bool {
        let Some(parent) = self.parent(operand) else { return false };
        let (node, is_last) = (&self.nodes[operand], operand + 1 == parent);
        match (&self.nodes[parent].kind, node.as_rule()) {
            (Kind::Rule(Rule::Gate(_) | Rule::Logic(_) | Rule::Not), _) => false,
            _ if node.is_test() => true,
            (_, Some(Rule::Test { .. } | Rule::While | Rule::Pass(_))) => true,
            (_, Some(Rule::Subject { .. } | Rule::Key | Rule::Times)) => true,
            (Kind::Binary(Binary::Divide | Binary::FloorDivide | Binary::Remainder), _) => is_last,
            (Kind::Rule(Rule::Read { has_argument, .. }), _) => *has_argument && is_last,
            (Kind::Term(term), _) => {
                !term.is_group()
                    || term.modifiers.iter().any(|one| one.span.start() < node.span.start())
            }
            _ => false,
        }
    }

    /// Whether `inner` is this node or one of those that make it up.
    pub(super) fn holds(&self, index: usize, inner: usize) -> bool {
        (self.firsts[index]..=index).contains(&inner)
    }

    /// The node, after all that make it up.
    pub(super) fn within(&self, index: usize) -> &'a [Node] {
        &self.nodes[self.firsts[index]..=index]
    }
}

/// What lies between the root of an item and one of its nodes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Way {
    /// How many nodes on the way only decide something.
    pub(crate) decisions: u16,
    /// It passes an odd number of minus signs.
    pub(crate) is_negated: bool,
    /// The node gives 1 if something holds, and otherwise 0.
    pub(crate) is_test: bool,
}

impl Parsed {
    /// The way to each node.
    pub(crate) fn ways(&self) -> Vec<Way> {
        let tree = Tree::new(&self.ast().nodes);
        let mut ways = alloc::vec![Way::default(); tree.nodes.len()];
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            let (outer, decides, negates) = match tree.parent(index) {
                None => (Way::default(), node.is_test(), false),
                Some(parent) => (
                    ways[parent],
                    tree.only_decides(index),
                    index + 1 == parent
                        && matches!(
                            tree.nodes[parent].kind,
                            Kind::Unary(Unary::Negate) | Kind::Binary(Binary::Subtract)
                        ),
                ),
            };
            ways[index] = Way {
                decisions: outer.decisions + u16::from(decides),
                is_negated: outer.is_negated != negates,
                is_test: node.is_test(),
            };
        }
        ways
    }
}
