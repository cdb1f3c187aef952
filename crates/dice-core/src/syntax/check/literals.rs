//! Runs the checks of a call whose arguments are literal, and settles the die of a `chance` that never changes.

use smallvec::SmallVec;

use crate::error::{Result, refusal};
use crate::meaning::{Extreme, Id, Kind, Op, Probability, Tree, between};
use crate::syntax::ast::{Ast, number_at_end};
use crate::total::Total;

/// The node has just been added to the tree.
#[inline]
pub(super) fn check(ast: &Ast, tree: &mut Tree, id: Id) -> Result<()> {
    let literal = |rank: usize| number_at_end(&ast.nodes[..=tree.operands(id)[rank]]);
    match tree[id].op() {
        Some(Op::Between) => match (literal(0), literal(1)) {
            (None, None) => Ok(()),
            (Some(low), Some(high)) => between(low, high).map(drop),
            (Some(only), None) | (None, Some(only)) => between(only, only).map(drop),
        },
        Some(Op::Extreme(clamp @ Extreme::Clamp)) => (literal(1).zip(literal(2)))
            .map_or(Ok(()), |(low, high)| clamp.position(&[low, low, high]).map(drop)),
        Some(Op::Chance(chance)) => {
            let is_literal =
                (0..chance.written.operand_count()).all(|rank| literal(rank).is_some());
            settle_chance(tree, id, is_literal)
        }
        _ => Ok(()),
    }
}

#[inline(never)]
fn settle_chance(tree: &mut Tree, id: Id, is_literal: bool) -> Result<()> {
    let values: Option<SmallVec<[Total; 2]>> =
        tree.operands(id).iter().map(|&one| constant(tree, one)).collect();
    let (Some(values), Kind::Op(Op::Chance(chance))) = (values, &mut tree[id].kind) else {
        return Ok(());
    };
    // Only a percentage that varies is held in its range.
    if chance.written == Probability::Percent && !(Total::ZERO..=100.into()).contains(&values[0]) {
        let percent = values[0].decimal();
        return Err(refusal!(OutOfRange, "a chance is from 0% to 100%, and this is {percent}%"));
    }
    match chance.written.die(&values) {
        Err(error) if is_literal => return Err(error),
        die => chance.settled = die.ok(),
    }
    Ok(())
}

/// The value of arithmetic on numbers alone, unless that is an error.
fn constant(tree: &Tree, id: Id) -> Option<Total> {
    let mut stack = SmallVec::<[Total; 4]>::new();
    for node in tree.within(id) {
        let place = stack.len() - node.operand_count();
        let operands = &stack[place..];
        let value = match node.op()? {
            Op::Number(number) => *number,
            Op::Unary(unary) => unary.apply(operands[0]).ok()?,
            Op::Binary(binary) => binary.apply(operands[0], operands[1]).ok()?,
            Op::Extreme(extreme) => operands[extreme.position(operands).ok()?],
            Op::Label { .. } => operands[0],
            _ => return None,
        };
        stack.truncate(place);
        stack.push(value);
    }
    stack.pop()
}
