//! Limits that many small rolls share.

use crate::die::{Die, MAX_SIDES};
use crate::error::{Error, ErrorKind, Result, refusal};
use crate::expression::Expression;
use crate::inputs::Inputs;
use crate::meaning::MAX_OPERATIONS;
use crate::odds::Odds;
use crate::roll::Allowance;
use crate::source::{FaceSource, draw_face};
use crate::total::Total;

/// What is left of the limits on draws, operations and work, for a job that is made of many rolls or odds.
///
/// It winds no source back, so run the job inside [`FaceSource::attempt`].
#[derive(Clone, Debug)]
pub struct Budget {
    allowance: Allowance,
    work_limit: u64,
    steps: u64,
}

impl Budget {
    /// The whole of the limits that `inputs` sets.
    #[inline]
    pub fn new(inputs: &Inputs<'_>) -> Self {
        let work_limit = inputs.work_limit;
        Self { allowance: Allowance::new(inputs), work_limit, steps: work_limit }
    }

    /// Throws a die numbered from 1, and gives the index of its face, from 0. `sides` is from 1 to `i32::MAX`.
    #[inline(always)]
    pub fn draw(&mut self, source: &mut impl FaceSource, sides: u32) -> Result<u32> {
        debug_assert!((1..=MAX_SIDES).contains(&sides.into()));
        self.allowance.claim_face()?;
        draw_face(source, Die::numbered(sides)).map(|face| (face - 1) as u32)
    }

    /// Rolls the first result of an expression. `value` gives the variable in each slot.
    #[inline]
    pub fn roll(
        &mut self,
        expression: &Expression,
        source: &mut impl FaceSource,
        value: &dyn Fn(usize) -> Total,
    ) -> Result<Total> {
        let total = expression.roll_within(source, value, &mut self.allowance);
        self.spend_operations(0).and(total)
    }

    /// How many more operations may run.
    #[inline]
    pub fn operations(&self) -> i64 {
        self.allowance.operations
    }

    /// Counts operations of the caller's own. A negative count allows so many more.
    #[inline]
    pub fn spend_operations(&mut self, count: i64) -> Result<()> {
        self.allowance.operations = self.allowance.operations.saturating_sub(count);
        if self.allowance.operations < 0 { Err(too_many_operations()) } else { Ok(()) }
    }

    /// The odds of the first result of an expression, with its variables by slot.
    pub fn odds(&mut self, expression: &Expression, values: &[Total]) -> Result<Odds> {
        let inputs = Inputs::new().fraction_slots(values).work_limit(self.steps);
        let odds = expression.odds(0, &inputs).map_err(|error| match error.kind() {
            ErrorKind::TooComplex => self.too_complex(),
            _ => error,
        })?;
        self.spend_steps(odds.steps).map(|()| odds)
    }

    /// Counts [steps of work](Inputs::work_limit) of the caller's own.
    #[inline]
    pub fn spend_steps(&mut self, count: u64) -> Result<()> {
        self.steps = self.steps.checked_sub(count).ok_or_else(|| self.too_complex())?;
        Ok(())
    }

    #[cold]
    fn too_complex(&self) -> Error {
        let limit = self.work_limit;
        refusal!(TooComplex, "computing this would pass the work limit of {limit} steps")
            .with_hint("simulate it instead")
    }
}

#[cold]
fn too_many_operations() -> Error {
    refusal!(Limit, "one roll is limited to {MAX_OPERATIONS} operations in all")
}
