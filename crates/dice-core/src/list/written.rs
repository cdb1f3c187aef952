//! Notation with its references written out, and the way back to what was typed.

use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, Result, refusal};
use crate::notation::{MAX_BYTES, references};
use crate::span::Span;

pub(super) struct Written {
    pub(super) text: String,
    /// Each reference, and where it stands when it is written out.
    places: Vec<(Span, Span)>,
}

impl Written {
    /// `append` adds what a name stands for to the text.
    pub(super) fn new(
        notation: &str,
        mut append: impl FnMut(&str, &mut String) -> Result<()>,
    ) -> Result<Self> {
        let (mut text, mut places, mut copied) = (String::new(), Vec::new(), 0);
        for reference in references(notation) {
            let span = reference.span;
            text += &notation[copied..span.start()];
            let start = text.len();
            append(reference.name.of(notation), &mut text).map_err(|error| error.at(span))?;
            places.push((span, Span::new(start, text.len())));
            copied = span.end();
            if text.len() > MAX_BYTES {
                break;
            }
        }
        text += &notation[copied..];
        let written = Self { text, places };
        if written.text.len() > MAX_BYTES && !written.places.is_empty() {
            let error = refusal!(
                Limit,
                "with its references written out, this roll is over {MAX_BYTES} bytes"
            );
            return Err(too_long(error).at(written.last_reference()));
        }
        Ok(written)
    }

    pub(super) fn last_reference(&self) -> Span {
        self.places.last().map(|place| place.0).unwrap_or_default()
    }

    /// Moves an error to where its text was typed. Any part of an operand is its whole reference.
    pub(super) fn as_typed(&self, error: Error) -> Error {
        let span = error.span().unwrap_or_default();
        let (mut start, mut end) = (span.start, span.end);
        for &(typed, written) in &self.places {
            if span.start >= written.end() {
                start = typed.end() + (span.start - written.end());
            } else if span.start >= written.start() {
                start = typed.start();
            }
            if span.end > written.start() {
                end = typed.end() + span.end.saturating_sub(written.end());
            }
        }
        error.moved_to(Span::new(start, end))
    }
}

pub(super) fn too_long(error: Error) -> Error {
    error.with_hint("for many rolls of one line, write `repeat(3, roll(\"Name\"))`")
}
