//! Runs the checks of a call when it is parsed, if its arguments never change.

use smallvec::SmallVec;

use super::between::between;
use super::node::{Id, Kind, Op};
use super::operators::Extreme;
use super::tree::Tree;
use crate::error::Result;
use crate::total::Total;

impl Tree {
    /// The node has just been pushed.
    #[inline]
    pub(crate) fn settle(&mut self, id: Id) -> Result<()> {
        match self[id].op() {
            Some(Op::Chance(_) | Op::Between | Op::Extreme(Extreme::Clamp)) => self.settle_call(id),
            _ => Ok(()),
        }
    }

    #[inline(never)]
    fn settle_call(&mut self, id: Id) -> Result<()> {
        let known: SmallVec<[_; 3]> =
            self.operands(id).iter().map(|&one| self.constant(one)).collect();
        match (&mut self[id].kind, &known[..]) {
            (Kind::Op(Op::Chance(chance)), &[Some(share)]) => chance.settle(&[share]),
            (Kind::Op(Op::Chance(chance)), &[Some(share), Some(of)]) => chance.settle(&[share, of]),
            (Kind::Op(Op::Between), &[low, high]) => low
                .or(high)
                .zip(high.or(low))
                .map_or(Ok(()), |(low, high)| between(low, high).map(drop)),
            (Kind::Op(Op::Extreme(clamp)), &[_, Some(low), Some(high)]) => {
                clamp.position(&[low, low, high]).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// The value of arithmetic on numbers alone, unless that is an error.
    fn constant(&self, id: Id) -> Option<Total> {
        let mut stack = SmallVec::<[Total; 4]>::new();
        for node in self.within(id) {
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
}
