use std::io::{self, Write};

use dice_core::Odds;

use super::chart::{self, Series};
use super::numbers::{bound, chance, figure, percent, short};
use super::{STRONG, paint, safe, word};
use crate::found::{Brief, Found};
use crate::question::Question;
use crate::study::Study;

pub(crate) fn charts(
    out: &mut impl Write,
    columns: Option<usize>,
    study: &Study<'_, Odds>,
    every: bool,
) -> io::Result<()> {
    let series = || {
        study.distinct().map(|finding| {
            let odds = &finding.found;
            Series {
                title: finding.title.clone(),
                knows_bounds: odds.knows_bounds(),
                words: word_chances(odds).map(|(word, chance)| (word.into(), chance)).collect(),
                outcomes: odds.outcomes().collect(),
                mean: odds.mean(),
                std_dev: odds.std_dev(),
                median: odds.quantile(0.5).ok(),
                min: odds.min(),
                max: odds.max(),
            }
        })
    };
    let options =
        chart::Options { heading: "chance", together: study.is_comparison, every, columns };
    chart::write(out, series, options)?;
    for (sides, contest) in study.contests(study.distinct()) {
        let [ours, theirs] = sides.map(|(_, title)| paint(STRONG, title));
        writeln!(out, "\n{ours} against {theirs}")?;
        let [beats, ties, loses] = [contest.beats(), contest.ties(), contest.loses()].map(percent);
        writeln!(out, "beats {beats}, ties {ties}, loses {loses}")?;
    }
    Ok(())
}

pub(crate) fn answers(
    out: &mut impl Write,
    study: &Study<'_, Odds>,
    questions: &[Question],
) -> io::Result<()> {
    for finding in study.distinct() {
        let odds = &finding.found;
        for &question in questions {
            // The bounds say what the probabilities cannot: they are rounded, and a tail is cut.
            let (asked, is_certain, is_impossible) = match question {
                Question::AtLeast(total) => (
                    format!("at least {}", short(total)),
                    odds.min().is_some_and(|min| min >= total),
                    odds.max().is_some_and(|max| max < total),
                ),
                Question::AtMost(total) => (
                    format!("at most {}", short(total)),
                    odds.max().is_some_and(|max| max <= total),
                    odds.min().is_some_and(|min| min > total),
                ),
            };
            let answer = match question.answer(odds) {
                _ if is_certain => percent(1.0),
                _ if is_impossible => percent(0.0),
                // Beside what was omitted, so small a chance has no sure digit.
                tiny if tiny <= odds.omitted() * 1000.0 => percent(f64::MIN_POSITIVE),
                answer => chance(answer.min(1.0 - f64::EPSILON)),
            };
            writeln!(out, "{} is {asked}: {}", safe(&finding.title), paint(STRONG, answer))?;
        }
    }
    Ok(())
}

pub(crate) fn summaries(out: &mut impl Write, study: &Study<'_, Brief>) -> io::Result<()> {
    study.distinct().try_for_each(|finding| {
        let range = |mean, min, max, is_known| {
            let [min, max] = [min, max].map(|end| bound(end, is_known));
            format!("mean {}, min {min}, max {max}", figure(mean))
        };
        let told = match &*finding.found {
            Brief::Summary(summary) => {
                range(summary.mean(), summary.min(), summary.max(), summary.knows_bounds())
            }
            Brief::Odds(odds) if !odds.is_word() => {
                range(odds.mean(), odds.min(), odds.max(), odds.knows_bounds())
            }
            Brief::Odds(odds) => {
                let told = |(text, chance)| format!("{} {}", word(text), percent(chance));
                word_chances(odds).map(told).collect::<Vec<_>>().join(", ")
            }
        };
        writeln!(out, "{}  {told}", paint(STRONG, &finding.title))
    })
}

/// Each word with its chance, which is 1 or 0 only if the word is certain or impossible.
fn word_chances(odds: &Odds) -> impl Iterator<Item = (&str, f64)> {
    let is_whole = odds.omitted() == 0.0;
    let settle = move |chance: f64| match chance {
        0.0 if is_whole => 0.0,
        _ if is_whole && odds.outcomes().len() == 1 => 1.0,
        _ => chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    };
    (0i64..).zip(odds.words()).map(move |(index, word)| (word, settle(odds.probability(index))))
}
