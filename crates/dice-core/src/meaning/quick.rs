//! Chooses the terms that can be rolled in one loop, with no pool. They are those that games roll most.

use super::operators::{Comparison, End};
use super::resolve::{Modifiers, TermNumbers};
use super::rules::{Explosion, Rules};
use super::scoring::Scoring;
use super::window::Window;
use crate::die::Die;

/// A term of numbered dice whose numbers are literal, but perhaps for its count. No sum of them overflows.
#[derive(Clone, Copy)]
pub(crate) struct QuickDice {
    /// If it is not literal, [`counted`](Self::counted) gives it.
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
    /// `5d10>=8`: the dice from the first of these faces to the second are counted.
    Count(u32, u32),
}

impl QuickDice {
    pub(super) fn choose(numbers: TermNumbers<'_>, modifiers: &Modifiers) -> Option<Self> {
        let count = numbers.count.map(u32::try_from).transpose().ok()?;
        let sides = numbers.die.filter(|die| die.custom_faces().is_none())?.sides();
        let method = match modifiers.written[..] {
            [] => Method::Sum,
            _ => Method::choose(modifiers.settled.as_ref()?, count, sides)?,
        };
        Some(Self { count: count.unwrap_or(0), sides, method })
    }

    /// The same term, once its count is known. There is none if no roll could draw so many.
    #[inline(always)]
    pub(crate) fn counted(self, count: u64) -> Option<Self> {
        Some(Self { count: count.try_into().ok()?, ..self })
    }
}

impl Method {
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
        if let Some(test) = success {
            let is_plain = explosion.is_none() && selections.is_empty() && failures.is_empty();
            let faces = Die::numbered(sides).range_within(test.runs());
            let (low, high) =
                faces.filter(|_| is_plain && test.comparison != Comparison::NotEqual)?;
            return Some(Self::Count(low as u32, high as u32));
        }
        let count = u64::from(count?);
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
