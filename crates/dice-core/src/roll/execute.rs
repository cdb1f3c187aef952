//! Runs a line's code, which gives its totals and nothing else.

use super::code::{Code, Instruction, SMALL_FRAME, Task};
use super::compile::landing;
use super::draws::{Allowance, Draws};
use super::evaluate::{Roll, apply};
use super::memory::{KeptDice, check_operations, finish};
use super::record::TotalsOnly;
use super::{Roller, Scratch, quick};
use crate::die::Die;
use crate::error::{Error, Result};
use crate::meaning::{
    Binary, Comparison, Method, Node, Op, QuickDice, QuickTerm, Step, Tree, between,
};
use crate::source::FaceSource;
use crate::total::Total;

impl Roller<'_> {
    /// Rolls a line that [is small](Code::is_small). With one caller, it is compiled into that.
    pub(crate) fn small_total(self, source: &mut impl FaceSource) -> Result<Total> {
        let frame = &mut [Total::BLANK; SMALL_FRAME];
        self.look_up_variables(frame)?;
        let left = &mut Allowance::new(self.inputs);
        self.scratch.lend(
            #[inline(always)]
            |kept| {
                source.attempt_in_place(
                    #[inline(always)]
                    |source| self.execute_inline(source, left, frame, kept),
                )
            },
        )
    }

    /// Rolls any line so many `times`, and hands `take` the totals of each roll that succeeds.
    pub(crate) fn totals(
        self,
        source: &mut impl FaceSource,
        times: usize,
        take: &mut dyn FnMut(&[Total]),
    ) -> Result<()> {
        let results = self.code.first_result..self.code.frame_size;
        self.with_memory(|frame, kept| {
            self.look_up_variables(frame)?;
            for _ in 0..times {
                let left = &mut Allowance::new(self.inputs);
                kept.clear();
                frame[results.start] =
                    source.attempt_in_place(|source| self.execute(source, left, frame, kept))?;
                take(&frame[results.clone()]);
            }
            Ok(())
        })
    }

    /// Gives the first total of a line that is one part of a larger roll, and takes its cost from what is `left`.
    #[inline]
    pub(crate) fn total_within(
        self,
        source: &mut impl FaceSource,
        value: &dyn Fn(usize) -> Total,
        left: &mut Allowance,
    ) -> Result<Total> {
        self.with_memory(|frame, kept| {
            (0..self.tree.variables.len()).for_each(|slot| frame[slot] = value(slot));
            self.execute(source, left, frame, kept)
        })
    }

    #[inline(never)]
    fn execute(
        self,
        source: &mut impl FaceSource,
        left: &mut Allowance,
        frame: &mut [Total],
        kept: &mut KeptDice,
    ) -> Result<Total> {
        self.execute_inline(source, left, frame, kept)
    }

    /// Gives the first total. The frame must hold the variables.
    #[inline(always)]
    fn execute_inline(
        self,
        source: &mut impl FaceSource,
        left: &mut Allowance,
        frame: &mut [Total],
        kept: &mut KeptDice,
    ) -> Result<Total> {
        let Self { tree, code, scratch, .. } = self;
        let (draws, operations) = (left.lend(source), left.operations);
        let mut run = Run { tree, code, scratch, draws, kept, operations, result: 0 };
        let total = run.run(frame);
        left.take_back(&run.draws, run.operations);
        total
    }
}

struct Run<'a, S> {
    tree: &'a Tree,
    code: &'a Code,
    scratch: &'a Scratch,
    draws: Draws<'a, S>,
    kept: &'a mut KeptDice,
    /// How many more may run.
    operations: i64,
    /// The index of the result that is being rolled.
    result: usize,
}

impl<'a, S: FaceSource> Run<'a, S> {
    #[inline(always)]
    fn run(&mut self, frame: &mut [Total]) -> Result<Total> {
        let (instructions, mut value) = (&*self.code.instructions, Total::BLANK);
        let from = |index: usize| instructions[index..].iter();
        let mut rest = instructions.iter();
        while let Some(instruction) = rest.next() {
            self.operations -= i64::from(instruction.cost);
            let Instruction { operand, left, .. } = instruction;
            let into = usize::from(instruction.into);
            value = match instruction.task {
                Task::Move => {
                    rest = from(instruction.jump.into());
                    operand.value(frame)
                }
                Task::Test(jumps_if) => {
                    let holds = operand.value(frame).numerator() != 0;
                    if holds == jumps_if {
                        rest = from(instruction.jump.into());
                    }
                    i64::from(holds).into()
                }
                Task::Add => apply(Binary::Add, frame[usize::from(*left)], operand.value(frame))
                    .map_err(|error| self.place(instruction.source, error))?,
                Task::Binary(binary) => {
                    apply(binary, frame[usize::from(*left)], operand.value(frame))
                        .map_err(|error| self.place(instruction.source, error))?
                }
                Task::Die(sides) => {
                    let face = self.draws.face(Die::numbered(sides));
                    self.add(instruction, face, operand.value(frame))?
                }
                Task::Dice(ref dice) => {
                    let subtotal = roll_quick(dice, &mut self.draws);
                    self.add(instruction, subtotal, operand.value(frame))?
                }
                Task::Pool(ref term) => self.pool(instruction, term, frame)?.into(),
                Task::Held { sides, local } => self.held(instruction, sides, local, frame)?.into(),
                Task::Term => self.term(instruction, frame)?.into(),
                Task::Read => self.read(instruction, frame)?,
                Task::Count(test, local) => self.count(instruction, (test, local), frame)?.into(),
                Task::Choose => {
                    rest = from(self.choose(instruction, &frame[into..])?.into());
                    continue;
                }
                Task::Number(number) => number,
                Task::Between | Task::Chance(_) | Task::Extreme(..) | Task::Unary(_) => {
                    call(&instruction.task, operand.value(frame), &frame[into..], &mut self.draws)
                        .map_err(|error| self.place(instruction.source, error))?
                }
                Task::Group => self.group(instruction, frame)?,
                Task::Turn => {
                    rest = from(self.turn(instruction, frame)?.into());
                    frame[into]
                }
                Task::Result(item) => {
                    if self.end_result(item, operand.value(frame), frame)? {
                        rest = from(instruction.jump.into());
                    }
                    frame[into]
                }
            };
            frame[into] = value;
        }
        check_operations(self.operations).map_err(|error| error.at(self.tree.items[0].span))?;
        Ok(value)
    }

    #[inline(always)]
    fn add(&self, instruction: &Instruction, dice: Result<i64>, bonus: Total) -> Result<Total> {
        let subtotal = dice.map_err(|error| self.place(instruction.source, error))?;
        apply(Binary::Add, subtotal.into(), bonus)
            .map_err(|error| self.place(instruction.addition, error))
    }

    #[inline(never)]
    fn pool(
        &mut self,
        instruction: &Instruction,
        term: &QuickTerm,
        frame: &mut [Total],
    ) -> Result<i64> {
        match term.given(&frame[instruction.into.into()..][..instruction.left.into()]) {
            Some(dice) => roll_quick(&dice, &mut self.draws)
                .map_err(|error| self.place(instruction.source, error)),
            None => self.term(instruction, frame),
        }
    }

    #[inline(never)]
    fn term(&mut self, instruction: &Instruction, frame: &mut [Total]) -> Result<i64> {
        let node = self.node(instruction);
        let dice = node.dice().expect("this node has dice");
        self.as_walk(instruction, frame, |roll, stack| roll.dice(Step::on(node, stack), dice))
    }

    #[inline(never)]
    fn held(
        &mut self,
        instruction: &Instruction,
        sides: u32,
        local: u16,
        frame: &mut [Total],
    ) -> Result<i64> {
        let count = instruction.operand.value(frame).to_integer();
        let Some(count) = count.and_then(|count| u32::try_from(count).ok()) else {
            return self.term(instruction, frame);
        };
        let size = (count.into(), Die::numbered(sides));
        self.as_walk(instruction, frame, |roll, _| roll.hold(local, size))
    }

    #[inline(never)]
    fn read(&mut self, instruction: &Instruction, frame: &mut [Total]) -> Result<Total> {
        let argument = instruction.operand.value(frame);
        let Some(Op::Read(read)) = self.node(instruction).op() else {
            unreachable!("this node is no reader")
        };
        self.as_walk(instruction, frame, |roll, _| roll.memory.read(read, argument))
    }

    #[inline(never)]
    fn count(
        &mut self,
        instruction: &Instruction,
        (test, local): (Comparison, u16),
        frame: &mut [Total],
    ) -> Result<i64> {
        let threshold = instruction.operand.value(frame);
        self.as_walk(instruction, frame, |roll, _| roll.memory.count(local, test, threshold))
    }

    /// Gives the instruction to go on at.
    #[inline(never)]
    fn choose(&mut self, instruction: &Instruction, values: &[Total]) -> Result<u16> {
        let (tree, id) = (self.tree, instruction.source.into());
        let rank = tree.choose(id, values, |die| self.draws.face(die));
        let rank = rank.map_err(|error| self.place(instruction.source, error))?;
        Ok(landing(&self.code.landings, tree, id, Some(rank)))
    }

    #[inline(never)]
    fn group(&mut self, instruction: &Instruction, frame: &mut [Total]) -> Result<Total> {
        let node = self.node(instruction);
        let group = node.group().expect("this node is a group");
        self.as_walk(instruction, frame, |roll, stack| roll.group(Step::on(node, stack), group))
    }

    /// Gives the instruction to go on at.
    #[inline(never)]
    fn turn(&mut self, instruction: &Instruction, frame: &mut [Total]) -> Result<u16> {
        let turn = self.tree.turn(self.node(instruction)).expect("this node ends a turn");
        let rank = self.as_walk(instruction, frame, |roll, stack| {
            roll.take_turn(turn, stack).map_err(|error| error.at(turn.operand.whole))
        })?;
        Ok(landing(&self.code.landings, self.tree, turn.node.id(), rank))
    }

    /// Lends the roll and the stack that a walk would have.
    #[inline(always)]
    fn as_walk<T>(
        &mut self,
        instruction: &Instruction,
        frame: &mut [Total],
        work: impl FnOnce(&mut Roll<'_, '_, S, TotalsOnly>, &mut [Total]) -> Result<T>,
    ) -> Result<T> {
        let (&mut Self { tree, scratch, operations, .. }, recorder) = (&mut *self, &mut TotalsOnly);
        let (mut roll, stack) =
            Roll::new(tree, scratch, &mut self.draws, recorder, frame, self.kept);
        roll.memory.operations = operations;
        let done = work(&mut roll, stack);
        self.operations = roll.memory.operations;
        done.map_err(|error| self.place(instruction.source, error))
    }

    #[inline(always)]
    fn node(&self, instruction: &Instruction) -> &'a Node {
        &self.tree[instruction.source.into()]
    }

    /// Tells whether the item has more results.
    #[inline(never)]
    fn end_result(&mut self, item: u16, value: Total, frame: &mut [Total]) -> Result<bool> {
        let &mut Self { tree, code, result, .. } = self;
        let item = &tree.items[usize::from(item)];
        frame[code.first_result + result] = finish(tree, item, result, self.operations, value)?;
        self.kept.clear();
        self.result += 1;
        Ok(self.result < item.results.end)
    }

    #[cold]
    #[inline(never)]
    fn place(&self, node: u16, error: Error) -> Error {
        error.at(self.tree[node.into()].span)
    }
}

/// Runs a call that needs none of a walk's memory. `stack` begins with its operands, unless it has one `operand`.
#[inline(never)]
fn call(
    task: &Task,
    operand: Total,
    stack: &[Total],
    draws: &mut Draws<'_, impl FaceSource>,
) -> Result<Total> {
    Ok(match *task {
        Task::Between => {
            let (die, low) = between(stack[0], stack[1])?;
            (low + (draws.face(die)? - 1)).into()
        }
        Task::Chance(chance) => {
            let chance = chance.die(stack)?;
            i64::from(chance.succeeds(draws.face(chance.die())?)).into()
        }
        Task::Extreme(extreme, count) => stack[extreme.position(&stack[..count.into()])?],
        Task::Unary(unary) => unary.apply(operand)?,
        _ => unreachable!("this is no call"),
    })
}

#[inline(always)]
fn roll_quick<S: FaceSource>(dice: &QuickDice, draws: &mut Draws<'_, S>) -> Result<i64> {
    // Plain sums have a copy of their own, which has less to set up.
    #[inline(never)]
    fn sum(count: u32, sides: u32, draws: &mut Draws<'_, impl FaceSource>) -> Result<i64> {
        quick::roll(QuickDice { count, sides, method: Method::Sum }, draws, &mut TotalsOnly)
    }
    #[inline(never)]
    fn any(dice: &QuickDice, draws: &mut Draws<'_, impl FaceSource>) -> Result<i64> {
        quick::roll(*dice, draws, &mut TotalsOnly)
    }
    if matches!(dice.method, Method::Sum) {
        sum(dice.count, dice.sides, draws)
    } else {
        any(dice, draws)
    }
}
