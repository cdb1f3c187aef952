//! An outcome in JavaScript is plain data, so each question about one rebuilds it from its draws.

use std::rc::Rc;

use dice_core::{Expression, Inputs, Outcome};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::{Result, Within};
use crate::inputs::CheckedInputs;
use crate::outcome::outcome_json;
use crate::source::CheckedSource;

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of all that an outcome depends on.
    #[wasm_bindgen(typescript_type = "{
        text: string;
        draws: BigInt64Array;
        thrownAgain: Uint32Array;
        inputs: Parameters<typeof expression_roll>[2];
    }")]
    pub type CheckedReplay;

    #[wasm_bindgen(method, getter)]
    fn text(this: &CheckedReplay) -> String;

    #[wasm_bindgen(method, getter)]
    fn draws(this: &CheckedReplay) -> Vec<i64>;

    #[wasm_bindgen(method, getter = thrownAgain)]
    fn thrown_again(this: &CheckedReplay) -> Vec<usize>;

    #[wasm_bindgen(method, getter)]
    fn inputs(this: &CheckedReplay) -> CheckedInputs;
}

impl CheckedReplay {
    /// Unless the caller sets a draw limit, an outcome that was rolled under a high one still fits.
    pub(crate) fn rebuild(&self) -> Result<(Rc<Expression>, Outcome)> {
        let (text, draws, checked) = (self.text(), self.draws(), self.inputs());
        let enough = Inputs::DEFAULT_DRAW_LIMIT.max(draws.len().try_into().unwrap_or(u32::MAX));
        let inputs = checked.to_inputs().draw_limit(checked.draw_limit().unwrap_or(enough));
        let (expression, mut outcome) = (parsed(&text)?, Outcome::new());
        expression.replay(&draws, &self.thrown_again(), &inputs, &mut outcome).within(&text)?;
        Ok((expression, outcome))
    }
}

#[wasm_bindgen]
pub fn outcome_replay(replay: &CheckedReplay) -> Result<String> {
    let (expression, outcome) = replay.rebuild()?;
    outcome_json(&expression, &outcome)
}

#[wasm_bindgen]
pub fn outcome_reroll(
    replay: &CheckedReplay,
    dice: &[usize],
    source: &CheckedSource,
) -> Result<String> {
    let (expression, mut outcome) = replay.rebuild()?;
    source.attempt(|source| {
        outcome.reroll(dice, source).within(expression.text())?;
        outcome_json(&expression, &outcome)
    })
}
