//! What a roll list and a file of tables share: how each is read, and how one is told from the other.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use dice_core::{BadLine, RollList};
use dice_tables::{Row, Tables};

use crate::failure::{Place, Refusal};

/// One byte past the `limit` is enough for the engine to refuse a file of any size.
pub(crate) fn read(path: &Path, what: &str, limit: usize) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(cause) => Err(Refusal::io(format!("cannot read the {what}: {cause}"))
            .at(Place { file: Some(path.display().to_string()), ..Place::default() })),
    }
}

/// Whether a file that was read as this list is more likely a table.
pub(crate) fn is_table(list: &RollList, bytes: &[u8]) -> bool {
    // Almost any lines are a table of one column, but no row of one begins as `Gold = ` does.
    let is_named = |bad: &BadLine| {
        let rest = bad.name().and_then(|name| bad.text().trim_start().strip_prefix(name));
        rest.is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    list.bad_lines().len() > list.entries().len()
        && !list.bad_lines().first().is_some_and(is_named)
        && Tables::from_bytes(bytes, "table")
            .is_ok_and(|tables| !has_roll_as_heading(list, &tables))
}

/// Whether a file that gave these tables, or none, is more likely a list.
pub(crate) fn is_list(tables: Option<&Tables>, bytes: &[u8]) -> bool {
    const SAMPLE_BYTES: usize = 16 << 10;
    RollList::from_bytes(&bytes[..bytes.len().min(SAMPLE_BYTES)]).is_ok_and(|list| {
        list.entries().len() > list.bad_lines().len()
            && tables.is_none_or(|tables| has_roll_as_heading(&list, tables))
    })
}

/// A line of a list such as `d20` also reads as the heading of a table.
fn has_roll_as_heading(list: &RollList, tables: &Tables) -> bool {
    let first_row = tables.tables()[0].row(0).map_or(usize::MAX, Row::number);
    list.entries().iter().any(|entry| entry.name().is_none() && entry.line() < first_row)
}

/// A path or a name as one word of a command in a hint.
pub(crate) fn for_shell(word: &str) -> String {
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "_-./:=".contains(letter) || letter == std::path::MAIN_SEPARATOR
    };
    match () {
        () if !word.is_empty() && word.chars().all(is_plain) => word.into(),
        () if cfg!(windows) => format!("\"{word}\""),
        () => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
