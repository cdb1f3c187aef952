//! A warning about notation.

use dice_core::Note;

use crate::fields::{Fields, Value};

/// Its spelling, if it has one, takes the place of the text from `start` to `end`.
pub fn note<'a, R: Fields<'a>>(record: R, note: &'a Note) -> R {
    record
        .with("kind", Value::Kind(note.kind().name()))
        .with("message", note.message())
        .span(note.span())
        .with("spelling", note.spelling())
}
