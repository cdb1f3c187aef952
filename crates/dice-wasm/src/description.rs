//! Descriptions, as the data that `bindings/js/src/description.ts` describes.

use dice_core::{Description, Piece};
use dice_records::Record;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::outcome::{check_bytes, check_size};
use crate::replay::CheckedReplay;
use crate::skin::record_json;

/// One record for each result, with a line feed after it.
#[wasm_bindgen]
pub fn outcome_describe(replay: &CheckedReplay, in_steps: bool) -> Result<String> {
    let (outcome, mut description, mut lines) =
        (replay.rebuild()?.1, Description::new(), String::new());
    check_size(&outcome)?;
    for result in outcome.results() {
        match in_steps {
            true => result.describe_steps(&mut description)?,
            false => result.describe(&mut description)?,
        }
        lines +=
            &record_json(Record::default().list("pieces", description.pieces().map(piece)), "")?;
        lines.push('\n');
        check_bytes(lines.len())?;
    }
    Ok(lines)
}

fn piece(piece: Piece<'_>) -> Record<'_> {
    Record::default()
        .with("kind", piece.kind().name())
        .with("text", piece.text())
        .total(["value", "exact"], piece.value())
        .with("term", piece.term().map(|index| index as u64))
        .with("die", piece.die().map(|index| index as u64))
}
