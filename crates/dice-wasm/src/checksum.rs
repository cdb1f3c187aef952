//! The running checksum. The caller holds its value, and each export gives the next.

use dice_core::{Checksum, Total};
use dice_tables::Drops;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::replay::CheckedReplay;

#[wasm_bindgen]
pub fn checksum_add_outcome(value: u64, replay: &CheckedReplay) -> Result<u64> {
    let mut checksum = Checksum::from(value);
    replay.ask(|_, outcome| {
        checksum.add_outcome(outcome);
        Ok(checksum.value())
    })
}

#[wasm_bindgen]
pub fn checksum_add_total(value: u64, numerator: i64, denominator: i64) -> Result<u64> {
    let mut checksum = Checksum::from(value);
    checksum.add_total(Total::new(numerator, denominator)?);
    Ok(checksum.value())
}

#[wasm_bindgen]
pub fn checksum_add_text(value: u64, text: &str) -> u64 {
    let mut checksum = Checksum::from(value);
    checksum.add_text(text);
    checksum.value()
}

#[wasm_bindgen]
pub fn checksum_add_drops(value: u64, items: Vec<String>, amounts: &[i64]) -> u64 {
    let mut checksum = Checksum::from(value);
    Drops::add_items_to(&mut checksum, items.iter().zip(amounts.iter().copied()));
    checksum.value()
}
