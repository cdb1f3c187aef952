//! Writes a tree's [`Code`].

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::code::{Code, Instruction, Landing, Operand, SMALL_FRAME, Task};
use super::quick::Lone;
use crate::error::Result;
use crate::meaning::{
    Binary, Comparison, Construct, Dice, Id, Method, Node, Op, Part, QuickDice, Reader, Sides,
    Tree, Turn, Walker, between,
};

impl Code {
    pub(crate) fn new(tree: &Tree) -> Self {
        let bottom = tree.variables.len() + tree.local_count;
        let first_result = bottom + tree.stack_height;
        let (frame_size, is_alone) = (first_result + tree.result_count, tree.result_count == 1);
        let mut writer = Writer {
            tree,
            code: Vec::with_capacity(tree.nodes.len()),
            landings: vec![Landing::default(); if tree.has_rules { tree.nodes.len() } else { 0 }],
            waiting: SmallVec::new(),
            jumps: Vec::new(),
            bottom: bottom as u16,
            cost: 0,
            source: 0,
        };
        // One result needs no ending, unless it is a word that has another index outside the engine.
        let words = tree.words_of_result(0);
        let is_own_total = is_alone && words.iter().copied().eq(0..words.len() as u16);
        for (index, item) in (0..).zip(&tree.items) {
            let start = writer.code.len() as u16;
            tree.walk(item.root, &mut writer).expect("writing code cannot fail");
            if !is_own_total {
                let total = writer.take(writer.bottom);
                writer.emit(Task::Result(index), total, first_result as u16).jump = start;
            }
        }
        writer.settle(writer.bottom);
        // A label at the end has no instruction, and a rule must still count it.
        if tree.has_rules && writer.cost > 0 {
            writer.emit(Task::Move, Operand::at(writer.bottom), writer.bottom);
        }
        for (index, turn, rank) in writer.jumps {
            writer.code[index].jump = landing(&writer.landings, tree, turn.node.id(), rank);
        }
        let lone = Lone::of(tree).filter(|_| is_alone);
        Self {
            lone,
            is_simple: lone.is_some_and(|lone| lone.dice.method == Method::Sum)
                && tree.nodes.len() <= 3
                && tree.variables.is_empty(),
            is_small: is_alone && frame_size <= SMALL_FRAME,
            frame_size,
            first_result,
            instructions: writer.code.into(),
            landings: writer.landings.into(),
        }
    }
}

/// The instruction that follows a turn of a construct, if its operand of this `rank` is next.
#[inline]
pub(super) fn landing(landings: &[Landing], tree: &Tree, id: Id, rank: Option<usize>) -> u16 {
    rank.map_or_else(|| landings[id].end, |rank| landings[tree.operands(id)[rank]].start)
}

/// The task and the count of plain dice that a reader needs. Their operands begin at `place`.
fn held(dice: &Dice, place: u16) -> Option<(Task, Operand)> {
    let (Sides::Numbered(sides), []) = (&dice.sides, &*dice.modifiers.written) else { return None };
    let sides = sides.literal()?.try_into().ok()?;
    let count = match dice.count.literal() {
        Some(count) => Operand::number(count.try_into().ok()?),
        None => Operand::at(place),
    };
    Some((Task::Held { sides, local: dice.pooled? }, count))
}

struct Writer<'a> {
    tree: &'a Tree,
    code: Vec<Instruction>,
    landings: Vec<Landing>,
    /// The values of the stack that have not been copied to their places yet, from the lowest.
    waiting: SmallVec<[(u16, Operand); 4]>,
    /// Each instruction that jumps, with its turn and the rank of the operand that it jumps to.
    jumps: Vec<(usize, Turn<'a>, Option<usize>)>,
    /// The place of the stack's first value.
    bottom: u16,
    /// That of the nodes since the last instruction.
    cost: u16,
    source: u16,
}

impl<'a> Walker<'a> for Writer<'a> {
    fn operation(&mut self, node: &Node, op: &Op) -> Result<()> {
        let (own, none) = (self.place(node), Operand::number(0));
        let local = |local: u16| self.tree.variables.len() as u16 + local;
        (self.cost, self.source) = (self.cost + node.cost, node.id() as u16);
        match op {
            Op::Number(number) => match number.to_integer().and_then(|whole| whole.try_into().ok())
            {
                Some(small) => self.waiting.push((own, Operand::number(small))),
                None => self.run(Task::Number(*number), none, own),
            },
            Op::Variable(slot) => self.waiting.push((own, Operand::at(*slot as u16))),
            Op::Name(name) => self.waiting.push((own, Operand::at(local(*name)))),
            Op::Bind(binding) => {
                let (into, value) = (local(binding.local), self.take(own));
                self.emit(Task::Move, value, into);
            }
            Op::Label { .. } => {}
            Op::Binary(binary) => {
                let right = self.take(own + 1);
                self.binary(*binary, own, right);
            }
            Op::Not => self.binary(Binary::Compare(Comparison::Equal), own, none),
            Op::Dice(dice) => match dice.quick {
                Some(term) if node.operand_count() > 0 => self.run(Task::Pool(term), none, own),
                Some(term) => match term.dice {
                    QuickDice { count: 1, sides, method: Method::Sum } => {
                        self.run(Task::Die(sides), none, own)
                    }
                    dice => self.run(Task::Dice(dice), none, own),
                },
                None => {
                    let (task, count) = held(dice, own).unwrap_or((Task::Term, none));
                    self.run(task, count, own)
                }
            },
            Op::Chance(chance) => {
                self.waiting.retain(|value| value.0 < own || chance.settled.is_none());
                self.run(Task::Chance(*chance), none, own)
            }
            Op::Between => self.between(own),
            Op::Unary(unary) => {
                let operand = self.take(own);
                self.emit(Task::Unary(*unary), operand, own);
            }
            Op::Extreme(extreme) => {
                self.run(Task::Extreme(*extreme, node.operand_count() as u16), none, own)
            }
            Op::Read(read) => {
                let has_argument = node.operand_count() == 2;
                let argument = if has_argument { self.take(own + 1) } else { Operand::number(1) };
                self.take(own);
                let task = match (read.reader, &*read.terms) {
                    (Reader::Count(test), &[local]) => Task::Count(test, local),
                    _ => Task::Read,
                };
                self.emit(task, argument, own);
            }
            Op::Group(_) => self.run(Task::Group, none, own),
        }
        Ok(())
    }

    /// Every jump leaves a turn and lands after one, so no value may wait past a turn.
    fn turn(
        &mut self,
        turn @ Turn { construct, node, operand }: Turn<'a>,
    ) -> Result<Option<usize>> {
        let (home, following) = (self.place(node), turn.following());
        self.source = operand.id() as u16;
        match (construct, operand.part) {
            (Construct::If | Construct::Loop, Part::Condition) => {
                self.jump(Task::Test(false), turn, Some(operand.rank() + 2))
            }
            (&Construct::Logic(decider), _) => self.jump(Task::Test(decider), turn, None),
            (Construct::If, _) | (Construct::Choice(_), Part::Branch) => {
                self.jump(Task::Move, turn, None)
            }
            (Construct::Let | Construct::Loop, Part::Value) => self.jump(Task::Move, turn, None),
            (Construct::Choice(choice), _) if following != Some(choice.first_row()) => {
                self.settle(0)
            }
            (Construct::Let | Construct::Pass, _) | (Construct::Loop, Part::Binding) => {
                self.settle(0)
            }
            (Construct::Choice(choice), _) => {
                self.waiting.retain(|value| !choice.is_weighted || value.0 != home);
                self.settle(0);
                self.source = node.id() as u16;
                self.emit(Task::Choose, Operand::number(0), home);
            }
            (Construct::Repeat | Construct::Loop, _) => {
                self.settle(0);
                self.emit(Task::Turn, Operand::number(0), home);
            }
        }
        let next = self.code.len() as u16;
        match following {
            Some(rank) => self.landings[self.tree.operands(node.id())[rank]].start = next,
            None => self.landings[node.id()].end = next,
        }
        Ok(following)
    }
}

impl<'a> Writer<'a> {
    fn place(&self, node: &Node) -> u16 {
        self.bottom + node.place() as u16
    }

    /// Adds an instruction that finds its node's operands in their places.
    fn run(&mut self, task: Task, operand: Operand, own: u16) {
        self.settle(own);
        let operand_count = self.tree[self.source.into()].operand_count();
        self.emit(task, operand, own).left = operand_count as u16;
    }

    /// Adds an instruction that gives the turn's operand to its construct, and may go on at the operand of this rank.
    fn jump(&mut self, task: Task, turn: Turn<'a>, rank: Option<usize>) {
        let value = self.take(self.place(turn.operand));
        self.settle(0);
        self.jumps.push((self.code.len(), turn, rank));
        self.emit(task, value, self.place(turn.node));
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
            (last.into, last.addition) = (own, self.source);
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

    /// With bounds that are plain numbers, it is a die plus a number.
    fn between(&mut self, own: u16) {
        let number = |place: u16| {
            let (_, operand) = self.waiting.iter().rfind(|value| value.0 == place)?;
            (operand.place == u16::MAX).then_some(operand.number)
        };
        let die =
            |(low, high): (i32, i32)| between(i64::from(low).into(), i64::from(high).into()).ok();
        let Some((die, low)) = number(own).zip(number(own + 1)).and_then(die) else {
            return self.run(Task::Between, Operand::number(0), own);
        };
        self.waiting.truncate(self.waiting.len() - 2);
        self.emit(Task::Die(die.sides()), Operand::number(low as i32 - 1), own).addition =
            self.source;
    }

    /// The value on top of the stack, which has this place.
    fn take(&mut self, place: u16) -> Operand {
        self.take_from(place).map_or(Operand::at(place), |top| top.1)
    }

    /// The last value that waits, if its place is this or higher.
    fn take_from(&mut self, place: u16) -> Option<(u16, Operand)> {
        self.waiting.last().filter(|top| top.0 >= place)?;
        self.waiting.pop()
    }

    /// Copies the values from this place on to their places.
    fn settle(&mut self, from: u16) {
        while let Some((place, value)) = self.take_from(from) {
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
