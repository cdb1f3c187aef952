//! What an outcome stores of each result, term and die.

use core::ops::Range;

use crate::kinds::kinds;
use crate::meaning::{Node, Op, Sort};
use crate::roll::Marks;
use crate::span::Span;
use crate::total::Total;

kinds! {
    /// What a [`Term`](crate::Term) is.
    pub enum TermKind {
        /// A pool of dice with its modifiers, such as `4d6k3`, or the die of a `weighted`.
        Dice = "dice",
        /// A group with its modifiers: `{d6,d8}kh`.
        Group = "group",
        /// One entry of a group.
        Entry = "entry",
        /// Anything else that has a label: `2[rage]`, `(d6+1)[fire]`.
        Value = "value",
        /// A binding of a `let`: `@n = d20`.
        Binding = "binding",
        /// A name or a variable where a rule uses it: `@ac`.
        Variable = "variable",
        /// What an `if` or a loop tested, whose subtotal is 1 or 0, or the subject of a `table`.
        Condition = "condition",
        /// The branch or the row that was taken: `7..9: "weak hit"`.
        Branch = "branch",
        /// One pass of a `repeat` or of a loop. A loop's pass has the subtotal 0.
        Pass = "pass",
        /// A question about a pool: `count(@p >= 5)`.
        Reader = "reader",
        /// `chance(25%)`, whose subtotal is 1 or 0. It has one die, which is a success or not.
        Chance = "chance",
        /// `between(40, 45)`. It has one die, whose face is from 1 and whose value is the subtotal.
        Between = "between",
        /// `deal(5, 4: 2..14)`. Each card is a die, whose face is a place among the cards that were left, and
        /// whose value is the card's.
        Deal = "deal",
    }
}

impl TermKind {
    /// The kind of a term that this node drew dice for.
    #[inline]
    pub(super) fn of_dice(node: &Node) -> Self {
        if let Some(dice) = node.dice() {
            return if dice.sides.deck().is_some() { Self::Deal } else { Self::Dice };
        }
        match node.op() {
            Some(Op::Chance(_)) => Self::Chance,
            Some(Op::Between) => Self::Between,
            _ => Self::Dice,
        }
    }

    #[inline]
    pub(super) fn has_dice(self) -> bool {
        matches!(self, Self::Dice | Self::Chance | Self::Between | Self::Deal)
    }
}

/// Where a term's dice are.
#[derive(Clone, Copy, Default)]
pub(super) struct DiceRecords {
    pub(super) count: u32,
    /// The dice's first faces follow each other from here.
    pub(super) first_face: u32,
    /// `None` for an unmodified term, whose faces say everything.
    pub(super) first_die: Option<u32>,
}

#[derive(Clone)]
pub(super) struct ResultRecord {
    pub(super) total: Total,
    /// The index of its item in the line.
    pub(super) item: usize,
    pub(super) terms: Range<usize>,
    /// Its part of the ledger.
    pub(super) entries: Range<usize>,
    /// Its first entry among the breakdown's turns.
    pub(super) first_turn: usize,
    /// Its first entry among the arguments of readers.
    pub(super) first_argument: usize,
}

#[derive(Clone)]
pub(super) struct TermRecord {
    pub(super) kind: TermKind,
    /// An entry has that of its group, and a condition, a branch or a pass that of its construct.
    pub(super) node: u16,
    pub(super) span: Span,
    pub(super) label: Option<Span>,
    /// As it is on the stack, if it is a word.
    pub(super) subtotal: Total,
    pub(super) sort: Sort,
    /// For a binding or a condition, the first term inside it, counted from the result's first term.
    pub(super) first_inside: Option<u32>,
    pub(super) parent: Option<u32>,
    pub(super) dice: DiceRecords,
    /// How many dice of the outcome come before its own.
    pub(super) dice_before: u32,
    pub(super) sides: u32,
    pub(super) marks: Marks,
    /// It is dice, a reader, or a name whose value came from dice or labels.
    pub(super) is_rolled: bool,
}

#[derive(Clone)]
pub(super) struct DieRecord {
    pub(super) value: i64,
    pub(super) faces: Range<u32>,
    /// Its place in the pool before any sort.
    pub(super) index: u32,
    pub(super) marks: Marks,
}

impl DieRecord {
    #[inline]
    pub(super) fn new(pool_faces: u32, index: usize, value: i64, marks: Marks) -> Self {
        let first = pool_faces + index as u32;
        Self { value, marks, faces: first..first + 1, index: index as u32 }
    }
}

impl TermRecord {
    #[inline]
    pub(super) fn new(kind: TermKind, node: &Node, span: Span, subtotal: Total) -> Self {
        Self {
            kind,
            node: node.id() as u16,
            span,
            label: None,
            subtotal,
            sort: Sort::Number,
            first_inside: None,
            parent: None,
            dice: DiceRecords::default(),
            dice_before: 0,
            sides: 0,
            marks: Marks::NONE,
            is_rolled: kind.has_dice(),
        }
    }
}
