//! What a simulation rolled.

use dice_core::Histogram;
use godot::prelude::*;

use crate::arguments::Given;
use crate::error::{Refusal, Result, refusable};

/// How often each total came up, from `DiceExpression.simulate()`.
///
/// For a roll that gives words, each total is an index in the expression's `get_words()`.
/// A histogram is not saved: it comes back not valid, so save its expression and its seed.
///
/// ```gdscript
/// var histogram := DiceExpression.parse("4d6k3").simulate(42, 100_000)
/// print("%.1f" % histogram.get_mean()) # 12.2
/// ```
#[derive(GodotClass)]
#[class(tool, init)]
pub(crate) struct DiceHistogram {
    #[init(val = Err(Refusal::not_saved("expression", "simulate")))]
    held: Result<Histogram>,
}

refusable!(DiceHistogram holds Histogram, |this| this.held);

#[godot_api]
impl DiceHistogram {
    /// How many trials gave exactly `total`, which is an `int` or a `float`.
    #[func]
    fn count(&self, total: Given) -> i64 {
        self.read(|histogram| Ok(histogram.count(total.total("`total`")?).cast_signed()))
    }

    /// The share of the trials that gave `total` or more, from 0 to 1.
    #[func]
    fn at_least(&self, total: Given) -> f64 {
        self.read(|histogram| Ok(histogram.at_least(total.total("`total`")?)))
    }

    /// The share of the trials that gave `total` or less, from 0 to 1.
    #[func]
    fn at_most(&self, total: Given) -> f64 {
        self.read(|histogram| Ok(histogram.at_most(total.total("`total`")?)))
    }

    /// How many rolls were counted.
    #[func]
    fn get_trials(&self) -> i64 {
        self.read(|histogram| Ok(histogram.trials().cast_signed()))
    }

    /// The mean of the totals that were rolled.
    #[func]
    fn get_mean(&self) -> f64 {
        self.read(|histogram| Ok(histogram.mean()))
    }

    /// Their standard deviation.
    #[func]
    fn get_std_dev(&self) -> f64 {
        self.read(|histogram| Ok(histogram.std_dev()))
    }

    /// Each total that was rolled, ascending.
    #[func]
    fn get_totals(&self) -> PackedFloat64Array {
        self.read(|histogram| Ok(histogram.outcomes().map(|(total, _)| total.to_f64()).collect()))
    }

    /// How often each of `get_totals()` was rolled.
    #[func]
    fn get_counts(&self) -> PackedInt64Array {
        self.read(|histogram| Ok(histogram.outcomes().map(|row| row.1.cast_signed()).collect()))
    }
}

impl DiceHistogram {
    pub(crate) fn new(held: Result<Histogram>) -> Gd<Self> {
        Gd::from_object(Self { held })
    }
}
