//! What a table gives: its drops and its rates.

use dice_tables::{Drops, Rates};

use crate::fields::{Fields, Value};

/// One roll of a table.
pub fn drops<'a, R: Fields<'a>>(record: R, drops: &'a Drops) -> R {
    record.list("drops", drops.iter(), |record, drop| {
        record
            .with("item", drop.item())
            .with("amount", Value::Number(drop.amount().into()))
            .with("table", drop.row().table_name())
            .with("row", drop.row().index())
    })
}

/// How often each item of a table drops, in the order of its file.
pub fn rates<'a, R: Fields<'a>>(record: R, rates: &'a Rates) -> R {
    record
        .list("rates", rates.items().iter(), |record, rate| {
            record
                .with("item", rate.item())
                .with("chance", rate.chance())
                .with("mean", rate.mean())
                .with("rolls_for_even_chance", rate.rolls_for_even_chance())
        })
        .with("nothing", rates.nothing())
        .with("omitted", rates.omitted())
}
