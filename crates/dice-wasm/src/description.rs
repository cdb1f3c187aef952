//! Descriptions, as the data that `bindings/js/src/description.ts` describes.

use dice_core::{Description, Piece};
use dice_records::{Fields, Value};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::outcome::{check_bytes, check_size};
use crate::replay::CheckedReplay;
use crate::tape::{self, Taped};

/// A list of the results, each of which is a list of its pieces.
#[wasm_bindgen]
pub fn outcome_describe(replay: &CheckedReplay, in_steps: bool) -> Result<Taped> {
    replay.ask(|_, outcome| {
        check_size(outcome)?;
        tape::record("", |tape| {
            let mut description = Description::new();
            let mut tape = tape.with("results", outcome.results().len());
            for result in outcome.results() {
                match in_steps {
                    true => result.describe_steps(&mut description)?,
                    false => result.describe(&mut description)?,
                }
                tape = tape.list("pieces", description.pieces(), piece);
                check_bytes(tape.bytes())?;
            }
            Ok(tape)
        })
    })
}

fn piece<'a, R: Fields<'a>>(record: R, piece: Piece<'a>) -> R {
    record
        .with("kind", Value::Kind(piece.kind().name()))
        .with("text", piece.text())
        .total(["value", "exact"], piece.value())
        .with("term", piece.term())
        .with("die", piece.die())
}
