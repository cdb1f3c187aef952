//! Faces in, totals out. The total-only roll and the detailed roll are one code path, and differ
//! only in their [`Recorder`].

mod draws;
mod evaluate;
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
