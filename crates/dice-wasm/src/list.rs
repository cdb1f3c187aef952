//! Roll lists.

use dice_core::{BadLine, ListEntry};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result, Within};
use crate::file::CheckedFile;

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
pub fn list_parse(file: &CheckedFile) -> Result<String> {
    let list = file.list()?;
    Ok(crate::json(&ListRecord {
        entries: list.entries().iter().map(EntryRecord::new).collect(),
        bad_lines: list.bad_lines().iter().map(BadLineRecord::new).collect(),
    }))
}

/// The index of the entry that has this name.
#[wasm_bindgen]
pub fn list_find(file: &CheckedFile, name: &str) -> Result<usize> {
    let list = file.list()?;
    let line = list.find(name)?.line();
    Ok(list.entries().partition_point(|entry| entry.line() < line))
}

/// The notation with its references written out.
#[wasm_bindgen]
pub fn list_resolve(file: &CheckedFile, notation: &str) -> Result<String> {
    Ok(file.list()?.resolve(notation).within(notation)?.text().into())
}
