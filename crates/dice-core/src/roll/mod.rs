//! Faces in, totals out. `evaluate` walks the tree and tells a [`Recorder`] of each node. `execute` runs a
//! line's `code` for its totals alone, and hands to `evaluate` whatever has no instruction.

mod code;
mod compile;
mod deal;
mod draws;
mod evaluate;
mod execute;
mod memory;
mod pool;
mod quick;
mod record;
mod score;
mod scratch;
mod turns;

pub(crate) use code::Code;
pub(crate) use draws::Allowance;
pub(crate) use quick::Lone;
pub(crate) use record::{Cause, Marks, PoolDie, Recorder, TotalsOnly};
pub(crate) use scratch::Scratch;

use crate::inputs::Inputs;
use crate::meaning::Tree;

/// All that a roll needs besides its faces.
#[derive(Clone, Copy)]
pub(crate) struct Roller<'a> {
    pub(crate) tree: &'a Tree,
    pub(crate) code: &'a Code,
    pub(crate) scratch: &'a Scratch,
    pub(crate) inputs: &'a Inputs<'a>,
}
