use std::io::{self, Write};

use dice_core::Odds;

use super::chart::{self, Series};
use super::numbers::percent;
use super::{STRONG, paint};
use crate::found::possible;
use crate::study::Study;

pub(crate) fn charts(
    out: &mut impl Write,
    columns: Option<usize>,
    study: &Study<'_, Odds>,
    every: bool,
) -> io::Result<()> {
    let series = || {
        study.distinct().map(|finding| {
            let odds = &*finding.found;
            Series::new(finding.title, odds, odds.mean(), odds.std_dev())
        })
    };
    let options =
        chart::Options { heading: "chance", together: study.is_comparison, every, columns };
    chart::write(out, series, options)?;
    let omitted = study.distinct().map(|finding| finding.found.omitted()).fold(0.0, f64::max);
    let percent = |chance: f64| match chance {
        0.0 | 1.0 => percent(chance),
        _ => percent(possible(chance, omitted)),
    };
    for (sides, contest) in study.contests(study.distinct()) {
        let [ours, theirs] = sides.map(|(_, title)| paint(STRONG, title));
        writeln!(out, "\n{ours} against {theirs}")?;
        let [beats, ties, loses] = [contest.beats(), contest.ties(), contest.loses()].map(percent);
        writeln!(out, "beats {beats}, ties {ties}, loses {loses}")?;
    }
    Ok(())
}
