//! What a line of notation means: operations, blocks of them, and what modifiers do.
//!
//! Rolls and odds read this and never the text. Of the text only spans remain, to place errors and
//! terms. The checks on a term's numbers are here too, so that lowering, a roll and the odds share them.

mod checks;
mod choice;
mod code;
mod control;
mod face_set;
mod modifier;
mod operators;
mod quick;
mod reader;
mod resolve;
mod rules;
mod scoring;
mod term;
mod walk;
mod window;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use choice::{Choice, Chooser, Key, sum_of_weights, weights};
pub(crate) use code::{Instruction, Task};
pub(crate) use control::{Binding, Control, Flow, Sort, passes};
pub(crate) use face_set::FaceSet;
pub(crate) use modifier::{
    Action, Amount, Check, Condition, Explode, Extras, Modifier, Reroll, Variant,
};
pub(crate) use operators::{Binary, Comparison, End, Unary};
pub(crate) use quick::{Lone, Method, QuickDice};
pub(crate) use reader::{Read, Reader, count_passing};
pub(crate) use rules::{Explosion, Rules};
pub(crate) use scoring::{Scoring, Selection};
use smallvec::SmallVec;
use smol_str::SmolStr;
pub(crate) use term::{Dice, Group, Sides, Symbols};
pub(crate) use walk::{Postfix, put, walk};
pub(crate) use window::Window;

use crate::error::{Error, Result, refusal};
use crate::inputs::Inputs;
use crate::span::Span;
use crate::total::Total;

/// Bounds the time and memory of a loop, or of a long item that is repeated, which draws alone do not.
pub(crate) const MAX_OPERATIONS: usize = 1_000_000;

/// Most lines fit this many values, which are quick to clear.
pub(crate) const SMALL_FRAME: usize = 8;

/// One line.
#[derive(Default)]
pub(crate) struct Program {
    pub(crate) items: SmallVec<[Item; 1]>,
    /// In order of first use, which is the order of their slots.
    pub(crate) variables: Vec<Variable>,
    pub(crate) result_count: usize,
    /// The most values that any item has on the stack at once.
    pub(crate) stack_height: usize,
    pub(crate) lone: Option<Lone>,
    pub(crate) code: Box<[Instruction]>,
    /// The line has one result, reads no pool, and fits a frame of [`SMALL_FRAME`].
    pub(crate) is_small: bool,
    /// How many values a roll keeps beside its stack: names, passes to go, and places of dice.
    pub(crate) local_count: usize,
    /// Some item is a [rule](Item::is_rule).
    pub(crate) has_rules: bool,
    /// Some term keeps its dice for a reader.
    pub(crate) has_pools: bool,
    /// Each name that a `let` binds once, in the order of its first binding.
    pub(crate) names: Vec<SmolStr>,
    /// Every word and symbol of the line.
    pub(crate) words: Vec<SmolStr>,
    /// The results that are words, in order, with their possible words.
    pub(crate) word_results: Vec<(Range<usize>, WordList)>,
}

/// Indices in [`Program::words`]. Outside the engine, a word is its position in such a list.
pub(crate) type WordList = Box<[u16]>;

/// The position in `list` of a word on the stack.
pub(crate) fn position_in(list: &[u16], word: Total) -> Total {
    (list.iter().take_while(|&&listed| word != i64::from(listed)).count() as i64).into()
}

impl Program {
    /// Settles how the line is rolled, once it has all its items.
    pub(crate) fn finish(&mut self) {
        if let [only] = &self.items[..]
            && self.result_count == 1
        {
            self.lone = Lone::of(&only.block);
            self.is_small = !self.has_pools && self.frame_size() <= SMALL_FRAME;
        }
        self.code = code::compile(self);
    }

    /// Drops all that only a roll needs.
    pub(crate) fn without_operations(self) -> Self {
        Self { items: SmallVec::new(), lone: None, code: Box::default(), is_small: false, ..self }
    }

    /// How many values a roll keeps. Its frame holds the variables, the locals, the stack and the results.
    #[inline]
    pub(crate) fn frame_size(&self) -> usize {
        self.first_result() + self.result_count
    }

    #[inline]
    pub(crate) fn stack_bottom(&self) -> usize {
        self.local_count + self.variables.len()
    }

    #[inline]
    pub(crate) fn first_result(&self) -> usize {
        self.stack_bottom() + self.stack_height
    }

    /// The index of the item that gives this result.
    pub(crate) fn item_of_result(&self, result: usize) -> Option<usize> {
        let item = self.items.partition_point(|item| item.results.end <= result);
        (item < self.items.len()).then_some(item)
    }

    /// The operation that a syntax node became.
    pub(crate) fn operation(&self, node: u16) -> &Operation {
        let item = self.items.partition_point(|item| item.block.0[0].node <= node) - 1;
        let operations = &self.items[item].block.0;
        &operations[usize::from(node - operations[0].node)]
    }

    /// The text of a word on the stack.
    pub(crate) fn word(&self, word: Total) -> &str {
        &self.words[word.numerator() as usize]
    }

    /// Gives the first of `count` new locals.
    pub(crate) fn add_locals(&mut self, count: usize) -> u16 {
        self.local_count += count;
        (self.local_count - count) as u16
    }

    /// The possible words of a result. It has none if it is a number.
    pub(crate) fn words_of_result(&self, result: usize) -> &[u16] {
        let found = self.word_results.partition_point(|(results, _)| results.end <= result);
        self.word_results
            .get(found)
            .filter(|found| found.0.contains(&result))
            .map_or(&[], |found| &found.1)
    }

    /// The text of each word in `list`.
    pub(crate) fn spell<'a>(
        &'a self,
        list: &'a [u16],
    ) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        list.iter().map(|&word| self.words[usize::from(word)].as_str())
    }

    /// The whole line, if it is written as `2d6` or `2d6+5` is.
    #[inline(always)]
    pub(crate) fn as_simple_roll(&self) -> Option<Lone> {
        self.lone.filter(|lone| matches!(lone.dice.method, Method::Sum))
    }

    /// The value of the variable in `slot`.
    #[inline]
    pub(crate) fn variable(&self, slot: usize, inputs: &Inputs<'_>) -> Result<i64> {
        let Variable { name, first_use } = &self.variables[slot];
        inputs.value(slot, name).ok_or_else(|| {
            refusal!(MissingVariable, "the variable `@{name}` has no value").at(*first_use)
        })
    }
}

/// What stands between semicolons. Its block is run once for each of its results.
pub(crate) struct Item {
    pub(crate) results: Range<usize>,
    pub(crate) block: Block,
    /// Without the repeat.
    pub(crate) span: Span,
    /// It has more than dice and arithmetic: a name, a choice, a word or a reader.
    pub(crate) is_rule: bool,
    /// The names of the chain of `let`s that makes it up, from the outermost.
    pub(crate) names: Box<[ChainName]>,
    /// The index of the instruction that follows those of its block.
    pub(crate) exit: u16,
}

impl Item {
    /// The index of the instruction that a jump to this operation lands on.
    pub(crate) fn entry_of(&self, operation: usize) -> usize {
        self.block.0.get(operation).map_or(self.exit, |operation| operation.entry).into()
    }
}

/// A name that has odds of its own.
pub(crate) struct ChainName {
    pub(crate) name: SmolStr,
    pub(crate) local: u16,
    pub(crate) sort: Sort,
    pub(crate) words: WordList,
    pub(crate) is_yes_or_no: bool,
}

pub(crate) struct Variable {
    pub(crate) name: SmolStr,
    pub(crate) first_use: Span,
}

/// Operations that give one value, in the order in which their dice are drawn.
///
/// Each follows its operands, so a block is a loop however deeply its brackets nest. In a rule, a
/// [`Control`] skips or repeats some of them.
pub(crate) struct Block(pub(crate) Box<[Operation]>);

impl Block {
    /// [Walks](walk) the operations of an item that is no rule. An error is placed at the one that failed.
    #[inline(always)]
    pub(crate) fn run<V>(&self, mut step: impl FnMut(Step<'_, V>) -> Result<V>) -> Result<V> {
        walk(&self.0, |operation, place, operands| {
            step(Step { operation, place, operands }).map_err(|error| error.at(operation.span))
        })
    }
}

/// An operation that is being run.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a, V> {
    pub(crate) operation: &'a Operation,
    pub(crate) operands: &'a [V],
    /// Where they begin on the stack.
    pub(crate) place: usize,
}

impl<'a, V> Step<'a, V> {
    #[inline(always)]
    pub(crate) fn new(operation: &'a Operation, stack: &'a [V]) -> Self {
        let place = usize::from(operation.place);
        Self { operation, operands: &stack[place..place + operation.operand_count()], place }
    }
}

pub(crate) struct Operation {
    pub(crate) op: Op,
    pub(crate) operand_count: u16,
    /// The index of the syntax node that it was lowered from.
    pub(crate) node: u16,
    /// Where its operands begin on the item's stack.
    pub(crate) place: u16,
    /// How much it counts toward [`MAX_OPERATIONS`].
    pub(crate) cost: u16,
    /// The index of the instruction that a jump to this operation lands on.
    pub(crate) entry: u16,
    pub(crate) span: Span,
}

impl Operation {
    /// Whether it can make a line count more operations than its text shows.
    fn counts_as_it_runs(&self) -> bool {
        matches!(
            self.op,
            Op::Read(_) | Op::Control(Control { flow: Flow::Pass | Flow::Repeat(_), .. })
        )
    }
}

impl Postfix for Operation {
    #[inline]
    fn operand_count(&self) -> usize {
        self.operand_count.into()
    }
}

pub(crate) enum Op {
    Number(Total),
    /// The value in this slot.
    Variable(usize),
    /// The value of the name that this local holds.
    Name {
        local: u16,
        sort: Sort,
    },
    /// 1 if its operand is 0, else 0.
    Not,
    Read(Box<Read>),
    Control(Control),
    Unary(Unary),
    Binary(Binary),
    /// `min` or `max` of its operands.
    Extreme(End),
    /// Passes its operand on, and gives it the label that stands at `text`.
    Label {
        text: Span,
        /// Where the operand stands, if it is no dice term or group and so needs a term of its own.
        value: Option<Span>,
    },
    Dice(Box<Dice>),
    Group(Box<Group>),
}

#[cold]
pub(crate) fn too_many_operations() -> Error {
    refusal!(Limit, "a line is limited to {MAX_OPERATIONS} operations, counting each repeat")
        .with_hint("use fewer repeats or passes")
}
