//! What a table gives: its drops and its rates.

use dice_tables::{Drops, Rates};

use crate::record::{Record, Value};

/// One roll of a table.
pub fn drops(drops: &Drops) -> Record<'_> {
    let records = drops.iter().map(|drop| {
        Record::default()
            .with("item", drop.item())
            .with("amount", Value::Number(drop.amount().into()))
            .with("table", drop.row().table_name())
            .with("row", drop.row().index() as u64)
    });
    Record::default().list("drops", records)
}

/// How often each item of a table drops, in the order of its file.
pub fn rates(rates: &Rates) -> Record<'_> {
    let records = rates.items().iter().map(|rate| {
        Record::default()
            .with("item", rate.item())
            .with("chance", rate.chance())
            .with("mean", rate.mean())
            .with("rolls_for_even_chance", rate.rolls_for_even_chance())
    });
    let record = Record::default().list("rates", records);
    record.with("nothing", rates.nothing()).with("omitted", rates.omitted())
}
