//! A rule as the odds see it: each value once, after the values that it is made of.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{Index, IndexMut, Range};

use smallvec::SmallVec;

use crate::meaning::{self, Binary, End, Extreme, Reader, Sides, Tree, Unary, WordList};
use crate::span::Span;
use crate::total::Total;

/// The index of a node.
pub(super) type Id = usize;
pub(super) type Ids = SmallVec<[Id; 4]>;
/// A node of the tree. A graph borrows nothing, so that it can be kept.
pub(super) type TreeId = meaning::Id;

/// Index it with an [`Id`] for a node, or with a [`List`] for the ids in that.
#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// Every list, end to end. So a node allocates nothing.
    pub(super) listed: Vec<Id>,
    pub(super) root: Id,
    /// It holds the value of a variable, and so serves only the call that built it.
    pub(super) has_variable_values: bool,
    /// The work of building and planning it.
    pub(super) steps: u64,
}

/// Some ids that a [`Graph`] holds.
#[derive(Clone, Copy, Default)]
pub(super) struct List {
    start: u32,
    len: u32,
    /// How many more it can take where it is.
    room: u32,
}

impl List {
    pub(super) fn len(self) -> usize {
        self.len as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self.len == 0
    }

    /// Where its ids are in [`Graph::listed`].
    #[inline]
    pub(super) fn places(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

impl Graph {
    #[inline]
    pub(super) fn inputs(&self, id: Id) -> &[Id] {
        &self[self[id].inputs]
    }

    #[inline]
    pub(super) fn list(&mut self, ids: &[Id]) -> List {
        let start = self.listed.len() as u32;
        self.listed.extend(ids.iter().copied());
        List { start, len: ids.len() as u32, room: 0 }
    }

    /// Gives `list` with one more id. Afterward, add only to the new list and never to the old one.
    pub(super) fn with(&mut self, mut list: List, id: Id) -> List {
        if list.room == 0 {
            list = self.moved(list);
        }
        self.listed[(list.start + list.len) as usize] = id;
        List { len: list.len + 1, room: list.room - 1, ..list }
    }

    /// A copy with room to grow as much again.
    fn moved(&mut self, List { start, len, .. }: List) -> List {
        let (end, room) = (self.listed.len(), len.max(4));
        if len == 0 {
            self.listed.extend_from_slice(&[0; 4]);
        } else {
            self.listed.extend_from_within(start as usize..(start + len) as usize);
            self.listed.resize(end + (len + room) as usize, 0);
        }
        List { start: end as u32, len, room }
    }
}

impl Index<Id> for Graph {
    type Output = Node;

    #[inline]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl IndexMut<Id> for Graph {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id]
    }
}

impl Index<List> for Graph {
    type Output = [Id];

    #[inline]
    fn index(&self, list: List) -> &[Id] {
        &self.listed[list.places()]
    }
}

impl IndexMut<List> for Graph {
    #[inline]
    fn index_mut(&mut self, list: List) -> &mut [Id] {
        &mut self.listed[list.places()]
    }
}

pub(super) struct Node {
    pub(super) kind: Kind,
    pub(super) inputs: List,
    pub(super) span: Span,
    /// The branch, row or pass that it is written in. One inside another has a higher number.
    pub(super) region: usize,
    pub(super) plan: Plan,
}

/// How a node is worked out. `plan` fills it in.
#[derive(Default)]
pub(super) struct Plan {
    /// The root needs it. A number or variable has nothing to plan, so it is constant from the start and is not marked.
    pub(super) is_used: bool,
    /// It has one value wherever it is used, since it is a pivot or pivots decide it.
    pub(super) is_certain: bool,
    /// It needs no dice once its inputs are known, and they are all certain.
    pub(super) is_decided: bool,
    /// It is decided by no pivot at all.
    pub(super) is_constant: bool,
    pub(super) is_cached: bool,
    /// The certain values from outside it that its odds depend on.
    pub(super) parameters: List,
    /// Those of them that its pivots and what they decide depend on.
    pub(super) pivot_parameters: List,
    /// The pivots that it is mixed over, in order.
    pub(super) pivots: List,
    /// For a pivot: the nodes that are decided once it is known, in order.
    pub(super) decides: List,
    /// For a pivot: the values of its mixture that are still needed after those.
    pub(super) live: List,
}

pub(super) enum Kind {
    Number(Total),
    /// The value in this slot.
    Variable(usize),
    Unary(Unary),
    Binary(Binary),
    Extreme(Extreme),
    /// Dice or a group that no reader sees, a `chance` or a `between`.
    Term(TreeId),
    /// Its inputs are pairs of a condition and a branch, and then the `else` branch.
    If,
    /// The index of the row that a subject and its keys pick.
    Row {
        choose: TreeId,
        is_weighted: bool,
    },
    /// Its inputs are a `Row` and the value of each row.
    Select,
    /// Its inputs are a number of times and a roll.
    Repeat,
    /// Zero, unless its input is an error. It stands for a binding that may have no other use.
    Check,
    /// The value of its last input, unless another is an error.
    Last,
    /// The position of a word in this list.
    Position(WordList),
    Tuple,
    Field(usize),
    Pool(Box<Pool>),
    /// Its inputs are an argument and lists of dice.
    Read(Reader),
    /// The tuple that a pass begins with, or that a condition tests. It comes from the tuple `first`, or from `next`.
    State {
        first: Id,
        next: Id,
    },
    /// Its inputs are the first state, the condition and the next state. Its value is the tuple of its
    /// [results](Loop::results), or the only one that is used.
    Loop(Box<Loop>),
}

/// The terms of one binding or reader. Its value is the tuple of its readings, or the only one that is used.
///
/// Its inputs are the operands of each term, and then the arguments that are not constant.
pub(super) struct Pool {
    pub(super) terms: Vec<TreeId>,
    /// Each with its `Field`.
    pub(super) readings: Vec<(Reading, Id)>,
}

/// The highest `k` for which the largest sets are carried in place of every die.
pub(super) const MOST_SETS: u64 = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reading {
    Total,
    Answer(Reader, Argument),
    /// The dice themselves, or so many of them from one end, for a reader that cannot go face by face.
    List(Option<(End, u64)>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Argument {
    Number(Total),
    /// The pool's input with this index.
    Input(usize),
}

impl Argument {
    pub(super) fn value(self, inputs: &[Total]) -> Total {
        match self {
            Self::Number(number) => number,
            Self::Input(index) => inputs[index],
        }
    }
}

pub(super) struct Loop {
    /// The `State` of the condition, and that of the pass.
    pub(super) tested_state: Id,
    pub(super) state: Id,
    /// Whether the condition depends on each field of the state, at once or in a later pass.
    pub(super) deciding: Vec<bool>,
    /// Whether a pass only adds something to each field, and otherwise never reads it.
    pub(super) additive: Vec<bool>,
    /// Fields of the last state, each with its `Field`. The number of passes follows them as one more field.
    pub(super) results: Vec<(usize, Id)>,
}

impl Kind {
    /// Whether it has dice, and whether its inputs after the first may be rolled more than once, or not at all.
    fn nature(&self) -> (bool, bool) {
        match self {
            Self::Row { is_weighted, .. } => (*is_weighted, false),
            Self::Term(_) | Self::Pool(_) | Self::State { .. } => (true, false),
            Self::Repeat | Self::Loop(_) => (true, true),
            Self::If | Self::Select => (false, true),
            Self::Number(_)
            | Self::Variable(_)
            | Self::Unary(_)
            | Self::Binary(_)
            | Self::Extreme(_)
            | Self::Check
            | Self::Last
            | Self::Position(_)
            | Self::Tuple
            | Self::Field(_)
            | Self::Read(_) => (false, false),
        }
    }

    pub(super) fn has_dice(&self) -> bool {
        self.nature().0
    }

    pub(super) fn defers(&self, input: usize) -> bool {
        input > 0 && self.nature().1
    }

    /// Whether this input must be one value, and not a distribution.
    pub(super) fn needs_certain(&self, input: usize, tree: &Tree) -> bool {
        match self {
            Self::Term(term) => input >= rolled_operands(&tree[*term]),
            Self::Row { .. } => input > 0,
            Self::Tuple | Self::Read(_) => true,
            Self::Pool(pool) => {
                let mut rest = input;
                for term in pool.terms.iter().map(|&term| &tree[term]) {
                    if rest < term.operand_count() {
                        return term.group().is_none() || rest >= rolled_operands(term);
                    }
                    rest -= term.operand_count();
                }
                true
            }
            Self::Number(_)
            | Self::Variable(_)
            | Self::Unary(_)
            | Self::Binary(_)
            | Self::Extreme(_)
            | Self::If
            | Self::Select
            | Self::Repeat
            | Self::Check
            | Self::Last
            | Self::Position(_)
            | Self::Field(_)
            | Self::State { .. }
            | Self::Loop(_) => false,
        }
    }
}

/// How many of a term's operands can hold dice. The rest are its modifiers' numbers, or its deck's copies.
fn rolled_operands(term: &meaning::Node) -> usize {
    let Some(dice) = term.dice() else {
        return term.group().map_or(term.operand_count(), |group| group.entries.len());
    };
    let has_rolled_sides =
        matches!(dice.sides, Sides::Numbered(sides) if sides.literal().is_none());
    usize::from(dice.count.literal().is_none()) + usize::from(has_rolled_sides)
}
