//! A term's modifiers, one by one. `resolve` turns them into the term's rules.

use alloc::boxed::Box;

use super::operators::{Comparison, End};
use super::range::Range;
use crate::error::{Error, Result, refusal};
use crate::span::Span;
use crate::total::Total;

/// A whole number in a term.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Amount {
    Literal(i64),
    /// The term's operand with this index.
    Operand(u16),
}

impl Amount {
    #[inline]
    pub(crate) fn literal(self) -> Option<i64> {
        if let Self::Literal(number) = self { Some(number) } else { None }
    }

    #[inline]
    pub(crate) fn exact(self, operands: &[Total]) -> Total {
        match self {
            Self::Literal(number) => number.into(),
            Self::Operand(index) => operands[usize::from(index)],
        }
    }

    pub(crate) fn range(self, operands: &[Range]) -> Range {
        match self {
            Self::Literal(number) => Range::new(number, number),
            Self::Operand(index) => operands[usize::from(index)],
        }
    }

    /// The number, which must be whole. `role` names it in the refusal.
    #[inline]
    pub(crate) fn value(self, operands: &[Total], role: &str) -> Result<i64> {
        let value = self.exact(operands);
        value.to_integer().ok_or_else(|| not_whole(value, role))
    }
}

#[cold]
fn not_whole(value: Total, role: &str) -> Error {
    refusal!(OutOfRange, "{role} must be whole, and this is {value}")
        .with_hint("round it inside its brackets, as in `(floor(@level/2))d6`")
}

pub(crate) struct Modifier {
    pub(crate) action: Action,
    pub(crate) check: Option<Check>,
    pub(crate) span: Span,
    /// Its number need not be whole, as that of a comparison after a single die.
    pub(crate) takes_fraction: bool,
}

/// An extra check on a modifier that could be carried out, but is probably a mistake.
#[derive(Clone, Copy)]
pub(crate) enum Check {
    /// A die can be worth a literal `min`, or more than a literal `max`.
    ClampIsInReach,
    /// Of several dice, one can pass the count and one can fail it.
    CountTellsDiceApart,
}

/// What a modifier does. `None` stands for the default.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Reroll(Reroll, Option<Condition>),
    Explode(Explode, Option<Condition>),
    Min(Amount),
    Max(Amount),
    Keep(End, Option<Amount>),
    Drop(End, Option<Amount>),
    Count(Comparison, Amount),
    Fail(Condition),
    /// Puts this end first.
    Sort(End),
}

impl Action {
    pub(crate) fn is_count(&self) -> bool {
        matches!(self, Self::Count(..))
    }

    /// Whether it keeps or drops.
    pub(crate) fn selects(&self) -> bool {
        matches!(self, Self::Keep(..) | Self::Drop(..))
    }

    /// Whether it needs only values and no faces, so that a group can take it.
    pub(crate) fn suits_group(&self) -> bool {
        self.selects() || matches!(self, Self::Count(..) | Self::Fail(_))
    }

    pub(crate) fn condition(&self) -> Option<&Condition> {
        match self {
            Self::Reroll(_, condition) | Self::Explode(_, condition) => condition.as_ref(),
            Self::Fail(condition) => Some(condition),
            _ => None,
        }
    }

    /// The number that the modifier ends with, unless that is a listed face.
    pub(crate) fn amount(&self) -> Option<Amount> {
        match (self, self.condition()) {
            (Self::Min(amount) | Self::Max(amount) | Self::Count(_, amount), _)
            | (_, Some(Condition::Compare(_, amount))) => Some(*amount),
            (Self::Keep(_, amount) | Self::Drop(_, amount), _) => *amount,
            _ => None,
        }
    }

    /// Whether its number, if it has one, is known without a roll.
    pub(crate) fn is_literal(&self) -> bool {
        !matches!(self.amount(), Some(Amount::Operand(_)))
    }

    /// Whether it has neither number nor condition.
    pub(crate) fn is_bare(&self) -> bool {
        self.amount().is_none() && self.condition().is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Compare(Comparison, Amount),
    Faces(Box<[i64]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reroll {
    Once,
    UntilClear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Explode {
    pub(crate) extras: Extras,
    pub(crate) variant: Variant,
}

/// What becomes of an explosion's extra faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extras {
    /// Separate in a term that counts, and chained in any other.
    AsTheTermNeeds,
    Chained,
    Separate,
}

impl Extras {
    pub(crate) fn are_separate(self, term_counts: bool) -> bool {
        match self {
            Self::AsTheTermNeeds => term_counts,
            Self::Chained => false,
            Self::Separate => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Variant {
    Unlimited,
    Once,
    Penetrating,
}
