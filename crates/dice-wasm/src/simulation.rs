//! A simulation, as the data that `bindings/js/src/odds.ts` describes.

use dice_records::Record;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::{Result, Within};
use crate::inputs::CheckedInputs;
use crate::skin::record_json;

#[wasm_bindgen]
pub fn expression_simulate(
    text: &str,
    seed: u64,
    trials: u64,
    inputs: &CheckedInputs,
) -> Result<String> {
    let expression = parsed(text)?;
    let histograms = expression.simulate(seed, trials, &inputs.to_inputs()).within(text)?;
    let records = histograms.iter().enumerate().map(|(index, histogram)| {
        Record::default()
            .with("notation", expression.result_notation(index))
            .and(dice_records::histogram(histogram, expression.words(index)))
    });
    record_json(Record::default().list("results", records), "")
}
