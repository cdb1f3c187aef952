//! The odds of an expression, computed or estimated.

use dice_core::{Expression, Inputs};
use godot::prelude::*;

use super::{DiceExpression, within};
use crate::arguments::{Given, result_index};
use crate::defaults::Omitted::{NoVariables, Zero};
use crate::error::Result;
use crate::histogram::DiceHistogram;
use crate::odds::DiceOdds;
use crate::summary::DiceSummary;

#[godot_api(secondary)]
impl DiceExpression {
    /// The odds of what `roll()` gives, which is rounded down. For a line of several results, choose one.
    /// If any roll, however unlikely, would be refused, they are not valid.
    #[func]
    fn odds(
        &self,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = Zero)] result: i64,
    ) -> Gd<DiceOdds> {
        DiceOdds::new(
            self.study(&variables, result, |this, at, inputs| this.odds(at, &inputs.floored())),
        )
    }

    /// The odds of what `roll_exact()` gives, which keeps its fraction.
    #[func]
    fn odds_exact(
        &self,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = Zero)] result: i64,
    ) -> Gd<DiceOdds> {
        DiceOdds::new(self.study(&variables, result, Expression::odds))
    }

    /// The odds of a name, given without its `@`, in the chain of `let`s that a result begins with.
    /// They keep fractions, as `DiceOutcome.get_named()` does.
    #[func]
    fn odds_of(
        &self,
        name: String,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = Zero)] result: i64,
    ) -> Gd<DiceOdds> {
        DiceOdds::new(
            self.study(&variables, result, |this, at, inputs| this.odds_of(at, &name, inputs)),
        )
    }

    /// The mean and the bounds of what `roll()` gives. Sums and products of unmodified dice are answered at once,
    /// whatever their size. Anything else takes the work of its `odds()`.
    #[func]
    fn summary(
        &self,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = Zero)] result: i64,
    ) -> Gd<DiceSummary> {
        DiceSummary::new(
            self.study(&variables, result, |this, at, inputs| this.summary(at, &inputs.floored())),
        )
    }

    /// The mean and the bounds of what `roll_exact()` gives.
    #[func]
    fn summary_exact(
        &self,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = Zero)] result: i64,
    ) -> Gd<DiceSummary> {
        DiceSummary::new(self.study(&variables, result, Expression::summary))
    }

    /// Counts what `roll()` gives in so many `trials`, for a roll whose odds are too complex to compute.
    /// The same `seed` gives the same trials for each `result`, on every platform, but a later release may give others.
    #[func]
    fn simulate(
        &self,
        seed: Given,
        trials: Given,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = Zero)] result: i64,
    ) -> Gd<DiceHistogram> {
        self.histogram([seed, trials, variables], result, |inputs| inputs.floored())
    }

    /// Counts what `roll_exact()` gives, as `simulate()` does.
    #[func]
    fn simulate_exact(
        &self,
        seed: Given,
        trials: Given,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = Zero)] result: i64,
    ) -> Gd<DiceHistogram> {
        self.histogram([seed, trials, variables], result, |inputs| inputs)
    }
}

impl DiceExpression {
    /// Asks the core about one result.
    fn study<T>(
        &self,
        variables: &Given,
        result: i64,
        ask: impl FnOnce(&Expression, usize, &Inputs<'_>) -> std::result::Result<T, dice_core::Error>,
    ) -> Result<T> {
        self.call(Some(variables), |expression, inputs| {
            let result = result_index(result, expression.result_count())?;
            ask(expression, result, inputs).map_err(within(expression))
        })
    }

    fn histogram(
        &self,
        [seed, trials, variables]: [Given; 3],
        result: i64,
        rounded: fn(Inputs<'_>) -> Inputs<'_>,
    ) -> Gd<DiceHistogram> {
        DiceHistogram::new(seed.bits("`seed`").and_then(|seed| {
            let trials = trials.integer("`trials`")?;
            self.study(&variables, result, |this, at, inputs| {
                Ok(this.simulate(seed, trials, &rounded(*inputs))?.swap_remove(at))
            })
        }))
    }
}
