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
    /// The whole subjects or the faces that pick each row, once literal keys are [settled](Self::settle).
    /// They are ascending and apart.
    runs: Box<[RowRun]>,
}

#[derive(Clone, Copy, PartialEq)]
struct RowRun {
    low: i64,
    high: i64,
    row: usize,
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
        Self { is_weighted, keys: Vec::new(), worked_out: 0, runs: Box::default() }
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
    #[inline]
    pub(super) fn row(&self, values: &[Total]) -> Option<usize> {
        let settled = values[0].to_integer().and_then(|subject| self.settled_row(subject));
        settled.or_else(|| self.first_row_that_holds(values))
    }

    #[inline]
    fn settled_row(&self, value: i64) -> Option<usize> {
        let run = self.runs.get(self.runs.partition_point(|run| run.high < value))?;
        (run.low <= value).then_some(run.row)
    }

    #[inline(never)]
    fn first_row_that_holds(&self, values: &[Total]) -> Option<usize> {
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

    /// Does once what every roll would, if the keys are literal. A table whose rows overlap is left as it is.
    pub(crate) fn settle(&mut self) -> Result<()> {
        if self.worked_out > 0 {
            return Ok(());
        }
        let mut runs = Vec::with_capacity(self.keys.len());
        if self.is_weighted {
            let mut high = 0;
            for (row, weight) in self.whole_weights(&[])?.1.enumerate() {
                let low = high + 1;
                high += i64::from(weight);
                runs.push(RowRun { low, high, row });
            }
        } else {
            let bounded = self.keys.iter().take_while(|key| **key != Key::Range(None, None));
            runs.extend(bounded.enumerate().map(|(row, key)| {
                let [low, high] = key.ends(&[]);
                let low = low.map_or(i64::MIN, Total::ceil);
                RowRun { low, high: high.map_or(i64::MAX, Total::floor), row }
            }));
        }
        runs.retain(|run| run.low <= run.high);
        runs.sort_unstable_by_key(|run| run.low);
        if runs.is_sorted_by(|a, b| a.high < b.low) {
            self.runs = runs.into();
        }
        Ok(())
    }

    /// The index of the row of a `weighted`, whose die `throw` gives a face.
    #[inline]
    pub(super) fn pick(
        &self,
        values: &[Total],
        throw: impl FnOnce(Die<'static>) -> Result<i64>,
    ) -> Result<usize> {
        if let Some(last) = self.runs.last() {
            let face = throw(Die::numbered(last.high as u32))?;
            return Ok(self.settled_row(face).expect("each face picks a row"));
        }
        let (sides, weights) = self.whole_weights(values)?;
        let face = throw(Die::numbered(sides))?;
        let mut last = 0;
        let passed = weights.take_while(|&weight| {
            last += i64::from(weight);
            last < face
        });
        Ok(passed.count())
    }
}
