//! Which row of a `table` or `weighted` is taken.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::modifier::Amount;
use crate::die::Die;
use crate::error::{Result, refusal};
use crate::total::Total;
use crate::total::weights::Scale;

/// Its values are its subject, and then the bounds or weights that are not literal. The subject of a
/// `weighted` is not read.
#[derive(Clone, PartialEq)]
pub(crate) struct Choice {
    pub(crate) is_weighted: bool,
    pub(crate) keys: Vec<Key>,
    /// How many of its bounds or weights are not literal.
    pub(crate) worked_out: u16,
    /// The highest face that picks each row, once literal weights are [settled](Self::settle).
    last_faces: Box<[u32]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Key {
    /// One value, or a weight that is not literal.
    One(Amount),
    /// Both ends are included. With neither, it is `else`.
    Range(Option<Amount>, Option<Amount>),
    Word(u16),
    /// A literal weight. A `%` after it changes nothing.
    Weight {
        weight: Total,
        is_percent: bool,
    },
}

impl Key {
    /// The least and greatest subject that it holds.
    #[inline]
    pub(crate) fn ends(self, operands: &[Total]) -> [Option<Total>; 2] {
        match self {
            Self::One(only) => [Some(only.exact(operands)); 2],
            Self::Range(low, high) => [low, high].map(|end| end.map(|end| end.exact(operands))),
            Self::Word(word) => [Some(i64::from(word).into()); 2],
            Self::Weight { weight, .. } => [Some(weight); 2],
        }
    }
}

impl Choice {
    /// It has no rows yet.
    pub(crate) fn new(is_weighted: bool) -> Self {
        Self { is_weighted, keys: Vec::new(), worked_out: 0, last_faces: Box::default() }
    }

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
                Key::Word(_) | Key::Weight { .. } => [None; 2],
            };
            let own = amounts.iter().flatten().filter(|amount| amount.literal().is_none());
            values.extend(operands.by_ref().take(own.count()));
            rows.extend(operands.next());
        }
        (values, rows)
    }

    /// The index of the row that the subject of a `table` picks.
    pub(super) fn row(&self, values: &[Total]) -> Option<usize> {
        let subject = values[0];
        self.keys.iter().position(|key| {
            let [low, high] = key.ends(values);
            low.is_none_or(|low| low <= subject) && high.is_none_or(|high| subject <= high)
        })
    }

    pub(crate) fn weights<'a>(
        &'a self,
        values: &'a [Total],
    ) -> impl Iterator<Item = Total> + Clone + 'a {
        self.keys.iter().filter_map(|key| key.ends(values)[0])
    }

    /// The sides of the die of a `weighted`, and how many of them pick each row.
    #[inline]
    pub(crate) fn whole_weights<'a>(
        &'a self,
        values: &'a [Total],
    ) -> Result<(u32, impl Iterator<Item = u32> + 'a)> {
        let hint = "keep it from going below 0, as in `weighted((max(0, @luck)): 1, 9: 0)`";
        let (scale, sides) =
            Scale::of(self.weights(values)).map_err(|error| error.with_hint(hint))?;
        if sides == 0 {
            return Err(refusal!(OutOfRange, "these weights are all 0, so no row can be taken")
                .with_hint("give one row a weight above 0"));
        }
        Ok((sides, self.weights(values).map(move |weight| scale.whole(weight))))
    }

    /// Does once what every roll of a `weighted` would, if its weights are literal.
    pub(crate) fn settle(&mut self) -> Result<()> {
        if self.is_weighted && self.worked_out == 0 {
            let last_faces = running_sums(self.whole_weights(&[])?.1).collect();
            self.last_faces = last_faces;
        }
        Ok(())
    }

    /// The index of the row of a `weighted`, whose die `throw` gives a face.
    #[inline]
    pub(crate) fn pick(
        &self,
        values: &[Total],
        throw: impl FnOnce(Die<'static>) -> Result<i64>,
    ) -> Result<usize> {
        if let Some(&sides) = self.last_faces.last() {
            let face = throw(Die::numbered(sides))?;
            return Ok(self.last_faces.partition_point(|&last| i64::from(last) < face));
        }
        let (sides, weights) = self.whole_weights(values)?;
        let face = throw(Die::numbered(sides))?;
        Ok(running_sums(weights).take_while(|&last| i64::from(last) < face).count())
    }
}

fn running_sums(weights: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    weights.scan(0, |sum, weight| {
        *sum += weight;
        Some(*sum)
    })
}
