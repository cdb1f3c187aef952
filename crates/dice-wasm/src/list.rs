//! Roll lists.

use dice_core::{BadLine, ListEntry, RollList};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ListRecord<'a> {
    entries: Vec<EntryRecord<'a>>,
    bad_lines: Vec<BadLineRecord<'a>>,
}

#[derive(Serialize)]
struct EntryRecord<'a> {
    name: Option<&'a str>,
    notation: &'a str,
    typed: Option<&'a str>,
    line: usize,
}

impl<'a> EntryRecord<'a> {
    fn new(entry: &'a ListEntry) -> Self {
        Self {
            name: entry.name(),
            notation: entry.notation(),
            typed: entry.typed(),
            line: entry.line(),
        }
    }
}

#[derive(Serialize)]
struct BadLineRecord<'a> {
    line: usize,
    column: usize,
    name: Option<&'a str>,
    text: &'a str,
    notation: Option<&'a str>,
    error: Failure,
}

impl<'a> BadLineRecord<'a> {
    fn new(bad: &'a BadLine) -> Self {
        Self {
            line: bad.line(),
            column: bad.column(),
            name: bad.name(),
            text: bad.text(),
            notation: bad.notation(),
            error: Failure::new(bad.error(), bad.text()),
        }
    }
}

#[wasm_bindgen]
pub fn list_parse(bytes: &[u8]) -> Result<String> {
    let list = RollList::from_bytes(bytes)?;
    Ok(crate::json(&ListRecord {
        entries: list.entries().iter().map(EntryRecord::new).collect(),
        bad_lines: list.bad_lines().iter().map(BadLineRecord::new).collect(),
    }))
}

/// The line of the entry that has this name.
#[wasm_bindgen]
pub fn list_find(bytes: &[u8], name: &str) -> Result<usize> {
    Ok(RollList::from_bytes(bytes)?.find(name)?.line())
}
