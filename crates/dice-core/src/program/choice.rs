//! Which row of a `table` or `weighted` is taken.

use alloc::boxed::Box;

use super::Program;
use super::modifier::Amount;
use super::term::MAX_SIDES;
use crate::error::{Error, Result, refusal};
use crate::total::Total;

/// Its operands are its subject, and then the bounds or weights that are not literal. The subject of
/// a `weighted` is the face of its die.
pub(crate) struct Choice {
    pub(crate) subject: Chooser,
    pub(crate) keys: Box<[Key]>,
    /// Where each row begins in the block.
    pub(crate) rows: Box<[u16]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Chooser {
    Number,
    Word,
    Weights,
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
    /// The index of the row that the first operand picks.
    pub(crate) fn row(&self, operands: &[Total], program: &Program) -> Result<usize> {
        let (subject, mut sum) = (operands[0], 0);
        let is_below = |end: Amount| subject < end.exact(operands);
        let is_above = |end: Amount| subject > end.exact(operands);
        let holds = |key: &Key| match *key {
            Key::One(weight) if self.subject == Chooser::Weights => {
                sum += weight.exact(operands).floor();
                subject <= sum
            }
            Key::One(only) => subject == only.exact(operands),
            Key::Range(low, high) => !(low.is_some_and(is_below) || high.is_some_and(is_above)),
            Key::Word(word) => subject == i64::from(word),
        };
        self.keys.iter().position(holds).ok_or_else(|| self.no_row(subject, program))
    }

    #[cold]
    fn no_row(&self, subject: Total, program: &Program) -> Error {
        match self.subject {
            Chooser::Word => {
                let word = program.word(subject);
                refusal!(OutOfRange, "this table has no row for \"{word}\"")
            }
            _ => refusal!(OutOfRange, "this table has no row for {subject}"),
        }
        .with_hint("add a row for it, or end the table with a row whose key is `else`")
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
