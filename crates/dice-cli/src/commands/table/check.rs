//! `dice table check`.

use std::io::{self, IsTerminal, Write};

use crate::args::table::TableCheckArgs;
use crate::console::{Console, Format};
use crate::failure::{Failure, Result};
use crate::table_file::TableFile;
use crate::{json, spreadsheet, text};

pub(super) fn run(args: &TableCheckArgs, console: &mut Console) -> Result {
    let (mut good, mut refusals) = (0, Vec::new());
    for path in &args.files {
        match TableFile::open(path) {
            Ok(file) => {
                good += file.tables().iter().filter(|table| table.problem().is_none()).count();
                refusals.extend(file.problems());
            }
            Err(refusal) => refusals.push(refusal),
        }
    }
    let written = match console.format {
        Format::Json => json::write_line(console, &json::table::check(good, &refusals)),
        Format::Csv => spreadsheet::table::problems(console, &refusals),
        _ if refusals.is_empty() && io::stdout().is_terminal() => {
            writeln!(console, "No problems. Tables read: {good}")
        }
        _ => refusals
            .iter()
            .try_for_each(|bad| writeln!(console, "{}", text::refusal::one_line(bad))),
    };
    // The verdict stands even if the report could not be written.
    if refusals.is_empty() { Ok(written?) } else { Err(Failure::Reported) }
}
