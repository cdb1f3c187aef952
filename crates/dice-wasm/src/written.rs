//! What an expression holds without a roll, as the data that `bindings/js/src/written.ts` describes.

use dice_core::WrittenTerm;
use dice_records::{Record, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::expression::parsed;
use crate::failure::Result;
use crate::json;
use crate::skin::record_json;

#[wasm_bindgen]
pub fn expression_terms(text: &str) -> Result<String> {
    let expression = parsed(text)?;
    let terms: Vec<WrittenTerm<'_>> = expression.terms().collect();
    record_json(Record::default().list("terms", terms.iter().map(term)), text)
}

fn term<'a>(term: &'a WrittenTerm<'_>) -> Record<'a> {
    let label = term.label_span().map(|span| (span.start, span.end)).unzip();
    Record::default()
        .with("kind", term.kind().name())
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
pub fn expression_labels(text: &str) -> Result<String> {
    Ok(json(&parsed(text)?.labels().collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn expression_names(text: &str) -> Result<String> {
    Ok(json(&parsed(text)?.names().collect::<Vec<_>>()))
}

#[wasm_bindgen]
pub fn expression_notes(text: &str) -> Result<String> {
    let notes = parsed(text)?.notes();
    record_json(Record::default().list("notes", notes.iter().map(dice_records::note)), text)
}
