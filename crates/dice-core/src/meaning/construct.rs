//! The nodes that choose, name and repeat.

use alloc::boxed::Box;

use super::choice::Choice;
use crate::error::{Result, refusal};
use crate::total::Total;

/// A node that runs its first operand, and then says after each which one is next.
#[derive(Clone, PartialEq)]
pub(crate) enum Construct {
    /// Its operands are a condition and a branch for each `then`, and the branch of its `else`.
    If,
    /// A `table` or a `weighted`. Its operands are its subject, the bounds or weights that are not
    /// literal, and its rows. The subject of a `weighted` only keeps a place for its die.
    Choice(Box<Choice>),
    /// `or` if true, else `and`. If its left side has this truth, its right side is not run.
    Logic(bool),
    /// Its operands are a number of times and a roll.
    Repeat,
    /// Its operands are its bindings and its body.
    Let,
    /// Its operands are the bindings of its state, its condition, its [`Pass`](Self::Pass) and its body.
    Loop,
    /// The bindings that a loop makes in each pass. Its value is 0.
    Pass,
}

/// How many passes a `repeat` of `times` makes.
pub(crate) fn passes(times: Total) -> Result<i64> {
    times.to_integer().filter(|&times| times >= 0).ok_or_else(|| {
        refusal!(
            OutOfRange,
            "`repeat` needs a whole number of times, 0 or more, and this is {times}"
        )
        .with_hint(
            "round it and keep it from going below 0, as in `repeat(max(0, floor(@n/2)), d6)`",
        )
    })
}
