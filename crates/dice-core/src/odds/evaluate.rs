//! Runs an item that is no rule with a stack of distributions.

use super::distribution::Distribution;
use super::work::{TABLE, Work};
use super::{calls, group, term};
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
            Op::Variable(slot) => Ok(Distribution::certain(tree.variable(*slot, inputs)?)),
            Op::Unary(unary) => operands[0].unary(*unary, work),
            Op::Binary(binary) => operands[0].binary(*binary, &operands[1], work),
            Op::Extreme(extreme) => group::extreme(*extreme, operands, work),
            Op::Label { .. } => operands[0].unary(Unary::Plus, work),
            Op::Dice(_) | Op::Group(_) | Op::Chance(_) | Op::Between => term(node, operands, work),
            Op::Name(_) | Op::Bind(_) | Op::Not | Op::Read(_) => {
                unreachable!("only a rule has these")
            }
        }
    })
}

/// Dice, a group, a `chance` or a `between`, whose operands are independent.
pub(super) fn term(
    node: &Node,
    operands: &[Distribution],
    work: &mut Work,
) -> Result<Distribution> {
    match node.op() {
        Some(Op::Dice(dice)) => term::dice(dice, node.span, operands, work),
        Some(Op::Group(group)) => group::group(group, operands, work),
        Some(Op::Chance(chance)) => calls::chance(chance.written, operands, work),
        Some(Op::Between) => calls::between(&operands[0], &operands[1], work),
        _ => unreachable!("this is no term"),
    }
}
