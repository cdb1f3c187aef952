//! Loot tables
//!
//! A `DiceTables` holds the tables of one file, or of some rows. A bad table does not hide the good
//! ones. Whatever needs a good table refuses a bad one with `DICE_STATUS_INVALID_TABLE`, and the error
//! gives the row, the column and the cause of its problem.
//!
//! Each `DiceTable` and each text here is lent, and lasts until its `DiceTables` is freed. An index
//! that is too large is `DICE_STATUS_INVALID_ARGUMENT`.

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use dice_core::{Error, ErrorKind};
use dice_tables::{Problem, Row, Table, Tables};

use crate::boundary::{
    self, Buffer, Failure, Handle, Out, Result, guard, guard_reporting, no_such, slice,
};
use crate::error::{DiceError, DiceStatus};
use crate::text::DiceText;

/// The tables of one file, or of some rows.
pub struct DiceTables {
    _opaque: (),
}

impl Handle for DiceTables {
    type Value = Tables;
    const NAME: &'static str = "tables";
}

/// One table. Any number of threads may roll it.
pub struct DiceTable {
    _opaque: (),
}

impl Handle for DiceTable {
    type Value = Table;
    const NAME: &'static str = "table";
}

/// A slip that makes a table bad.
#[derive(Debug)]
#[repr(C)]
pub struct DiceTableProblem {
    /// Its row as a spreadsheet numbers it, or its line in Markdown. The first is 1.
    pub row: u32,
    /// Its column, counted in cells. The first is 1.
    pub column: u32,
    /// Its kind, its cause and a hint. It has no span.
    pub error: DiceError,
    /// For later releases.
    pub reserved: [u64; 4],
}

/// What a table is like as a whole.
#[derive(Debug)]
#[repr(C)]
pub struct DiceTableInfo {
    /// Its name, as it was first written.
    pub name: DiceText,
    /// Its index among its tables.
    pub index: u32,
    /// How many rows it has.
    pub row_count: u32,
    /// For later releases.
    pub reserved: [u64; 4],
}

/// One row of a table.
#[derive(Debug)]
#[repr(C)]
pub struct DiceTableRow {
    /// Its item as it is written, which is empty if it drops nothing.
    pub item: DiceText,
    /// Where it stands in its file or among its rows, counted as `DiceTableProblem.row` is.
    pub number: u32,
    /// How many fields `dice_table_fields` gives for it.
    pub field_count: u32,
    /// For later releases.
    pub reserved: [u64; 4],
}

/// A cell of a column that means nothing to a roll, such as an icon or a price.
#[derive(Debug)]
#[repr(C)]
pub struct DiceTableField {
    /// The heading of its column.
    pub heading: DiceText,
    /// What it holds, which may be empty.
    pub cell: DiceText,
}

/// Reads a spreadsheet that was saved as CSV or TSV, or the pipe tables of Markdown. You free the
/// tables with `dice_tables_free`. `name` is for a table that has none of its own, and is usually that
/// of the file.
///
/// A problem in a table is no failure. Bytes that are not text are `DICE_STATUS_INVALID_TEXT`, a file
/// past a limit is `DICE_STATUS_INVALID_ARGUMENT`, and one with no table is `DICE_STATUS_INVALID_TABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_tables_from_bytes(
    bytes: *const c_void,
    length: usize,
    name: *const c_char,
    name_length: usize,
    tables: *mut *mut DiceTables,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (bytes, tables) = (slice(bytes.cast(), length, "bytes")?, Out::new(tables, "tables")?);
        let read = Tables::from_bytes(bytes, boundary::text(name, name_length, "name")?);
        tables.write(DiceTables::into_handle(read.map_err(unreadable)?));
        Ok(())
    })
}

/// Makes tables of rows of cells, as of a spreadsheet whose first row has the headings. `cells` holds
/// `row_count` rows of `column_count` cells, one row after another. A cell of zeros is empty.
///
/// It fails as `dice_tables_from_bytes` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_tables_from_rows(
    cells: *const DiceText,
    row_count: usize,
    column_count: usize,
    name: *const c_char,
    name_length: usize,
    tables: *mut *mut DiceTables,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let cells = slice(cells, row_count.saturating_mul(column_count), "cells")?.iter();
        let cells = cells.map(|cell| boundary::text(cell.text, cell.length, "a cell"));
        let (cells, tables) = (cells.collect::<Result<Vec<_>>>()?, Out::new(tables, "tables")?);
        let name = boundary::text(name, name_length, "name")?;
        let read = Tables::from_rows(cells.chunks(column_count.max(1)), name);
        tables.write(DiceTables::into_handle(read.map_err(unreadable)?));
        Ok(())
    })
}

/// Frees the tables. The drops, rates and decks that came from them still work.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_tables_free(tables: *mut DiceTables) {
    DiceTables::free(tables);
}

/// Counts the tables, of which there is at least one, and their problems.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_tables_counts(
    tables: *const DiceTables,
    table_count: *mut usize,
    problem_count: *mut usize,
) -> DiceStatus {
    guard(|| {
        let (all, table_count) = (DiceTables::get(tables)?, Out::new(table_count, "table_count")?);
        Out::new(problem_count, "problem_count")?.write(all.problems().len());
        table_count.write(all.tables().len());
        Ok(())
    })
}

/// Lends a table, good or bad. They stand in the order of the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_tables_table(
    tables: *const DiceTables,
    index: usize,
    table: *mut *const DiceTable,
) -> DiceStatus {
    guard(|| {
        let found = DiceTables::get(tables)?.tables().get(index);
        let found = found.ok_or_else(|| no_such("table", index))?;
        Out::new(table, "table")?.write(DiceTable::lend(found));
        Ok(())
    })
}

/// Gives a problem. Each slip is there once, in the order of the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_tables_problem(
    tables: *const DiceTables,
    index: usize,
    problem: *mut DiceTableProblem,
) -> DiceStatus {
    guard(|| {
        let found = DiceTables::get(tables)?.problems().get(index);
        let found = found.ok_or_else(|| no_such("problem", index))?;
        Out::new(problem, "problem")?.write(found.into());
        Ok(())
    })
}

/// Lends the table of this name, in any letter case and spacing.
///
/// Fails with `DICE_STATUS_NOT_FOUND` if there is none, and `DICE_STATUS_INVALID_TABLE` if it is bad.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_tables_find(
    tables: *const DiceTables,
    name: *const c_char,
    length: usize,
    table: *mut *const DiceTable,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (tables, table) = (DiceTables::get(tables)?, Out::new(table, "table")?);
        let name = boundary::text(name, length, "name")?;
        // The kind cannot tell the two apart, because a link to no table is an unknown name too.
        let is_bad = || tables.get(name).is_some();
        let found = tables
            .find(name)
            .map_err(|error| if is_bad() { Failure::table(error) } else { error.into() });
        table.write(DiceTable::lend(found?));
        Ok(())
    })
}

/// Gives its name, its index and its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_info(
    table: *const DiceTable,
    info: *mut DiceTableInfo,
) -> DiceStatus {
    guard(|| {
        let table = DiceTable::get(table)?;
        Out::new(info, "info")?.write(DiceTableInfo {
            name: table.name().into(),
            index: table.index() as u32,
            row_count: table.rows().len() as u32,
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Gives what keeps it from being rolled: its first problem, or that of a table to which it links.
///
/// Fails with `DICE_STATUS_NOT_FOUND` if the table is good.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_problem(
    table: *const DiceTable,
    problem: *mut DiceTableProblem,
) -> DiceStatus {
    guard(|| {
        let (table, problem) = (DiceTable::get(table)?, Out::new(problem, "problem")?);
        let is_good = || Failure::new(DiceStatus::NotFound, "the table has no problem");
        problem.write(table.problem().ok_or_else(is_good)?.into());
        Ok(())
    })
}

/// Lends the variables of every table that it can reach, without their @. They are sorted, and that
/// is the order of their slots in `DiceInputs`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_variables(
    table: *const DiceTable,
    names: *mut DiceText,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceTable::get(table)?.variables();
        Buffer::new(names, capacity, needed, "names")?.fill(all.map(DiceText::from))
    })
}

/// Gives the row with this index, from 0. They stand in written order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_row(
    table: *const DiceTable,
    index: usize,
    row: *mut DiceTableRow,
) -> DiceStatus {
    guard(|| {
        let found = row_of(table, index)?;
        Out::new(row, "row")?.write(DiceTableRow {
            item: found.item().into(),
            number: found.number() as u32,
            field_count: found.fields().len() as u32,
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Gives the fields of the row with this index, from the left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_fields(
    table: *const DiceTable,
    row: usize,
    fields: *mut DiceTableField,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = row_of(table, row)?.fields();
        Buffer::new(fields, capacity, needed, "fields")?.fill(
            all.map(|(heading, cell)| DiceTableField {
                heading: heading.into(),
                cell: cell.into(),
            }),
        )
    })
}

/// Lends the cell of a row under a heading, in any letter case and spacing. It may be empty.
///
/// Fails with `DICE_STATUS_NOT_FOUND` if there is no such field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_table_field(
    table: *const DiceTable,
    row: usize,
    heading: *const c_char,
    length: usize,
    cell: *mut DiceText,
) -> DiceStatus {
    guard(|| {
        let found = row_of(table, row)?.field(boundary::text(heading, length, "heading")?);
        let unknown = || Failure::new(DiceStatus::NotFound, "no field has that heading");
        Out::new(cell, "cell")?.write(found.ok_or_else(unknown)?.into());
        Ok(())
    })
}

impl From<&Problem> for DiceTableProblem {
    fn from(problem: &Problem) -> Self {
        Self {
            row: problem.row() as u32,
            column: problem.column() as u32,
            error: DiceError::from_engine(DiceStatus::InvalidTable, problem.error()),
            reserved: [0; 4],
        }
    }
}

unsafe fn row_of<'a>(table: *const DiceTable, index: usize) -> Result<Row<'a>> {
    DiceTable::get(table)?.row(index).ok_or_else(|| no_such("row", index))
}

fn unreadable(error: Error) -> Failure {
    match error.kind() {
        ErrorKind::Limit => Failure::argument(error),
        ErrorKind::Encoding => error.into(),
        _ => Failure::table(error),
    }
}

/// Why `table` gave no drops or rates. A bad one refuses before anything else is looked at.
#[cold]
pub(crate) fn refused(table: &Table, error: Error) -> Failure {
    if table.problem().is_some() { Failure::table(error) } else { error.into() }
}
