//! The rolls of an expression.

use super::Expression;
use crate::error::{Error, Result, refusal};
use crate::inputs::Inputs;
use crate::notation::Parsed;
use crate::outcome::Outcome;
use crate::program::Lone;
use crate::roll::{Roller, TotalsOnly};
use crate::source::FaceSource;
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
        let roller = self.roller(&self.parsed, inputs);
        // With copies of the inputs for the calls, they can stay in registers on the other paths.
        if let Some(simple) = roller.program.as_simple_roll() {
            return roller.lone(simple, source, &mut TotalsOnly);
        }
        let total = match &roller.program.lone {
            Some(lone) => self.roll_lone(lone, source, *inputs),
            None if roller.program.is_small => {
                roller.small_total(source).map_err(|error| self.parsed.advise(error))
            }
            None => self.roll_large(source, *inputs),
        }?;
        // If these calls wrote the result in place, the simple roll would have to write it to memory too.
        Ok(total)
    }

    /// Only a plain sum is small enough to join the caller's code.
    #[inline(never)]
    fn roll_lone(
        &self,
        lone: &Lone,
        source: &mut impl FaceSource,
        inputs: Inputs<'_>,
    ) -> Result<Total> {
        self.roller(&self.parsed, &inputs).lone(*lone, source, &mut TotalsOnly)
    }

    #[inline(never)]
    fn roll_large(&self, source: &mut impl FaceSource, inputs: Inputs<'_>) -> Result<Total> {
        if self.result_count() > 1 {
            return Err(several_results(self.result_count()).at(Span::new(0, self.text().len())));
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
        let parsed = self.whole();
        self.roller(&parsed, inputs).totals(source, 1, take).map_err(|error| parsed.advise(error))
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
        if let Some(lone) = &self.parsed.program.lone {
            return self.roll_lone(lone, source, *inputs).map(|total| totals[0] = total.into());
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
        let parsed = &self.parsed;
        if parsed.is_outline() {
            return self.in_full(&mut |whole| whole.roll_into(source, inputs, outcome));
        }
        let roller = self.roller(parsed, inputs);
        let recorder = outcome.start(parsed, inputs.draw_limit);
        let rolled = match roller.program.lone {
            Some(lone) => roller.lone(lone, source, recorder).map(drop),
            None => roller.walk(source, recorder),
        };
        rolled.inspect_err(|_| outcome.clear()).map_err(|error| parsed.advise(error))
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
        let parsed = self.whole();
        let rebuilt = outcome.rebuild(&parsed, self.roller(&parsed, inputs), draws);
        rebuilt.and_then(|()| outcome.mark(thrown_again)).inspect_err(|_| outcome.clear())
    }

    /// Rolls an outline. Kept apart, so that other rolls do not pay for holding a second parse.
    #[cold]
    #[inline(never)]
    fn in_full<T>(&self, roll: &mut dyn FnMut(&Self) -> T) -> T {
        roll(&Self { parsed: self.whole().into_owned(), ..self.clone() })
    }

    #[inline]
    fn roller<'a>(&'a self, parsed: &'a Parsed, inputs: &'a Inputs<'a>) -> Roller<'a> {
        Roller { program: &parsed.program, scratch: &self.scratch, inputs }
    }
}

#[cold]
fn several_results(results: usize) -> Error {
    refusal!(SeveralResults, "this line has {results} results, and one total was asked for")
        .with_hint("roll it into an outcome or a buffer of totals")
}
