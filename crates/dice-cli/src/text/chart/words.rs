//! The chart of a result that is a word. Words have no order, so it has no `at least` and no mean.

use std::io::{self, Write};

use super::{COLOURS, COLUMNS_OF_A_PIPE, FIGURES, GAP, LONGEST_BAR, Options, Series, bar, widest};
use crate::text::numbers::percent;
use crate::text::{FAINT, cut, pad_left, paint, width, word};

const HEADING: &str = "word";

pub(super) fn write(out: &mut impl Write, series: &Series, options: &Options) -> io::Result<()> {
    let (columns, colour) = (options.columns.unwrap_or(COLUMNS_OF_A_PIPE), COLOURS[0].on_default());
    // A word is never cut, so a long one goes past the others.
    let widths = series.words.iter().map(|(text, _)| width(&word(text)));
    let margin = widths.filter(|&width| width <= columns / 2).fold(HEADING.len(), usize::max);
    let room = columns.saturating_sub(margin + GAP.len());
    let figures = widest(series.words.iter().map(|&(_, chance)| chance)).max(FIGURES.0);
    let longest_bar = room.saturating_sub(figures + 1).min(LONGEST_BAR);
    let tallest = series.words.iter().map(|&(_, chance)| chance).fold(f64::MIN_POSITIVE, f64::max);
    let row = |label: &str, cell: &str| format!("{}{GAP}{cell}", pad_left(label, margin));

    writeln!(out, "{}", row("", &paint(colour.bold(), cut(&series.title, room))))?;
    writeln!(out, "{}", paint(FAINT, row(HEADING, &pad_left(options.heading, figures))))?;
    series.words.iter().try_for_each(|(text, chance)| {
        let line = row(&word(text), &pad_left(&percent(*chance), figures));
        match bar(chance / tallest, longest_bar) {
            bar if bar.is_empty() => writeln!(out, "{line}"),
            bar => writeln!(out, "{line} {}", paint(colour, bar)),
        }
    })
}
