//! Runs a line's code, which gives its totals and nothing else.

use super::code::{Code, Instruction, SMALL_FRAME, Task};
use super::compile::landing;
use super::draws::{Allowance, Draws};
use super::evaluate::Roll;
use super::memory::{KeptDice, allowed_operations, finish};
use super::record::TotalsOnly;
use super::{Roller, Scratch, quick};
use crate::die::Die;
use crate::error::{Error, Result};
use crate::meaning::{Binary, Method, QuickDice, Tree, between};
use crate::source::FaceSource;
use crate::total::Total;

impl Roller<'_> {
    /// Rolls a line that [is small](Code::is_small). With one caller, it is compiled into that.
    pub(crate) fn small_total(self, source: &mut impl FaceSource) -> Result<Total> {
        self.execute(source, &mut [Total::BLANK; SMALL_FRAME], None)
    }

    /// Rolls any line so many `times`, and hands `take` the totals of each roll that succeeds.
    pub(crate) fn totals(
        self,
        source: &mut impl FaceSource,
        times: usize,
        take: &mut dyn FnMut(&[Total]),
    ) -> Result<()> {
        let results = self.code.first_result..self.code.frame_size;
        self.with_memory(&mut |frame, kept| {
            for _ in 0..times {
                kept.clear();
                frame[results.start] = self.execute(source, frame, Some(kept))?;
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
        if self.code.is_small {
            return self.part(source, value, left, &mut [Total::BLANK; SMALL_FRAME], None);
        }
        let mut total = Total::ZERO;
        self.with_memory(&mut |frame, kept| {
            kept.clear();
            self.part(source, value, left, frame, Some(kept)).map(|rolled| total = rolled)
        })?;
        Ok(total)
    }

    #[inline(never)]
    fn part(
        self,
        source: &mut impl FaceSource,
        value: &dyn Fn(usize) -> Total,
        left: &mut Allowance,
        frame: &mut [Total],
        kept: Option<&mut KeptDice>,
    ) -> Result<Total> {
        let Self { tree, code, scratch, .. } = self;
        (0..tree.variables.len()).for_each(|slot| frame[slot] = value(slot));
        let (draws, operations) = (left.lend(source), left.operations);
        let mut run = Run { tree, code, scratch, draws, kept, operations, result: 0 };
        let total = run.run(frame);
        left.take_back(&run.draws, run.operations);
        total
    }

    /// Gives the first total. Only a line that reads a pool needs room for `kept` dice.
    #[inline(always)]
    fn execute(
        self,
        source: &mut impl FaceSource,
        frame: &mut [Total],
        kept: Option<&mut KeptDice>,
    ) -> Result<Total> {
        self.look_up_variables(frame)?;
        let Self { tree, code, scratch, inputs } = self;
        source.attempt_in_place(
            #[inline(always)]
            |source| {
                let draws = Draws::new(source, inputs, false);
                Run {
                    tree,
                    code,
                    scratch,
                    draws,
                    kept,
                    operations: allowed_operations(inputs),
                    result: 0,
                }
                .run(frame)
            },
        )
    }
}

struct Run<'a, S> {
    tree: &'a Tree,
    code: &'a Code,
    scratch: &'a Scratch,
    draws: Draws<'a, S>,
    kept: Option<&'a mut KeptDice>,
    /// How many more may run.
    operations: i64,
    /// The index of the result that is being rolled.
    result: usize,
}

impl<S: FaceSource> Run<'_, S> {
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
                    let subtotal = roll_quick(dice, dice.count, &mut self.draws);
                    self.add(instruction, subtotal, operand.value(frame))?
                }
                Task::Pool(ref dice) if is_count(operand.value(frame)) => {
                    let count = operand.value(frame).numerator() as u32;
                    let subtotal = roll_quick(dice, count, &mut self.draws);
                    self.add(instruction, subtotal, Total::ZERO)?
                }
                Task::Number(number) => number,
                Task::Between | Task::Chance(_) | Task::Extreme(..) | Task::Unary(_) => {
                    call(&instruction.task, operand.value(frame), &frame[into..], &mut self.draws)
                        .map_err(|error| self.place(instruction.source, error))?
                }
                Task::Pool(_) | Task::Operation | Task::Turn => {
                    if let Some(next) = self.walk(instruction, frame)? {
                        rest = from(next.into());
                    }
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
        Ok(value)
    }

    #[inline(always)]
    fn add(&self, instruction: &Instruction, dice: Result<i64>, bonus: Total) -> Result<Total> {
        let subtotal = dice.map_err(|error| self.place(instruction.source, error))?;
        apply(Binary::Add, subtotal.into(), bonus)
            .map_err(|error| self.place(instruction.addition, error))
    }

    /// Runs a node or a turn as a walk would. After a turn, it gives the instruction to go on at.
    #[inline(never)]
    fn walk(&mut self, instruction: &Instruction, frame: &mut [Total]) -> Result<Option<u16>> {
        let (&mut Self { tree, code, scratch, .. }, recorder) = (&mut *self, &mut TotalsOnly);
        let (node, none) = (&tree[instruction.source.into()], &mut KeptDice::new());
        let kept = self.kept.as_deref_mut().unwrap_or(none);
        let (mut roll, stack) = Roll::new(tree, scratch, &mut self.draws, recorder, frame, kept);
        roll.memory.operations = self.operations;
        if let (Task::Turn, Some(turn)) = (instruction.task, tree.turn(node)) {
            let rank = roll.take_turn(turn, stack).map_err(|error| error.at(node.whole))?;
            return Ok(Some(landing(&code.landings, tree, turn, rank)));
        }
        node.op()
            .map_or(Ok(()), |op| roll.step(node, op, stack))
            .map_err(|error| error.at(node.span))?;
        self.operations = roll.memory.operations;
        Ok(None)
    }

    /// Tells whether the item has more results.
    #[inline(never)]
    fn end_result(&mut self, item: u16, value: Total, frame: &mut [Total]) -> Result<bool> {
        let &mut Self { tree, code, result, .. } = self;
        let item = &tree.items[usize::from(item)];
        frame[code.first_result + result] = finish(tree, item, result, self.operations, value)?;
        self.kept.iter_mut().for_each(|kept| kept.clear());
        self.result += 1;
        Ok(self.result < item.results.end)
    }

    #[cold]
    #[inline(never)]
    fn place(&self, node: u16, error: Error) -> Error {
        error.at(self.tree[node.into()].span)
    }
}

/// Whole numbers take no call.
#[inline(always)]
fn apply(binary: Binary, a: Total, b: Total) -> Result<Total> {
    #[inline(never)]
    fn exactly(binary: Binary, a: Total, b: Total) -> Result<Total> {
        binary.apply(a, b)
    }
    match a.both_whole(b).and_then(|(a, b)| binary.apply_to_integers(a, b)) {
        Some(whole) => Ok(whole.into()),
        None => exactly(binary, a, b),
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

/// Whether quick dice can be so many. If not, their operation says why.
#[inline(always)]
fn is_count(count: Total) -> bool {
    count.denominator() == 1 && u32::try_from(count.numerator()).is_ok()
}

#[inline(always)]
fn roll_quick<S: FaceSource>(
    dice: &QuickDice,
    count: u32,
    draws: &mut Draws<'_, S>,
) -> Result<i64> {
    // Plain sums have a copy of their own, which has less to set up.
    #[inline(never)]
    fn sum(count: u32, sides: u32, draws: &mut Draws<'_, impl FaceSource>) -> Result<i64> {
        quick::roll(QuickDice { count, sides, method: Method::Sum }, draws, &mut TotalsOnly)
    }
    #[inline(never)]
    fn any(dice: &QuickDice, count: u32, draws: &mut Draws<'_, impl FaceSource>) -> Result<i64> {
        quick::roll(QuickDice { count, ..*dice }, draws, &mut TotalsOnly)
    }
    if matches!(dice.method, Method::Sum) {
        sum(count, dice.sides, draws)
    } else {
        any(dice, count, draws)
    }
}
