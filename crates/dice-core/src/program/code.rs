//! The form in which a line is run when only its totals are wanted.
//!
//! A breakdown needs to see every operation. A total does not, so numbers, variables, names and labels
//! become operands or vanish, and most controls become plain jumps. Instructions work on the same frame
//! as operations do. So any operation that has no instruction of its own is simply run as it is.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Binary, Comparison, Control, Flow, Method, Op, Operation, Program, QuickDice};
use crate::total::Total;

/// Every index is that of a place in the [frame](Program::frame_size), unless it says otherwise.
pub(crate) struct Instruction {
    pub(crate) task: Task,
    pub(crate) operand: Operand,
    /// The first of two operands.
    pub(crate) left: u16,
    /// Where its value goes.
    pub(crate) into: u16,
    /// The index of the instruction that it may go on at.
    pub(crate) jump: u16,
    /// How much the operations that it stands for count toward the limit.
    pub(crate) cost: u16,
    /// For dice, the index of the operation that adds their operand, if one does.
    pub(crate) addition: u16,
    /// The indices of its item, and of its operation there.
    pub(crate) source: (u16, u16),
}

#[derive(Clone, Copy)]
// A plain tag is quicker to read than one that hides in a field.
#[repr(u8)]
pub(crate) enum Task {
    /// Copies its operand, and jumps.
    Move,
    /// Gives the truth of its operand, and jumps if that is this.
    Test(bool),
    /// The commonest [`Binary`](Self::Binary).
    Add,
    Binary(Binary),
    /// One die with no modifier, which needs no loop. Its operand is added to it.
    Die(u32),
    /// Dice whose count is literal. Its operand is added to them.
    Dice(QuickDice),
    /// Its operand is the count.
    Pool(QuickDice),
    /// Runs its operation.
    Operation,
    /// Ends a result, and jumps back if its item has more. Its own value is the line's first total.
    Result,
}

/// A place in the frame, or a whole number.
#[derive(Clone, Copy)]
pub(crate) struct Operand {
    /// It is past the end of every frame if `number` counts.
    place: u16,
    number: i32,
}

impl Operand {
    fn at(place: u16) -> Self {
        Self { place, number: 0 }
    }

    fn number(number: i32) -> Self {
        Self { place: u16::MAX, number }
    }

    #[inline(always)]
    pub(crate) fn value(self, frame: &[Total]) -> Total {
        match frame.get(usize::from(self.place)) {
            Some(value) => *value,
            None => i64::from(self.number).into(),
        }
    }
}

/// The value of the last instruction that runs is the first total.
///
/// This also sets each operation's [`entry`](Operation::entry).
pub(super) fn compile(program: &mut Program) -> Box<[Instruction]> {
    let operations: usize = program.items.iter().map(|item| item.block.0.len()).sum();
    let first_local = program.variables.len() as u16;
    let bottom = program.stack_bottom() as u16;
    let mut writer = Writer {
        code: Vec::with_capacity(operations),
        waiting: Vec::new(),
        jumps: Vec::new(),
        first_local,
        bottom,
        cost: 0,
        source: (0, 0),
    };
    // One number needs no ending, unless it may have passed the limit on operations.
    let is_one_number = program.result_count == 1
        && program.word_results.is_empty()
        && !program.items[0].block.0.iter().any(Operation::counts_as_it_runs);
    let first_result = program.first_result() as u16;
    for (index, item) in (0..).zip(&mut program.items) {
        let (start, block) = (writer.code.len(), &mut item.block.0);
        for (at, operation) in (0..).zip(block.iter_mut()) {
            (operation.entry, writer.source) = (writer.code.len() as u16, (index, at));
            writer.add(operation);
        }
        item.exit = writer.code.len() as u16;
        for (index, to) in writer.jumps.drain(..) {
            writer.code[index].jump = item.entry_of(to.into()) as u16;
        }
        if !is_one_number {
            let total = writer.take(bottom);
            writer.emit(Task::Result, total, first_result).jump = start as u16;
        }
    }
    writer.settle(bottom);
    writer.code.into()
}

struct Writer {
    code: Vec<Instruction>,
    /// The values of the stack that have not been copied to their places yet, from the lowest.
    waiting: Vec<(u16, Operand)>,
    /// Each instruction of this item that jumps, and the index of the operation that it jumps to.
    jumps: Vec<(usize, u16)>,
    first_local: u16,
    /// The place of the stack's first value.
    bottom: u16,
    /// That of the operations since the last instruction.
    cost: u16,
    source: (u16, u16),
}

impl Writer {
    fn add(&mut self, operation: &Operation) {
        let own = self.bottom + operation.place;
        let small = |number: i64| number.try_into().ok().map(Operand::number);
        self.cost += operation.cost;
        let value = match &operation.op {
            Op::Number(number) => number.to_integer().and_then(small),
            Op::Variable(slot) => Some(Operand::at(*slot as u16)),
            Op::Name { local, .. } => Some(Operand::at(self.first_local + local)),
            Op::Label { .. } => return,
            Op::Binary(binary) => {
                let right = self.take(own + 1);
                return self.binary(*binary, own, right);
            }
            Op::Not => {
                return self.binary(Binary::Compare(Comparison::Equal), own, Operand::number(0));
            }
            Op::Control(control) => return self.control(operation, control),
            _ => None,
        };
        if let Some(value) = value {
            return self.waiting.push((own, value));
        }
        self.settle(own);
        let quick = if let Op::Dice(dice) = &operation.op { dice.quick } else { None };
        match quick {
            Some(dice) if operation.operand_count > 0 => {
                self.emit(Task::Pool(dice), Operand::at(own), own)
            }
            Some(QuickDice { count: 1, sides, method: Method::Sum }) => {
                self.emit(Task::Die(sides), Operand::number(0), own)
            }
            Some(dice) => self.emit(Task::Dice(dice), Operand::number(0), own),
            None => self.emit(Task::Operation, Operand::number(0), own),
        };
    }

    fn binary(&mut self, binary: Binary, own: u16, right: Operand) {
        // Adding is quicker, and a literal is never negative.
        if binary == Binary::Subtract && right.place == u16::MAX {
            return self.binary(Binary::Add, own, Operand::number(-right.number));
        }
        let mut left = self.take(own);
        // Most dice are added to something, which then needs no instruction.
        if binary == Binary::Add
            && let Some(last) = self.code.last_mut()
            && matches!(last.task, Task::Die(_) | Task::Dice(_))
            && last.addition == 0
            && [left.place, right.place].contains(&last.into)
        {
            last.operand = if last.into == left.place { right } else { left };
            (last.into, last.addition) = (own, self.source.1);
            last.cost += core::mem::take(&mut self.cost);
            return;
        }
        if left.place == u16::MAX {
            self.emit(Task::Move, left, own);
            left = Operand::at(own);
        }
        let task = if binary == Binary::Add { Task::Add } else { Task::Binary(binary) };
        self.emit(task, right, own).left = left.place;
    }

    /// Every jump comes from a control and lands after one, so no value may wait past a control.
    fn control(&mut self, operation: &Operation, control: &Control) {
        let (home, next) = (self.bottom + control.home, self.source.1 + 1);
        let (task, into, to) = match &control.flow {
            Flow::Bind(binding) => (Task::Move, self.first_local + binding.local, next),
            Flow::Let => (Task::Move, home, next),
            Flow::Branch(_) | Flow::Key(_) => (Task::Move, home, control.to),
            Flow::Test | Flow::While => (Task::Test(false), home, control.to),
            Flow::Gate(decider) => (Task::Test(*decider), home, control.to),
            Flow::Logic => (Task::Test(false), home, next),
            Flow::If => return,
            Flow::Choose(_) | Flow::Pass | Flow::Times(_) | Flow::Repeat(_) => {
                self.settle(0);
                self.emit(Task::Operation, Operand::number(0), home);
                return;
            }
        };
        let last = self.take(self.bottom + operation.place + operation.operand_count.max(1) - 1);
        self.settle(0);
        self.jumps.push((self.code.len(), to));
        self.emit(task, last, into);
    }

    /// The value on top of the stack, which has this place.
    fn take(&mut self, place: u16) -> Operand {
        self.waiting.pop_if(|top| top.0 == place).map_or(Operand::at(place), |top| top.1)
    }

    /// Copies the values from this place on to their places.
    fn settle(&mut self, from: u16) {
        while let Some((place, value)) = self.waiting.pop_if(|top| top.0 >= from) {
            self.emit(Task::Move, value, place);
        }
    }

    fn emit(&mut self, task: Task, operand: Operand, into: u16) -> &mut Instruction {
        let (jump, cost) = (self.code.len() as u16 + 1, core::mem::take(&mut self.cost));
        self.code.push(Instruction {
            task,
            operand,
            left: 0,
            into,
            jump,
            addition: 0,
            cost,
            source: self.source,
        });
        &mut self.code[usize::from(jump) - 1]
    }
}
