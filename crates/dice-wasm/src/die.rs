//! A die that is about to be thrown, as the data that `bindings/js/src/source.ts` describes.

use dice_core::Die;
use serde::Serialize;

use crate::number::{UnsafeInteger, safe};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DieRecord {
    notation: String,
    sides: u32,
    custom_faces: Option<Vec<i64>>,
    highest_index: u32,
    lowest_index: u32,
}

impl DieRecord {
    pub(crate) fn new(die: Die<'_>) -> Result<Self, UnsafeInteger> {
        let faces = die.custom_faces().map(|faces| faces.iter().copied().map(safe).collect());
        Ok(Self {
            notation: die.to_string(),
            sides: die.sides(),
            custom_faces: faces.transpose()?,
            highest_index: die.highest_index(),
            lowest_index: die.lowest_index(),
        })
    }
}
