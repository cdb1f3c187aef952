//! Odds, computed or counted.

use dice_core::{Contest, Histogram, Odds, Summary, Total};

use crate::record::{Record, Value};

/// The mean and the bounds of a result that can be these `words`.
pub fn summary<'a>(summary: Summary, words: impl Iterator<Item = &'a str>) -> Record<'a> {
    mean_and_bounds(summary.mean(), [summary.min(), summary.max()], summary.knows_bounds())
        .and(word_list(words))
}

/// The fields of a [`summary`], taken from whole odds.
pub fn summary_of_odds(odds: &Odds) -> Record<'_> {
    mean_and_bounds(odds.mean(), [odds.min(), odds.max()], odds.knows_bounds())
        .and(word_list(odds.words()))
}

fn mean_and_bounds<'a>(
    mean: f64,
    [min, max]: [Option<Total>; 2],
    knows_bounds: bool,
) -> Record<'a> {
    Record::default()
        .with("mean", mean)
        .total(["min", "min_exact"], min)
        .total(["max", "max_exact"], max)
        .with("knows_bounds", knows_bounds)
}

/// For a result that is a number, the field is null and not an empty list.
fn word_list<'a>(words: impl Iterator<Item = &'a str>) -> Record<'a> {
    let words: Vec<_> = words.collect();
    Record::default().with("words", (!words.is_empty()).then_some(Value::Texts(words)))
}

/// A total, and the word whose index it is if there are `words`.
fn outcome<'a>(value: Total, mut words: impl Iterator<Item = &'a str>) -> Record<'a> {
    let word = usize::try_from(value.floor()).ok().and_then(|index| words.nth(index));
    Record::default().total(["value", "exact"], value).with("word", word)
}

/// The fields of a summary, and the whole distribution.
pub fn odds(odds: &Odds) -> Record<'_> {
    let row = |(value, probability): (Total, f64)| {
        outcome(value, odds.words())
            .with("probability", probability)
            .with("at_least", odds.at_least(value))
            .with("at_most", odds.at_most(value))
    };
    summary_of_odds(odds)
        .with("std_dev", odds.std_dev())
        .total(["median", "median_exact"], odds.quantile(0.5).ok())
        .with("omitted", odds.omitted())
        .list("outcomes", odds.outcomes().map(row))
}

/// How one roll fares against another.
pub fn contest<'a>(contest: Contest) -> Record<'a> {
    Record::default()
        .with("beats", contest.beats())
        .with("ties", contest.ties())
        .with("loses", contest.loses())
}

/// The counts of a simulation of a result that can be these `words`.
pub fn histogram<'a>(
    histogram: &'a Histogram,
    words: impl Iterator<Item = &'a str> + Clone + 'a,
) -> Record<'a> {
    let list = word_list(words.clone());
    let row =
        move |(value, count): (Total, u64)| outcome(value, words.clone()).with("count", count);
    Record::default()
        .with("trials", histogram.trials())
        .with("mean", histogram.mean())
        .with("std_dev", histogram.std_dev())
        .and(list)
        .list("outcomes", histogram.outcomes().map(row))
}
