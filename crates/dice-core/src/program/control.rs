//! The operations that choose, name and repeat.
//!
//! A construct's operations stand in the order of its text, and each of its parts ends in a
//! [`Control`] that says where to go on. So a block is one loop, whatever it nests.
//!
//! ```text
//! a Test b Branch c Branch If            if a then b else c
//! a Key b Branch c Key d Branch Choose   table(a, 1: b, (c): d)
//! a Gate b Logic                         a and b
//! a Times b Repeat                       repeat(a, b)
//! a Bind b While c Bind Pass d Let       let @x = a while b do @x = c in d
//! ```

use alloc::boxed::Box;

use smol_str::SmolStr;

use super::choice::Choice;
use crate::error::{Result, refusal};
use crate::total::Total;

pub(crate) struct Control {
    pub(crate) flow: Flow,
    /// Where on the stack its value goes. A construct's first part uses the place of the construct itself.
    pub(crate) home: u16,
    /// The index in the block of the operation that it may jump to.
    pub(crate) to: u16,
}

pub(crate) enum Flow {
    Bind(Box<Binding>),
    /// Ends a `let`, with the value of its body.
    Let,
    /// Jumps to the next condition or the `else`, unless its condition holds.
    Test,
    /// Jumps to the body of its `let`, unless its condition holds.
    While,
    /// Jumps back to the condition of its loop.
    Pass,
    /// Ends a branch or row, and jumps past the end of its construct.
    Branch(Sort),
    /// Marks the end of an `if`. It is never run.
    If,
    /// Ends a table's subject, a bound or a weight, and jumps to the next of them or else to the `Choose`.
    /// A `weighted` begins with one that has no operand. Only a subject has a sort.
    Key(Option<Sort>),
    /// Jumps back to the chosen row. Its operands are the values of its keys.
    Choose(Box<Choice>),
    /// If its condition equals this value, that is the answer, and it jumps past its `Logic`.
    Gate(bool),
    Logic,
    /// Sets this local to the number of passes, and jumps past its `Repeat` if that is none.
    Times(u16),
    /// Adds a pass to the sum, and jumps back while this local has passes left.
    Repeat(u16),
}

pub(crate) struct Binding {
    pub(crate) name: SmolStr,
    pub(crate) local: u16,
    pub(crate) sort: Sort,
    /// This binding sets a name of a loop's state: either its first value or its next.
    pub(crate) is_state: bool,
}

/// What a value is. On the stack, a word is its index in [`Program::words`](super::Program::words).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    Number,
    Word,
    /// Symbol dice, which only a reader can use.
    Symbols,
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
