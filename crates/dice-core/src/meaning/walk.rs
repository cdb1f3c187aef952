//! The walks over an item. They are loops, however deeply it nests.

use alloc::vec::Vec;

use super::construct::Construct;
use super::node::{Id, Kind, Node, Op};
use super::tree::Tree;
use crate::error::Result;

/// What [`Tree::walk`] tells of each node, and asks at each turn.
pub(crate) trait Walker<'a> {
    /// The operands of this node have all been walked.
    fn operation(&mut self, node: &'a Node, op: &'a Op) -> Result<()>;

    /// An operand of a construct has been walked. Gives the rank of the next, or `None` if the construct is done.
    fn turn(&mut self, turn: Turn<'a>) -> Result<Option<usize>>;
}

/// The end of one operand of a construct.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub(crate) construct: &'a Construct,
    /// The construct's node.
    pub(crate) node: &'a Node,
    pub(crate) operand: &'a Node,
}

impl Turn<'_> {
    /// The rank of the operand after this one, if there is any.
    #[inline]
    pub(crate) fn following(self) -> Option<usize> {
        Some(self.operand.rank() + 1).filter(|&rank| rank < self.node.operand_count())
    }
}

/// A node with the values of its operands.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a, V> {
    pub(crate) node: &'a Node,
    pub(crate) operands: &'a [V],
}

impl<'a, V> Step<'a, V> {
    /// The node, whose operands are in their places on `stack`.
    #[inline(always)]
    pub(crate) fn on(node: &'a Node, stack: &'a [V]) -> Self {
        Self { node, operands: &stack[node.place()..node.place() + node.operand_count()] }
    }
}

impl Tree {
    /// Goes through the nodes under `root` in the order that `walker` chooses. An error is placed where it arose.
    #[inline(always)]
    pub(crate) fn walk<'a>(&'a self, root: Id, walker: &mut impl Walker<'a>) -> Result<()> {
        let (nodes, mut next) = (&self.nodes[..=root], self[root].first());
        while let Some(node) = nodes.get(next) {
            if let Kind::Op(op) = &node.kind {
                walker.operation(node, op).map_err(|error| error.at(node.span))?;
            }
            next += 1;
            if let Some(turn) = self.turn(node) {
                let rank = walker.turn(turn).map_err(|error| error.at(node.whole))?;
                let id = turn.node.id();
                next = rank.map_or(id, |rank| self[self.operands(id)[rank]].first());
            }
        }
        Ok(())
    }

    /// The turn that this node ends, if it is an operand of a construct.
    #[inline(always)]
    pub(crate) fn turn<'a>(&'a self, operand: &'a Node) -> Option<Turn<'a>> {
        let node = operand.links.is_in_construct.then(|| &self[operand.links.parent.into()])?;
        let Kind::Construct(construct) = &node.kind else { return None };
        Some(Turn { construct, node, operand })
    }

    /// Replaces the operands of each node with what `value` makes of them. There must be no construct under `root`.
    #[inline(always)]
    pub(crate) fn fold<V>(
        &self,
        root: Id,
        mut value: impl FnMut(&Op, Step<'_, V>) -> Result<V>,
    ) -> Result<V> {
        let mut stack = Vec::new();
        for node in self.within(root) {
            let op = node.op().expect("only a rule has constructs");
            let step = Step { node, operands: &stack[node.place()..] };
            let value = value(op, step).map_err(|error| error.at(node.span))?;
            put(&mut stack, node.place(), value);
        }
        Ok(stack.swap_remove(0))
    }
}

/// Makes `value` the top of the stack, at `place`.
pub(crate) fn put<V>(stack: &mut Vec<V>, place: usize, value: V) {
    stack.truncate(place);
    stack.push(value);
}
