//! What the value of each node measures.

use alloc::vec;
use alloc::vec::Vec;

use crate::meaning::Binary;
use crate::syntax::ast::{Kind, Rule};
use crate::syntax::survey::Line;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unit {
    /// No dice give to it.
    Plain,
    /// A number of dice, such as successes.
    Count,
    /// The faces of dice.
    Pips,
}

impl Line<'_> {
    /// The unit of each node. Dice that `decide` give nothing.
    pub(super) fn units(&self, decides: &dyn Fn(usize) -> bool) -> Vec<Unit> {
        let mut units = Vec::<Unit>::with_capacity(self.nodes.len());
        let mut names = vec![Unit::Plain; self.parsed.ast.name_count.into()];
        for (index, node) in self.nodes.iter().enumerate() {
            let inner = self.givers(index).into_iter().map(|one| units[one]).max();
            let has_faces = node.dice_count().is_some() || matches!(node.kind, Kind::Between);
            let inner = if has_faces { Unit::Pips } else { inner.unwrap_or(Unit::Plain) };
            units.push(match &node.kind {
                _ if decides(index) || node.is_test() => Unit::Plain,
                Kind::Term(term) if term.count().is_some() => inner.min(Unit::Count),
                Kind::Rule(Rule::Read { reader, .. }) if reader.counts_dice() => {
                    inner.min(Unit::Count)
                }
                Kind::Rule(Rule::Name(name)) => names[usize::from(name.local)],
                Kind::Rule(Rule::Bind { name, .. }) => {
                    let unit = &mut names[usize::from(name.local)];
                    *unit = inner.max(*unit);
                    inner
                }
                _ => inner,
            });
        }
        units
    }

    /// The side of each product of dice that says how many times the other side counts. That is a count, or
    /// else the first side.
    pub(super) fn multipliers(&self, units: &[Unit]) -> Vec<usize> {
        let is_product =
            |&node: &usize| matches!(self.nodes[node].kind, Kind::Binary(Binary::Multiply));
        let sides = (0..self.nodes.len()).filter(is_product).map(|node| self.tree.sides(node));
        let rolled = sides.filter(|&(left, right)| units[left].min(units[right]) > Unit::Plain);
        rolled.map(|(left, right)| if units[right] < units[left] { right } else { left }).collect()
    }
}
