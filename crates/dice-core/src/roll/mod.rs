//! Faces in, totals out. `evaluate` runs each operation and tells a [`Recorder`] of it. `execute` runs a
//! line's code for its totals alone, and hands to `evaluate` every operation that has no instruction.

mod draws;
mod evaluate;
mod execute;
mod flow;
mod pool;
mod quick;
mod record;
mod score;
mod scratch;

pub(crate) use record::{Cause, Marks, PoolDie, Recorder, TotalsOnly};
pub(crate) use scratch::Scratch;

use crate::inputs::Inputs;
use crate::program::Program;

/// All that a roll needs besides its faces.
#[derive(Clone, Copy)]
pub(crate) struct Roller<'a> {
    pub(crate) program: &'a Program,
    pub(crate) scratch: &'a Scratch,
    pub(crate) inputs: &'a Inputs<'a>,
}
