//! `dice odds`.

use std::io::Write;

use dice_core::Inputs;

use super::subject;
use crate::args::OddsArgs;
use crate::console::{Console, Format};
use crate::failure::Result;
use crate::question::Question;
use crate::{computed, json, request, spreadsheet, text};

pub(super) fn run(args: &OddsArgs, console: &mut Console) -> Result {
    let variables = request::variables(&args.subject.variables);
    let inputs = Inputs::new().variables(&variables).work_limit(args.work_limit);
    if args.summary {
        return summarise(args, &inputs, console);
    }
    let study = computed::study(computed::ODDS, args.of.as_deref(), inputs)
        .needing_numbers("--at-least", args.at_least.is_some())
        .needing_numbers("--at-most", args.at_most.is_some());
    let study = subject::fill(study, &args.subject, &args.table.rivals, console)?;
    let asked = [args.at_least.map(Question::AtLeast), args.at_most.map(Question::AtMost)];
    let questions: Vec<Question> = asked.into_iter().flatten().collect();
    match console.format {
        Format::Json => json::write_line(console, &json::study::odds(&study, &questions))?,
        Format::Csv => spreadsheet::odds(console, &study)?,
        Format::Quiet => {
            for finding in study.findings() {
                for question in &questions {
                    writeln!(console, "{}", question.answer(&finding.found))?;
                }
            }
        }
        Format::Text if questions.is_empty() => {
            let columns = console.width();
            text::odds::charts(console, columns, &study, args.table.every)?
        }
        Format::Text => text::odds::answers(console, &study, &questions)?,
    }
    console.remark(study.remarks())?;
    console.conclude(&study.refusals)
}

fn summarise(args: &OddsArgs, inputs: &Inputs<'_>, console: &mut Console) -> Result {
    let study = computed::study(computed::BRIEF, args.of.as_deref(), *inputs);
    let study = subject::fill(study, &args.subject, &args.table.rivals, console)?;
    match console.format {
        Format::Json => json::write_line(console, &json::study::summaries(&study))?,
        _ => text::odds::summaries(console, &study)?,
    }
    console.remark(study.remarks())?;
    console.conclude(&study.refusals)
}
