//! Decks. `left` is always the copies that are left of each row, which a change that succeeds overwrites.

use dice_tables::Deck;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::drops::Receiver;
use crate::failure::Result;
use crate::file::CheckedFile;
use crate::inputs::{CheckedInputs, Given};
use crate::source::CheckedSource;

/// It reuses the table's last deck, which most often has these copies already.
fn with_deck<T>(
    file: &CheckedFile,
    table: usize,
    left: &mut [u32],
    action: impl FnOnce(&mut Deck) -> Result<T>,
) -> Result<T> {
    let read = file.tables()?;
    let last = read.decks.borrow_mut().remove(&table);
    let mut deck = last.map_or_else(|| Deck::new(&read.tables.tables()[table]), Ok)?;
    if !left.iter().eq(deck.copies_left()) {
        set_copies(&mut deck, left)?;
    }
    let done = action(&mut deck)?;
    left.copy_from_slice(deck.copies_left());
    read.decks.borrow_mut().insert(table, deck);
    Ok(done)
}

/// Rows lose copies before any gains, so that the sum stays within its limit.
fn set_copies(deck: &mut Deck, left: &[u32]) -> Result<()> {
    for differs in [u32::lt, u32::gt] {
        for (row, copies) in left.iter().enumerate() {
            if differs(copies, &deck.copies_left()[row]) {
                deck.set_copies_left(row, *copies)?;
            }
        }
    }
    Ok(())
}

#[wasm_bindgen]
pub fn deck_new(file: &CheckedFile, table: usize) -> Result<Vec<u32>> {
    Ok(Deck::new(&file.table(table)?)?.copies_left().into())
}

#[wasm_bindgen]
pub fn deck_restore(file: &CheckedFile, table: usize, saved: &str) -> Result<Vec<u32>> {
    Ok(Deck::restore(&file.table(table)?, saved)?.copies_left().into())
}

#[wasm_bindgen]
pub fn deck_draw(
    file: &CheckedFile,
    table: usize,
    left: &mut [u32],
    source: Option<CheckedSource>,
    inputs: Option<CheckedInputs>,
    receiver: &Receiver,
) -> Result<()> {
    let drawn_from = file.table(table)?;
    let given = Given::read(inputs, drawn_from.variables())?;
    with_deck(file, table, left, |deck| {
        receiver.take(source, |source, drops| deck.draw_into(source, &given.inputs(), drops))
    })
}

#[wasm_bindgen]
pub fn deck_set_copies_left(
    file: &CheckedFile,
    table: usize,
    left: &mut [u32],
    row: usize,
    copies: u32,
) -> Result<()> {
    with_deck(file, table, left, |deck| Ok(deck.set_copies_left(row, copies)?))
}

#[wasm_bindgen]
pub fn deck_chances_within(
    file: &CheckedFile,
    table: usize,
    left: &mut [u32],
    draws: u32,
) -> Result<Vec<f64>> {
    with_deck(file, table, left, |deck| Ok(deck.chances_within(draws).collect()))
}

#[wasm_bindgen]
pub fn deck_print(file: &CheckedFile, table: usize, left: &mut [u32]) -> Result<String> {
    with_deck(file, table, left, |deck| Ok(deck.to_string()))
}
