//! Runs an item that is no rule with a stack of distributions.

use super::distribution::Distribution;
use super::work::{TABLE, Work};
use super::{group, term};
use crate::error::Result;
use crate::inputs::Inputs;
use crate::meaning::{Id, Node, Op, Step, Tree, Unary};

pub(super) fn item(
    tree: &Tree,
    root: Id,
    inputs: &Inputs<'_>,
    work: &mut Work,
) -> Result<Distribution> {
    tree.fold(root, |op, Step { node, operands }: Step<'_, Distribution>| {
        work.charge(1, TABLE)?;
        match op {
            Op::Number(number) => Ok(Distribution::certain(*number)),
            Op::Variable(slot) => Ok(Distribution::certain(tree.variable(*slot, inputs)?.into())),
            Op::Unary(unary) => operands[0].unary(*unary, work),
            Op::Binary(binary) => operands[0].binary(*binary, &operands[1], work),
            Op::Extreme(end) => group::extreme(*end, operands, work),
            Op::Label { .. } => operands[0].unary(Unary::Plus, work),
            Op::Dice(_) | Op::Group(_) => term(node, operands, work),
            Op::Name(_) | Op::Bind(_) | Op::Not | Op::Read(_) => {
                unreachable!("only a rule has these")
            }
        }
    })
}

/// Dice or a group, whose operands are independent.
pub(super) fn term(
    node: &Node,
    operands: &[Distribution],
    work: &mut Work,
) -> Result<Distribution> {
    match (node.dice(), node.group()) {
        (Some(dice), _) => term::dice(dice, node.span, operands, work),
        (_, group) => group::group(group.expect("a term is dice or a group"), operands, work),
    }
}
