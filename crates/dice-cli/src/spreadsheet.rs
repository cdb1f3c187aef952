//! The output of `--csv`: a row for each total or word of each result. Columns are only ever appended.

use std::io::{self, Write};

use dice_core::{Odds, Total};

use crate::found::{Counts, Found};
use crate::study::Study;
use crate::text::safe;

/// The totals of one result, each with three figures.
type Figures<'a> = Box<dyn Iterator<Item = (Total, [String; 3])> + 'a>;

pub(crate) fn odds(out: &mut impl Write, study: &Study<'_, Odds>) -> io::Result<()> {
    write(out, study, ["probability", "at_least", "at_most"], |odds| {
        Box::new(odds.outcomes().map(|(value, probability)| {
            // Words have no order.
            let ordered = |chance| if odds.is_word() { String::new() } else { decimal(chance) };
            let (at_least, at_most) = (ordered(odds.at_least(value)), ordered(odds.at_most(value)));
            (value, [decimal(probability), at_least, at_most])
        }))
    })
}

pub(crate) fn simulation(
    out: &mut impl Write,
    study: &Study<'_, Counts>,
    seed: u64,
) -> io::Result<()> {
    write(out, study, ["count", "trials", "seed"], |Counts { histogram, .. }| {
        Box::new(histogram.outcomes().map(move |(value, count)| {
            (value, [count, histogram.trials(), seed].map(|number| number.to_string()))
        }))
    })
}

fn write<T: Found>(
    out: &mut impl Write,
    study: &Study<'_, T>,
    headings: [&str; 3],
    rows: impl Fn(&T) -> Figures<'_>,
) -> io::Result<()> {
    // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    // Every word stands in the notation, and so in a title.
    if !study.titles().all(|title| safe(&title).is_ascii()) {
        write!(out, "\u{FEFF}")?;
    }
    let mut sheet = csv::Writer::from_writer(out);
    let leading = ["result", "name", "notation", "value"];
    sheet.write_record(leading.iter().chain(&headings)).map_err(cause)?;
    for (place, finding) in (1u64..).zip(study.findings()) {
        let name = finding.name.as_deref().unwrap_or_default();
        let leading = [place.to_string(), cell(name), cell(&finding.notation)];
        for (value, figures) in rows(&finding.found) {
            let value = finding.found.word(value).map_or_else(|| number(value), cell);
            sheet.write_record(leading.iter().chain([&value]).chain(&figures)).map_err(cause)?;
        }
    }
    sheet.flush()
}

/// A spreadsheet would take `5/2` for a date.
fn number(total: Total) -> String {
    total.to_integer().map_or_else(|| decimal(total.to_f64()), |whole| whole.to_string())
}

/// Every digit, with an exponent if it is tiny.
fn decimal(number: f64) -> String {
    format!("{number:?}")
}

/// The user's text, with an apostrophe wherever a spreadsheet might begin a formula: at the start
/// and, since many regions split cells there, after a semicolon.
fn cell(text: &str) -> String {
    let guard = |part: &str| {
        let first =
            part.trim_start_matches(|skipped: char| skipped.is_whitespace() || skipped == '"');
        let is_formula = first.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    safe(text).split_inclusive(';').map(guard).collect()
}

/// Keeps the kind of a failure to write, so that a closed pipe is still known as one.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
