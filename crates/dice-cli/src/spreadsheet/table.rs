//! The drops, rates and problems of tables.

use std::io::{self, Write};
use std::iter;

use dice_tables::{Drops, Rate, Row, Table};

use super::{begin, cause, cell, decimal, trailing};
use crate::failure::Refusal;
use crate::rated::Rated;
use crate::sweep::Sweep;

/// A row for each drop, and one with only its number for a roll that drops nothing.
pub(crate) struct Rolls<W: Write> {
    sheet: csv::Writer<W>,
    count: u64,
}

impl<W: Write> Rolls<W> {
    pub(crate) fn begin(out: W, tables: &[Table]) -> io::Result<Self> {
        let texts = tables
            .iter()
            .flat_map(|table| iter::once(table.name()).chain(table.rows().map(Row::item)));
        let headings = ["roll", "item", "amount", "table", "row"];
        Ok(Self { sheet: begin(out, texts, &headings, None, &Sweep::default())?, count: 0 })
    }

    pub(crate) fn add(&mut self, drops: &Drops) -> io::Result<()> {
        self.count += 1;
        let roll = self.count.to_string();
        if drops.is_empty() {
            return self.sheet.write_record([&roll, "", "", "", ""]).map_err(cause);
        }
        drops.iter().try_for_each(|drop| {
            let (item, amount) = (cell(drop.item()), drop.amount().to_string());
            let (table, row) = (cell(drop.row().table_name()), drop.row().index().to_string());
            self.sheet.write_record([&roll, &item, &amount, &table, &row]).map_err(cause)
        })
    }

    pub(crate) fn end(mut self) -> io::Result<()> {
        self.sheet.flush()
    }
}

/// A row for each item, and then one with no item for the chance of nothing.
pub(crate) fn rates(out: &mut impl Write, rated: &Rated<'_>) -> io::Result<()> {
    let Rated { sweep, run, found, .. } = rated;
    let headings = ["item", "chance", "mean", "rolls_for_even_chance"];
    let mut sheet = begin(out, found[0].1.items().iter().map(Rate::item), &headings, *run, sweep)?;
    for (combination, rates) in found {
        let trailing = trailing(*run, sweep, &sweep.variables(*combination));
        let rows = rates.items().iter().map(|rate| {
            let rolls = or_empty(rate.rolls_for_even_chance());
            [cell(rate.item()), decimal(rate.chance()), decimal(rate.mean()), rolls]
        });
        let nothing = [String::new(), decimal(rates.nothing()), String::new(), String::new()];
        for cells in rows.chain([nothing]) {
            sheet.write_record(cells.iter().chain(&trailing)).map_err(cause)?;
        }
    }
    sheet.flush()
}

pub(crate) fn problems(out: &mut impl Write, refusals: &[Refusal]) -> io::Result<()> {
    let cells = |refusal: &Refusal| {
        let place = &refusal.details.place;
        let [file, hint] =
            [&place.file, &refusal.details.hint].map(|text| cell(&or_empty(text.as_ref())));
        let [row, column] = [place.line, place.column].map(or_empty);
        [file, row, column, refusal.kind.into(), cell(&refusal.message), hint]
    };
    let headings = ["file", "row", "column", "kind", "message", "hint"];
    let mut sheet =
        begin(out, refusals.iter().flat_map(cells), &headings, None, &Sweep::default())?;
    refusals.iter().try_for_each(|refusal| sheet.write_record(cells(refusal)).map_err(cause))?;
    sheet.flush()
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
