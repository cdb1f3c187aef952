//! Variables and limits.

use std::collections::BTreeMap;

use dice_core::{Inputs, Total};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of a caller's inputs. A variable's slot is its place among those of
    /// the expression or the table. NaN stands for no number.
    #[wasm_bindgen(typescript_type = "{
        number(slot: number): number;
        text(slot: number): string | undefined;
        drawLimit: number | undefined;
        workLimit: number;
    }")]
    pub type CheckedInputs;

    #[wasm_bindgen(method)]
    fn number(this: &CheckedInputs, slot: usize) -> f64;

    #[wasm_bindgen(method)]
    fn text(this: &CheckedInputs, slot: usize) -> Option<String>;

    #[wasm_bindgen(method, getter = drawLimit)]
    fn draw_limit(this: &CheckedInputs) -> Option<u32>;

    #[wasm_bindgen(method, getter = workLimit)]
    fn work_limit(this: &CheckedInputs) -> f64;
}

/// What a caller gave, which may be nothing.
#[derive(Default)]
pub(crate) struct Given<'a> {
    variables: BTreeMap<&'a str, Total>,
    pub(crate) draw_limit: Option<u32>,
    work_limit: Option<u64>,
}

impl<'a> Given<'a> {
    pub(crate) fn read(
        checked: Option<CheckedInputs>,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        let Some(checked) = checked else { return Ok(Self::default()) };
        let mut variables = BTreeMap::new();
        for (slot, name) in names.enumerate() {
            if let Some(value) = checked.value(slot, name)? {
                variables.insert(name, value);
            }
        }
        let steps = checked.work_limit();
        let work_limit = (!steps.is_nan()).then_some(steps as u64);
        Ok(Self { variables, draw_limit: checked.draw_limit(), work_limit })
    }

    pub(crate) fn inputs(&self) -> Inputs<'_> {
        Inputs::new()
            .variables(&self.variables)
            .draw_limit(self.draw_limit.unwrap_or(Inputs::DEFAULT_DRAW_LIMIT))
            .work_limit(self.work_limit.unwrap_or(Inputs::DEFAULT_WORK_LIMIT))
    }
}

impl CheckedInputs {
    fn value(&self, slot: usize, name: &str) -> Result<Option<Total>> {
        let value = match self.number(slot) {
            number if number.is_nan() => self.text(slot).map(|text| text.parse()),
            number => Some(Total::from_f64(number)),
        };
        value.transpose().map_err(|cause| {
            let message = format!("the value of `@{name}` is refused: {}", cause.message());
            Failure::refusal(cause.kind(), message, cause.hint())
        })
    }
}
