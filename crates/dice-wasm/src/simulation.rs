//! A simulation, as the data that `bindings/js/src/odds.ts` describes.

use dice_records::Fields;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::{Result, Within};
use crate::inputs::{CheckedInputs, Given};
use crate::tape::{self, Taped};

#[wasm_bindgen]
pub fn expression_simulate(
    slot: usize,
    seed: u64,
    trials: u64,
    inputs: Option<CheckedInputs>,
) -> Result<Taped> {
    let expression = &*parsed(slot);
    let given = Given::read(inputs, expression.variables())?;
    let histograms =
        expression.simulate(seed, trials, &given.inputs()).within(expression.text())?;
    tape::record("", |tape| {
        Ok(tape.list("results", histograms.iter().enumerate(), |tape, (index, histogram)| {
            let tape = tape.with("notation", expression.result_notation(index));
            dice_records::histogram(tape, histogram, expression.words(index))
        }))
    })
}
