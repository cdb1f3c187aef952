//! What a note holds.

use alloc::string::String;
use core::fmt;
use core::ops::Range;

use crate::kinds::kinds;
use crate::span::Span;

kinds! {
    /// What a [`Note`] is about. Programs branch on this; the wording of messages may change.
    pub enum NoteKind {
        /// A count is an error for some values of its numbers: `7d10>=@tn`.
        CountCanFail = "count_can_fail",
        /// One die has many sides, where games roll a die for each digit: `d66`.
        DigitDice = "digit_dice",
        /// An `x` explodes, and looks like a multiplication: `3d6x5`.
        XExplodes = "x_explodes",
        /// Every roll of the line is an error, whatever its faces, variables and limits: `d6/0`.
        NeverRolls = "never_rolls",
        /// Every roll of the line draws more faces than the default limit allows: `200000d6`.
        PastDrawLimit = "past_draw_limit",
    }
}

/// A warning about text that is accepted, but often means something else.
///
/// [`Expression::notes`](crate::Expression::notes) gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    span: Span,
    message: String,
    pub(super) spelling: Option<String>,
}

impl Note {
    /// What it is about.
    pub fn kind(&self) -> NoteKind {
        self.kind
    }

    /// The bytes of the notation that it is about.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    /// What the text does here, in English. `Display` writes the same.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to put in place of the [span](Self::span) for the other meaning. The whole text then parses.
    pub fn spelling(&self) -> Option<&str> {
        self.spelling.as_deref()
    }

    pub(super) fn new(
        kind: NoteKind,
        span: Span,
        message: String,
        spelling: Option<String>,
    ) -> Self {
        Self { kind, span, message, spelling }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
