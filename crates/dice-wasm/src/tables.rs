//! Tables, their rows and their rates, as the data that `bindings/js/src/tables.ts` and its neighbours describe.

use dice_tables::{Problem, Table};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::file::CheckedFile;
use crate::inputs::{CheckedInputs, Given};
use crate::json;
use crate::tape::{self, Taped};

#[derive(Serialize)]
struct ProblemRecord {
    row: usize,
    column: usize,
    error: Failure,
}

impl ProblemRecord {
    fn new(problem: &Problem) -> Self {
        Self { row: problem.row(), column: problem.column(), error: problem.error().clone().into() }
    }
}

/// The name of each table, and the problems.
#[wasm_bindgen]
pub fn tables_read(file: &CheckedFile) -> Result<String> {
    let tables = &file.tables()?.tables;
    let names: Vec<_> = tables.tables().iter().map(Table::name).collect();
    Ok(json(&(names, tables.problems().iter().map(ProblemRecord::new).collect::<Vec<_>>())))
}

#[wasm_bindgen]
pub fn tables_find(file: &CheckedFile, name: &str) -> Result<usize> {
    Ok(file.tables()?.tables.find(name)?.index())
}

/// Its variables, its problem and how many rows it has.
#[wasm_bindgen]
pub fn table_facts(file: &CheckedFile, table: usize) -> Result<String> {
    let table = file.table(table)?;
    let variables: Vec<_> = table.variables().collect();
    Ok(json(&(variables, table.problem().map(ProblemRecord::new), table.rows().len())))
}

/// It is `null` past the last row.
#[wasm_bindgen]
pub fn table_row(file: &CheckedFile, table: usize, row: usize) -> Result<String> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct RowRecord<'a> {
        table_name: &'a str,
        table_index: usize,
        index: usize,
        number: usize,
        item: &'a str,
        fields: Vec<(&'a str, &'a str)>,
    }
    Ok(json(&file.table(table)?.row(row).map(|row| RowRecord {
        table_name: row.table_name(),
        table_index: row.table_index(),
        index: row.index(),
        number: row.number(),
        item: row.item(),
        fields: row.fields().collect(),
    })))
}

#[wasm_bindgen]
pub fn table_field(
    file: &CheckedFile,
    table: usize,
    row: usize,
    heading: &str,
) -> Result<Option<String>> {
    Ok(file.table(table)?.row(row).and_then(|row| row.field(heading)).map(String::from))
}

#[wasm_bindgen]
pub fn table_rates(
    file: &CheckedFile,
    table: usize,
    inputs: Option<CheckedInputs>,
) -> Result<Taped> {
    let table = file.table(table)?;
    let rates = table.rates(&Given::read(inputs, table.variables())?.inputs())?;
    tape::record("", |tape| Ok(dice_records::rates(tape, &rates)))
}

#[wasm_bindgen]
pub fn table_simulate(
    file: &CheckedFile,
    table: usize,
    seed: u64,
    trials: u64,
    inputs: Option<CheckedInputs>,
) -> Result<Taped> {
    let table = file.table(table)?;
    let rates = table.simulate(seed, trials, &Given::read(inputs, table.variables())?.inputs())?;
    tape::record("", |tape| Ok(dice_records::rates(tape, &rates)))
}
