use std::io::{self, Write};

use super::chart::{self, Series};
use super::numbers::grouped;
use crate::found::Counts;
use crate::study::{Finding, Study};

pub(crate) fn charts(
    out: &mut impl Write,
    columns: Option<usize>,
    study: &Study<'_, Counts>,
    every: bool,
    seed: u64,
    trials: u64,
) -> io::Result<()> {
    let options =
        chart::Options { heading: "rolled", together: study.is_comparison, every, columns };
    chart::write(out, || study.findings().map(series), options)?;
    writeln!(out, "\ntrials {}, seed {seed}", grouped(trials))
}

fn series(finding: Finding<Counts>) -> Series {
    let Counts { histogram, words } = &*finding.found;
    let (trials, mut passed) = (histogram.trials(), 0);
    let median = histogram.outcomes().find(|&(_, count)| {
        passed += count;
        passed >= trials.div_ceil(2)
    });
    let share = |count| count as f64 / trials as f64;
    Series {
        title: finding.title,
        knows_bounds: true,
        words: (0i64..)
            .zip(words)
            .map(|(index, word)| (word.clone(), share(histogram.count(index))))
            .collect(),
        outcomes: histogram.outcomes().map(|(total, count)| (total, share(count))).collect(),
        mean: histogram.mean(),
        std_dev: histogram.std_dev(),
        median: median.map(|(total, _)| total),
        min: histogram.outcomes().next().map(|(total, _)| total),
        max: histogram.outcomes().next_back().map(|(total, _)| total),
    }
}
