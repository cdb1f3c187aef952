//! `dice simulate`.

use std::iter;
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;

use dice_core::{Histogram, Inputs, Simulation};

use super::{report, subject};
use crate::args::SimulateArgs;
use crate::console::{Console, Format};
use crate::failure::{Refusal, Result};
use crate::found::{Counts, Run};
use crate::request::Request;
use crate::roller::seed_or_random;
use crate::study::Study;
use crate::{json, spreadsheet, text};

pub(super) fn run(args: &SimulateArgs, console: &mut Console) -> Result {
    let run = Run { seed: seed_or_random(args.draw.seed)?, trials: args.trials };
    let threads = args.threads.or_else(|| thread::available_parallelism().ok());
    let threads = threads.unwrap_or(NonZeroUsize::MIN);
    let study = Study::new(|request, variables, report| {
        let inputs = Inputs::new().variables(&*variables).draw_limit(args.draw.draw_limit);
        match simulate(&request, run, &inputs, threads, report) {
            Ok(histograms) => {
                Box::new(histograms.into_iter().enumerate().map(move |(index, histogram)| {
                    let words = request.expression.words(index).map(String::from).collect();
                    Ok(Counts { histogram, words }.into())
                }))
            }
            Err(refusal) => Box::new(iter::once(Err(refusal))),
        }
    });
    let (study, columns) = (subject::fill(study, &args.study, console)?, console.width());
    match console.format {
        Format::Json => json::write_line(console, &json::study::simulation(&study, run))?,
        _ if !study.questions.is_empty() => report::answers(console, &study, Some(run))?,
        format if report::is_summary(&args.study, format) => {
            report::summaries(console, &study, Some(run))?;
        }
        Format::Csv => spreadsheet::simulation(console, &study, run)?,
        _ => text::simulation::charts(console, columns, &study, args.study.every)?,
    }
    if console.format == Format::Text {
        text::simulation::footer(console, run)?;
    }
    report::conclude(console, &study)
}

/// The threads take the blocks in turn, and their counts are merged in the order of the blocks. So
/// neither the counts nor the first error depend on how many threads there are.
fn simulate(
    request: &Request,
    Run { seed, trials }: Run,
    inputs: &Inputs<'_>,
    threads: NonZeroUsize,
    report: &dyn Fn(f64),
) -> std::result::Result<Vec<Histogram>, Refusal> {
    /// How many blocks a thread may run ahead of the slowest.
    const LEAD: usize = 4;
    let simulation = &Simulation::new(&request.expression, seed, trials, inputs)
        .map_err(|error| request.refusal(&error))?;
    let blocks = simulation.block_count();
    let threads = blocks.min(threads.get() as u64);
    thread::scope(|scope| {
        let start = |first: u64| {
            let (sender, receiver) = mpsc::sync_channel(LEAD);
            let mine = (first..blocks).step_by(threads as usize);
            // Sending fails once the merge has met an error, which ends the thread.
            let work = move || {
                mine.map(|block| simulation.run_block(block)).all(|ran| sender.send(ran).is_ok())
            };
            thread::Builder::new().spawn_scoped(scope, work).map(|_| receiver)
        };
        let receivers: Vec<_> =
            (0..threads).map(start).collect::<std::io::Result<_>>().map_err(|cause| {
                Refusal::io(format!("cannot start a thread: {cause}"))
                    .with_hint("lower `--threads`")
            })?;
        // The first thread to have no block left is the one whose turn follows the last block.
        let ran = receivers.iter().cycle().map_while(|receiver| receiver.recv().ok());
        let ran = (1u64..).zip(ran).map(|(done, block)| {
            report(done as f64 / blocks as f64);
            block
        });
        Simulation::merge_blocks(ran).map_err(|error| request.refusal(&error))
    })
}
