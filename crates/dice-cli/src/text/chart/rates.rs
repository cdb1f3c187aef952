//! The chart of a table's rates, from the likeliest item down.

use std::io::{self, Write};

use dice_tables::{Rate, Rates};

use super::{COLOURS, COLUMNS_OF_A_PIPE, GAP, LONGEST_BAR, bar};
use crate::text::numbers::{fine, fine_percent, grouped, rarity};
use crate::text::{FAINT, NOTHING, cut, pad_left, pad_right, paint, safe, width};

/// The figures that a narrow chart leaves out, in this order: the rarity and the rolls, which both follow
/// from the chance, and then the mean.
const SPARE_FIGURES: [usize; 3] = [1, 3, 2];

pub(in crate::text) fn write(
    out: &mut impl Write,
    columns: Option<usize>,
    title: &str,
    rates: &Rates,
    is_simulated: bool,
) -> io::Result<()> {
    let (columns, colour) = (columns.unwrap_or(COLUMNS_OF_A_PIPE), COLOURS[0].on_default());
    let mut sorted: Vec<&Rate> = rates.items().iter().collect();
    // Chances that differ only by rounding keep the order of the file.
    sorted.sort_by(|a, b| (b.chance() as f32).total_cmp(&(a.chance() as f32)));
    let rarity = |chance| match chance {
        0.0 | 1.0 if is_simulated => String::new(),
        _ => rarity(chance),
    };
    // Spaces after the means line up their points.
    let decimals = |mean: &str| mean.find('.').map_or(0, |point| mean.len() - point);
    let most = sorted.iter().map(|rate| decimals(&fine(rate.mean()))).max().unwrap_or(0);
    let aligned = |mean: String| format!("{mean}{}", " ".repeat(most - decimals(&mean)));
    let row = |item: String, chance, mean, rolls| {
        (item, [fine_percent(chance), rarity(chance), mean, rolls], chance)
    };
    let items = sorted.iter().map(|rate| {
        let rolls = rate.rolls_for_even_chance().map(grouped).unwrap_or_default();
        row(safe(rate.item()), rate.chance(), aligned(fine(rate.mean())), rolls)
    });
    let nothing = row(paint(FAINT, NOTHING), rates.nothing(), String::new(), String::new());
    let headings = [if is_simulated { "rolled" } else { "chance" }, "", "mean", "rolls for 50%"];
    let headings = (paint(FAINT, "item"), headings.map(|heading| paint(FAINT, heading)), 0.0);
    let rows: Vec<_> = [headings].into_iter().chain(items).chain([nothing]).collect();

    let mut widths: [usize; 4] = std::array::from_fn(|at| {
        GAP.len() + rows.iter().map(|row| width(&row.1[at])).max().unwrap_or(0)
    });
    for at in SPARE_FIGURES {
        if NOTHING.len() + widths.iter().sum::<usize>() > columns {
            widths[at] = 0;
        }
    }
    let room = columns.saturating_sub(widths.iter().sum());
    let fitting = rows.iter().map(|row| width(&row.0)).filter(|&width| width <= room);
    let margin = fitting.fold(NOTHING.len(), usize::max);
    let longest_bar = room.saturating_sub(margin + 1).min(LONGEST_BAR);
    let tallest = rows.iter().map(|row| row.2).fold(f64::MIN_POSITIVE, f64::max);

    writeln!(out, "{}", paint(colour.bold(), cut(title, columns)))?;
    for (item, figures, chance) in &rows {
        // An item is never cut, so a long one has its figures on the next line.
        let mut line = match width(item) > margin {
            true => format!("{item}\n{}", pad_right("", margin)),
            false => pad_right(item, margin),
        };
        let shown = figures.iter().zip(widths).filter(|&(_, width)| width > 0);
        line.extend(shown.map(|(figure, width)| pad_left(figure, width)));
        match bar(chance / tallest, longest_bar) {
            bar if bar.is_empty() => writeln!(out, "{}", line.trim_end())?,
            bar => writeln!(out, "{line} {}", paint(colour, bar))?,
        }
    }
    Ok(())
}
