//! Notation as it was written: the meaning of each part, with its spelling and its place.
//!
//! The nodes are stored flat, each after its operands, so that no pass over them recurses.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::meaning::{
    Action, Amount, Binary, Choice, Condition, Construct, Deck, Extras, Extreme, Probability,
    Purpose, Reader, Sides, Unary,
};
use crate::span::Span;
use crate::total::Total;

#[derive(Default)]
pub(crate) struct Ast {
    pub(crate) nodes: Vec<Node>,
    pub(crate) items: SmallVec<[Item; 1]>,
    /// Everything after the `#`.
    pub(crate) comment: Option<Span>,
    /// Each word and symbol once, until the tree takes them.
    pub(crate) words: Vec<SmolStr>,
    /// How many names the line binds. Each has a local of its own, numbered from 0.
    pub(crate) name_count: u16,
}

/// What stands between semicolons.
pub(crate) struct Item {
    pub(crate) repeat: usize,
    pub(crate) nodes: Range<usize>,
    /// Without the repeat.
    pub(crate) span: Span,
    pub(crate) is_rule: bool,
}

pub(crate) struct Node {
    pub(crate) kind: Kind,
    /// Without the brackets around it.
    pub(crate) span: Span,
    /// As [`meaning::Node::whole`](crate::meaning::Node::whole).
    pub(crate) whole: Span,
    pub(crate) bracketed: bool,
}

pub(crate) enum Kind {
    Number(Total),
    Variable(SmolStr),
    Unary(Unary),
    Binary(Binary),
    /// It has this many arguments.
    Extreme(Extreme, usize),
    Between,
    /// Its operand stands at `subject`, brackets and all.
    Label {
        text: Span,
        subject: Span,
    },
    Term(Box<Term>),
    Rule(Rule),
}

/// A node that makes its item a rule.
#[derive(PartialEq)]
pub(crate) enum Rule {
    /// Its index among the line's [words](Ast::words).
    Word(u16),
    /// A use of the name that has this local.
    Name(Box<Name>),
    Bind {
        name: Box<Name>,
        purpose: Purpose,
    },
    Not,
    Chance(Probability),
    /// Its operands are its pool and perhaps an argument.
    Read {
        reader: Reader,
        has_argument: bool,
    },
    /// The subject of a `weighted`, which has no text.
    Die,
    /// It has this many operands, in the order of the text. So each row of a table follows its own bounds.
    Construct(Construct, u16),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Name {
    pub(crate) text: SmolStr,
    pub(crate) local: u16,
}

/// Dice or a group, with modifiers, or a deal. Its operands are those of its subject, and then those of the
/// modifiers' numbers that are not literal.
pub(crate) struct Term {
    pub(crate) subject: Subject,
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) operand_count: u16,
    pub(crate) start: usize,
    /// It begins its item, bracket or argument, so a comparison after it counts.
    pub(crate) stands_alone: bool,
    /// It is in a condition, where a count is written `count(...)`.
    pub(crate) is_tested: bool,
    /// Its sides are a variable with no brackets, which what is typed next could join.
    pub(crate) has_open_sides: bool,
}

pub(crate) enum Subject {
    Dice { count: Amount, sides: Sides, is_percent: bool },
    Group { entries: Vec<Span> },
}

pub(crate) struct Modifier {
    pub(crate) action: Action,
    pub(crate) span: Span,
    /// Its letters or signs. Empty for a count.
    pub(crate) spelling: &'static str,
    pub(crate) after_space: bool,
    /// It is bare or ends in a variable, so that what is typed next could join it.
    pub(crate) is_open_ended: bool,
}

impl Modifier {
    /// The face that it lists, if it lists one.
    pub(crate) fn lone_face(&self) -> Option<i64> {
        match self.action.condition()? {
            Condition::Faces(faces) if faces.len() == 1 => Some(faces[0]),
            _ => None,
        }
    }
}

impl Node {
    pub(crate) fn operand_count(&self) -> usize {
        match &self.kind {
            Kind::Number(_) | Kind::Variable(_) => 0,
            Kind::Unary(_) | Kind::Label { .. } => 1,
            Kind::Binary(_) | Kind::Between => 2,
            Kind::Extreme(_, arguments) => *arguments,
            Kind::Term(term) => term.operand_count.into(),
            Kind::Rule(Rule::Word(_) | Rule::Name(_) | Rule::Die) => 0,
            Kind::Rule(Rule::Bind { .. } | Rule::Not) => 1,
            Kind::Rule(Rule::Chance(written)) => written.operand_count(),
            Kind::Rule(Rule::Read { has_argument, .. }) => 1 + usize::from(*has_argument),
            Kind::Rule(Rule::Construct(_, operands)) => (*operands).into(),
        }
    }

    pub(crate) fn as_construct(&self) -> Option<&Construct> {
        if let Rule::Construct(construct, _) = self.as_rule()? { Some(construct) } else { None }
    }

    pub(crate) fn as_choice(&self) -> Option<&Choice> {
        if let Construct::Choice(choice) = self.as_construct()? { Some(choice) } else { None }
    }

    pub(crate) fn as_term(&self) -> Option<&Term> {
        if let Kind::Term(term) = &self.kind { Some(term) } else { None }
    }

    /// How many dice it rolls, if it is a dice term.
    pub(crate) fn dice_count(&self) -> Option<Amount> {
        match self.as_term()?.subject {
            Subject::Dice { count, .. } => Some(count),
            Subject::Group { .. } => None,
        }
    }

    pub(crate) fn as_rule(&self) -> Option<&Rule> {
        if let Kind::Rule(rule) = &self.kind { Some(rule) } else { None }
    }

    pub(crate) fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Rule(Rule::Name(_)))
    }

    pub(crate) fn is_label(&self) -> bool {
        matches!(self.kind, Kind::Label { .. })
    }

    /// Whether it is a number, a variable or a name.
    pub(crate) fn is_lone_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Variable(_)) || self.is_name()
    }

    /// Whether it is a term with a modifier that counts.
    pub(crate) fn is_count(&self) -> bool {
        self.as_term().and_then(Term::count).is_some()
    }

    /// How many dice it rolls, for deciding whether a comparison counts them. `None` if that is not literal.
    pub(crate) fn written_dice(&self) -> Option<i64> {
        match (&self.kind, self.dice_count()) {
            (Kind::Term(term), Some(_)) if term.keeps_one() && !term.adds_dice() => Some(1),
            (_, Some(count)) => count.literal(),
            (Kind::Between | Kind::Rule(Rule::Chance(_)), _) => Some(1),
            _ => Some(self.as_choice().is_some_and(|choice| choice.is_weighted).into()),
        }
    }

    /// Whether it is a count that can only be 1 or 0, and so serves as a condition.
    pub(crate) fn counts_one_die(&self) -> bool {
        self.as_term().is_some_and(|term| {
            term.count().is_some() && term.is_single_die() && !term.has_failures()
        })
    }

    /// Whether it gives 1 if something holds, and otherwise 0. So does a count of a single die.
    pub(crate) fn is_test(&self) -> bool {
        matches!(
            self.kind,
            Kind::Binary(Binary::Compare(_))
                | Kind::Rule(Rule::Not | Rule::Chance(_) | Rule::Construct(Construct::Logic(_), _))
        ) || self.counts_one_die()
    }

    pub(crate) fn has_dice(&self) -> bool {
        self.dice_count().is_some() || self.written_dice() == Some(1)
    }

    /// Its value, if it is a number with no brackets.
    pub(crate) fn number(&self) -> Option<Total> {
        match self.kind {
            Kind::Number(number) if !self.bracketed => Some(number),
            _ => None,
        }
    }

    pub(crate) fn integer(&self) -> Option<i64> {
        self.number()?.to_integer()
    }

    pub(crate) fn modifiers(&self) -> &[Modifier] {
        self.as_term().map_or(&[], |term| &term.modifiers)
    }
}

impl Term {
    /// The modifier that counts.
    pub(crate) fn count(&self) -> Option<&Modifier> {
        self.modifiers.iter().find(|modifier| modifier.action.is_count())
    }

    /// Whether an `f` subtracts from its count.
    pub(crate) fn has_failures(&self) -> bool {
        self.modifiers.iter().any(|modifier| matches!(modifier.action, Action::Fail(_)))
    }

    /// Whether its last keep or drop is a keep of a literal 1.
    pub(crate) fn keeps_one(&self) -> bool {
        let last = self.modifiers.iter().map(|one| &one.action).rfind(|action| action.selects());
        matches!(last, Some(Action::Keep(_, None | Some(Amount::Literal(1)))))
    }

    /// What becomes of its extra faces, if it explodes.
    pub(crate) fn extras(&self) -> Option<Extras> {
        self.modifiers.iter().find_map(|modifier| match modifier.action {
            Action::Explode(explode, _) => Some(explode.extras),
            _ => None,
        })
    }

    /// Whether its explosions add separate dice.
    pub(crate) fn adds_dice(&self) -> bool {
        self.extras().is_some_and(|extras| extras.are_separate(self.count().is_some()))
    }

    pub(crate) fn sides(&self) -> Option<&Sides> {
        if let Subject::Dice { sides, .. } = &self.subject { Some(sides) } else { None }
    }

    pub(crate) fn deck(&self) -> Option<&Deck> {
        self.sides()?.deck()
    }

    /// Whether a count of it is the same as a test of its total.
    pub(crate) fn is_single_die(&self) -> bool {
        let Subject::Dice { count, .. } = self.subject else { return false };
        let adds_dice = self.extras().is_some_and(|extras| extras.are_separate(true));
        (count == Amount::Literal(1) || self.keeps_one()) && !adds_dice
    }

    /// Whether it is `d100` or `d%`, with no modifier.
    pub(crate) fn is_percentile_die(&self) -> bool {
        self.modifiers.is_empty()
            && self.is_single_die()
            && self.sides() == Some(&Sides::Numbered(Amount::Literal(100)))
    }

    pub(crate) fn is_group(&self) -> bool {
        matches!(self.subject, Subject::Group { .. })
    }
}

/// The value of the nodes that end with `nodes`, if they are a literal: a number, perhaps signed,
/// with no brackets.
pub(crate) fn number_at_end(nodes: &[Node]) -> Option<Total> {
    match nodes {
        [.., number, Node { kind: Kind::Unary(sign), bracketed: false, .. }] => match sign {
            Unary::Plus | Unary::Negate => sign.apply(number.number()?).ok(),
            _ => None,
        },
        _ => nodes.last()?.number(),
    }
}

/// The same, if that is whole.
pub(crate) fn literal_at_end(nodes: &[Node]) -> Option<i64> {
    number_at_end(nodes)?.to_integer()
}
