//! Variables and limits.

use dice_core::{Inputs, Variables};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of a caller's inputs.
    #[wasm_bindgen(typescript_type = "{
        value(name: string): bigint | undefined;
        drawLimit: number | undefined;
        workLimit: bigint | undefined;
    }")]
    pub type CheckedInputs;

    #[wasm_bindgen(method, js_name = value)]
    fn variable(this: &CheckedInputs, name: &str) -> Option<i64>;

    #[wasm_bindgen(method, getter = drawLimit)]
    pub(crate) fn draw_limit(this: &CheckedInputs) -> Option<u32>;

    #[wasm_bindgen(method, getter = workLimit)]
    fn work_limit(this: &CheckedInputs) -> Option<u64>;
}

impl Variables for CheckedInputs {
    fn value(&self, name: &str) -> Option<i64> {
        self.variable(name)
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
