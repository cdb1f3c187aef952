//! Walks a tree with a stack of totals.

use alloc::vec::Vec;

use super::code::SMALL_FRAME;
use super::draws::Draws;
use super::memory::{KeptDice, Memory, allowed_operations, can_keep, finish};
use super::pool::Pool;
use super::record::{Marks, PoolDie, Recorder};
use super::scratch::Scratch;
use super::{Roller, quick};
use crate::die::Die;
use crate::error::Result;
use crate::inputs::Inputs;
use crate::meaning::{
    Binary, Dice, Group, Node, Op, QuickDice, Rules, Step, Symbols, Tree, Turn, Walker, between,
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

    #[inline(never)]
    fn walk_with(self, source: &mut impl FaceSource, recorder: &mut impl Recorder) -> Result<()> {
        self.with_memory(|frame, kept| self.run(source, recorder, frame, kept))
    }

    /// Lends a frame, and room for the dice that readers see.
    #[inline(always)]
    pub(super) fn with_memory<R>(self, roll: impl FnOnce(&mut [Total], &mut KeptDice) -> R) -> R {
        const ON_THE_STACK: usize = 48;
        let size = self.code.frame_size;
        self.scratch.lend(|kept| {
            // Clearing a frame takes as long as a short rule does, so a short rule gets a short one.
            if size <= SMALL_FRAME {
                return roll(&mut [Total::BLANK; SMALL_FRAME], kept);
            }
            if size <= ON_THE_STACK {
                return roll(&mut [Total::BLANK; ON_THE_STACK], kept);
            }
            self.scratch.lend(|frame: &mut Vec<Total>| {
                frame.resize(size, Total::BLANK);
                roll(frame, kept)
            })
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
        recorder.variables(frame[..tree.variables.len()].iter().copied());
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
        let step @ Step { operands, .. } = Step::on(node, stack);
        let value = match op {
            Op::Number(number) => *number,
            Op::Variable(slot) => self.variables[*slot],
            Op::Name(local) => self.memory.locals[usize::from(*local)],
            Op::Bind(binding) => {
                self.memory.locals[usize::from(binding.local)] = operands[0];
                operands[0]
            }
            Op::Unary(unary) => unary.apply(operands[0])?,
            Op::Binary(binary) => apply(*binary, operands[0], operands[1])?,
            Op::Not => i64::from(operands[0] == 0).into(),
            Op::Extreme(extreme) => operands[extreme.position(operands)?],
            Op::Label { .. } => operands[0],
            Op::Dice(dice) => {
                self.recorder.next_dice(node.id());
                match dice.quick.as_ref().and_then(|quick| quick.given(operands)) {
                    Some(quick) => self.quick(step, quick)?.into(),
                    None => self.slow_dice(step, dice)?.into(),
                }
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
            Op::Read(read) => self.memory.read(read, *operands.get(1).unwrap_or(&Total::ONE))?,
        };
        self.recorder.step(step, op, value);
        stack[node.place()] = value;
        Ok(())
    }

    #[inline(never)]
    fn quick(&mut self, step: Step<'_, Total>, dice: QuickDice) -> Result<i64> {
        let subtotal = quick::roll(dice, self.draws, self.recorder)?;
        self.recorder.dice_term(step, dice.sides, subtotal);
        Ok(subtotal)
    }

    #[inline(never)]
    fn slow_dice(&mut self, step: Step<'_, Total>, dice: &Dice) -> Result<i64> {
        self.dice(step, dice)
    }

    /// Rolls any dice term in the general way.
    #[inline(always)]
    pub(super) fn dice(&mut self, step: Step<'_, Total>, dice: &Dice) -> Result<i64> {
        let Step { operands, .. } = step;
        let size @ (count, die) = dice.pool(operands)?;
        let subtotal = if let Some(rules) = &dice.modifiers.settled {
            self.modified(dice, rules, size)
        } else if !dice.modifiers.written.is_empty() {
            self.unsettled(dice, operands, size)
        } else if dice.sides.deck().is_some() {
            self.deal(dice, operands, size)
        } else if let Some(symbols) = dice.sides.symbols() {
            self.symbols(dice, symbols, count)
        } else {
            self.unmodified(dice, count, die)
        }?;
        self.recorder.dice_term(step, die.sides(), subtotal);
        Ok(subtotal)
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
        self.recorder.dice_term(step, die.sides(), subtotal);
        Ok(subtotal)
    }

    /// The value of cards that have symbols is the word of the last.
    #[inline(never)]
    fn deal(&mut self, dice: &Dice, operands: &[Total], size: (u64, Die<'_>)) -> Result<i64> {
        let (deck, first) = (dice.sides.deck().expect("a deal has a deck"), self.memory.kept.len());
        self.scratch.lend(|pool: &mut Pool| {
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

    #[inline(always)]
    fn unmodified(&mut self, dice: &Dice, count: u64, die: Die<'_>) -> Result<i64> {
        if let Some(local) = dice.pooled {
            return self.hold(local, (count, die));
        }
        let count = self.draws.claim(count)?;
        narrow(self.draws.faces(die, count, self.recorder.first_faces(count))?)
    }

    /// Draws and keeps the dice of an unmodified term, and gives their sum.
    #[inline(always)]
    pub(super) fn hold(&mut self, local: u16, (count, die): (u64, Die<'_>)) -> Result<i64> {
        let (count, first) = (self.draws.claim(count)?, self.memory.kept.len());
        can_keep(first as u64 + count as u64)?;
        let (mut record, kept) = (self.recorder.first_faces(count), &mut *self.memory.kept);
        let sum = self.draws.faces(die, count, |index, face| {
            record(index, face);
            kept.push(face.into());
        })?;
        self.memory.mark_kept(local, first)?;
        narrow(sum)
    }

    /// Their value is the word of the last.
    #[inline(never)]
    fn symbols(&mut self, dice: &Dice, symbols: &Symbols, count: u64) -> Result<i64> {
        let (count, first) = (self.draws.claim(count)?, self.memory.kept.len());
        let (mut record, mut word) = (self.recorder.first_faces(count), 0);
        if dice.pooled.is_some() {
            can_keep(first as u64 + count as u64 * symbols.most_on_a_side())?;
        }
        let kept = &mut *self.memory.kept;
        self.draws.faces::<i64>(symbols.die(), count, |index, face| {
            record(index, face);
            for &symbol in symbols.on(face) {
                word = symbol.into();
                if dice.pooled.is_some() {
                    kept.push(word.into());
                }
            }
        })?;
        dice.pooled.map_or(Ok(()), |local| self.memory.mark_kept(local, first))?;
        Ok(word)
    }

    /// A term whose modifiers depend on the roll.
    #[inline(never)]
    fn unsettled(&mut self, dice: &Dice, operands: &[Total], size: (u64, Die<'_>)) -> Result<i64> {
        self.scratch.lend(|rules| self.modified(dice, dice.rules(operands, size, rules)?, size))
    }

    // Not inlined, so that only these terms pay for a pool on the stack.
    #[inline(never)]
    fn modified(&mut self, dice: &Dice, rules: &Rules, size: (u64, Die<'_>)) -> Result<i64> {
        self.scratch.lend(|pool: &mut Pool| {
            pool.draw(size, rules, self.draws, self.recorder)?;
            let subtotal = pool.score_dice(&rules.scoring)?;
            self.recorder.pool(&pool.dice, rules.sort);
            dice.pooled.map_or(Ok(()), |local| self.memory.keep(local, &pool.dice, None))?;
            Ok(subtotal)
        })
    }

    #[inline(never)]
    pub(super) fn group(&mut self, step: Step<'_, Total>, group: &Group) -> Result<Total> {
        let entries = &step.operands[..group.entries.len()];
        self.scratch.lend(|pool: &mut Pool| {
            let subtotal = self.scratch.lend(|rules| {
                pool.score_entries(entries, &group.rules(step.operands, rules)?.scoring)
            })?;
            self.recorder.group(step, group, &pool.dice, subtotal);
            group
                .pooled
                .map_or(Ok(()), |local| self.memory.keep(local, &pool.dice, Some(entries)))?;
            Ok(subtotal)
        })
    }
}

/// Whole numbers take no call.
#[inline(always)]
pub(super) fn apply(binary: Binary, a: Total, b: Total) -> Result<Total> {
    #[inline(never)]
    fn exactly(binary: Binary, a: Total, b: Total) -> Result<Total> {
        binary.apply(a, b)
    }
    match a.both_whole(b).and_then(|(a, b)| binary.apply_to_integers(a, b)) {
        Some(whole) => Ok(whole.into()),
        None => exactly(binary, a, b),
    }
}
