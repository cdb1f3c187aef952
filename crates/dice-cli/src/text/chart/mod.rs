//! Histograms, alone or side by side, each above its summary.

pub(super) mod rates;
mod rows;
mod series;
mod words;

use std::borrow::Borrow;
use std::io::{self, Write};
use std::iter;

use anstyle::{AnsiColor, Style};

use super::numbers::{bound, figure, percent};
use super::{FAINT, STRONG, cut, pad_left, pad_right, paint, width};
use crate::found::possible;
use rows::Row;
pub(super) use series::Series;

const COLUMNS_OF_A_PIPE: usize = 80;
const LONGEST_BAR: usize = 60;
const GAP: &str = "  ";
/// The least columns of the two figures: those of `100.00%` and of ` at least`.
const FIGURES: (usize, usize) = (7, 9);
/// With less room than this for each, fewer series stand side by side.
const NARROWEST: usize = 24;
const SUMMARY: [&str; 5] = ["mean", "std dev", "median", "min", "max"];
const COLOURS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta, AnsiColor::Green, AnsiColor::Blue];

pub(super) struct Options {
    /// What the column of chances is called.
    pub(super) heading: &'static str,
    /// Whether the series of numbers share rows and a scale, or each has a chart of its own.
    pub(super) together: bool,
    /// Whether each total has a row of its own.
    pub(super) every: bool,
    /// The width to fit, if there is one.
    pub(super) columns: Option<usize>,
}

/// It goes through `series` a few times, and holds only one of them at once.
pub(super) fn write<I: Iterator<Item = Series>>(
    out: &mut impl Write,
    series: impl Fn() -> I,
    options: Options,
) -> io::Result<()> {
    let is_shared = |series: &Series| options.together && series.words.is_empty();
    let has_shared = options.together && series().any(|series| is_shared(&series));
    if has_shared {
        chart(out, || series().filter(is_shared), &options)?;
    }
    series().filter(|series| !is_shared(series)).enumerate().try_for_each(|(index, series)| {
        write!(out, "{}", if index == 0 && !has_shared { "" } else { "\n" })?;
        if series.words.is_empty() {
            return chart(out, || iter::once(&series), &options);
        }
        words::write(out, &series, &options)
    })
}

/// What a chart shows of one series.
struct Column {
    title: String,
    chances: Vec<(f64, f64)>,
    summary: [String; SUMMARY.len()],
}

/// Series that do not all fit side by side go on in further tables, with the same rows and scale.
fn chart<I: Iterator<Item: Borrow<Series>>>(
    out: &mut impl Write,
    series: impl Fn() -> I,
    options: &Options,
) -> io::Result<()> {
    let (rows, columns) =
        (rows::of(&series, options.every), options.columns.unwrap_or(COLUMNS_OF_A_PIPE));
    let column = |series: &Series| Column {
        title: series.title.clone(),
        chances: chances(series, &rows),
        summary: summary(series),
    };
    let series: Vec<Column> = series().map(|series| column(series.borrow())).collect();
    let labels: Vec<&str> = ["", "total"]
        .into_iter()
        .chain(rows.iter().map(|row| row.label.as_str()))
        .chain([""])
        .chain(SUMMARY)
        .collect();
    let margin = labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let room = columns.saturating_sub(margin);
    let longest_figure = series.iter().flat_map(|series| &series.summary).map(String::len).max();
    let chances = || series.iter().flat_map(|series| &series.chances);
    let mut figures = (
        widest(chances().map(|row| row.0)).max(FIGURES.0),
        (GAP.len() + widest(chances().map(|row| row.1))).max(FIGURES.1),
    );
    if figures != FIGURES && GAP.len() + figures.0 + figures.1 > room {
        figures.1 = 0;
    }
    let widest_text = longest_figure.unwrap_or(0).max(figures.0 + figures.1);
    let narrowest = NARROWEST.max(GAP.len() + widest_text);
    let tables = series.len().div_ceil((room / narrowest).max(1));
    let abreast = series.len().div_ceil(tables.max(1)).max(1);
    let layout = Layout {
        heading: options.heading,
        columns: (room / abreast)
            .saturating_sub(GAP.len())
            .min(figures.0 + figures.1 + 1 + LONGEST_BAR),
        figures,
        tallest: chances().map(|&(chance, _)| chance).fold(f64::MIN_POSITIVE, f64::max),
    };
    let mut colours = COLOURS.iter().cycle().map(|colour| colour.on_default());
    for (index, table) in series.chunks(abreast).enumerate() {
        write!(out, "{}", if index == 0 { "" } else { "\n" })?;
        let cells: Vec<Vec<String>> = (table.iter().zip(&mut colours))
            .map(|(series, colour)| layout.cells(series, colour))
            .collect();
        for (index, label) in labels.iter().enumerate() {
            let is_total = (2..2 + rows.len()).contains(&index);
            let label =
                if is_total || label.is_empty() { (*label).into() } else { paint(FAINT, label) };
            let mut line = pad_left(&label, margin);
            for column in &cells {
                line += GAP;
                line += &pad_right(&column[index], layout.columns);
            }
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

struct Layout {
    heading: &'static str,
    /// The width of one series.
    columns: usize,
    /// The widths of a chance and of its `at least`, which is left out if it has none.
    figures: (usize, usize),
    /// The chance that fills a bar.
    tallest: f64,
}

impl Layout {
    /// One cell for each line of the table.
    fn cells(&self, series: &Column, colour: Style) -> Vec<String> {
        let (first, second) = self.figures;
        let figures = |chance: &str, at_least: &str| {
            pad_left(chance, first) + &pad_left(if second == 0 { "" } else { at_least }, second)
        };
        let row = |(chance, at_least): (f64, f64)| {
            if chance == 0.0 {
                let is_gap = 0.0 < at_least && at_least < 1.0;
                return if is_gap { figures("", &percent(at_least)) } else { String::new() };
            }
            let figures = figures(&percent(chance), &percent(at_least));
            match bar(chance / self.tallest, self.columns.saturating_sub(first + second + 1)) {
                bar if bar.is_empty() => figures,
                bar => format!("{figures} {}", paint(colour, bar)),
            }
        };
        let title = paint(colour.bold(), cut(&series.title, self.columns));
        [title, paint(FAINT, figures(self.heading, "at least"))]
            .into_iter()
            .chain(series.chances.iter().copied().map(row))
            .chain([String::new()])
            .chain(series.summary.iter().map(|figure| pad_left(&paint(STRONG, figure), first)))
            .collect()
    }
}

/// The columns that the longest of these chances takes.
fn widest(chances: impl Iterator<Item = f64>) -> usize {
    chances.map(|chance| percent(chance).len()).max().unwrap_or(0)
}

/// A bar that fills this `share` of `columns`.
fn bar(share: f64, columns: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    // The nudge keeps equal chances level where they fall between two lengths.
    let eighths = (share * (columns * 8) as f64 + 1e-6).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// For each row, the chance of a total in it, and of one in it or after it.
fn chances(series: &Series, rows: &[Row]) -> Vec<(f64, f64)> {
    let (mut rest, mut at_least) = (&series.outcomes[..], 0.0);
    let mut chances: Vec<_> = (rows.iter().rev())
        .map(|row| {
            let (before, within) =
                rest.split_at(rest.partition_point(|&(total, _)| total < row.first));
            let chance = within.iter().fold(0.0, |sum, (_, chance)| sum + chance);
            (rest, at_least) = (before, at_least + chance);
            // A sum of rounded chances cannot tell the certain from the nearly so.
            let is_certain = series.min.map_or(rest.is_empty(), |min| min >= row.first);
            let is_only = is_certain && series.max.is_some_and(|max| max <= row.last);
            let settle = |sum: f64, is_possible, is_certain| match (is_possible, is_certain) {
                (_, true) => 1.0,
                (true, false) => possible(sum, series.omitted),
                (false, false) => 0.0,
            };
            let is_reached = rest.len() < series.outcomes.len();
            (settle(chance, !within.is_empty(), is_only), settle(at_least, is_reached, is_certain))
        })
        .collect();
    chances.reverse();
    chances
}

fn summary(series: &Series) -> [String; SUMMARY.len()] {
    let bound = |end| bound(end, series.knows_bounds);
    [
        figure(series.mean),
        figure(series.std_dev),
        bound(series.median),
        bound(series.min),
        bound(series.max),
    ]
}
