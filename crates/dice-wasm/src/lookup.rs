//! One label or name of an outcome. The core refuses a near miss, which a search of plain data would not see.

use dice_core::{ErrorKind, Outcome, RollResult};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::number::number;
use crate::replay::CheckedReplay;

/// The index may be left out if there is only one result.
fn chosen(outcome: &Outcome, index: Option<usize>) -> Result<RollResult<'_>> {
    let count = outcome.results().count();
    if index.is_none() && count > 1 {
        let message = format!("this line has {count} results, and none was chosen");
        return Err(Failure::refusal(
            ErrorKind::SeveralResults,
            message,
            Some("give the index of one"),
        ));
    }
    let index = index.unwrap_or(0);
    outcome.result(index).ok_or_else(|| {
        let message = format!("there is no result {index}: this line has 0 to {}", count - 1);
        Failure::refusal(ErrorKind::OutOfRange, message, None)
    })
}

#[wasm_bindgen]
pub fn outcome_label_total(
    replay: &CheckedReplay,
    label: &str,
    index: Option<usize>,
) -> Result<f64> {
    replay.ask(|_, outcome| Ok(number(chosen(outcome, index)?.label_total(label)?)?))
}

#[wasm_bindgen(unchecked_return_type = "number | string | null")]
pub fn outcome_named_value(
    replay: &CheckedReplay,
    name: &str,
    index: Option<usize>,
) -> Result<JsValue> {
    replay.ask(|_, outcome| {
        Ok(match chosen(outcome, index)?.name(name)? {
            Some(binding) if binding.is_number() => number(binding.subtotal())?.into(),
            binding => {
                binding.and_then(|binding| binding.word()).map_or(JsValue::NULL, JsValue::from)
            }
        })
    })
}
