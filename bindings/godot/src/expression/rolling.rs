//! The rolls of an expression.

use dice_core::{Expression, FaceSource, Inputs, Outcome, Total};
use godot::prelude::*;

use super::{DiceExpression, within};
use crate::arguments::Given;
use crate::borrow::Uncounted;
use crate::defaults::Omitted::{EmptyArray, NoVariables};
use crate::error::{Result, answer, whole};
use crate::lent::Lent;
use crate::outcome::DiceOutcome;
use crate::rng::DiceRng;
use crate::source::{Source, attempt};

#[godot_api(secondary)]
impl DiceExpression {
    /// Rolls a line that has one result and no variables, and gives its total, rounded down.
    /// For a word, that is its index in `get_words()`.
    ///
    /// A refusal is logged, and gives `DiceError.REFUSED`. To handle it in code, use `roll_outcome()`.
    #[func(gd_self)]
    fn roll(this: Uncounted<Self>, rng: Lent<DiceRng>) -> i64 {
        let roll = |expression: &Expression, inputs: &Inputs<'_>| {
            rng.with("`rng`", |rng| rng.attempt(|rng| whole(exact(expression, rng, inputs)?)))
        };
        answer(|| this.with(false, |this| this.call(None, roll)))
    }

    /// Rolls as `roll()` does, but with any source, and with `variables`. They are a Dictionary, such as
    /// `{"str": 3}` for `@str`, or any object that has a property of each name, such as a resource of stats.
    /// A value is an `int`, a `float`, a `bool`, or exact text such as `"5/4"`. Other keys and properties are ignored.
    #[func(gd_self)]
    fn roll_with(
        this: Uncounted<Self>,
        source: Lent,
        #[opt(default = NoVariables)] variables: Given,
    ) -> i64 {
        answer(|| total(this, &source, &variables, whole))
    }

    /// Rolls as `roll_with()` does, but keeps the total's fraction, such as 3.5. A refusal gives `NAN`.
    #[func(gd_self)]
    fn roll_exact(
        this: Uncounted<Self>,
        source: Lent,
        #[opt(default = NoVariables)] variables: Given,
    ) -> f64 {
        answer(|| total(this, &source, &variables, |total| Ok(total.to_f64())))
    }

    /// Rolls any line, and gives every die of it. If the roll is refused, the outcome is not valid.
    #[func]
    fn roll_outcome(
        &self,
        source: Lent,
        #[opt(default = NoVariables)] variables: Given,
    ) -> Gd<DiceOutcome> {
        self.outcome(&variables, |expression, inputs, outcome| {
            attempt(&source, |source| every_die(expression, source, inputs, outcome))
        })
    }

    /// Rolls any line, puts every die of it in `outcome`, and gives the total of its first result, rounded down.
    /// Make one `DiceOutcome.new()` and use it for each roll, which is several times as fast as `roll_outcome()`.
    /// To keep a roll, keep the outcome's `duplicate()`.
    ///
    /// A refusal is logged, gives `DiceError.REFUSED`, and makes the outcome not valid until its next roll.
    #[func(gd_self)]
    fn roll_into(
        this: Uncounted<Self>,
        source: Lent,
        outcome: Lent<DiceOutcome>,
        #[opt(default = NoVariables)] variables: Given,
    ) -> i64 {
        let roll = |expression: &Expression, inputs: &Inputs<'_>| {
            outcome.with("`outcome`", |outcome| {
                attempt(&source, |source| {
                    outcome.refill(|outcome| every_die(expression, source, inputs, outcome))
                })
            })
        };
        answer(|| {
            let rolled =
                this.with(variables.runs_scripts(), |this| this.call(Some(&variables), roll));
            rolled
                .inspect_err(|refusal| _ = outcome.with("", |outcome| Ok(outcome.refuse(refusal))))
        })
    }

    /// Rebuilds an outcome from its `get_draws()`, its variables and its `get_thrown_again()`, as a client does
    /// with a server's roll. Draws that are too few, too many or not on their dice are refused.
    #[func]
    fn replay(
        &self,
        draws: Given,
        #[opt(default = NoVariables)] variables: Given,
        #[opt(default = EmptyArray)] thrown_again: Given,
    ) -> Gd<DiceOutcome> {
        self.outcome(&variables, |expression, inputs, outcome| {
            let (draws, dice) =
                (draws.integers("`draws`")?, thrown_again.integers("`thrown_again`")?);
            expression.replay(&draws, &dice, inputs, outcome).map_err(within(expression))
        })
    }
}

impl DiceExpression {
    fn outcome(
        &self,
        variables: &Given,
        fill: impl FnOnce(&Expression, &Inputs<'_>, &mut Outcome) -> Result<()>,
    ) -> Gd<DiceOutcome> {
        DiceOutcome::new(self.call(Some(variables), |expression, inputs| {
            let mut outcome = Outcome::new();
            fill(expression, inputs, &mut outcome).map(|()| outcome)
        }))
    }
}

/// If `read` refuses the total, the source is left as it was.
#[inline]
fn total<T>(
    this: Uncounted<DiceExpression>,
    source: &Lent,
    variables: &Given,
    read: impl FnOnce(Total) -> Result<T>,
) -> Result<T> {
    this.with(variables.runs_scripts(), |this| {
        this.call(Some(variables), |expression, inputs| {
            attempt(source, |source| match source {
                Source::Own(rng) => read(exact(expression, *rng, inputs)?),
                _ => read(exact(expression, source, inputs)?),
            })
        })
    })
}

fn every_die(
    expression: &Expression,
    source: &mut Source<'_>,
    inputs: &Inputs<'_>,
    outcome: &mut Outcome,
) -> Result<()> {
    expression.roll_into(source, inputs, outcome).map_err(within(expression))
}

/// The library has one copy for each type of source.
#[inline(never)]
fn exact(
    expression: &Expression,
    source: &mut impl FaceSource,
    inputs: &Inputs<'_>,
) -> Result<Total> {
    expression.roll_with(source, inputs).map_err(within(expression))
}
