//! The forms of output that `odds` and `simulate` share.

use std::io::{self, Write};

use crate::args::StudyArgs;
use crate::console::{Console, Format};
use crate::failure::Result;
use crate::found::{Distribution, Found, Run};
use crate::question::Answer;
use crate::study::{Finding, Study};
use crate::sweep::Sweep;
use crate::{spreadsheet, text};

/// A sweep has no room to show people whole distributions, so it shows their means.
pub(super) fn is_summary(args: &StudyArgs, format: Format) -> bool {
    let is_swept = Sweep::new(&args.variables).is_swept();
    args.summary || (is_swept && format == Format::Text && args.questions().is_empty())
}

pub(super) fn summaries<T: Found>(
    console: &mut Console,
    study: &Study<'_, T>,
    run: Option<Run>,
) -> io::Result<()> {
    let columns = console.width();
    match console.format {
        Format::Csv => spreadsheet::summaries(console, study, run),
        _ if study.sweep.is_swept() => text::sweep::means(console, columns, study),
        _ => text::answers::summaries(console, study),
    }
}

pub(super) fn answers<T: Distribution>(
    console: &mut Console,
    study: &Study<'_, T>,
    run: Option<Run>,
) -> io::Result<()> {
    let columns = console.width();
    match console.format {
        Format::Csv => spreadsheet::answers(console, study, run),
        Format::Quiet => study.findings_and_gaps().try_for_each(|finding| {
            let Some(Finding { found, .. }) = finding else {
                return console.fill_refused(study.questions.len());
            };
            study.questions.iter().try_for_each(|asked| match asked.answer(&*found) {
                Answer::Chance { computed, .. } => writeln!(console, "{computed}"),
                Answer::Total(Some(total)) => writeln!(console, "{total}"),
                Answer::Total(None) if found.knows_bounds() => writeln!(console, "none"),
                Answer::Total(None) => writeln!(console, "unknown"),
            })
        }),
        _ if study.sweep.is_swept() => text::sweep::answers(console, columns, study),
        _ => text::answers::answers(console, study),
    }
}

/// Tells what goes beside a study's own output.
pub(super) fn conclude<T: Found>(console: &mut Console, study: &Study<'_, T>) -> Result {
    console.warn(study.idle_sweeps())?;
    console.remark(study.remarks())?;
    console.conclude(&study.refusals)
}
