//! Notation as it was written: the meaning of each part, with its spelling and its place.
//!
//! The nodes are stored flat, each after its operands, so that no pass over them recurses.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::program::{
    Action, Amount, Binary, Condition, End, Extras, Key, Postfix, Reader, Sides, Unary,
};
use crate::span::Span;
use crate::total::Total;

#[derive(Default)]
pub(super) struct Ast {
    pub(super) nodes: Vec<Node>,
    pub(super) items: SmallVec<[Item; 1]>,
    /// Everything after the `#`.
    pub(super) comment: Option<Span>,
    /// Each word and symbol once.
    pub(super) words: Vec<SmolStr>,
    /// How many names the line binds. Each has a local of its own, numbered from 0.
    pub(super) name_count: u16,
}

/// What stands between semicolons.
pub(super) struct Item {
    pub(super) repeat: usize,
    pub(super) nodes: Range<usize>,
    /// Without the repeat.
    pub(super) span: Span,
    pub(super) is_rule: bool,
}

pub(super) struct Node {
    pub(super) kind: Kind,
    /// Without the brackets around it.
    pub(super) span: Span,
    pub(super) bracketed: bool,
}

pub(super) enum Kind {
    Number(Total),
    Variable(SmolStr),
    Unary(Unary),
    Binary(Binary),
    /// `min` or `max` of this many arguments.
    Extreme(End, usize),
    /// Its operand stands at `subject`, brackets and all.
    Label {
        text: Span,
        subject: Span,
    },
    Term(Box<Term>),
    Rule(Rule),
}

/// A node that makes its item a rule. Each part of a construct ends in a node of its own, whose one
/// operand is that part, and the construct's operands are those nodes.
#[derive(PartialEq)]
pub(super) enum Rule {
    /// Its index in [`Ast::words`].
    Word(u16),
    /// A use of the name that has this local.
    Name(Box<Name>),
    Not,
    /// `or` if true, else `and`: the value of the left side that decides it. Its left side is in a `Gate`.
    Logic(bool),
    Gate(bool),
    /// It has this many parts: a `Test` and a `Branch` for each `then`, and a last `Branch`.
    If(u16),
    Test {
        is_first: bool,
    },
    Branch,
    /// Its first part is its `Subject`. Then each row has a `Key` for every bound or weight that is
    /// not literal, and a `Branch`.
    Choice(Box<Choice>),
    Subject {
        is_empty: bool,
    },
    Key,
    /// Its operands are its `Times` and what it rolls.
    Repeat,
    Times,
    /// It has this many operands: each `Bind`, then a `While` and a `Pass` if it loops, and its body.
    Let(u16),
    Bind {
        name: Box<Name>,
        role: Role,
        is_first: bool,
    },
    While,
    /// It has this many bindings.
    Pass(u16),
    /// Its operands are its pool and perhaps an argument.
    Read {
        reader: Reader,
        has_argument: bool,
    },
}

#[derive(Clone, PartialEq)]
pub(super) struct Name {
    pub(super) text: SmolStr,
    pub(super) local: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Plain,
    /// The first value of a loop's state.
    State,
    /// The next value of a loop's state.
    Update,
}

#[derive(PartialEq)]
pub(super) struct Choice {
    pub(super) is_weighted: bool,
    pub(super) keys: Vec<Key>,
    /// How many of its bounds or weights are not literal.
    pub(super) worked_out: u16,
}

/// Dice or a group, with modifiers. Its operands are those of its subject, and then those of the
/// modifiers' numbers that are not literal.
pub(super) struct Term {
    pub(super) subject: Subject,
    pub(super) modifiers: Vec<Modifier>,
    pub(super) operand_count: u16,
    pub(super) start: usize,
    /// It begins its item, bracket or argument, so a comparison after it counts.
    pub(super) stands_alone: bool,
    /// It is in a condition, where a count is written `count(...)`.
    pub(super) is_tested: bool,
    /// Its sides are a variable with no brackets, which what is typed next could join.
    pub(super) has_open_sides: bool,
}

pub(super) enum Subject {
    Dice { count: Amount, sides: Sides, is_percent: bool },
    Group { entries: Vec<Span> },
}

pub(super) struct Modifier {
    pub(super) action: Action,
    pub(super) span: Span,
    /// Its letters or signs. Empty for a count.
    pub(super) spelling: &'static str,
    pub(super) after_space: bool,
    /// It is bare or ends in a variable, so that what is typed next could join it.
    pub(super) is_open_ended: bool,
}

impl Modifier {
    /// The face that it lists, if it lists one.
    pub(super) fn lone_face(&self) -> Option<i64> {
        match self.action.condition()? {
            Condition::Faces(faces) if faces.len() == 1 => Some(faces[0]),
            _ => None,
        }
    }
}

impl Node {
    pub(super) fn as_term(&self) -> Option<&Term> {
        if let Kind::Term(term) = &self.kind { Some(term) } else { None }
    }

    /// How many dice it rolls, if it is a dice term.
    pub(super) fn dice_count(&self) -> Option<Amount> {
        match self.as_term()?.subject {
            Subject::Dice { count, .. } => Some(count),
            Subject::Group { .. } => None,
        }
    }

    pub(super) fn as_rule(&self) -> Option<&Rule> {
        if let Kind::Rule(rule) = &self.kind { Some(rule) } else { None }
    }

    /// How many dice it rolls, for deciding whether a comparison counts them. `None` if that is not literal.
    pub(super) fn written_dice(&self) -> Option<i64> {
        match (&self.kind, self.dice_count()) {
            (Kind::Term(term), Some(_)) if term.keeps_one() && !term.adds_dice() => Some(1),
            (_, Some(count)) => count.literal(),
            (Kind::Rule(Rule::Choice(choice)), _) => Some(choice.is_weighted.into()),
            _ => Some(0),
        }
    }

    /// Whether it is a count that can only be 1 or 0, and so serves as a condition.
    pub(super) fn counts_one_die(&self) -> bool {
        let is_plain = |term: &Term| !term.adds_dice() && !term.has_failures();
        self.as_term().is_some_and(|term| term.count().is_some() && is_plain(term))
            && self.written_dice() == Some(1)
    }

    /// Whether it gives 1 if something holds, and otherwise 0. So does a count of a single die.
    pub(super) fn is_test(&self) -> bool {
        matches!(
            self.kind,
            Kind::Binary(Binary::Compare(_)) | Kind::Rule(Rule::Not | Rule::Logic(_))
        ) || self.counts_one_die()
    }

    pub(super) fn has_dice(&self) -> bool {
        self.dice_count().is_some() || self.written_dice() == Some(1)
    }

    /// Its value, if it is an integer with no brackets.
    pub(super) fn integer(&self) -> Option<i64> {
        match self.kind {
            Kind::Number(number) if !self.bracketed => number.to_integer(),
            _ => None,
        }
    }

    pub(super) fn modifiers(&self) -> &[Modifier] {
        self.as_term().map_or(&[], |term| &term.modifiers)
    }
}

impl Postfix for Node {
    fn operand_count(&self) -> usize {
        match &self.kind {
            Kind::Number(_) | Kind::Variable(_) => 0,
            Kind::Unary(_) | Kind::Label { .. } => 1,
            Kind::Binary(_) => 2,
            Kind::Extreme(_, arguments) => *arguments,
            Kind::Term(term) => term.operand_count.into(),
            Kind::Rule(rule) => match rule {
                Rule::Word(_) | Rule::Name(_) | Rule::Subject { is_empty: true } => 0,
                Rule::Logic(_) | Rule::Repeat | Rule::Read { has_argument: true, .. } => 2,
                Rule::If(parts) | Rule::Let(parts) | Rule::Pass(parts) => (*parts).into(),
                Rule::Choice(choice) => 1 + usize::from(choice.worked_out) + choice.keys.len(),
                _ => 1,
            },
        }
    }
}

impl Term {
    /// The modifier that counts.
    pub(super) fn count(&self) -> Option<&Modifier> {
        self.modifiers.iter().find(|modifier| modifier.action.is_count())
    }

    /// Whether an `f` subtracts from its count.
    pub(super) fn has_failures(&self) -> bool {
        self.modifiers.iter().any(|modifier| matches!(modifier.action, Action::Fail(_)))
    }

    /// Whether its last keep or drop is a keep of a literal 1.
    pub(super) fn keeps_one(&self) -> bool {
        let last = self.modifiers.iter().map(|one| &one.action).rfind(|action| action.selects());
        matches!(last, Some(Action::Keep(_, None | Some(Amount::Literal(1)))))
    }

    /// What becomes of its extra faces, if it explodes.
    pub(super) fn extras(&self) -> Option<Extras> {
        self.modifiers.iter().find_map(|modifier| match modifier.action {
            Action::Explode(explode, _) => Some(explode.extras),
            _ => None,
        })
    }

    /// Whether its explosions add separate dice.
    pub(super) fn adds_dice(&self) -> bool {
        self.extras().is_some_and(|extras| extras.are_separate(self.count().is_some()))
    }

    pub(super) fn sides(&self) -> Option<&Sides> {
        if let Subject::Dice { sides, .. } = &self.subject { Some(sides) } else { None }
    }

    pub(super) fn is_group(&self) -> bool {
        matches!(self.subject, Subject::Group { .. })
    }
}

/// The value of the nodes that end with `nodes`, if they are a literal: an integer, perhaps signed,
/// with no brackets.
pub(super) fn literal_at_end(nodes: &[Node]) -> Option<i64> {
    match nodes {
        [.., number, Node { kind: Kind::Unary(sign), bracketed: false, .. }] => match sign {
            Unary::Plus => number.integer(),
            Unary::Negate => number.integer().map(|number| -number),
            _ => None,
        },
        _ => nodes.last()?.integer(),
    }
}
