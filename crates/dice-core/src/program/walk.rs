//! The one walk over nodes in postfix order, which odds, summaries and printing share.

use alloc::vec::Vec;

/// A node that follows the nodes that give its operands.
pub(crate) trait Postfix {
    fn operand_count(&self) -> usize;
}

/// Replaces each node's operands with what `step` makes of them, and gives the last node's value.
/// `step` is also told the place on the stack where the operands begin.
#[inline(always)]
pub(crate) fn walk<N: Postfix, V, E>(
    nodes: &[N],
    mut step: impl FnMut(&N, usize, &mut [V]) -> Result<V, E>,
) -> Result<V, E> {
    let mut stack = Vec::new();
    for node in nodes {
        let place = stack.len() - node.operand_count();
        let value = step(node, place, &mut stack[place..])?;
        put(&mut stack, place, value);
    }
    Ok(stack.swap_remove(0))
}

/// Makes `value` the top of the stack, at `place`.
pub(crate) fn put<V>(stack: &mut Vec<V>, place: usize, value: V) {
    stack.truncate(place);
    stack.push(value);
}
