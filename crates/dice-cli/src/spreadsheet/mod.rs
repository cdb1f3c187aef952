//! The output of `--csv`. A column is only ever added after those that a released form has.

pub(crate) mod table;

use std::io::{self, Write};
use std::iter;

use dice_core::{Odds, Total};

use crate::found::{Counts, Distribution, Found, Gist, Run};
use crate::question::{Answer, Question};
use crate::request::Variables;
use crate::study::Study;
use crate::sweep::Sweep;
use crate::text::safe;

/// The cells of each row that one result has.
type Rows<'a> = Box<dyn Iterator<Item = Vec<String>> + 'a>;

pub(crate) fn odds(out: &mut impl Write, study: &Study<'_, Odds>) -> io::Result<()> {
    write(out, study, &["value", "probability", "at_least", "at_most"], None, |odds| {
        Box::new(odds.outcomes().map(|(total, probability)| {
            // Words have no order.
            let ordered = |chance| if odds.is_word() { String::new() } else { decimal(chance) };
            let (at_least, at_most) = (ordered(odds.at_least(total)), ordered(odds.at_most(total)));
            vec![value(odds, total), decimal(probability), at_least, at_most]
        }))
    })
}

pub(crate) fn simulation(
    out: &mut impl Write,
    study: &Study<'_, Counts>,
    run: Run,
) -> io::Result<()> {
    write(out, study, &["value", "count"], Some(run), |counts| {
        let outcomes = counts.histogram.outcomes();
        Box::new(outcomes.map(|(total, count)| vec![value(counts, total), count.to_string()]))
    })
}

/// A row for each number, and one for each word of a result that is a word.
pub(crate) fn summaries<T: Found>(
    out: &mut impl Write,
    study: &Study<'_, T>,
    run: Option<Run>,
) -> io::Result<()> {
    let none = String::new;
    write(out, study, &["mean", "min", "max", "word", "probability"], run, |found| {
        match found.gist() {
            Gist::Number { mean, min, max, knows_bounds } => {
                let [min, max] = [min, max].map(|end| bound(end, knows_bounds));
                Box::new(iter::once(vec![decimal(mean), min, max, none(), none()]))
            }
            Gist::Words(words) => Box::new(words.into_iter().map(move |row| {
                vec![none(), none(), none(), cell(&row.word), decimal(row.computed)]
            })),
        }
    })
}

/// A row for each result, and a column for each question.
pub(crate) fn answers<T: Distribution>(
    out: &mut impl Write,
    study: &Study<'_, T>,
    run: Option<Run>,
) -> io::Result<()> {
    let heading = |question: &Question| match question {
        Question::Percentile(percent) => format!("{}_{percent}", question.key()),
        _ => question.key().into(),
    };
    let headings: Vec<String> = study.questions.iter().map(heading).collect();
    write(out, study, &headings.iter().map(String::as_str).collect::<Vec<_>>(), run, |found| {
        let answers = study.questions.iter().map(|question| match question.answer(found) {
            Answer::Chance { computed, .. } => decimal(computed),
            Answer::Total(total) => bound(total, found.knows_bounds()),
        });
        Box::new(iter::once(answers.collect()))
    })
}

fn write<T: Found>(
    out: &mut impl Write,
    study: &Study<'_, T>,
    headings: &[&str],
    run: Option<Run>,
    rows: impl Fn(&T) -> Rows<'_>,
) -> io::Result<()> {
    // Every word stands in the notation, and so in a title.
    let fixed = [&["result", "name", "notation"], headings].concat();
    let mut sheet = begin(out, study.titles(), &fixed, run, &study.sweep)?;
    for (place, finding) in (1u64..).zip(study.findings()) {
        let name = finding.name.as_deref().unwrap_or_default();
        let leading = [place.to_string(), cell(name), cell(&finding.notation)];
        let trailing = trailing(run, &study.sweep, &finding.variables);
        for cells in rows(&finding.found) {
            sheet.write_record(leading.iter().chain(&cells).chain(&trailing)).map_err(cause)?;
        }
    }
    sheet.flush()
}

/// Writes the headings, and then those of a simulation and a sweep. `texts` has every letter that a cell may hold.
fn begin<W: Write>(
    mut out: W,
    mut texts: impl Iterator<Item = impl AsRef<str>>,
    headings: &[&str],
    run: Option<Run>,
    sweep: &Sweep,
) -> io::Result<csv::Writer<W>> {
    let swept = || sweep.axes().iter().map(|axis| axis.name.clone());
    // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    if !(texts.all(|text| safe(text.as_ref()).is_ascii()) && swept().all(|name| name.is_ascii())) {
        write!(out, "\u{FEFF}")?;
    }
    let mut sheet = csv::Writer::from_writer(out);
    let repeating: &[&str] = if run.is_some() { &["trials", "seed"] } else { &[] };
    let fixed = [headings, repeating].concat();
    let unlike = |name: String| if fixed.contains(&&*name) { format!("var.{name}") } else { name };
    let headings = fixed.iter().map(ToString::to_string).chain(swept().map(unlike));
    sheet.write_record(headings).map_err(cause)?;
    Ok(sheet)
}

/// The cells under the headings that [`begin`] adds.
fn trailing(run: Option<Run>, sweep: &Sweep, variables: &Variables) -> Vec<String> {
    let run = run.into_iter().flat_map(|run| [run.trials.to_string(), run.seed.to_string()]);
    run.chain(sweep.axes().iter().map(|axis| number(variables[&axis.name]))).collect()
}

fn value(found: &impl Found, total: Total) -> String {
    found.word(total).map_or_else(|| number(total), cell)
}

/// The cell is empty if there is no such bound.
fn bound(end: Option<Total>, is_known: bool) -> String {
    end.map_or_else(|| if is_known { "" } else { "unknown" }.into(), number)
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
