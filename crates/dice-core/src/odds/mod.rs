//! Odds, computed and not sampled.
//!
//! Each operation becomes a table of values and chances. Unlimited explosions are cut where
//! their chance is negligible, and a range stands in for the values beyond. When a bound, an error
//! or the accuracy of the mean depends on those, the whole is computed again with longer tails.
//!
//! Results are bit-identical everywhere because only `+ - * /` and square roots are used, in an
//! order that no platform can change. Rare outcomes keep their digits because chances are added
//! and multiplied, and a small complement is summed from its own parts, not subtracted from 1.
//!
//! A game may trap floating-point exceptions, and the compiler may divide before it tests a condition.
//! So a divisor that can be zero is held above it with `max`, even where the quotient is not used,
//! and no chance is kept in an `Option`, whose unused bits may be no number.

mod calls;
mod contest;
mod convolve;
mod distribution;
mod doubles;
mod evaluate;
mod group;
mod mixture;
mod moments;
mod operators;
mod pool;
mod rule;
mod summary;
mod table;
mod tally;
mod term;
mod wide;
mod work;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use contest::Contest;
use distribution::Distribution;
pub(crate) use moments::moments;
pub(crate) use rule::Plans;
use rule::Rule;
use smol_str::SmolStr;
pub use summary::Summary;
use table::{Row, Table};
use wide::Wide;
use work::{CELL, Work};

use crate::die::Die;
use crate::error::{Result, refusal};
use crate::inputs::Inputs;
use crate::meaning::{ChainName, Edge, Tree, Unary};
use crate::total::Total;

/// What the odds may leave out of each infinite tail, and what the computation may lose on the way.
const MOST_OMITTED: f64 = 2e-14;
/// How far what is left out may move the mean or the standard deviation.
const MOMENT_TOLERANCE: f64 = 5e-10;

/// The distribution of one result. [`Expression::odds`](crate::Expression::odds) makes it.
///
/// Probabilities are within 1e-12 of the truth, and without explosions even one in 10^30 keeps
/// nine digits. Every figure is bit-identical on every platform, but its last digits may improve
/// between releases.
#[derive(Clone, Debug)]
pub struct Odds {
    table: Table,
    sums: Vec<Sums>,
    pub(crate) summary: Summary,
    std_dev: f64,
    omitted: f64,
    words: Box<[SmolStr]>,
    /// What computing them took.
    pub(crate) steps: u64,
}

/// The chance of a row with all before it, and with all after it.
#[derive(Clone, Copy, Debug)]
struct Sums {
    at_most: f64,
    at_least: f64,
}

impl Odds {
    /// The odds of the item with this index, or of one of its names. `plans` must serve only this tree.
    pub(crate) fn of(
        tree: &Tree,
        plans: &Plans,
        index: usize,
        name: Option<&ChainName>,
        inputs: &Inputs<'_>,
    ) -> Result<Self> {
        let item = &tree.items[index];
        let words =
            name.map_or_else(|| tree.words_of_result(item.results.start), |name| &name.words);
        let mut work = Work::new(inputs.work_limit);
        let finish = |mut found: Distribution, is_cover: bool, work: &mut Work| {
            if inputs.is_floored && name.is_none() && !found.range().whole {
                found = found.unary(Unary::Floor, work)?;
            }
            Self::new(found, is_cover, work)
        };
        let odds = if item.is_rule {
            Rule::new((tree, plans), index, name, words, inputs, &mut work).and_then(|rule| {
                work.settle(|work| {
                    let (found, is_cover) = rule.distribution(work)?;
                    finish(found, is_cover, work)
                })
            })
        } else {
            work.settle(|work| finish(evaluate::item(tree, item.root, inputs, work)?, false, work))
        };
        let words = tree.spell(words).map(SmolStr::from).collect();
        odds.map(|odds| Self { words, steps: work.spent(), ..odds })
            .map_err(|error| error.at(item.span))
    }

    /// The odds of unmodified dice with a number added.
    pub(crate) fn of_dice(count: u64, die: Die<'_>, add: i64, inputs: &Inputs<'_>) -> Result<Self> {
        let work = &mut Work::new(inputs.work_limit);
        let dice = pool::plain(count, die, work)?;
        Self::new(dice.add(&Distribution::certain(add.into()), work)?, false, work)
    }

    /// `is_cover` says that the distribution's range may be wider than the true one.
    fn new(distribution: Distribution, is_cover: bool, work: &mut Work) -> Result<Self> {
        work.charge(distribution.table.rows(), 2 * CELL)?;
        let (mean, std_dev) = moments(distribution.table.iter().copied());
        work.require(
            distribution.omitted < MOST_OMITTED
                && distribution.moments_are_within(MOMENT_TOLERANCE, std_dev),
        )?;
        let range = distribution.range();
        let (first, last) = distribution.table.ends();
        let exact = |edge: Edge, listed| edge.reached().filter(|&edge| !is_cover || edge == listed);
        let (min, max) = (exact(range.low, first), exact(range.high, last));
        let summary = Summary { mean, min, max, knows_bounds: !is_cover || min.and(max).is_some() };
        let Distribution { mut table, omitted, .. } = distribution.trimmed(MOST_OMITTED);
        table.0.shrink_to_fit();
        // Rounding can leave what is certain a hair from 1.
        let only = table.len() == 1;
        table.0.iter_mut().for_each(|row| row.1 = if only { 1.0 } else { row.1.min(1.0) });
        let sums = running_sums(&table);
        Ok(Self { table, sums, summary, std_dev, omitted, words: Box::default(), steps: 0 })
    }

    /// Each total that can be rolled, ascending, with its probability.
    ///
    /// Only an [omitted](Self::omitted) tail is missing. A total too rare for an `f64` is listed
    /// with the probability 0.
    pub fn outcomes(
        &self,
    ) -> impl ExactSizeIterator<Item = (Total, f64)> + DoubleEndedIterator + Clone {
        self.table.iter().copied()
    }

    /// The probability of exactly `total`.
    pub fn probability(&self, total: impl Into<Total>) -> f64 {
        let total = total.into();
        self.table.binary_search_by_key(&total, |row| row.0).map_or(0.0, |row| self.table[row].1)
    }

    /// The probability of `total` or more.
    pub fn at_least(&self, total: impl Into<Total>) -> f64 {
        let total = total.into();
        if self.min().is_some_and(|min| total <= min) {
            return 1.0;
        }
        let row = self.table.partition_point(|row| row.0 < total);
        self.sums.get(row).map_or(0.0, |sums| sums.at_least)
    }

    /// The probability of `total` or less.
    pub fn at_most(&self, total: impl Into<Total>) -> f64 {
        let total = total.into();
        if self.max().is_some_and(|max| total >= max) {
            return 1.0;
        }
        let rows = self.table.partition_point(|row| row.0 <= total);
        rows.checked_sub(1).map_or(0.0, |last| self.sums[last].at_most)
    }

    /// The probability of a total from `low` to `high`, both included.
    pub fn between(&self, low: impl Into<Total>, high: impl Into<Total>) -> f64 {
        let (low, high) = (low.into(), high.into());
        if self.min().zip(self.max()).is_some_and(|(min, max)| low <= min && max <= high) {
            return 1.0;
        }
        let from = self.table.partition_point(|row| row.0 < low);
        sum(self.table[from..].iter().take_while(|row| row.0 <= high))
    }

    /// The probability of the [`outcomes`](Self::outcomes) whose total `is_wanted`.
    pub fn probability_where(&self, is_wanted: impl Fn(Total) -> bool) -> f64 {
        sum(self.table.iter().filter(|row| is_wanted(row.0)))
    }

    /// The mean, omitted tails included.
    pub fn mean(&self) -> f64 {
        self.summary.mean
    }

    /// The standard deviation, omitted tails included.
    pub fn std_dev(&self) -> f64 {
        self.std_dev
    }

    /// The lowest total that can be rolled, or `None` if there is no lowest, as in `-d6!` or `1/d6!`.
    /// It may also be [unknown](Self::knows_bounds).
    pub fn min(&self) -> Option<Total> {
        self.summary.min
    }

    /// The highest total that can be rolled, or `None` if there is no highest, as in `d6!`.
    /// It may also be [unknown](Self::knows_bounds).
    pub fn max(&self) -> Option<Total> {
        self.summary.max
    }

    /// Whether a bound that is `None` is known not to exist. Where a name explodes or a loop has no last
    /// pass, it may only be that none could be proved.
    pub fn knows_bounds(&self) -> bool {
        self.summary.knows_bounds
    }

    /// The probability that [`outcomes`](Self::outcomes) leaves out. It is below 1e-13.
    pub fn omitted(&self) -> f64 {
        self.omitted
    }

    /// The lowest total whose [`at_most`](Self::at_most) reaches `probability`: 0.5 gives the median.
    ///
    /// 0 and 1 give the minimum and maximum, or where there is none the first and last outcome.
    /// A probability outside 0 to 1 is refused.
    pub fn quantile(&self, probability: f64) -> Result<Total> {
        // Rounding must not carry the answer past a total that reaches the probability exactly.
        const SLACK: f64 = 1e-12;
        let (first, last) = self.table.ends();
        check_quantile(probability)?;
        let row = match probability {
            0.0 => return Ok(self.min().unwrap_or(first)),
            1.0 => return Ok(self.max().unwrap_or(last)),
            0.0..=0.5 => {
                self.sums.partition_point(|sums| sums.at_most < probability * (1.0 - SLACK))
            }
            _ => {
                let above = (1.0 - probability) * (1.0 + SLACK) + f64::EPSILON / 4.0;
                self.sums[1..].partition_point(|sums| sums.at_least > above)
            }
        };
        Ok(self.table.get(row).map_or(last, |row| row.0))
    }

    /// The words that it can be, or none if it is a number. Each total is then an index here.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.words.iter().map(SmolStr::as_str)
    }

    /// The probability of `word`, which is matched exactly. A word that is not [possible](Self::words) is refused.
    pub fn probability_of_word(&self, word: &str) -> Result<f64> {
        let index = self.words().position(|known| known == word);
        index.map(|index| self.probability(index as i64)).ok_or_else(|| {
            refusal!(UnknownName, "\"{word}\" is not among the possible words of this roll")
        })
    }

    /// How this roll fares against `other`, rolled independently.
    ///
    /// Words have no order, so a roll that is a word is refused.
    pub fn compare(&self, other: &Self) -> Result<Contest> {
        if self.words.is_empty() && other.words.is_empty() {
            return Ok(Contest::new(&self.table, &other.table));
        }
        Err(refusal!(OutOfRange, "words have no order, so neither roll can beat the other")
            .with_hint("compare the chance of each word instead"))
    }
}

/// Refuses a probability that has no quantile.
pub(crate) fn check_quantile(probability: f64) -> Result<()> {
    // Comparing a NaN as a number would raise a floating-point exception.
    if probability.to_bits() > 1f64.to_bits() && probability.to_bits() != (-0f64).to_bits() {
        return Err(refusal!(OutOfRange, "a quantile needs a probability from 0 to 1"));
    }
    Ok(())
}

fn sum<'a>(rows: impl Iterator<Item = &'a Row>) -> f64 {
    rows.fold(0.0, |sum, row| sum + row.1).min(1.0)
}

fn running_sums(rows: &[Row]) -> Vec<Sums> {
    let (mut before, mut after) = (Wide::default(), Wide::default());
    let mut sums = alloc::vec![Sums { at_most: 1.0, at_least: 1.0 }; rows.len()];
    // In one loop, the processor works on both sums at once.
    for (row, mirrored) in (0..rows.len()).zip((0..rows.len()).rev()) {
        before.add(rows[row].1);
        after.add(rows[mirrored].1);
        sums[row].at_most = before.value().min(1.0);
        sums[mirrored].at_least = after.value().min(1.0);
    }
    sums
}

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/odds.md")]
struct Page;
