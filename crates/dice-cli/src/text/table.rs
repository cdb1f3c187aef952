//! Columns of figures, fitted to a width.

use std::io::{self, Write};

use super::{pad_left, width};

const GAP: &str = "  ";

/// Each column holds its heading and then its painted cells. Those of `body` that do not fit go on
/// in further tables, which repeat the `margin`. `remarks` follow the last column.
pub(super) fn write(
    out: &mut impl Write,
    columns: Option<usize>,
    margin: &[Vec<String>],
    body: &[Vec<String>],
    remarks: &[String],
) -> io::Result<()> {
    let measured =
        |column: &'_ Vec<String>| column.iter().map(|cell| width(cell)).max().unwrap_or(0);
    let margin: Vec<_> = margin.iter().map(|column| (column, measured(column))).collect();
    let mut body = body.iter().map(|column| (column, measured(column))).peekable();
    while let Some(first) = body.next() {
        let mut table = [&margin[..], &[first]].concat();
        let mut used: usize = table.iter().map(|(_, width)| width + GAP.len()).sum();
        while let Some(next) =
            body.next_if(|(_, width)| columns.is_none_or(|most| used + width <= most))
        {
            used += next.1 + GAP.len();
            table.push(next);
        }
        let is_last = body.peek().is_none();
        for row in 0..first.0.len() {
            let cells = table.iter().map(|(column, width)| pad_left(&column[row], *width));
            let remark = remarks.get(row).filter(|_| is_last).cloned();
            writeln!(out, "{}", cells.chain(remark).collect::<Vec<_>>().join(GAP).trim_end())?;
        }
        write!(out, "{}", if is_last { "" } else { "\n" })?;
    }
    Ok(())
}
