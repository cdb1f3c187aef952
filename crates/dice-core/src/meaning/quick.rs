//! Chooses the terms that can be rolled in one loop, with no pool. They are those that games roll most.

use super::modifier::{Action, Amount, Modifier};
use super::operators::{Comparison, End};
use super::resolve::{Modifiers, TermNumbers};
use super::rules::{Explosion, Rules};
use super::scoring::{Scoring, Selection, Test};
use super::window::Window;
use crate::die::Die;
use crate::total::Total;

/// A word has a bit for each of so many dice.
const MOST_EXPLODING: u32 = 64;

/// A term of numbered dice whose only numbers that are not literal are its count and its threshold.
#[derive(Clone, Copy)]
pub(crate) struct QuickTerm {
    /// Until the operands are [given](Self::given), what they decide is not set.
    pub(crate) dice: QuickDice,
    /// Its count is its first operand.
    has_open_count: bool,
    /// It counts the dice that meet this comparison with its last operand.
    open_test: Option<Comparison>,
}

/// A quick term whose numbers are all known. No sum of its dice overflows.
#[derive(Clone, Copy)]
pub(crate) struct QuickDice {
    pub(crate) count: u32,
    pub(crate) sides: u32,
    pub(crate) method: Method,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    /// `2d6`, with no modifier.
    Sum,
    /// `2d20kh`: only the die at this end survives.
    KeepOne(End),
    /// `4d6k3`: all survive but the die farthest from this end.
    DropOne(End),
    /// `10d10!`, of at most [`MOST_EXPLODING`] dice.
    Explode,
    /// `5d10>=8`: the dice from the first of these faces to the second are counted.
    Count(u32, u32),
}

impl QuickTerm {
    pub(super) fn choose(numbers: TermNumbers<'_>, modifiers: &Modifiers) -> Option<Self> {
        let count = numbers.count.map(u32::try_from).transpose().ok()?;
        let sides = numbers.die.filter(|die| die.custom_faces().is_none())?.sides();
        let (method, open_test) = match modifiers.written[..] {
            [] => (Method::Sum, None),
            [Modifier { action: Action::Count(test, Amount::Operand(_)), .. }] => {
                (Method::Sum, Some(test))
            }
            _ => (Method::choose(modifiers.settled.as_ref()?, count, sides)?, None),
        };
        let dice = QuickDice { count: count.unwrap_or(0), sides, method };
        Some(Self { dice, has_open_count: count.is_none(), open_test })
    }

    /// Its dice for these operands. There are none if the general way must roll the term, or say why it cannot.
    #[inline(always)]
    pub(crate) fn given(&self, operands: &[Total]) -> Option<QuickDice> {
        let mut dice = self.dice;
        if self.has_open_count {
            dice.count = operands.first()?.to_integer()?.try_into().ok()?;
            let suits = match dice.method {
                Method::Sum | Method::Count(..) => true,
                Method::KeepOne(_) | Method::DropOne(_) => dice.count > 0,
                Method::Explode => dice.count <= MOST_EXPLODING,
            };
            suits.then_some(())?;
        }
        if let Some(comparison) = self.open_test {
            let test = Test { comparison, threshold: operands.last()?.to_integer()? };
            let all = Method::Count(1, dice.sides);
            dice.method = Method::counting(test, dice.sides).filter(|&method| method != all)?;
        }
        Some(dice)
    }
}

impl Method {
    fn counting(test: Test, sides: u32) -> Option<Self> {
        // The faces that differ from a number are two runs, and a count takes one.
        if test.comparison == Comparison::NotEqual {
            return None;
        }
        let (low, high) = Die::numbered(sides).range_within(test.runs())?;
        Some(Self::Count(low as u32, high as u32))
    }

    fn choose(rules: &Rules, count: Option<u32>, sides: u32) -> Option<Self> {
        // Every field is named, so that a new one cannot be overlooked.
        let Rules {
            reroll: None,
            reroll_faces: _,
            reroll_stops: _,
            explosion,
            explode_faces,
            explode_stops: _,
            min: None,
            max: None,
            scoring: scoring @ Scoring { selections, success, failures },
            sort: None,
        } = rules
        else {
            return None;
        };
        if let Some(test) = *success {
            let is_plain = explosion.is_none() && selections.is_empty() && failures.is_empty();
            return Self::counting(test, sides).filter(|_| is_plain);
        }
        if let Some(explosion) = explosion {
            let is_plain = *explosion == Explosion { separate: false, once: false, penalty: 0 }
                && explode_faces.runs().eq([(sides.into(), sides.into())])
                && selections.is_empty();
            return (is_plain && count.unwrap_or(0) <= MOST_EXPLODING).then_some(Self::Explode);
        }
        let count = match (count, &selections[..]) {
            (Some(count), _) => count.into(),
            // Keeping or dropping one die is the same method for any count from this one up.
            (None, [Selection::Keep(_, 1) | Selection::Drop(_, 1)]) => 3,
            (None, _) => return None,
        };
        match Window::new(scoring, count).cheapest(count) {
            Window { from, skip: 0, take: 1 } => Some(Self::KeepOne(from)),
            Window { from, skip: 0, take } if take + 1 == count => Some(Self::DropOne(from)),
            _ => None,
        }
    }
}
