//! Roll lists
//!
//! A roll list is a text file with one roll a line, as `Name = notation`. Its bad lines do not hide
//! its good ones.
//!
//! The texts and expressions of its entries and bad lines belong to the list, and last until it is
//! freed. The texts have no NUL after them. An index that is too large is
//! `DICE_STATUS_INVALID_ARGUMENT`.

use core::ffi::{c_char, c_void};

use dice_core::{ErrorKind, RollList};

use crate::boundary::{self, Failure, Handle, Out, guard, guard_reporting, no_such, slice};
use crate::error::{DiceError, DiceStatus};
use crate::expression::DiceExpression;

/// A file of named rolls.
pub struct DiceRollList {
    _opaque: (),
}

impl Handle for DiceRollList {
    type Value = RollList;
    const NAME: &'static str = "list";
}

/// One roll of a list.
#[derive(Debug)]
#[repr(C)]
pub struct DiceListEntry {
    /// Its name, trimmed, or NULL if it has none.
    pub name: *const c_char,
    /// Its roll. Do not free it.
    pub expression: *const DiceExpression,
    /// The bytes of `name`.
    pub name_length: u32,
    /// Its line in the file, from 1.
    pub line: u32,
    /// For later releases.
    pub reserved: [u64; 4],
}

/// A line of a list that was refused.
#[derive(Debug)]
#[repr(C)]
pub struct DiceBadLine {
    /// The name that it would have had, or NULL.
    pub name: *const c_char,
    /// The whole line, as UTF-8.
    pub text: *const c_char,
    /// The bytes of `name`.
    pub name_length: u32,
    /// The bytes of `text`.
    pub text_length: u32,
    /// Its line in the file, from 1.
    pub line: u32,
    /// Where the fault begins, in characters from 1.
    pub column: u32,
    /// What is wrong. The span is a range of `text`.
    pub error: DiceError,
    /// For later releases.
    pub reserved: [u64; 4],
}

/// Reads a file's bytes into a list, which you free with `dice_roll_list_free`. They may be UTF-8,
/// UTF-16 with a byte order mark or Windows-1252, with any line ends.
///
/// A bad line is no failure. Bytes that are not text are `DICE_STATUS_INVALID_TEXT`, and over 16 MiB
/// of them are `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_list_parse(
    bytes: *const c_void,
    length: usize,
    list: *mut *mut DiceRollList,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let list = Out::new(list, "list")?;
        let read = RollList::from_bytes(slice(bytes.cast(), length, "bytes")?);
        list.write(DiceRollList::into_handle(read.map_err(|error| match error.kind() {
            ErrorKind::Limit => Failure::argument(error),
            _ => error.into(),
        })?));
        Ok(())
    })
}

/// Frees a list, with its texts and expressions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_list_free(list: *mut DiceRollList) {
    DiceRollList::free(list);
}

/// Counts its entries and its bad lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_list_counts(
    list: *const DiceRollList,
    entry_count: *mut usize,
    bad_line_count: *mut usize,
) -> DiceStatus {
    guard(|| {
        let (list, entry_count) = (DiceRollList::get(list)?, Out::new(entry_count, "entry_count")?);
        Out::new(bad_line_count, "bad_line_count")?.write(list.bad_lines().len());
        entry_count.write(list.entries().len());
        Ok(())
    })
}

/// Gives an entry. They stand in the order of the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_list_entry(
    list: *const DiceRollList,
    index: usize,
    entry: *mut DiceListEntry,
) -> DiceStatus {
    guard(|| {
        let entries = DiceRollList::get(list)?.entries();
        let found = entries.get(index).ok_or_else(|| no_such("entry", index))?;
        let (name, name_length) = lend(found.name());
        Out::new(entry, "entry")?.write(DiceListEntry {
            name,
            expression: DiceExpression::lend(found.expression()),
            name_length,
            line: found.line() as u32,
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Gives a bad line. They stand in the order of the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_list_bad_line(
    list: *const DiceRollList,
    index: usize,
    bad_line: *mut DiceBadLine,
) -> DiceStatus {
    guard(|| {
        let lines = DiceRollList::get(list)?.bad_lines();
        let found = lines.get(index).ok_or_else(|| no_such("bad line", index))?;
        let ((name, name_length), (text, text_length)) =
            (lend(found.name()), lend(Some(found.text())));
        Out::new(bad_line, "bad_line")?.write(DiceBadLine {
            name,
            text,
            name_length,
            text_length,
            line: found.line() as u32,
            column: found.column() as u32,
            error: DiceError::from_engine(DiceStatus::InvalidNotation, found.error()),
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Finds the index of the entry of exactly this name or else of it in any letter case and spacing.
///
/// Fails with `DICE_STATUS_NOT_FOUND`, and the kind says whether none has it or several do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_list_find(
    list: *const DiceRollList,
    name: *const c_char,
    length: usize,
    index: *mut usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (list, index) = (DiceRollList::get(list)?, Out::new(index, "index")?);
        let line = list.find(boundary::text(name, length, "name")?)?.line();
        index.write(list.entries().partition_point(|entry| entry.line() < line));
        Ok(())
    })
}

/// Reads notation that may use the rolls of the list as `roll("Name")`, into an expression that you
/// free with `dice_expression_free`. It has those rolls written out, so it may outlive the list.
///
/// It fails as `dice_expression_parse` does, and an error's span is a range of `notation`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_list_resolve(
    list: *const DiceRollList,
    notation: *const c_char,
    length: usize,
    expression: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (list, expression) = (DiceRollList::get(list)?, Out::new(expression, "expression")?);
        let resolved = list.resolve(boundary::text(notation, length, "notation")?);
        expression.write(DiceExpression::into_handle(resolved.map_err(Failure::notation)?));
        Ok(())
    })
}

/// The limit on a file's size keeps the length within a `u32`.
fn lend(text: Option<&str>) -> (*const c_char, u32) {
    text.map_or((core::ptr::null(), 0), |text| (text.as_ptr().cast(), text.len() as u32))
}
