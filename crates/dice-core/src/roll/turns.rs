//! Where each construct goes on, once one of its operands has been rolled.

use super::evaluate::Roll;
use super::memory::check_operations;
use super::record::{PoolDie, Recorder};
use crate::error::Result;
use crate::meaning::{Choice, Construct, Node, Part, Step, Turn, passes};
use crate::source::FaceSource;
use crate::total::Total;

impl<S: FaceSource, R: Recorder> Roll<'_, '_, S, R> {
    /// Gives the rank of the operand that is next. After the last, the construct's value is in its place.
    #[inline(always)]
    pub(super) fn take_turn(
        &mut self,
        turn: Turn<'_>,
        stack: &mut [Total],
    ) -> Result<Option<usize>> {
        let Turn { construct, node, operand } = turn;
        let (home, rank, following) = (node.place(), operand.rank(), turn.following());
        let value = stack[operand.place()];
        let holds = value != 0;
        self.recorder.end_operand(turn, value);
        let (own, next) = match (construct, operand.part) {
            (Construct::If | Construct::Loop, Part::Condition) => {
                (value, Some(rank + 2 - usize::from(holds)))
            }
            (Construct::If, _) | (Construct::Choice(_), Part::Branch) => (value, None),
            (Construct::Choice(choice), _) if following == Some(choice.first_row()) => (
                value,
                Some(self.choose(node, choice, stack).map_err(|error| error.at(node.span))?),
            ),
            (Construct::Choice(_), _) => (stack[home], following),
            (&Construct::Logic(decider), _) => {
                (i64::from(holds).into(), following.filter(|_| holds != decider))
            }
            (Construct::Repeat, Part::Pass) => {
                check_operations(self.memory.operations)?;
                let left = stack[home + 1].numerator() - 1;
                stack[home + 1] = left.into();
                (stack[home].add(value)?, (left > 0).then_some(rank))
            }
            (Construct::Repeat, _) => {
                stack[home + 1] = passes(value)?.into();
                (Total::ZERO, following.filter(|_| holds))
            }
            (Construct::Loop, Part::Pass) => {
                let hint = "check that each pass brings the loop nearer to its end";
                check_operations(self.memory.operations).map_err(|error| error.with_hint(hint))?;
                (value, Some(rank - 1))
            }
            (Construct::Let | Construct::Loop, _) => (value, following),
            (Construct::Pass, _) => (Total::ZERO, following),
        };
        stack[home] = own;
        self.recorder.go_on(turn, next);
        Ok(next)
    }

    /// The rank of the row that is taken.
    #[inline(never)]
    fn choose(&mut self, node: &Node, choice: &Choice, stack: &[Total]) -> Result<usize> {
        let (tree, operands) = (self.memory.tree, &stack[node.place()..][..choice.first_row()]);
        let throw =
            |die| self.one_die(Step { node, operands }, die, &|face| (PoolDie::worth(face), face));
        tree.choose(node.id(), operands, throw)
    }
}
