//! Walks a tree with a stack of totals.

use super::code::SMALL_FRAME;
use super::draws::Draws;
use super::memory::{KeptDice, Memory, allowed_operations, can_keep, finish};
use super::record::{Marks, PoolDie, Recorder};
use super::scratch::{Scratch, Workspace};
use super::{Roller, quick};
use crate::die::Die;
use crate::error::Result;
use crate::inputs::Inputs;
use crate::meaning::{
    Dice, Group, Node, Op, QuickDice, Step, Symbols, Tree, Turn, Walker, between,
};
use crate::source::{AnySource, FaceSource};
use crate::total::{Total, narrow};

impl Roller<'_> {
    /// Rolls any line, and tells `recorder` of every step.
    #[inline(always)]
    pub(crate) fn walk<S: FaceSource>(
        self,
        source: &mut S,
        recorder: &mut impl Recorder,
    ) -> Result<()> {
        if S::is_quick() {
            return self.walk_with(source, recorder);
        }
        source.attempt(|source| self.walk_with(&mut AnySource(source), recorder))
    }

    #[inline(always)]
    fn walk_with(self, source: &mut impl FaceSource, recorder: &mut impl Recorder) -> Result<()> {
        if self.code.is_small {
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
        self.scratch.lend_frame(self.code.frame_size, &mut |frame| match self.tree.has_pools {
            false => roll(frame, &mut KeptDice::new()),
            true => self.scratch.lend(|Workspace { kept, .. }| roll(frame, kept)),
        })
    }

    /// A caller's own source cannot be wound back, so a missing variable must come to light before any draw.
    #[inline(always)]
    pub(super) fn look_up_variables(self, frame: &mut [Total]) -> Result<()> {
        let Self { tree, inputs, .. } = self;
        let Some(values) = inputs.slots_for(tree.variables.len()) else {
            return look_up_each(tree, *inputs, frame);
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
        let tree = self.tree;
        self.look_up_variables(frame)?;
        recorder.variables(&frame[..tree.variables.len()]);
        source.attempt(|source| {
            let draws = &mut Draws::new(source, self.inputs, R::HOLDS_FACES);
            let (mut roll, stack) = Roll::new(tree, self.scratch, draws, recorder, frame, kept);
            roll.memory.operations = allowed_operations(self.inputs);
            for (index, item) in tree.items.iter().enumerate() {
                for result in item.results.clone() {
                    roll.recorder.begin(item);
                    roll.memory.kept.clear();
                    tree.walk(item.root, &mut (&mut roll, &mut *stack))?;
                    if tree.has_rules {
                        stack[0] = finish(tree, item, result, roll.memory.operations, stack[0])?;
                    }
                    roll.recorder.result(index, stack[0]);
                }
            }
            Ok(())
        })
    }
}

#[inline(never)]
fn look_up_each(tree: &Tree, inputs: Inputs<'_>, frame: &mut [Total]) -> Result<()> {
    inputs.check_slots(tree.variables.len())?;
    for (slot, value) in frame[..tree.variables.len()].iter_mut().enumerate() {
        *value = tree.variable(slot, &inputs)?;
    }
    Ok(())
}

/// A roll that is under way.
pub(super) struct Roll<'a, 'b, S, R> {
    variables: &'a [Total],
    pub(super) memory: Memory<'a>,
    scratch: &'a Scratch,
    draws: &'a mut Draws<'b, S>,
    pub(super) recorder: &'a mut R,
}

/// A roll with its stack.
impl<S: FaceSource, R: Recorder> Walker<'_> for (&mut Roll<'_, '_, S, R>, &mut [Total]) {
    #[inline(always)]
    fn operation(&mut self, node: &Node, op: &Op) -> Result<()> {
        self.0.memory.operations -= i64::from(node.cost);
        self.0.step(node, op, self.1)
    }

    #[inline(always)]
    fn turn(&mut self, turn: Turn<'_>) -> Result<Option<usize>> {
        self.0.take_turn(turn, self.1)
    }
}

impl<'a, 'b, S: FaceSource, R: Recorder> Roll<'a, 'b, S, R> {
    /// Also gives the stack. It has no operations left until it is given some.
    #[inline(always)]
    pub(super) fn new(
        tree: &'a Tree,
        scratch: &'a Scratch,
        draws: &'a mut Draws<'b, S>,
        recorder: &'a mut R,
        frame: &'a mut [Total],
        kept: &'a mut KeptDice,
    ) -> (Self, &'a mut [Total]) {
        let (variables, rest) = frame.split_at_mut(tree.variables.len());
        let (locals, stack) = rest.split_at_mut(tree.local_count);
        let memory = Memory { tree, locals, kept, operations: 0 };
        (Self { variables, memory, scratch, draws, recorder }, stack)
    }

    #[inline(always)]
    pub(super) fn step(&mut self, node: &Node, op: &Op, stack: &mut [Total]) -> Result<()> {
        let place = node.place();
        let step @ Step { operands, .. } =
            Step { node, operands: &stack[place..place + node.operand_count()] };
        let value = match op {
            Op::Number(number) => *number,
            Op::Variable(slot) => self.variables[*slot],
            Op::Name(local) => self.memory.locals[usize::from(*local)],
            Op::Bind(binding) => {
                self.memory.locals[usize::from(binding.local)] = operands[0];
                operands[0]
            }
            Op::Unary(unary) => unary.apply(operands[0])?,
            Op::Binary(binary) => binary.apply(operands[0], operands[1])?,
            Op::Not => i64::from(operands[0] == 0).into(),
            Op::Extreme(extreme) => operands[extreme.position(operands)?],
            Op::Label { .. } => operands[0],
            Op::Dice(dice) => {
                let (count, die) = dice.pool(operands)?;
                self.recorder.next_dice(node.id());
                let subtotal = match dice.quick.and_then(|quick| quick.counted(count)) {
                    Some(quick) => self.quick(quick)?,
                    None if !dice.modifiers.written.is_empty() => {
                        self.modified(dice, operands, (count, die))?
                    }
                    None if dice.sides.deck().is_some() => {
                        self.deal(dice, operands, (count, die))?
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
            Op::Chance(chance) => {
                let chance = chance.die(operands)?;
                let judged = |face| PoolDie {
                    value: face,
                    marks: Marks::SUCCESS.when(chance.succeeds(face)),
                };
                self.one_die(step, chance.die(), &|face| {
                    (judged(face), chance.succeeds(face).into())
                })?
                .into()
            }
            Op::Between => {
                let (die, low) = between(operands[0], operands[1])?;
                let worth = |face: i64| low + (face - 1);
                self.one_die(step, die, &|face| (PoolDie::worth(worth(face)), worth(face)))?.into()
            }
            Op::Read(read) => self.memory.read(read, operands.get(1).copied())?,
        };
        self.recorder.step(step, op, value);
        stack[place] = value;
        Ok(())
    }

    #[inline(never)]
    fn quick(&mut self, dice: QuickDice) -> Result<i64> {
        quick::roll(dice, self.draws, self.recorder)
    }

    /// Throws the die of a call, and gives the call's subtotal. `read` makes both of the face.
    #[inline(never)]
    pub(super) fn one_die(
        &mut self,
        step: Step<'_, Total>,
        die: Die<'_>,
        read: &dyn Fn(i64) -> (PoolDie, i64),
    ) -> Result<i64> {
        self.recorder.next_dice(step.node.id());
        let face = self.draws.face(die)?;
        self.recorder.first_faces(1)(0, face);
        let (thrown, subtotal) = read(face);
        self.recorder.pool(&[thrown], None);
        self.recorder.dice_term(step, die, subtotal);
        Ok(subtotal)
    }

    /// The value of cards that have symbols is the word of the last.
    #[inline(never)]
    fn deal(&mut self, dice: &Dice, operands: &[Total], size: (u64, Die<'_>)) -> Result<i64> {
        let (deck, first) = (dice.sides.deck().expect("a deal has a deck"), self.memory.kept.len());
        self.scratch.lend(|Workspace { pool, .. }| {
            pool.deal(size, deck, operands, self.draws, self.recorder)?;
            self.recorder.pool(&pool.dice, None);
            let cards = pool.dice.iter().map(|card| card.value);
            let Some(symbols) = &deck.symbols else {
                dice.pooled.map_or(Ok(()), |local| self.memory.keep(local, &pool.dice, None))?;
                return narrow(cards.map(i128::from).sum());
            };
            let mut shown =
                cards.flat_map(|card| symbols.on(card)).map(|&symbol| i64::from(symbol));
            if let Some(local) = dice.pooled {
                can_keep(first as u64 + size.0 * symbols.most_on_a_side())?;
                self.memory.kept.extend(shown.clone().map(Total::from));
                self.memory.mark_kept(local, first)?;
            }
            Ok(shown.next_back().unwrap_or(0))
        })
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
