//! Which row of a `table` or `weighted` is taken.

use alloc::vec::Vec;

use super::modifier::Amount;
use super::term::MAX_SIDES;
use crate::error::{Result, refusal};
use crate::total::Total;

/// Its values are its subject, and then the bounds or weights that are not literal. The subject of a
/// `weighted` is the face of its die.
#[derive(Clone, PartialEq)]
pub(crate) struct Choice {
    pub(crate) is_weighted: bool,
    pub(crate) keys: Vec<Key>,
    /// How many of its bounds or weights are not literal.
    pub(crate) worked_out: u16,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Key {
    /// One value, or a weight.
    One(Amount),
    /// Both ends are included. With neither, it is `else`.
    Range(Option<Amount>, Option<Amount>),
    Word(u16),
}

impl Key {
    /// The least and greatest subject that it holds.
    #[inline]
    pub(crate) fn ends(self, operands: &[Total]) -> [Option<Total>; 2] {
        match self {
            Self::One(only) => [Some(only.exact(operands)); 2],
            Self::Range(low, high) => [low, high].map(|end| end.map(|end| end.exact(operands))),
            Self::Word(word) => [Some(i64::from(word).into()); 2],
        }
    }
}

impl Choice {
    /// How many values it has, which is the rank of its first row.
    #[inline]
    pub(crate) fn first_row(&self) -> usize {
        1 + usize::from(self.worked_out)
    }

    /// Sorts its operands into its values and its rows. In the text, each row follows its own bounds.
    pub(crate) fn split<T>(&self, mut operands: impl Iterator<Item = T>) -> (Vec<T>, Vec<T>) {
        let (mut values, mut rows) = (Vec::from_iter(operands.next()), Vec::new());
        for key in &self.keys {
            let amounts = match *key {
                Key::One(only) => [Some(only), None],
                Key::Range(low, high) => [low, high],
                Key::Word(_) => [None; 2],
            };
            let own = amounts.iter().flatten().filter(|amount| amount.literal().is_none());
            values.extend(operands.by_ref().take(own.count()));
            rows.extend(operands.next());
        }
        (values, rows)
    }

    /// The index of the row that the first value picks.
    pub(super) fn row(&self, operands: &[Total]) -> Option<usize> {
        let (subject, mut sum) = (operands[0], 0);
        let is_below = |end: Amount| subject < end.exact(operands);
        let is_above = |end: Amount| subject > end.exact(operands);
        let holds = |key: &Key| match *key {
            Key::One(weight) if self.is_weighted => {
                sum += weight.exact(operands).floor();
                subject <= sum
            }
            Key::One(only) => subject == only.exact(operands),
            Key::Range(low, high) => !(low.is_some_and(is_below) || high.is_some_and(is_above)),
            Key::Word(word) => subject == i64::from(word),
        };
        self.keys.iter().position(holds)
    }
}

/// The sides of the die that picks among these weights.
pub(crate) fn sum_of_weights(weights: impl Iterator<Item = Total>) -> Result<u32> {
    let mut sum = 0i64;
    for weight in weights {
        let whole = weight.to_integer().filter(|&whole| whole >= 0).ok_or_else(|| {
            refusal!(OutOfRange, "a weight must be a whole number, 0 or more, and this is {weight}")
                .with_hint("round it and keep it from going below 0, as in `weighted((max(0, floor(@luck/2))): 1, 9: 0)`")
        })?;
        sum = sum.saturating_add(whole);
    }
    match sum {
        0 => Err(refusal!(OutOfRange, "these weights are all 0, so no row can be taken")
            .with_hint("give one row a weight of at least 1")),
        1..=MAX_SIDES => Ok(sum as u32),
        _ => Err(refusal!(Limit, "the sum of the weights is limited to {MAX_SIDES}")
            .with_hint("divide them all by one number, since only their proportions count")),
    }
}

pub(crate) fn weights<'a>(
    keys: &'a [Key],
    operands: &'a [Total],
) -> impl Iterator<Item = Total> + Clone + 'a {
    keys.iter().filter_map(|key| key.ends(operands)[0])
}
