use std::io::{self, Write};

use super::chart::{self, Series};
use super::numbers::grouped;
use crate::found::{Counts, Run};
use crate::study::{Finding, Study};

pub(crate) fn charts(
    out: &mut impl Write,
    columns: Option<usize>,
    study: &Study<'_, Counts>,
    every: bool,
) -> io::Result<()> {
    let series = |Finding { title, found, .. }: Finding<Counts>| {
        Series::new(title, &*found, found.histogram.mean(), found.histogram.std_dev())
    };
    let options =
        chart::Options { heading: "rolled", together: study.is_comparison, every, columns };
    chart::write(out, || study.findings().map(series), options)
}

pub(crate) fn footer(out: &mut impl Write, Run { seed, trials }: Run) -> io::Result<()> {
    writeln!(out, "\ntrials {}, seed {seed}", grouped(trials))
}
