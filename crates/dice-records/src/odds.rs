//! Odds, computed or counted.

use dice_core::{Contest, Histogram, Odds, Summary, Total};

use crate::fields::{Fields, Value};

/// The mean and the bounds of a result that can be these `words`.
pub fn summary<'a, R: Fields<'a>>(
    record: R,
    summary: Summary,
    words: impl Iterator<Item = &'a str>,
) -> R {
    let bounds = [summary.min(), summary.max()];
    mean_and_bounds(record, summary.mean(), bounds, summary.knows_bounds())
        .with("words", word_list(words))
}

/// The fields of a [`summary`], taken from whole odds.
pub fn summary_of_odds<'a, R: Fields<'a>>(record: R, odds: &'a Odds) -> R {
    mean_and_bounds(record, odds.mean(), [odds.min(), odds.max()], odds.knows_bounds())
        .with("words", word_list(odds.words()))
}

fn mean_and_bounds<'a, R: Fields<'a>>(
    record: R,
    mean: f64,
    [min, max]: [Option<Total>; 2],
    knows_bounds: bool,
) -> R {
    record
        .with("mean", mean)
        .total(["min", "min_exact"], min)
        .total(["max", "max_exact"], max)
        .with("knows_bounds", knows_bounds)
}

/// For a result that is a number, the field is null and not an empty list.
fn word_list<'a>(words: impl Iterator<Item = &'a str>) -> Option<Value<'a>> {
    let words: Vec<_> = words.collect();
    (!words.is_empty()).then_some(Value::Texts(words))
}

/// A total, and the word whose index it is if there are `words`.
fn outcome<'a, R: Fields<'a>>(
    record: R,
    value: Total,
    mut words: impl Iterator<Item = &'a str>,
) -> R {
    let word = usize::try_from(value.floor()).ok().and_then(|index| words.nth(index));
    record.total(["value", "exact"], value).with("word", word)
}

/// The fields of a summary, and the whole distribution.
pub fn odds<'a, R: Fields<'a>>(record: R, odds: &'a Odds) -> R {
    summary_of_odds(record, odds)
        .with("std_dev", odds.std_dev())
        .total(["median", "median_exact"], odds.quantile(0.5).ok())
        .with("omitted", odds.omitted())
        .list("outcomes", odds.outcomes(), |record, (value, probability)| {
            outcome(record, value, odds.words())
                .with("probability", probability)
                .with("at_least", odds.at_least(value))
                .with("at_most", odds.at_most(value))
        })
}

/// How one roll fares against another.
pub fn contest<'a, R: Fields<'a>>(record: R, contest: Contest) -> R {
    record
        .with("beats", contest.beats())
        .with("ties", contest.ties())
        .with("loses", contest.loses())
}

/// The counts of a simulation of a result that can be these `words`.
pub fn histogram<'a, R: Fields<'a>>(
    record: R,
    histogram: &'a Histogram,
    words: impl Iterator<Item = &'a str> + Clone + 'a,
) -> R {
    record
        .with("trials", histogram.trials())
        .with("mean", histogram.mean())
        .with("std_dev", histogram.std_dev())
        .with("words", word_list(words.clone()))
        .list("outcomes", histogram.outcomes(), move |record, (value, count)| {
            outcome(record, value, words.clone()).with("count", count)
        })
}
