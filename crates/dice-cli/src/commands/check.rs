//! `dice check`.

use std::io::{self, IsTerminal, Write};

use crate::args::CheckArgs;
use crate::console::{Console, Format};
use crate::failure::{Failure, Result};
use crate::list::ListFile;
use crate::{json, remark, text};

pub(super) fn run(args: &CheckArgs, console: &mut Console) -> Result {
    let (mut rolls, mut notes, mut refusals) = (0, Vec::new(), Vec::new());
    let mut warnings = Vec::new();
    for path in &args.files {
        match ListFile::open(path) {
            Ok(list) => {
                rolls += list.entries().len();
                refusals.extend(list.bad_lines());
                let doubts = || list.emptiness().chain(list.doubtful_names());
                console.warn(doubts())?;
                let remarks = list.requests().flat_map(|request| remark::all(&request));
                match console.format {
                    Format::Json => {
                        notes.extend(remarks);
                        warnings.extend(doubts());
                    }
                    _ => console.remark(remarks)?,
                }
            }
            Err(refusal) => refusals.push(refusal),
        }
    }
    let written = if console.format == Format::Json {
        json::write_line(console, &json::refusal::check(rolls, &notes, &warnings, &refusals))
    } else {
        (refusals.iter()).try_for_each(|bad| writeln!(console, "{}", text::refusal::one_line(bad)))
    };
    // The verdict stands even if the report could not be written.
    if !refusals.is_empty() {
        return Err(Failure::Reported);
    }
    if console.format == Format::Text && io::stdout().is_terminal() {
        writeln!(console, "No bad lines. Rolls read: {rolls}")?;
    }
    Ok(written?)
}
