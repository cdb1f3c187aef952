//! Runs a program with a stack of totals.

use super::draws::Draws;
use super::flow::{KeptDice, Memory, can_keep};
use super::record::{Recorder, TotalsOnly};
use super::scratch::{Scratch, Workspace};
use super::{Roller, quick};
use crate::die::Die;
use crate::error::Result;
use crate::program::{
    Block, Chooser, Control, Dice, Flow, Group, Op, Operation, QuickDice, Shape, Step, Symbols,
    sum_of_weights, weights,
};
use crate::source::FaceSource;
use crate::total::{Total, narrow};

/// Nearly every line fits this many values, which are quick to clear.
const SMALL_FRAME: usize = 6;

impl Roller<'_> {
    /// Rolls a line that has one result.
    #[inline(always)]
    pub(crate) fn total(self, source: &mut impl FaceSource) -> Result<Total> {
        match self.program.shape {
            Shape::Lone(dice, added) => self.lone((dice, added), source, &mut TotalsOnly),
            Shape::Sum(ref addends, added) => quick::sum(addends, added, source, self.inputs),
            Shape::General => self.walk(source, &mut TotalsOnly, |_| ()),
        }
    }

    /// Rolls any line, hands its totals to `finish` if all succeed, and gives the first.
    #[inline(always)]
    pub(crate) fn walk(
        self,
        source: &mut impl FaceSource,
        recorder: &mut impl Recorder,
        mut finish: impl FnMut(&[Total]),
    ) -> Result<Total> {
        let program = self.program;
        let (first, results) =
            (program.variables.len() + program.local_count, program.result_count);
        let mut roll = |frame: &mut [Total]| {
            match program.has_pools {
                false => self.run(source, recorder, frame, &mut KeptDice::new())?,
                true => self.run_with_pools(source, recorder, frame)?,
            }
            finish(&frame[first..first + results]);
            Ok(frame[first])
        };
        match first + results - 1 + program.stack_height {
            ..=SMALL_FRAME => roll(&mut [Total::ZERO; SMALL_FRAME]),
            size => self.scratch.lend_frame(size, &mut roll),
        }
    }

    #[inline(never)]
    fn run_with_pools(
        self,
        source: &mut impl FaceSource,
        recorder: &mut impl Recorder,
        frame: &mut [Total],
    ) -> Result<()> {
        self.scratch.lend(|Workspace { kept, .. }| self.run(source, recorder, frame, kept))
    }

    /// The frame holds the values of the variables, then the locals, the results and the stack.
    #[inline(never)]
    fn run<S: FaceSource, R: Recorder>(
        self,
        source: &mut S,
        recorder: &mut R,
        frame: &mut [Total],
        kept: &mut KeptDice,
    ) -> Result<()> {
        let Self { program, scratch, inputs } = self;
        let (variables, rest) = frame.split_at_mut(program.variables.len());
        let (locals, stack) = rest.split_at_mut(program.local_count);
        // A caller's own source cannot be wound back, so a missing variable must come to light first.
        for (slot, value) in variables.iter_mut().enumerate() {
            *value = program.variable(slot, inputs)?.into();
        }
        recorder.variables(variables);
        source.attempt(|source| {
            let draws = Draws::new(source, inputs, R::HOLDS_FACES);
            let memory = Memory { program, locals, kept, operations: 0 };
            let mut roll = Roll { variables, memory, scratch, draws, recorder };
            for (index, item) in program.items.iter().enumerate() {
                for result in item.results.clone() {
                    roll.recorder.begin(item);
                    roll.memory.kept.clear();
                    roll.block(&item.block, &mut stack[result..])?;
                    if program.has_rules {
                        stack[result] = roll.memory.finish(item, result, stack[result])?;
                    }
                    roll.recorder.result(index, stack[result]);
                }
            }
            Ok(())
        })
    }
}

/// A roll that is under way.
struct Roll<'a, S, R> {
    variables: &'a [Total],
    memory: Memory<'a>,
    scratch: &'a Scratch,
    draws: Draws<'a, S>,
    recorder: &'a mut R,
}

impl<S: FaceSource, R: Recorder> Roll<'_, S, R> {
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

    #[inline(always)]
    fn step(&mut self, operation: &Operation, stack: &mut [Total], next: &mut usize) -> Result<()> {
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
                let subtotal = match dice.quick {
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
        quick::roll(dice, &mut self.draws, self.recorder)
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
            pool.draw(size, rules, &mut self.draws, self.recorder)?;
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
