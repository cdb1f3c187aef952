//! Variables and limits.

use dice_core::{Error, Inputs, Total, Variables};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of a caller's inputs.
    #[wasm_bindgen(typescript_type = "{
        whole(name: string): bigint | undefined;
        fraction(name: string): string | undefined;
        drawLimit: number | undefined;
        workLimit: bigint | undefined;
    }")]
    pub type CheckedInputs;

    #[wasm_bindgen(method)]
    fn whole(this: &CheckedInputs, name: &str) -> Option<i64>;

    /// What [`variable_of_float`] or [`variable_of_text`] gave.
    #[wasm_bindgen(method)]
    fn fraction(this: &CheckedInputs, name: &str) -> Option<String>;

    #[wasm_bindgen(method, getter = drawLimit)]
    pub(crate) fn draw_limit(this: &CheckedInputs) -> Option<u32>;

    #[wasm_bindgen(method, getter = workLimit)]
    fn work_limit(this: &CheckedInputs) -> Option<u64>;
}

impl Variables<Total> for CheckedInputs {
    fn value(&self, name: &str) -> Option<Total> {
        self.whole(name).map(Total::from).or_else(|| self.fraction(name)?.parse().ok())
    }
}

impl CheckedInputs {
    pub(crate) fn to_inputs(&self) -> Inputs<'_> {
        Inputs::new()
            .variables(self)
            .draw_limit(self.draw_limit().unwrap_or(Inputs::DEFAULT_DRAW_LIMIT))
            .work_limit(self.work_limit().unwrap_or(Inputs::DEFAULT_WORK_LIMIT))
    }
}

#[wasm_bindgen]
pub fn variable_of_float(name: &str, value: f64) -> Result<String> {
    exact(name, Total::from_f64(value))
}

#[wasm_bindgen]
pub fn variable_of_text(name: &str, value: &str) -> Result<String> {
    exact(name, value.parse())
}

fn exact(name: &str, value: std::result::Result<Total, Error>) -> Result<String> {
    value.map(|total| total.to_string()).map_err(|cause| {
        let message = format!("the value of `@{name}` is refused: {}", cause.message());
        Failure::refusal(cause.kind(), message, cause.hint())
    })
}
