//! The rolls of an expression.

use super::Expression;
use crate::error::{Error, Result, refusal};
use crate::inputs::Inputs;
use crate::meaning::{Method, QuickDice};
use crate::outcome::Outcome;
use crate::roll::{Allowance, Roller, TotalsOnly};
use crate::source::{AnySource, FaceSource};
use crate::span::Span;
use crate::total::Total;

/// A roll that fails leaves [`DiceRng`](crate::DiceRng) and [`SuppliedFaces`](crate::SuppliedFaces)
/// as they were. Once an expression and an outcome have seen a roll as large, a roll allocates nothing.
/// (Without the `std` feature it does each time, for a modified term of over 128 dice, or for
/// over 40 results and variables.)
impl Expression {
    /// Rolls a line that has one result and no variables.
    #[inline]
    pub fn roll(&self, source: &mut impl FaceSource) -> Result<Total> {
        self.roll_with(source, &Inputs::new())
    }

    /// Rolls a line that has one result.
    #[inline(always)]
    pub fn roll_with(&self, source: &mut impl FaceSource, inputs: &Inputs<'_>) -> Result<Total> {
        let roller = self.roller(inputs);
        // With copies of the inputs for the calls, they can stay in registers on the other paths.
        let total = match roller.as_lone() {
            Some((&QuickDice { count, sides, method: Method::Sum }, added)) => {
                let dice = QuickDice { count, sides, method: Method::Sum };
                return roller.lone(dice, added, source, &mut TotalsOnly);
            }
            Some((dice, (added, _))) => self
                .roll_lone(dice, source, inputs.draw_limit)
                .map(|sum| (sum + i64::from(added)).into()),
            None if roller.code.is_small => self.roll_small(source, *inputs),
            None => self.roll_large(source, *inputs),
        }?;
        // If these calls wrote the result in place, the simple roll would have to write it to memory too.
        Ok(total)
    }

    /// Only a plain sum is small enough to join the caller's code.
    #[inline(never)]
    fn roll_lone(&self, dice: &QuickDice, source: &mut impl FaceSource, limit: u32) -> Result<i64> {
        let inputs = Inputs::new().draw_limit(limit);
        self.roller(&inputs).lone(*dice, (0, &[]), source, &mut TotalsOnly).map(Total::numerator)
    }

    #[inline(always)]
    fn roll_small(&self, source: &mut impl FaceSource, inputs: Inputs<'_>) -> Result<Total> {
        self.roller(&inputs).small_total(source).map_err(|error| self.parsed().advise(error))
    }

    #[inline(never)]
    fn roll_large(&self, source: &mut impl FaceSource, inputs: Inputs<'_>) -> Result<Total> {
        if self.result_count() > 1 {
            return Err(self.several_results());
        }
        let mut total = Total::ZERO;
        self.roll_all(source, &inputs, &mut |totals| total = totals[0]).map(|()| total)
    }

    fn roll_all(
        &self,
        source: &mut impl FaceSource,
        inputs: &Inputs<'_>,
        take: &mut dyn FnMut(&[Total]),
    ) -> Result<()> {
        self.roller(inputs).totals(source, 1, take).map_err(|error| self.parsed().advise(error))
    }

    #[cold]
    fn several_results(&self) -> Error {
        let results = self.result_count();
        refusal!(SeveralResults, "this line has {results} results, and one total was asked for")
            .with_hint("roll it into an outcome or a buffer of totals")
            .at(Span::new(0, self.text().len()))
    }

    /// Rolls any line, and writes its totals to the first [`result_count`](Self::result_count) of `totals`.
    ///
    /// A roll that fails writes none.
    pub fn roll_totals<T: From<Total>>(
        &self,
        source: &mut impl FaceSource,
        inputs: &Inputs<'_>,
        totals: &mut [T],
    ) -> Result<()> {
        let (needed, room) = (self.result_count(), totals.len());
        if room < needed {
            return Err(refusal!(
                BufferTooSmall,
                "this line needs room for {needed} totals, not {room}"
            ));
        }
        if let Some((dice, (added, _))) = self.roller(inputs).as_lone() {
            let sum = self.roll_lone(dice, source, inputs.draw_limit)?;
            totals[0] = Total::from(sum + i64::from(added)).into();
            return Ok(());
        }
        self.roll_all(source, inputs, &mut |rolled| {
            totals.iter_mut().zip(rolled).for_each(|(place, &total)| *place = total.into());
        })
    }

    /// Rolls any line, and replaces the contents of `outcome` with every die of it.
    ///
    /// A roll that fails leaves the outcome empty.
    pub fn roll_into(
        &self,
        source: &mut impl FaceSource,
        inputs: &Inputs<'_>,
        outcome: &mut Outcome,
    ) -> Result<()> {
        let (roller, recorder) =
            (self.roller(inputs), outcome.start(&self.line, inputs.draw_limit));
        let rolled = match roller.as_lone() {
            Some((dice, added)) => roller.record_lone(dice, added, source, recorder),
            None => roller.walk(source, recorder),
        };
        rolled.inspect_err(|_| outcome.clear()).map_err(|error| self.parsed().advise(error))
    }

    /// Rebuilds an outcome of this expression from its [draws](Outcome::draws), the dice that it had
    /// [thrown again](Outcome::thrown_again), and the same variables.
    ///
    /// Draws that are too few, too many or not on their dice are refused, which leaves the outcome empty.
    ///
    /// ```
    /// use dice_core::{DiceRng, Expression, Inputs, Outcome};
    ///
    /// let (damage, inputs) = (Expression::parse("2d6r<3+3")?, Inputs::new());
    /// let (mut server, mut client) = (Outcome::new(), Outcome::new());
    /// damage.roll_into(&mut DiceRng::from_seed(9), &inputs, &mut server)?;
    /// damage.replay(server.draws(), server.thrown_again(), &inputs, &mut client)?;
    /// assert_eq!(client.to_string(), server.to_string());
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn replay(
        &self,
        draws: &[i64],
        thrown_again: &[usize],
        inputs: &Inputs<'_>,
        outcome: &mut Outcome,
    ) -> Result<()> {
        let rebuilt = outcome.rebuild(&self.line, self.roller(inputs), draws);
        rebuilt.and_then(|()| outcome.mark(thrown_again)).inspect_err(|_| outcome.clear())
    }

    /// Rolls the first result as one part of a larger roll.
    #[inline]
    pub(crate) fn roll_within<S: FaceSource>(
        &self,
        source: &mut S,
        value: &dyn Fn(usize) -> Total,
        left: &mut Allowance,
    ) -> Result<Total> {
        let total = match S::is_quick() {
            true => self.roller(&Inputs::new()).total_within(source, value, left),
            false => self.roller(&Inputs::new()).total_within(&mut AnySource(source), value, left),
        };
        total.map_err(|error| self.parsed().advise(error))
    }

    #[inline]
    fn roller<'a>(&'a self, inputs: &'a Inputs<'a>) -> Roller<'a> {
        self.line.roller(&self.scratch, inputs)
    }
}
