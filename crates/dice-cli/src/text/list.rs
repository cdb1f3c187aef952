use std::io::{self, Write};

use super::{CYAN, pad_right, paint, safe, width};
use crate::list::ListFile;

/// A longer name does not push the other rolls aside.
const WIDEST_ALIGNED: usize = 32;

/// Each name beside its roll, as it was written.
pub(crate) fn write(out: &mut impl Write, list: &ListFile) -> io::Result<()> {
    let widths = list.names().map(|name| width(&safe(name)));
    let columns = widths.filter(|&columns| columns <= WIDEST_ALIGNED).max().unwrap_or(0);
    list.entries().iter().try_for_each(|entry| {
        let name = pad_right(&paint(CYAN.bold(), entry.name().unwrap_or_default()), columns);
        let lines: Vec<String> = entry.notation().lines().map(safe).collect();
        writeln!(out, "{name}  {}", lines.join(&format!("\n{:columns$}  ", "")))
    })
}
