//! The generator. JavaScript holds the saved state of each but the one that it used last, which is held here.

use std::cell::RefCell;

use dice_core::{DiceRng, Error, Total};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;

thread_local! {
    pub(crate) static HELD: RefCell<DiceRng> = RefCell::new(DiceRng::from_seed(0));
}

/// Holds the generator that has this state, and gives the state of the one that was held.
#[wasm_bindgen]
pub fn rng_swap(state: &[u8]) -> Result<Vec<u8>> {
    Ok(HELD.replace(DiceRng::from_bytes(state)?).to_bytes().into())
}

#[wasm_bindgen]
pub fn rng_from_seed(seed: u64) -> Vec<u8> {
    DiceRng::from_seed(seed).to_bytes().into()
}

#[wasm_bindgen]
pub fn rng_from_stream(seed: u64, key: &[u8]) -> Vec<u8> {
    DiceRng::from_stream(seed, key).to_bytes().into()
}

#[wasm_bindgen]
pub fn rng_from_stream_id(seed: u64, id: u64) -> Vec<u8> {
    DiceRng::from_stream_id(seed, id).to_bytes().into()
}

#[wasm_bindgen]
pub fn rng_from_bytes(bytes: &[u8]) -> Result<Vec<u8>> {
    Ok(DiceRng::from_bytes(bytes)?.to_bytes().into())
}

#[wasm_bindgen]
pub fn rng_parse(text: &str) -> Result<Vec<u8>> {
    Ok(text.parse::<DiceRng>()?.to_bytes().into())
}

#[wasm_bindgen]
pub fn rng_to_bytes() -> Vec<u8> {
    HELD.with_borrow(|rng| rng.to_bytes().into())
}

#[wasm_bindgen]
pub fn rng_print() -> String {
    HELD.with_borrow(DiceRng::to_string)
}

#[wasm_bindgen]
pub fn rng_draw_count() -> u64 {
    HELD.with_borrow(DiceRng::draw_count)
}

#[wasm_bindgen]
pub fn rng_next_word() -> u64 {
    HELD.with_borrow_mut(DiceRng::next_word)
}

#[wasm_bindgen]
pub fn rng_next_int(min: i64, max: i64) -> Result<i64> {
    Ok(HELD.with_borrow_mut(|rng| rng.next_int(min..max))?)
}

#[wasm_bindgen]
pub fn rng_next_double() -> f64 {
    HELD.with_borrow_mut(DiceRng::next_double)
}

/// The indices below `length`, shuffled.
#[wasm_bindgen]
pub fn rng_shuffle(length: u32) -> Vec<u32> {
    let mut indices: Vec<u32> = (0..length).collect();
    HELD.with_borrow_mut(|rng| rng.shuffle(&mut indices));
    indices
}

#[wasm_bindgen]
pub fn rng_pick_weighted(weights: &[f64]) -> Result<usize> {
    let weights = weights.iter().map(|&weight| Total::from_f64(weight));
    let weights = weights.collect::<std::result::Result<Vec<_>, Error>>()?;
    Ok(HELD.with_borrow_mut(|rng| rng.pick_weighted_fractions(&weights))?)
}
