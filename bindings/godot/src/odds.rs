//! Odds.

use dice_core::{Contest, Odds};
use godot::prelude::*;

use crate::error::{Refusal, Result, refusable};
use crate::lent::Lent;
use crate::values::{highest, lowest, strings};

/// The exact chance of each total of a roll, from `DiceExpression.odds()`. Each chance is from 0 to 1.
///
/// Totals are `float`s here, because those of `odds_exact()` can be fractions. For a roll that gives words, each
/// total is an index in `get_words()`. Odds are not saved: they come back not valid, so save their expression.
///
/// ```gdscript
/// var odds := DiceExpression.parse("2d6").odds()
/// print("%.0f%%" % (100 * odds.at_least(8))) # 42%
/// ```
#[derive(GodotClass)]
#[class(tool, init)]
pub(crate) struct DiceOdds {
    #[init(val = Err(Refusal::not_saved("expression", "odds")))]
    held: Result<Odds>,
}

refusable!(DiceOdds holds Odds, |this| this.held);

#[godot_api]
impl DiceOdds {
    /// The chance of exactly `total`.
    #[func]
    fn probability(&self, total: f64) -> f64 {
        self.read(|odds| Ok(odds.probability_f64(total)?))
    }

    /// The chance of `total` or more.
    #[func]
    fn at_least(&self, total: f64) -> f64 {
        self.read(|odds| Ok(odds.at_least_f64(total)?))
    }

    /// The chance of `total` or less.
    #[func]
    fn at_most(&self, total: f64) -> f64 {
        self.read(|odds| Ok(odds.at_most_f64(total)?))
    }

    /// The chance of a total from `low` to `high`, both included.
    #[func]
    fn between(&self, low: f64, high: f64) -> f64 {
        self.read(|odds| Ok(odds.between_f64(low, high)?))
    }

    /// The chance of a word. A word that is not in `get_words()` is refused.
    #[func]
    fn probability_of_word(&self, word: String) -> f64 {
        self.read(|odds| Ok(odds.probability_of_word(&word)?))
    }

    /// The chance that this roll is higher than `other`, rolled independently.
    #[func]
    fn beats(&self, other: Lent<DiceOdds>) -> f64 {
        self.contest(other, Contest::beats)
    }

    /// The chance that this roll is equal to `other`, rolled independently.
    #[func]
    fn ties(&self, other: Lent<DiceOdds>) -> f64 {
        self.contest(other, Contest::ties)
    }

    /// The lowest total whose `at_most()` reaches `probability`: 0.5 gives the median.
    #[func]
    fn quantile(&self, probability: f64) -> f64 {
        self.read(|odds| Ok(odds.quantile(probability)?.to_f64()))
    }

    /// The mean total.
    #[func]
    fn get_mean(&self) -> f64 {
        self.read(|odds| Ok(odds.mean()))
    }

    /// The standard deviation.
    #[func]
    fn get_std_dev(&self) -> f64 {
        self.read(|odds| Ok(odds.std_dev()))
    }

    /// The lowest total, or `-INF` if there is none. See `knows_bounds()`.
    #[func]
    fn get_min(&self) -> f64 {
        self.read(|odds| Ok(lowest(odds.min())))
    }

    /// The highest total, or `INF` if there is none, as in `d6!`. See `knows_bounds()`.
    #[func]
    fn get_max(&self) -> f64 {
        self.read(|odds| Ok(highest(odds.max())))
    }

    /// Whether an infinite `get_min()` or `get_max()` means that there is no such bound. If not, as in some
    /// loops, the bound is only unknown.
    #[func]
    fn knows_bounds(&self) -> bool {
        self.read(|odds| Ok(odds.knows_bounds()))
    }

    /// Each total that can be rolled, ascending. For explosions, a tail is left out: see `get_omitted()`.
    #[func]
    fn get_totals(&self) -> PackedFloat64Array {
        self.read(|odds| Ok(odds.outcomes().map(|(total, _)| total.to_f64()).collect()))
    }

    /// The chance of each of `get_totals()`.
    #[func]
    fn get_probabilities(&self) -> PackedFloat64Array {
        self.read(|odds| Ok(odds.outcomes().map(|(_, chance)| chance).collect()))
    }

    /// The chance of the totals that `get_totals()` leaves out. It is below 1e-13.
    #[func]
    fn get_omitted(&self) -> f64 {
        self.read(|odds| Ok(odds.omitted()))
    }

    /// The words that the roll can be, or none if it is a number.
    #[func]
    fn get_words(&self) -> PackedStringArray {
        self.read(|odds| Ok(strings(odds.words())))
    }
}

impl DiceOdds {
    pub(crate) fn new(held: Result<Odds>) -> Gd<Self> {
        Gd::from_object(Self { held })
    }

    fn contest(&self, other: Lent<Self>, chance: fn(Contest) -> f64) -> f64 {
        self.read(|odds| {
            other.with("`other`", |other| Ok(chance(odds.compare(other.held.as_ref()?)?)))
        })
    }
}
