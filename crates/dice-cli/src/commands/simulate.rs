//! `dice simulate`.

use std::iter;
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use dice_core::{Histogram, Inputs, Simulation};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::subject;
use crate::args::SimulateArgs;
use crate::console::{Console, Format};
use crate::failure::{Refusal, Result};
use crate::found::Counts;
use crate::request::{self, Request};
use crate::roller::seed_or_random;
use crate::study::Study;
use crate::{json, spreadsheet, text};

pub(super) fn run(args: &SimulateArgs, console: &mut Console) -> Result {
    let (seed, trials) = (seed_or_random(args.draw.seed)?, args.trials);
    let variables = request::variables(&args.subject.variables);
    let inputs = Inputs::new().variables(&variables).draw_limit(args.draw.draw_limit);
    let threads = args.threads.or_else(|| thread::available_parallelism().ok());
    let threads = threads.unwrap_or(NonZeroUsize::MIN);
    let study = Study::new(|request| match simulate(&request, seed, trials, &inputs, threads) {
        Ok(histograms) => {
            Box::new(histograms.into_iter().enumerate().map(move |(index, histogram)| {
                let words = request.expression.words(index).map(String::from).collect();
                Ok(Counts { histogram, words }.into())
            }))
        }
        Err(refusal) => Box::new(iter::once(Err(refusal))),
    });
    let study = subject::fill(study, &args.subject, &args.table.rivals, console)?;
    let columns = console.width();
    match console.format {
        Format::Json => {
            json::write_line(console, &json::study::simulation(&study, seed, trials))?;
        }
        Format::Csv => spreadsheet::simulation(console, &study, seed)?,
        _ => text::simulation::charts(console, columns, &study, args.table.every, seed, trials)?,
    }
    console.remark(study.remarks())?;
    console.conclude(&study.refusals)
}

/// The threads take the blocks in turn, and their counts are merged in the order of the blocks. So
/// neither the counts nor the first error depend on how many threads there are.
fn simulate(
    request: &Request,
    seed: u64,
    trials: u64,
    inputs: &Inputs<'_>,
    threads: NonZeroUsize,
) -> std::result::Result<Vec<Histogram>, Refusal> {
    /// How many blocks a thread may run ahead of the slowest.
    const LEAD: usize = 4;
    let simulation = &Simulation::new(&request.expression, seed, trials, inputs)
        .map_err(|error| request.refusal(&error))?;
    let (blocks, mut progress) = (simulation.block_count(), Progress::new(trials));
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
        let ran = ran
            .inspect(|block| progress.advance(block.as_ref().map_or(0, |block| block[0].trials())));
        Simulation::merge_blocks(ran).map_err(|error| request.refusal(&error))
    })
}

/// A bar on standard error, if that is a terminal and the run proves long. It leaves no trace.
struct Progress {
    bar: ProgressBar,
    show_at: Option<Instant>,
}

impl Progress {
    const PATIENCE: Duration = Duration::from_millis(500);

    fn new(trials: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")
            .expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(Some(trials), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            show_at: Some(Instant::now() + Self::PATIENCE),
        }
    }

    fn advance(&mut self, trials: u64) {
        if self.show_at.take_if(|show_at| Instant::now() >= *show_at).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(trials);
    }
}
