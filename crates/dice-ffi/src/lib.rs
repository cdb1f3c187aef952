//! DiceCore: dice notation, seeded rolls that never change, odds and loot tables.
//!
//! These rules hold for every function, unless its own comment says otherwise.
//!
//! Failure. A function returns `DICE_STATUS_OK`, which is 0, or the cause. A call that fails writes
//! only `error` and `needed`: generators, sources and other outputs stay as they were. `error` may
//! be NULL, and is not touched by a call that succeeds. There is no global state.
//!
//! Pointers. NULL is refused with `DICE_STATUS_NULL_POINTER`, except for an array of length 0. Any
//! other pointer must be aligned and valid for its type and length, and what a call writes must not
//! overlap its other arguments. The library keeps no pointer of yours after it returns.
//!
//! Text. It comes in as UTF-8 with a length in bytes, and needs no NUL. A span is a range of bytes.
//!
//! Buffers. They go out as pointer, `capacity` and `needed`, counted in items. `needed` may be NULL.
//! It is set on success and on `DICE_STATUS_BUFFER_TOO_SMALL`, so NULL with capacity 0 asks for the
//! size. Text goes out as UTF-8 with a NUL, which `needed` counts.
//!
//! Ownership. You own every struct whose fields are declared here. An opaque handle is yours until
//! you give it to its `_free` function, which accepts NULL.
//!
//! Threads. Any thread may call any function. Threads may share what is passed as `const`; what is
//! not belongs to one call at a time.
//!
//! Stack. In a release build, any call on any text, legal or not, works on a thread with 64 KiB of
//! stack. On x64 it takes under 40 KiB of that, or about 48 KiB for the deepest table.
//!
//! Floating point. Rolls use none, except to read a double that you give. Odds are bit-identical on
//! every platform if the calling thread has the default mode, which rounds to nearest and keeps
//! denormals; `dice_self_test` checks that. No call raises the divide-by-zero, invalid or overflow
//! exception. Leave inexact and underflow masked.
//!
//! Growth. Later releases only add. Start a struct that you pass in from zeros: its reserved words
//! and unknown flags must be 0. In what you receive, expect new flags, kinds and statuses.

// Each public module is one section of `include/dice.h`, and its doc comments are that section's
// text, so they speak to a C programmer. The generators skip whatever a macro makes.
#![cfg_attr(not(test), no_std)]
#![expect(clippy::missing_safety_doc, reason = "one contract, above, covers every export")]
#![expect(unsafe_op_in_unsafe_fn, reason = "exports only hand that contract on to `boundary`")]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod boundary;
mod flatten;
mod self_test;
#[cfg(test)]
mod tests;
mod text_table;

pub mod breakdown;
pub mod compose;
pub mod deck;
pub mod description;
pub mod drops;
pub mod error;
pub mod expression;
pub mod histogram;
pub mod inputs;
pub mod library;
pub mod list;
pub mod notes;
pub mod odds;
pub mod outcome;
pub mod rates;
pub mod replay;
pub mod rng;
pub mod roles;
pub mod roll;
pub mod source;
pub mod tables;
pub mod text;
pub mod total;
pub mod written;
