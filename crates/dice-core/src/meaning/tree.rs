//! A whole line, checked.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut, Range};

use smallvec::SmallVec;
use smol_str::SmolStr;

use super::choice::Choice;
use super::construct::Construct;
use super::node::{Id, Kind, Node, Part};
use super::term::Sort;
use crate::die::Die;
use crate::error::{Error, Result, refusal};
use crate::inputs::Inputs;
use crate::span::Span;
use crate::total::Total;

/// Bounds the time and memory of a loop, or of a long item that is repeated, which draws alone do not.
pub(crate) const MAX_OPERATIONS: usize = 1_000_000;

/// The nodes are kept in one list, each after those that make it up, so that no pass over them recurses.
#[derive(Default)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    /// The operands of every node, end to end.
    operands: SmallVec<[Id; 4]>,
    pub(crate) items: SmallVec<[Item; 1]>,
    /// In order of first use, which is the order of their slots.
    pub(crate) variables: Vec<Variable>,
    pub(crate) result_count: usize,
    /// The most values that any item has on the stack at once.
    pub(crate) stack_height: usize,
    /// How many values a roll keeps beside its stack: names, and places of dice.
    pub(crate) local_count: usize,
    /// Some item is a [rule](Item::is_rule).
    pub(crate) has_rules: bool,
    /// Each name that a `let` binds once, in the order of its first binding.
    pub(crate) names: Vec<SmolStr>,
    /// Every word and symbol of the line.
    pub(crate) words: Vec<SmolStr>,
    /// The results that are words, in order, with their possible words.
    pub(crate) word_results: Vec<(Range<usize>, WordList)>,
}

/// What stands between semicolons. It is run once for each of its results.
pub(crate) struct Item {
    pub(crate) results: Range<usize>,
    pub(crate) root: Id,
    /// Without the repeat.
    pub(crate) span: Span,
    /// It has more than dice and arithmetic: a name, a choice, a word or a reader.
    pub(crate) is_rule: bool,
    /// The names of the chain of `let`s that makes it up, from the outermost.
    pub(crate) names: Box<[ChainName]>,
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

/// Indices in [`Tree::words`]. Outside the engine, a word is its position in such a list.
pub(crate) type WordList = Box<[u16]>;

/// The position in `list` of a word on the stack.
pub(crate) fn position_in(list: &[u16], word: Total) -> Total {
    (list.iter().take_while(|&&listed| word != i64::from(listed)).count() as i64).into()
}

impl Tree {
    /// Adds a node. Its operands are the last nodes that have no parent, in the order of the text.
    #[inline]
    pub(crate) fn push(&mut self, mut node: Node) {
        let (id, start) = (self.nodes.len(), self.operands.len());
        let mut first = id;
        for _ in 0..node.operand_count() {
            self.operands.push(first - 1);
            first = self.nodes[first - 1].first();
        }
        let operands = &mut self.operands[start..];
        operands.reverse();
        if let Kind::Construct(construct) = &node.kind {
            if let Construct::Choice(choice) = construct
                && choice.worked_out > 0
            {
                let (values, rows) = choice.split(operands.iter().copied());
                operands.copy_from_slice(&[values, rows].concat());
            }
            // A construct is never run as a step of its own, and its first node runs whenever it does.
            self.nodes[first].cost += core::mem::take(&mut node.cost);
        }
        for (rank, &operand) in operands.iter().enumerate() {
            let Node { part, links, .. } = &mut self.nodes[operand];
            *part = node.kind.part(rank, operands.len() - rank - 1);
            (links.parent, links.rank) = (id as u16, rank as u16);
            links.is_in_construct = node.op().is_none();
        }
        let links = &mut node.links;
        (links.id, links.first, links.operands) = (id as u16, first as u16, start as u16);
        self.nodes.push(node);
    }

    /// Adds the item whose root was pushed last, and gives each of its nodes what follows from those around it.
    #[inline]
    pub(crate) fn push_item(&mut self, item: Item) {
        for id in (self[item.root].first()..=item.root).rev() {
            let (earlier, later) = self.nodes.split_at_mut(id + 1);
            let node = &mut earlier[id];
            if let Some(parent) = node.parent().map(|parent| &later[parent - id - 1]) {
                node.links.place = parent.links.place + parent.kind.held(node.links.rank);
                node.decisions = parent.decisions + u16::from(node.part.decides());
                node.is_subtracted = parent.subtracts_operands() != (node.part == Part::Subtracted);
            }
            self.stack_height = self.stack_height.max(node.place() + 1);
        }
        self.result_count = item.results.end;
        self.has_rules |= item.is_rule;
        self.items.push(item);
    }

    #[inline]
    pub(crate) fn operands(&self, id: Id) -> &[Id] {
        &self.operands[self[id].links.operands.into()..][..self[id].operand_count()]
    }

    /// The operands of a node that has two.
    pub(crate) fn sides(&self, id: Id) -> (Id, Id) {
        (self.operands(id)[0], self.operands(id)[1])
    }

    pub(crate) fn parent(&self, id: Id) -> Option<Id> {
        self[id].parent()
    }

    /// The node, after all that make it up.
    #[inline]
    pub(crate) fn within(&self, id: Id) -> &[Node] {
        &self.nodes[self[id].first()..=id]
    }

    /// Whether `inner` is this node or one of those that make it up.
    pub(crate) fn holds(&self, id: Id, inner: Id) -> bool {
        (self[id].first()..=id).contains(&inner)
    }

    /// The index of the row that the first of `values` picks, in the `table` that has this id.
    #[inline]
    pub(crate) fn row(&self, id: Id, choice: &Choice, values: &[Total]) -> Result<usize> {
        choice.row(values).ok_or_else(|| self.no_row(id, values[0]))
    }

    /// The rank of the row that the choice with this id takes. `throw` gives the face of the die of a `weighted`.
    #[inline(always)]
    pub(crate) fn choose(
        &self,
        id: Id,
        values: &[Total],
        throw: impl FnOnce(Die<'static>) -> Result<i64>,
    ) -> Result<usize> {
        let choice = self[id].choice().expect("this node is a choice");
        let row = if choice.is_weighted {
            choice.pick(values, throw)
        } else {
            self.row(id, choice, values)
        };
        Ok(choice.first_row() + row?)
    }

    #[cold]
    fn no_row(&self, id: Id, subject: Total) -> Error {
        match self[self.operands(id)[0]].sort {
            Sort::Word => {
                refusal!(OutOfRange, "this table has no row for \"{}\"", self.word(subject))
            }
            _ => refusal!(OutOfRange, "this table has no row for {subject}"),
        }
        .with_hint("add a row for it, or end the table with a row whose key is `else`")
    }

    /// The index of the item that gives this result.
    pub(crate) fn item_of_result(&self, result: usize) -> Option<usize> {
        let item = self.items.partition_point(|item| item.results.end <= result);
        (item < self.items.len()).then_some(item)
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

    /// The value of the variable in `slot`.
    #[inline]
    pub(crate) fn variable(&self, slot: usize, inputs: &Inputs<'_>) -> Result<Total> {
        let Variable { name, first_use } = &self.variables[slot];
        match inputs.value(slot, name) {
            Ok(Some(value)) => Ok(value),
            found => Err(no_value(name, found.err()).at(*first_use)),
        }
    }
}

impl Index<Id> for Tree {
    type Output = Node;

    #[inline]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<Id> for Tree {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id]
    }
}

#[cold]
pub(crate) fn no_value(name: &str, cause: Option<Error>) -> Error {
    match cause {
        Some(cause) => cause.reworded(format_args!("the value of `@{name}` is refused: {cause}")),
        None => refusal!(MissingVariable, "the variable `@{name}` has no value"),
    }
}

#[cold]
pub(crate) fn too_many_operations() -> Error {
    refusal!(Limit, "a line is limited to {MAX_OPERATIONS} operations, counting each repeat")
        .with_hint("use fewer repeats or passes")
}
