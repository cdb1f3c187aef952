//! The rows of a spreadsheet that was saved as text.

use alloc::vec;
use alloc::vec::Vec;

use csv_core::{ReadFieldResult, ReaderBuilder};
use dice_core::extend::trim;

use super::headings::{Heading, has_items};
use super::sheet::Sheet;
use super::{Cells, Format, Reader};
use crate::Result;
use crate::problem::refusal;

/// Of those that give the most cells, the last is taken.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How far the headings are looked for, and how much of a row decides its delimiter. Each row is read three times.
const MAX_TITLE_ROWS: u32 = 1000;
const MAX_HEADING_BYTES: usize = 1 << 16;

pub(super) fn read(text: &str, reader: &mut Reader<'_>) -> Result<()> {
    let (mut splitters, mut cells) = (DELIMITERS.map(Splitter::new), Cells::default());
    let (which, mut rest, number) = find_headings(text, &mut splitters)?;
    let splitter = &mut splitters[which];
    if splitter.delimiter == b';' {
        reader.format = Format::Semicolons;
    }
    splitter.split(&mut rest, cells.start(number));
    let mut sheet = Sheet::new(&cells, reader.name, reader)?;
    while !rest.is_empty() {
        match splitter.split(&mut rest, cells.start(cells.number + 1)) {
            None => sheet.add(&cells, reader)?,
            Some(column) => {
                let error = refusal!(Syntax, "the quote that opens this cell is not closed, so it takes in the rows below";
                    "put the whole cell in quotes, and write each quote inside it twice");
                sheet.refuse(cells.place(column), error, reader);
            }
        }
    }
    sheet.end(reader);
    Ok(())
}

/// Which splitter the file needs, the text from its headings on, and the number of their row.
fn find_headings<'a>(
    mut rest: &'a str,
    splitters: &mut [Splitter; 3],
) -> Result<(usize, &'a str, u32)> {
    let mut rows: [Cells; 3] = Default::default();
    // A row with one known heading may be a title, such as `Drop` or `Name,Goblin`, if better headings follow it.
    // With it is kept whether it has only that cell.
    let (mut doubtful, mut itemless) = (None, None);
    for number in 1..=MAX_TITLE_ROWS {
        let start = &rest[..rest.floor_char_boundary(MAX_HEADING_BYTES)];
        let split = |which: usize| {
            let mut after = start;
            splitters[which].split(&mut after, rows[which].start(number));
            (rows[which].len(), which, start.len() - after.len())
        };
        let (_, which, length) = (0..DELIMITERS.len()).map(split).max().unwrap_or_default();
        let (cells, found) = (&rows[which], (which, rest, number));
        if !cells.is_ignored(usize::MAX) {
            let headings: Vec<_> = cells.filled().map(|cell| Heading::of(cell.1)).collect();
            let words = headings
                .iter()
                .filter(|heading| !matches!(heading, Heading::Field | Heading::Dice(_)))
                .count();
            let is_keyed = matches!(headings[0], Heading::Dice(_));
            let known = words + usize::from(is_keyed);
            match (doubtful, has_items(cells)) {
                (Some(_), true) if known > 1 && words > 0 => return Ok(found),
                (Some((_, true)), true) if words > 0 && headings.len() > 1 => return Ok(found),
                (Some(_), _) => break,
                // Under `Loot,Weight,Amount`, the row `gold,6,2d6` is no heading of dice.
                (None, true) if itemless.is_some() && known == 0 => break,
                (None, true) if known > 1 => return Ok(found),
                (None, true) => doubtful = Some((found, headings.len() == 1)),
                (None, false) if words > 0 && headings.len() > 1 => {
                    itemless = itemless.or(Some(number))
                }
                (None, false) => {}
            }
        }
        rest = &rest[length..];
        if rest.is_empty() {
            break;
        }
    }
    doubtful.map(|row| row.0).ok_or_else(|| match itemless {
        Some(row) => refusal!(Syntax, "row {row} has headings, but no column holds the items"; "give their column the heading `Item`"),
        None => refusal!(Syntax, "there is no table here, because no row has the heading `Item` or a heading of dice such as `d20`";
            "begin with a row of headings, such as `Item,Weight,Amount`"),
    })
}

struct Splitter {
    delimiter: u8,
    reader: csv_core::Reader,
    /// Room for one cell without its quotes.
    unquoted: Vec<u8>,
}

impl Splitter {
    fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            unquoted: vec![0; 256],
        }
    }

    /// Takes one row from `text`, whose lines end in `\n`. Gives the column of a quote that runs on into other rows.
    fn split(&mut self, text: &mut &str, cells: &mut Cells) -> Option<u32> {
        // The reader would pass over an empty line, which has a number too.
        if let Some(rest) = text.strip_prefix('\n') {
            *text = rest;
            return None;
        }
        let (delimiter, mut unclosed) = (char::from(self.delimiter), None);
        self.reader.reset();
        loop {
            // The reader sees a quote only at the very start of a cell.
            let start = text.trim_start_matches([' ', '\u{FEFF}']);
            let start =
                if start.starts_with('"') || text.starts_with('\u{FEFF}') { start } else { *text };
            let (read, written, is_last) = self.cell(start.as_bytes());
            let typed;
            (typed, *text) = start.split_at(read);
            let typed = trim(typed.strip_suffix([delimiter, '\n']).unwrap_or(typed));
            let inside = typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            if inside.is_some_and(|inside| inside.split("\"\"").all(|piece| !piece.contains('"'))) {
                cells.push(str::from_utf8(&self.unquoted[..written]).unwrap_or(typed));
            } else {
                // Such as `"Lucky" ring`, which means its quotes, or `"ring,3`, which does not.
                let is_open = typed.starts_with('"') && typed.contains([delimiter, '\n']);
                unclosed = unclosed.or(is_open.then(|| cells.len()));
                cells.push(typed);
            }
            if is_last {
                return unclosed;
            }
        }
    }

    /// How many bytes of `input` the next cell takes, how many it has unquoted, and whether it ends its row.
    fn cell(&mut self, input: &[u8]) -> (usize, usize, bool) {
        let (mut read, mut written) = (0, 0);
        loop {
            let (result, more_read, more_written) =
                self.reader.read_field(&input[read..], &mut self.unquoted[written..]);
            (read, written) = (read + more_read, written + more_written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull => self.unquoted.resize(2 * self.unquoted.len(), 0),
                ReadFieldResult::Field { record_end } => return (read, written, record_end),
                ReadFieldResult::End => return (read, written, true),
            }
        }
    }
}
