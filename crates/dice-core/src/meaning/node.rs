//! One node of the tree.

use alloc::boxed::Box;

use smol_str::SmolStr;

use super::chance::Chance;
use super::choice::Choice;
use super::construct::Construct;
use super::deck::Deck;
use super::operators::{Binary, Extreme, Unary};
use super::reader::Read;
use super::resolve::Modifiers;
use super::term::{Dice, Group, Sort};
use crate::span::Span;
use crate::total::Total;

/// The index of a node, in the tree and among the nodes of its syntax alike.
pub(crate) type Id = usize;

/// No node is shorter than a byte, so the limit on notation keeps its numbers within 16 bits.
pub(crate) struct Node {
    pub(crate) kind: Kind,
    /// Without the brackets around it.
    pub(crate) span: Span,
    /// What a breakdown shows for it as an operand of a construct: with its brackets, or with the key of its row.
    pub(crate) whole: Span,
    pub(crate) sort: Sort,
    pub(crate) part: Part,
    /// How many of the nodes from this one up to its root only [decide](Part::decides) something.
    pub(crate) decisions: u16,
    /// An odd number of minus signs apply to it, inside its binding if it has one.
    pub(crate) is_subtracted: bool,
    /// It gives 1 if something holds, and otherwise 0.
    pub(crate) is_test: bool,
    /// How much it counts toward the [limit on operations](super::MAX_OPERATIONS).
    pub(crate) cost: u16,
    pub(super) links: Links,
}

/// Where a node stands in its tree.
#[derive(Default)]
pub(super) struct Links {
    pub(super) id: u16,
    /// The first of the nodes that make it up.
    pub(super) first: u16,
    /// A root has 0, which is the parent of no node.
    pub(super) parent: u16,
    pub(super) rank: u16,
    pub(super) place: u16,
    /// Where the ids of its operands begin in the tree's list of them.
    pub(super) operands: u16,
    pub(super) operand_count: u16,
    pub(super) is_in_construct: bool,
}

pub(crate) enum Kind {
    Op(Op),
    Construct(Construct),
}

/// A node that runs each of its operands once, from the left, and then makes its value of theirs.
pub(crate) enum Op {
    /// A word is its index in [`Tree::words`](super::Tree::words).
    Number(Total),
    /// The value in this slot.
    Variable(usize),
    /// The value of the name that this local holds.
    Name(u16),
    /// Gives its operand to a name.
    Bind(Box<Binding>),
    /// 1 if its operand is 0, else 0.
    Not,
    Unary(Unary),
    Binary(Binary),
    Extreme(Extreme),
    /// Passes its operand on, and gives it the label that stands at `text`.
    Label {
        text: Span,
        /// Where the operand stands, if it is no dice term or group and so needs a term of its own.
        value: Option<Span>,
    },
    Dice(Box<Dice>),
    Group(Box<Group>),
    /// 1 with the probability that its operands give, else 0.
    Chance(Chance),
    /// A whole number from its first operand to its second.
    Between,
    Read(Box<Read>),
}

pub(crate) struct Binding {
    pub(crate) name: SmolStr,
    pub(crate) local: u16,
    pub(crate) purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Plain,
    /// The first value of a loop's state.
    State,
    /// The next value of a loop's state.
    Update,
}

/// What a node is to its parent.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    /// Its value goes into its parent's. A root is this too.
    Value,
    /// The same, after a minus sign.
    Subtracted,
    /// A branch of an `if`, or a row.
    Branch,
    /// What a `repeat` or a loop runs again and again.
    Pass,
    /// Its value goes to a name.
    Binding,
    /// What an `if` or a loop tests.
    Condition,
    /// An operand of `and`, `or` or `not`.
    Clause,
    /// A side of a comparison.
    Side,
    /// What a `table` looks up.
    Subject,
    /// Any other number that only settles something, such as a divisor, a weight or a number of dice.
    Setting,
}

impl Part {
    /// Whether it only decides something, and gives its parent no value.
    #[inline]
    pub(crate) fn decides(self) -> bool {
        match self {
            Self::Value | Self::Subtracted | Self::Branch | Self::Pass | Self::Binding => false,
            Self::Condition | Self::Clause | Self::Side | Self::Subject | Self::Setting => true,
        }
    }

    /// Whether it is read as true or false.
    #[inline]
    pub(crate) fn is_condition(self) -> bool {
        matches!(self, Self::Condition | Self::Clause)
    }
}

impl Kind {
    /// The part of the operand that has this `rank`, and so many `later` operands after it.
    #[inline]
    pub(super) fn part(&self, rank: usize, later: usize) -> Part {
        use Binary::{Compare, Divide, FloorDivide, Remainder, Subtract};
        match self {
            Self::Op(op) => match op {
                Op::Unary(Unary::Negate) => Part::Subtracted,
                Op::Binary(Subtract) if rank == 1 => Part::Subtracted,
                Op::Binary(Compare(_)) => Part::Side,
                Op::Not => Part::Clause,
                Op::Binary(Divide | FloorDivide | Remainder) | Op::Read(_) if rank == 1 => {
                    Part::Setting
                }
                Op::Group(group) if rank >= group.entries.len() => Part::Setting,
                Op::Dice(_) | Op::Chance(_) | Op::Between => Part::Setting,
                Op::Number(_)
                | Op::Variable(_)
                | Op::Name(_)
                | Op::Bind(_)
                | Op::Unary(_)
                | Op::Binary(_)
                | Op::Extreme(_)
                | Op::Label { .. }
                | Op::Group(_)
                | Op::Read(_) => Part::Value,
            },
            Self::Construct(construct) => match (construct, later) {
                (Construct::If, 1..) if rank.is_multiple_of(2) => Part::Condition,
                (Construct::Choice(choice), _) if rank == 0 && !choice.is_weighted => Part::Subject,
                (Construct::Choice(choice), _) if rank < choice.first_row() => Part::Setting,
                (Construct::If | Construct::Choice(_), _) => Part::Branch,
                (Construct::Logic(_), _) => Part::Clause,
                (Construct::Repeat, 1..) => Part::Setting,
                (Construct::Repeat, 0) | (Construct::Loop, 1) => Part::Pass,
                (Construct::Let | Construct::Loop, 0) => Part::Value,
                (Construct::Loop, 2) => Part::Condition,
                (Construct::Let | Construct::Loop | Construct::Pass, _) => Part::Binding,
            },
        }
    }

    /// How many values it keeps on the stack while the operand of this rank is run.
    #[inline]
    pub(super) fn held(&self, rank: u16) -> u16 {
        let Self::Construct(construct) = self else { return rank };
        match construct {
            Construct::Choice(choice) if usize::from(rank) < choice.first_row() => rank,
            // Its sum, and the passes that are left.
            Construct::Repeat => 2 * rank,
            Construct::If
            | Construct::Choice(_)
            | Construct::Logic(_)
            | Construct::Let
            | Construct::Loop
            | Construct::Pass => rank.min(1),
        }
    }
}

impl Node {
    /// A number, until it is given another sort.
    #[inline]
    pub(crate) fn new(kind: Kind, span: Span, operand_count: usize) -> Self {
        let links = Links { operand_count: operand_count as u16, ..Links::default() };
        let (sort, part) = (Sort::Number, Part::Value);
        Self {
            kind,
            span,
            whole: span,
            sort,
            part,
            decisions: 0,
            is_subtracted: false,
            is_test: false,
            cost: 0,
            links,
        }
    }

    #[inline]
    pub(crate) fn id(&self) -> Id {
        self.links.id.into()
    }

    /// The first of the nodes that make it up.
    #[inline]
    pub(crate) fn first(&self) -> Id {
        self.links.first.into()
    }

    #[inline]
    pub(crate) fn parent(&self) -> Option<Id> {
        Some(self.links.parent.into()).filter(|&parent| parent != 0)
    }

    /// Which of its parent's operands it is, from 0.
    #[inline]
    pub(crate) fn rank(&self) -> usize {
        self.links.rank.into()
    }

    /// Where its value and its first operand go on a stack of values.
    #[inline]
    pub(crate) fn place(&self) -> usize {
        self.links.place.into()
    }

    #[inline]
    pub(crate) fn operand_count(&self) -> usize {
        self.links.operand_count.into()
    }

    #[inline]
    pub(crate) fn op(&self) -> Option<&Op> {
        if let Kind::Op(op) = &self.kind { Some(op) } else { None }
    }

    #[inline]
    pub(crate) fn dice(&self) -> Option<&Dice> {
        if let Kind::Op(Op::Dice(dice)) = &self.kind { Some(dice) } else { None }
    }

    #[inline]
    pub(crate) fn deck(&self) -> Option<&Deck> {
        self.dice()?.sides.deck()
    }

    pub(crate) fn group(&self) -> Option<&Group> {
        if let Kind::Op(Op::Group(group)) = &self.kind { Some(group) } else { None }
    }

    #[inline]
    pub(crate) fn modifiers(&self) -> Option<&Modifiers> {
        self.dice().map(|dice| &dice.modifiers).or_else(|| Some(&self.group()?.modifiers))
    }

    #[inline]
    pub(crate) fn choice(&self) -> Option<&Choice> {
        if let Kind::Construct(Construct::Choice(choice)) = &self.kind {
            Some(choice)
        } else {
            None
        }
    }

    pub(crate) fn binding(&self) -> Option<&Binding> {
        if let Kind::Op(Op::Bind(binding)) = &self.kind { Some(binding) } else { None }
    }

    /// Whether its own minus sign reaches its operands. That of a name's value is decided where the name is used.
    #[inline]
    pub(crate) fn subtracts_operands(&self) -> bool {
        self.is_subtracted && self.binding().is_none()
    }

    /// The local of a term that a reader sees.
    pub(crate) fn pooled(&self) -> Option<u16> {
        self.dice().map_or_else(|| self.group()?.pooled, |dice| dice.pooled)
    }
}
