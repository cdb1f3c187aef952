//! The rates of a table: a chart or, in a sweep, a column for each item.

use std::io::{self, Write};

use super::numbers::{fine, percent};
use super::sweep::{self, Sheet};
use super::{chart, safe, simulation};
use crate::rated::Rated;

pub(crate) fn write(
    out: &mut impl Write,
    columns: Option<usize>,
    rated: &Rated<'_>,
) -> io::Result<()> {
    if rated.sweep.is_swept() {
        sweep::write(out, columns, &rated.sweep, sheets(rated).into_iter())?;
    } else {
        chart::rates::write(
            out,
            columns,
            rated.table.name(),
            &rated.found[0].1,
            rated.run.is_some(),
        )?;
    }
    rated.run.map_or(Ok(()), |run| simulation::footer(out, run))
}

/// The chances, and the means of those items of which a roll can drop several.
fn sheets(Rated { table, sweep, found, .. }: &Rated<'_>) -> [Sheet; 2] {
    let mut chances = Sheet::plain(format!("chance of each item of {}", table.name()));
    let mut means = Sheet::plain("mean amount".into());
    let count = found[0].1.items().len();
    for index in 0..count {
        let rates =
            || found.iter().map(|(combination, rates)| (*combination, &rates.items()[index]));
        let has_several = rates().any(|(_, rate)| rate.mean() > rate.chance() * (1.0 + 1e-9));
        for (combination, rate) in rates() {
            let (chance, mean) = (rate.chance(), rate.mean());
            chances.put(
                sweep,
                combination,
                (0, index),
                safe(rate.item()),
                (chance, percent(chance)),
            );
            if has_several {
                means.put(sweep, combination, (0, index), safe(rate.item()), (mean, fine(mean)));
            }
        }
    }
    for (combination, rates) in found {
        let cell = (rates.nothing(), percent(rates.nothing()));
        chances.put(sweep, *combination, (0, count), super::NOTHING.into(), cell);
    }
    [chances, means]
}
