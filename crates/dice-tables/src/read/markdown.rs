//! The pipe tables of a Markdown file, and their names.
//!
//! A cell is needed as it was typed, and Obsidian's `^id` is no part of Markdown, so lines are read directly.

use alloc::string::String;
use alloc::vec::Vec;

use dice_core::extend::trim;

use super::headings::is_table;
use super::sheet::Sheet;
use super::{Cells, Format, Reader};
use crate::Result;
use crate::problem::{Place, refusal};
use crate::spelling::unadorned;

/// A longer line is a paragraph. Each table under a title keeps a copy of it.
const MAX_TITLE_BYTES: usize = 256;

/// Reads nothing, and gives `false`, if the text has no pipe table.
pub(super) fn read(text: &str, reader: &mut Reader<'_>) -> Result<bool> {
    if !text.contains('|') {
        return Ok(false);
    }
    let (lines, mut cells) = (shown_lines(text), Cells::default());
    let (mut title, mut has_any, mut next) = (reader.name, false, 0);
    while let Some(&line) = lines.get(next) {
        let (first, below) = (next, lines.get(next + 1).copied().unwrap_or_default());
        next += 1;
        if !line.contains('|') || !is_rule(below, &mut cells) {
            title = title_in(line, below).unwrap_or(title);
            continue;
        }
        has_any = true;
        let rows = first + 2;
        next = rows + lines[rows..].iter().take_while(|line| line.contains('|')).count();
        split(line, cells.start(first as u32 + 1));
        if is_table(&cells) {
            let id = lines[next..]
                .iter()
                .find(|line| !line.is_empty())
                .and_then(|line| line.strip_prefix('^'));
            reader.format = Format::Markdown;
            let mut sheet =
                Sheet::new(&cells, id.filter(|id| !id.is_empty()).unwrap_or(title), reader)?;
            for (number, line) in (rows as u32 + 1..).zip(&lines[rows..next]) {
                split(line, cells.start(number));
                sheet.add(&cells, reader)?;
            }
            if let Some(orphan) = orphan_in(&lines[next..], &mut cells) {
                let error = refusal!(Ambiguous, "this row is cut off from the table above it";
                    "remove the lines between them; to have a row ignored, begin its first cell with `# `");
                sheet.refuse(Place { row: (next + orphan) as u32 + 1, column: 0 }, error, reader);
            }
            sheet.end(reader);
        }
    }
    if has_any && reader.set.tables.len() == reader.first_table as usize {
        return Err(refusal!(Syntax, "none of the pipe tables here can be rolled";
            "head the first column with dice, such as `d20`, or give a table the headings `Item` and `Weight`"));
    }
    Ok(has_any)
}

/// Each line without its indent and the marks of a quotation. Those of a code block or a comment are empty.
fn shown_lines(text: &str) -> Vec<&str> {
    let mut hidden_until: Option<&str> = None;
    let lines = text.lines().map(|line| trim(line.trim_start_matches(['>', ' ', '\t'])));
    let shown = lines.map(|line| {
        let fence = line.starts_with("```") || line.starts_with("~~~");
        let marks = || line.len() - line.trim_start_matches(['`', '~']).len();
        hidden_until = match hidden_until {
            Some("-->") if line.contains("-->") => None,
            Some(end) if fence && line.starts_with(end) && marks() == line.len() => None,
            Some(end) => Some(end),
            None if fence && !line[marks()..].contains('`') => Some(&line[..marks()]),
            None if line.starts_with("<!--") => Some("-->").filter(|end| !line.contains(end)),
            None => return line,
        };
        ""
    });
    shown.collect()
}

/// Whether it is the line of dashes under a table's headings.
fn is_rule(line: &str, cells: &mut Cells) -> bool {
    if !line.contains('|') {
        return false;
    }
    split(line, cells.start(0));
    let is_dashes =
        |cell: &str| cell.contains('-') && cell.trim_matches(':').bytes().all(|byte| byte == b'-');
    cells.len() > 0 && (0..cells.len()).all(|column| is_dashes(cells.get(column)))
}

/// The index of a row of cells that belongs to no table, before the next title or table.
fn orphan_in(lines: &[&str], cells: &mut Cells) -> Option<usize> {
    for (index, line) in lines.iter().enumerate() {
        let below = lines.get(index + 1).copied().unwrap_or_default();
        if title_in(line, below).is_some() || (line.contains('|') && is_rule(below, cells)) {
            return None;
        }
        if line.starts_with('|') {
            return Some(index);
        }
    }
    None
}

/// The text of a heading, or of a line that is wholly bold.
fn title_in<'a>(line: &'a str, below: &str) -> Option<&'a str> {
    let is_underline = |mark| below.len() >= 3 && below.bytes().all(|byte| byte == mark);
    let is_bold = |mark| {
        let inside = line.strip_prefix(mark).and_then(|rest: &str| rest.strip_suffix(mark));
        inside.is_some_and(|inside| !inside.contains(mark))
    };
    let after_hashes = line.trim_start_matches('#');
    let title = if line.starts_with('#') && after_hashes.starts_with([' ', '\t']) {
        let unclosed = after_hashes.trim_end_matches('#');
        if unclosed.ends_with(' ') { unclosed } else { after_hashes }
    } else if is_bold("**") || is_bold("__") || is_underline(b'=') {
        line
    } else if is_underline(b'-') && !line.contains(':') && !line.starts_with('-') {
        // The last line of a note's properties also has dashes under it.
        line
    } else {
        return None;
    };
    Some(unadorned(trim(title))).filter(|title| (1..=MAX_TITLE_BYTES).contains(&title.len()))
}

fn split(line: &str, cells: &mut Cells) {
    let mut cell = String::new();
    let mut pieces = line.strip_prefix('|').unwrap_or(line).split('|').peekable();
    while let Some(piece) = pieces.next() {
        let is_last = pieces.peek().is_none();
        match piece.strip_suffix('\\') {
            Some(piece) if !is_last => cell.extend([piece, "|"]),
            _ if cell.is_empty() && piece.is_empty() && is_last => {}
            _ if cell.is_empty() => cells.push(piece),
            _ => cells.push(&(core::mem::take(&mut cell) + piece)),
        }
    }
}
