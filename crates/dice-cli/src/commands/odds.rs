//! `dice odds`.

use super::{report, subject};
use crate::args::OddsArgs;
use crate::console::{Console, Format};
use crate::failure::Result;
use crate::{computed, json, spreadsheet, text};

pub(super) fn run(args: &OddsArgs, console: &mut Console) -> Result {
    let (asked, of) = (&args.study, args.of.as_deref());
    if report::is_summary(asked, console.format) {
        let study = computed::study(computed::BRIEF, of, args.work_limit);
        let study = subject::fill(study, asked, console)?;
        match console.format {
            Format::Json => json::write_line(console, &json::study::summaries(&study))?,
            _ => report::summaries(console, &study, None)?,
        }
        return report::conclude(console, &study);
    }
    let study = computed::study(computed::ODDS, of, args.work_limit);
    let (study, columns) = (subject::fill(study, asked, console)?, console.width());
    match console.format {
        Format::Json => json::write_line(console, &json::study::odds(&study))?,
        _ if !study.questions.is_empty() => report::answers(console, &study, None)?,
        Format::Csv => spreadsheet::odds(console, &study)?,
        _ => text::odds::charts(console, columns, &study, asked.every)?,
    }
    report::conclude(console, &study)
}
