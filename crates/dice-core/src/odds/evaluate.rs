//! Runs an item that is no rule with a stack of distributions.

use super::distribution::Distribution;
use super::work::{TABLE, Work};
use super::{group, term};
use crate::error::Result;
use crate::inputs::Inputs;
use crate::program::{Block, Op, Operation, Program, Step, Unary};

pub(super) fn block(
    program: &Program,
    block: &Block,
    inputs: &Inputs<'_>,
    work: &mut Work,
) -> Result<Distribution> {
    block.run(|Step { operation, operands, .. }: Step<'_, Distribution>| match operation.op {
        Op::Variable(slot) => {
            work.charge(1, TABLE)?;
            Ok(Distribution::certain(program.variable(slot, inputs)?.into()))
        }
        _ => operate(operation, operands, work),
    })
}

/// Dice and arithmetic on independent operands.
pub(super) fn operate(
    operation: &Operation,
    operands: &[Distribution],
    work: &mut Work,
) -> Result<Distribution> {
    work.charge(1, TABLE)?;
    match &operation.op {
        Op::Number(number) => Ok(Distribution::certain(*number)),
        Op::Unary(unary) => operands[0].unary(*unary, work),
        Op::Binary(binary) => operands[0].binary(*binary, &operands[1], work),
        Op::Extreme(end) => group::extreme(*end, operands, work),
        Op::Label { .. } => operands[0].unary(Unary::Plus, work),
        Op::Dice(dice) => term::dice(dice, operation.span, operands, work),
        Op::Group(group) => group::group(group, operands, work),
        Op::Variable(_) | Op::Name { .. } | Op::Not | Op::Read(_) | Op::Control(_) => {
            unreachable!("these need more than their operands")
        }
    }
}
