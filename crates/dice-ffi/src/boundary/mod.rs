//! What every export needs to meet C safely. No other module reads or writes through a raw pointer.

#![deny(unsafe_op_in_unsafe_fn)]

mod buffer;
mod failure;
#[cfg(not(any(feature = "std", test)))]
mod freestanding;
mod guard;
mod handle;
pub(crate) mod kinds;
mod pointer;
mod sources;
mod variables;

pub(crate) use buffer::Buffer;
pub(crate) use failure::{Failure, Result, invalid_argument, no_such, require_zero};
pub(crate) use guard::{guard, guard_reporting};
pub(crate) use handle::Handle;
pub(crate) use pointer::{
    Out, borrow, borrow_mut, c_string, maybe_seeded, optional, seeded, slice, slice_mut, text,
};
pub(crate) use sources::{OtherSource, Source};
pub(crate) use variables::GivenInputs;
