//! What an expression holds without a roll, as the data that `bindings/js/src/written.ts` describes.

use dice_core::WrittenTerm;
use dice_records::{Fields, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::Result;
use crate::json;
use crate::tape::{self, Taped};

#[wasm_bindgen]
pub fn expression_terms(slot: usize) -> Result<Taped> {
    let expression = parsed(slot);
    let terms: Vec<WrittenTerm<'_>> = expression.terms().collect();
    tape::record(expression.text(), |tape| Ok(tape.list("terms", terms.iter(), term)))
}

fn term<'a, R: Fields<'a>>(record: R, term: &'a WrittenTerm<'_>) -> R {
    let label = term.label_span().map(|span| (span.start, span.end)).unzip();
    record
        .with("kind", Value::Kind(term.kind().name()))
        .with("text", term.text())
        .span(term.span())
        .with("label", term.label())
        .with("label_start", label.0.map(Value::Position))
        .with("label_end", label.1.map(Value::Position))
        .with("name", term.name())
        .with("count", term.count().map(|count| Value::Number(count.cast_signed().into())))
        .with("sides", term.sides())
        .with("is_custom", term.is_custom())
        .with("is_count", term.is_count())
}

#[wasm_bindgen]
pub fn expression_labels(slot: usize) -> String {
    json(&parsed(slot).labels().collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn expression_names(slot: usize) -> String {
    json(&parsed(slot).names().collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn expression_notes(slot: usize) -> Result<Taped> {
    let expression = parsed(slot);
    let notes = expression.notes();
    tape::record(expression.text(), |tape| Ok(tape.list("notes", notes.iter(), dice_records::note)))
}
