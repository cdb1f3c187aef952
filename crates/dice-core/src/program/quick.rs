//! Chooses the terms that can be rolled in one loop, with no pool. They are those that games roll most.

use alloc::vec::Vec;
use core::iter;

use super::operators::{Binary, End};
use super::resolve::{Modifiers, TermNumbers};
use super::rules::{Explosion, Rules};
use super::scoring::Scoring;
use super::window::Window;
use super::{Block, Op};
use crate::span::Span;

/// A term of numbered dice whose numbers are all literal. No sum of them overflows.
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
    /// `10d10!`: at most 64 dice, so that a word has a bit for each.
    Explode,
}

impl QuickDice {
    pub(super) fn choose(numbers: TermNumbers<'_>, modifiers: &Modifiers) -> Option<Self> {
        let count = numbers.count?.try_into().ok()?;
        let sides = numbers.die.filter(|die| die.custom_faces().is_none())?.sides();
        let method = match modifiers.written[..] {
            [] => Method::Sum,
            _ => Method::choose(modifiers.settled.as_ref()?, count, sides)?,
        };
        Some(Self { count, sides, method })
    }
}

impl Method {
    fn choose(rules: &Rules, count: u32, sides: u32) -> Option<Self> {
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
            scoring: scoring @ Scoring { selections, success: None, failures: _ },
            sort: None,
        } = rules
        else {
            return None;
        };
        let count = u64::from(count);
        match (explosion, Window::new(scoring, count).cheapest(count)) {
            (None, Window { from, skip: 0, take: 1 }) => Some(Self::KeepOne(from)),
            (None, Window { from, skip: 0, take }) if take + 1 == count => {
                Some(Self::DropOne(from))
            }
            (Some(Explosion { separate: false, once: false, penalty: 0 }), _) => {
                let on_highest = explode_faces.runs().eq([(sides.into(), sides.into())]);
                (on_highest && selections.is_empty() && count <= 64).then_some(Self::Explode)
            }
            _ => None,
        }
    }
}

/// Whether a line can be rolled with no stack, since it only adds and subtracts quick dice and small
/// whole numbers. Such a total cannot overflow, as a roll draws fewer than 2^32 faces.
#[derive(Default)]
// A plain tag is quicker to read than one that hides in the vector.
#[repr(u8)]
pub(crate) enum Shape {
    /// `2d20kh+5`: the dice, and the number that follows them.
    Lone(QuickDice, i32),
    /// `5+d20-d4`: the dice, and the sum of the numbers.
    Sum(Vec<Addend>, i32),
    #[default]
    General,
}

pub(crate) struct Addend {
    pub(crate) dice: QuickDice,
    /// 1 or -1.
    pub(crate) sign: i64,
    pub(crate) span: Span,
}

impl Shape {
    pub(crate) fn of(Block(operations): &Block) -> Option<Self> {
        let (first, rest) = operations.split_first()?;
        let (pairs, []) = rest.as_chunks() else { return None };
        let signed = pairs.iter().map(|[operand, operator]| (operand, &operator.op));
        let (mut addends, mut added) = (Vec::new(), 0i32);
        for (operand, operator) in iter::once((first, &Op::Binary(Binary::Add))).chain(signed) {
            let sign = match operator {
                Op::Binary(Binary::Add) => 1,
                Op::Binary(Binary::Subtract) => -1,
                _ => return None,
            };
            match &operand.op {
                Op::Dice(dice) => {
                    addends.push(Addend { dice: dice.quick?, sign, span: operand.span })
                }
                Op::Number(number) => {
                    added =
                        (sign * number.to_integer()?).checked_add(added.into())?.try_into().ok()?
                }
                _ => return None,
            }
        }
        Some(match (&addends[..], &first.op, pairs.len()) {
            ([only], Op::Dice(_), ..=1) => Self::Lone(only.dice, added),
            _ => Self::Sum(addends, added),
        })
    }
}
