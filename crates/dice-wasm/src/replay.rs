//! An outcome in JavaScript is plain data, so each question about one rebuilds it from its draws.

use dice_core::{Expression, Inputs, Outcome};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::{Result, Within};
use crate::inputs::{CheckedInputs, Given};
use crate::outcome::{outcome_record, with_outcome};
use crate::source::{CheckedSource, attempt};
use crate::tape::Taped;

#[wasm_bindgen]
extern "C" {
    /// The package's checked form of all that an outcome depends on.
    #[wasm_bindgen(typescript_type = "{
        slot(): number;
        draws: BigInt64Array;
        thrownAgain: number[];
        inputs: Parameters<typeof expression_roll>[2];
    }")]
    pub type CheckedReplay;

    #[wasm_bindgen(method)]
    fn slot(this: &CheckedReplay) -> usize;

    #[wasm_bindgen(method, getter)]
    fn draws(this: &CheckedReplay) -> Vec<i64>;

    #[wasm_bindgen(method, getter = thrownAgain)]
    fn thrown_again(this: &CheckedReplay) -> Vec<usize>;

    #[wasm_bindgen(method, getter)]
    fn inputs(this: &CheckedReplay) -> Option<CheckedInputs>;
}

impl CheckedReplay {
    /// Rebuilds the outcome, and asks about it.
    pub(crate) fn ask<T>(
        &self,
        question: impl FnOnce(&Expression, &mut Outcome) -> Result<T>,
    ) -> Result<T> {
        let expression = parsed(self.slot());
        with_outcome(|outcome| {
            self.rebuild(&expression, outcome)?;
            question(&expression, outcome)
        })
    }

    /// Unless the caller sets a draw limit, an outcome that was rolled under a high one still fits.
    fn rebuild(&self, expression: &Expression, outcome: &mut Outcome) -> Result<()> {
        let (draws, given) = (self.draws(), Given::read(self.inputs(), expression.variables())?);
        let enough = Inputs::DEFAULT_DRAW_LIMIT.max(draws.len().try_into().unwrap_or(u32::MAX));
        let inputs = given.inputs().draw_limit(given.draw_limit.unwrap_or(enough));
        expression.replay(&draws, &self.thrown_again(), &inputs, outcome).within(expression.text())
    }
}

#[wasm_bindgen]
pub fn outcome_replay(replay: &CheckedReplay) -> Result<Taped> {
    replay.ask(|expression, outcome| outcome_record(expression, outcome))
}

#[wasm_bindgen]
pub fn outcome_reroll(
    replay: &CheckedReplay,
    dice: &[usize],
    source: Option<CheckedSource>,
) -> Result<Taped> {
    replay.ask(|expression, outcome| {
        attempt(source, |source| {
            outcome.reroll(dice, source).within(expression.text())?;
            outcome_record(expression, outcome)
        })
    })
}
