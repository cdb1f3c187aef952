//! Finds the operands and the parent of a node in the flat syntax tree.

use alloc::vec::Vec;

use super::ast::Node;
use crate::program::Postfix;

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

    /// Whether `inner` is this node or one of those that make it up.
    pub(super) fn holds(&self, index: usize, inner: usize) -> bool {
        (self.firsts[index]..=index).contains(&inner)
    }

    /// The node, after all that make it up.
    pub(super) fn within(&self, index: usize) -> &'a [Node] {
        &self.nodes[self.firsts[index]..=index]
    }
}
