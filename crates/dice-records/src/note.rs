//! A warning about notation.

use dice_core::Note;

use crate::record::Record;

/// Its spelling, if it has one, takes the place of the text from `start` to `end`.
pub fn note(note: &Note) -> Record<'_> {
    Record::default()
        .with("kind", note.kind().name())
        .with("message", note.message())
        .span(note.span())
        .with("spelling", note.spelling())
}
