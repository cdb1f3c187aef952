//! Runs operations on a stack of totals.

use super::draws::Draws;
use super::flow::{KeptDice, Memory, can_keep, finish};
use super::record::Recorder;
use super::scratch::{Scratch, Workspace};
use super::{Roller, quick};
use crate::die::Die;
use crate::error::Result;
use crate::inputs::Inputs;
use crate::program::{
    Block, Chooser, Control, Dice, Flow, Group, Op, Operation, Program, QuickDice, SMALL_FRAME,
    Step, Symbols, sum_of_weights, weights,
};
use crate::source::FaceSource;
use crate::total::{Total, narrow};

impl Roller<'_> {
    /// Rolls any line, and tells `recorder` of every step.
    #[inline(always)]
    pub(crate) fn walk(
        self,
        source: &mut impl FaceSource,
        recorder: &mut impl Recorder,
    ) -> Result<()> {
        if self.program.is_small {
            return self.run(
                source,
                recorder,
                &mut [Total::BLANK; SMALL_FRAME],
                &mut KeptDice::new(),
            );
        }
        self.with_memory(&mut |frame, kept| self.run(source, recorder, frame, kept))
    }

    /// Lends a frame, and room for the dice that readers see.
    pub(super) fn with_memory(
        self,
        roll: &mut dyn FnMut(&mut [Total], &mut KeptDice) -> Result<()>,
    ) -> Result<()> {
        self.scratch.lend_frame(
            self.program.frame_size(),
            &mut |frame| match self.program.has_pools {
                false => roll(frame, &mut KeptDice::new()),
                true => self.scratch.lend(|Workspace { kept, .. }| roll(frame, kept)),
            },
        )
    }

    /// A caller's own source cannot be wound back, so a missing variable must come to light before any draw.
    #[inline(always)]
    pub(super) fn look_up_variables(self, frame: &mut [Total]) -> Result<()> {
        let Self { program, inputs, .. } = self;
        let Some(values) = inputs.slots_for(program.variables.len()) else {
            return look_up_each(program, *inputs, frame);
        };
        frame.iter_mut().zip(values).for_each(|(place, &value)| *place = value.into());
        Ok(())
    }

    #[inline(never)]
    fn run<S: FaceSource, R: Recorder>(
        self,
        source: &mut S,
        recorder: &mut R,
        frame: &mut [Total],
        kept: &mut KeptDice,
    ) -> Result<()> {
        let program = self.program;
        self.look_up_variables(frame)?;
        recorder.variables(&frame[..program.variables.len()]);
        source.attempt(|source| {
            let draws = &mut Draws::new(source, self.inputs, R::HOLDS_FACES);
            let (mut roll, stack) = Roll::new(program, self.scratch, draws, recorder, frame, kept);
            for (index, item) in program.items.iter().enumerate() {
                for result in item.results.clone() {
                    roll.recorder.begin(item);
                    roll.memory.kept.clear();
                    roll.block(&item.block, stack)?;
                    if program.has_rules {
                        stack[0] = finish(program, item, result, roll.memory.operations, stack[0])?;
                    }
                    roll.recorder.result(index, stack[0]);
                }
            }
            Ok(())
        })
    }
}

#[inline(never)]
fn look_up_each(program: &Program, inputs: Inputs<'_>, frame: &mut [Total]) -> Result<()> {
    inputs.check_slots(program.variables.len())?;
    for (slot, value) in frame[..program.variables.len()].iter_mut().enumerate() {
        *value = program.variable(slot, &inputs)?.into();
    }
    Ok(())
}

/// A roll that is under way.
pub(super) struct Roll<'a, 'b, S, R> {
    variables: &'a [Total],
    pub(super) memory: Memory<'a>,
    scratch: &'a Scratch,
    draws: &'a mut Draws<'b, S>,
    recorder: &'a mut R,
}

impl<'a, 'b, S: FaceSource, R: Recorder> Roll<'a, 'b, S, R> {
    /// Also gives the stack.
    #[inline(always)]
    pub(super) fn new(
        program: &'a Program,
        scratch: &'a Scratch,
        draws: &'a mut Draws<'b, S>,
        recorder: &'a mut R,
        frame: &'a mut [Total],
        kept: &'a mut KeptDice,
    ) -> (Self, &'a mut [Total]) {
        let (variables, rest) = frame.split_at_mut(program.variables.len());
        let (locals, stack) = rest.split_at_mut(program.local_count);
        let memory = Memory { program, locals, kept, operations: 0 };
        (Self { variables, memory, scratch, draws, recorder }, stack)
    }

    /// Leaves the block's value at the bottom of `stack`.
    #[inline(always)]
    fn block(&mut self, Block(operations): &Block, stack: &mut [Total]) -> Result<()> {
        let mut next = 0;
        while let Some(operation) = operations.get(next) {
            next += 1;
            self.memory.operations += usize::from(operation.cost);
            self.step(operation, stack, &mut next).map_err(|error| error.at(operation.span))?;
        }
        Ok(())
    }

    /// `next` is the index of the operation after it, which a control may change.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        operation: &Operation,
        stack: &mut [Total],
        next: &mut usize,
    ) -> Result<()> {
        let step @ Step { operands, place, .. } = Step::new(operation, stack);
        let value = match &operation.op {
            Op::Number(number) => *number,
            Op::Variable(slot) => self.variables[*slot],
            Op::Name { local, .. } => self.memory.locals[usize::from(*local)],
            Op::Unary(unary) => unary.apply(operands[0])?,
            Op::Binary(binary) => binary.apply(operands[0], operands[1])?,
            Op::Not => i64::from(operands[0] == 0).into(),
            Op::Extreme(end) => operands[end.position(operands)],
            Op::Label { .. } => operands[0],
            Op::Dice(dice) => {
                let (count, die) = dice.pool(operands)?;
                self.recorder.next_dice(operation.node);
                let subtotal = match dice.quick.and_then(|quick| quick.counted(count)) {
                    Some(quick) => self.quick(quick)?,
                    None if !dice.modifiers.written.is_empty() => {
                        self.modified(dice, operands, (count, die))?
                    }
                    None if dice.pooled.is_none() && dice.sides.symbols().is_none() => {
                        self.unmodified(count, die)?
                    }
                    None => self.held(dice, count, die)?,
                };
                self.recorder.dice_term(step, die, subtotal);
                subtotal.into()
            }
            Op::Group(group) => self.group(step, group)?,
            Op::Read(read) => self.memory.read(read, operands.get(1).copied())?,
            Op::Control(control) => {
                *next = self.control(operation, control, stack, *next)?;
                return Ok(());
            }
        };
        self.recorder.step(step, value);
        stack[place] = value;
        Ok(())
    }

    /// Gives the index of the operation to go on at.
    #[inline(never)]
    fn control(
        &mut self,
        operation: &Operation,
        control: &Control,
        stack: &mut [Total],
        next: usize,
    ) -> Result<usize> {
        let step @ Step { operands, place, .. } = Step::new(operation, stack);
        if let Flow::Choose(choice) = &control.flow
            && choice.subject == Chooser::Weights
        {
            let die = Die::numbered(sum_of_weights(weights(&choice.keys, operands))?);
            self.recorder.next_dice(operation.node);
            let face = self.unmodified(1, die)?;
            self.recorder.dice_term(step, die, face);
            stack[place] = face.into();
        }
        let step = Step::new(operation, stack);
        let (value, next) = self.memory.follow(control, step.operands, next)?;
        self.recorder.control(step, control, value, next);
        stack[usize::from(control.home)] = value;
        Ok(next)
    }

    #[inline(never)]
    fn quick(&mut self, dice: QuickDice) -> Result<i64> {
        quick::roll(dice, self.draws, self.recorder)
    }

    #[inline(never)]
    fn unmodified(&mut self, count: u64, die: Die<'_>) -> Result<i64> {
        let count = self.draws.claim(count)?;
        narrow(self.draws.faces(die, count, self.recorder.first_faces(count))?)
    }

    /// Unmodified dice that a reader needs or that have symbols. The value of those is the word of the last.
    #[inline(never)]
    fn held(&mut self, dice: &Dice, count: u64, die: Die<'_>) -> Result<i64> {
        let (count, first) = (self.draws.claim(count)?, self.memory.kept.len());
        let (mut record, mut word) = (self.recorder.first_faces(count), 0);
        let (symbols, kept) = (dice.sides.symbols(), &mut *self.memory.kept);
        if dice.pooled.is_some() {
            can_keep(first as u64 + count as u64 * symbols.map_or(1, Symbols::most_on_a_side))?;
        }
        let sum = self.draws.faces(die, count, |index, face| {
            record(index, face);
            let Some(symbols) = symbols else { return kept.push(face.into()) };
            for &symbol in symbols.on(face) {
                word = symbol.into();
                kept.extend(dice.pooled.map(|_| word.into()));
            }
        })?;
        dice.pooled.map_or(Ok(()), |local| self.memory.mark_kept(local, first))?;
        if symbols.is_some() { Ok(word) } else { narrow(sum) }
    }

    // Not inlined, so that only these terms pay for a workspace on the stack.
    #[inline(never)]
    fn modified(&mut self, dice: &Dice, operands: &[Total], size: (u64, Die<'_>)) -> Result<i64> {
        self.scratch.lend(|Workspace { pool, rules, .. }| {
            let rules = dice.rules(operands, size, rules)?;
            pool.draw(size, rules, self.draws, self.recorder)?;
            let subtotal = pool.score_dice(&rules.scoring)?;
            self.recorder.pool(&pool.dice, rules.sort);
            dice.pooled.map_or(Ok(()), |local| self.memory.keep(local, &pool.dice, None))?;
            Ok(subtotal)
        })
    }

    #[inline(never)]
    fn group(&mut self, step: Step<'_, Total>, group: &Group) -> Result<Total> {
        self.scratch.lend(|Workspace { pool, rules, .. }| {
            let scoring = &group.rules(step.operands, rules)?.scoring;
            let entries = &step.operands[..group.entries.len()];
            let subtotal = pool.score_entries(entries, scoring)?;
            self.recorder.group(step, group, &pool.dice, subtotal);
            group
                .pooled
                .map_or(Ok(()), |local| self.memory.keep(local, &pool.dice, Some(entries)))?;
            Ok(subtotal)
        })
    }
}
