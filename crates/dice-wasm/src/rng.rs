//! The generator. `state` is always its saved form, which a draw that succeeds overwrites.

use dice_core::{DiceRng, Error, Total};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;

fn draw<T>(
    state: &mut [u8],
    draw: impl FnOnce(&mut DiceRng) -> std::result::Result<T, Error>,
) -> Result<T> {
    let mut rng = DiceRng::from_bytes(state)?;
    let drawn = draw(&mut rng)?;
    state.copy_from_slice(&rng.to_bytes());
    Ok(drawn)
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
pub fn rng_print(state: &[u8]) -> Result<String> {
    Ok(DiceRng::from_bytes(state)?.to_string())
}

#[wasm_bindgen]
pub fn rng_draw_count(state: &[u8]) -> Result<u64> {
    Ok(DiceRng::from_bytes(state)?.draw_count())
}

#[wasm_bindgen]
pub fn rng_next_word(state: &mut [u8]) -> Result<u64> {
    draw(state, |rng| Ok(rng.next_word()))
}

#[wasm_bindgen]
pub fn rng_next_int(state: &mut [u8], min: i64, max: i64) -> Result<i64> {
    draw(state, |rng| rng.next_int(min..max))
}

#[wasm_bindgen]
pub fn rng_next_double(state: &mut [u8]) -> Result<f64> {
    draw(state, |rng| Ok(rng.next_double()))
}

#[wasm_bindgen]
pub fn rng_shuffle(state: &mut [u8], indices: &mut [u32]) -> Result<()> {
    draw(state, |rng| {
        rng.shuffle(indices);
        Ok(())
    })
}

#[wasm_bindgen]
pub fn rng_pick_weighted(state: &mut [u8], weights: &[f64]) -> Result<usize> {
    let weights = weights.iter().map(|&weight| Total::from_f64(weight));
    let weights = weights.collect::<std::result::Result<Vec<_>, _>>()?;
    draw(state, |rng| rng.pick_weighted_fractions(&weights))
}
