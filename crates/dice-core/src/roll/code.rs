//! The form in which a line is run when only its totals are wanted. Nothing outside the roller sees it.
//!
//! A breakdown needs to see every node. A total does not, so numbers, variables, names and labels become
//! operands or vanish, and most constructs become plain jumps. Instructions work on the same frame as a walk
//! of the tree does. So whatever has no instruction of its own is simply run as the walk would run it.

use alloc::boxed::Box;

use super::quick::Lone;
use crate::meaning::{Binary, Chance, Comparison, Extreme, QuickDice, QuickTerm, Unary};
use crate::total::Total;

/// Most lines fit this many values, which are quick to clear.
pub(super) const SMALL_FRAME: usize = 12;

pub(crate) struct Code {
    pub(super) lone: Option<Lone>,
    /// It is lone, and written as `2d6` or `2d6+5` is.
    pub(super) is_simple: bool,
    /// The line has one result, and fits a frame of [`SMALL_FRAME`].
    pub(crate) is_small: bool,
    /// How many values a roll keeps. Its frame holds the variables, the locals, the stack and the results.
    pub(super) frame_size: usize,
    pub(super) first_result: usize,
    /// The value of the last that runs is the first total.
    pub(super) instructions: Box<[Instruction]>,
    /// For each node of a rule, where a jump to it lands.
    pub(super) landings: Box<[Landing]>,
}

impl Code {
    /// The whole line, if it is written as `2d6` or `2d6+5` is.
    #[inline(always)]
    pub(crate) fn as_simple_roll(&self) -> Option<Lone> {
        self.lone.filter(|_| self.is_simple)
    }
}

/// Indices of instructions.
#[derive(Clone, Copy, Default)]
pub(super) struct Landing {
    /// The first of a construct's operand.
    pub(super) start: u16,
    /// The one that follows a construct.
    pub(super) end: u16,
}

/// Every index is that of a place in the [frame](Code::frame_size), unless it says otherwise.
pub(super) struct Instruction {
    pub(super) task: Task,
    pub(super) operand: Operand,
    /// The first of two operands. For dice that have operands, it is how many.
    pub(super) left: u16,
    /// Where its value goes.
    pub(super) into: u16,
    /// The index of the instruction that it may go on at.
    pub(super) jump: u16,
    /// How much the nodes that it stands for count toward the limit.
    pub(super) cost: u16,
    /// For dice, the node that adds their operand, if one does.
    pub(super) addition: u16,
    /// The node that it runs.
    pub(super) source: u16,
}

#[derive(Clone, Copy)]
// A plain tag is quicker to read than one that hides in a field.
#[repr(u8)]
pub(super) enum Task {
    /// Copies its operand, and jumps.
    Move,
    /// Gives the truth of its operand, and jumps if that is this.
    Test(bool),
    /// The commonest [`Binary`](Self::Binary).
    Add,
    Binary(Binary),
    /// One die with no modifier, which needs no loop. Its operand is added to it.
    Die(u32),
    /// Quick dice that have no operands. Its operand is added to them.
    Dice(QuickDice),
    /// Quick dice that have operands, which are in their places.
    Pool(QuickTerm),
    /// Plain dice that are kept in this local for a reader. Its operand is their count.
    Held {
        sides: u32,
        local: u16,
    },
    /// Any other dice. Its operands are in their places.
    Term,
    /// The same.
    Between,
    /// The same, unless it is settled.
    Chance(Chance),
    /// The same for this many operands.
    Extreme(Extreme, u16),
    Unary(Unary),
    /// A fraction or a large number, which no operand can hold.
    Number(Total),
    /// Its operand is the reader's argument.
    Read,
    /// The same for the commonest reader, which counts the dice of the one term that has this local.
    Count(Comparison, u16),
    /// Goes on at the row that its node takes. The values of that choice are in their places.
    Choose,
    /// Its operands are in their places.
    Group,
    /// Takes the turn that its node ends as a walk would, and goes on at the operand that is next.
    Turn,
    /// Ends a result of the item with this index, and jumps back if that has more. Its own value is the
    /// line's first total.
    Result(u16),
}

/// A place in the frame, or a whole number.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    /// It is past the end of every frame if `number` counts.
    pub(super) place: u16,
    pub(super) number: i32,
}

impl Operand {
    pub(super) fn at(place: u16) -> Self {
        Self { place, number: 0 }
    }

    pub(super) fn number(number: i32) -> Self {
        Self { place: u16::MAX, number }
    }

    #[inline(always)]
    pub(super) fn value(self, frame: &[Total]) -> Total {
        match frame.get(usize::from(self.place)) {
            Some(value) => *value,
            None => i64::from(self.number).into(),
        }
    }
}
