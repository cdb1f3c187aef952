//! A line on standard error, if that is a terminal and the work proves long. It leaves no trace.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
/// How finely one task is measured.
const STEPS: u64 = 1_000_000_000;

pub(crate) struct Progress {
    bar: ProgressBar,
    /// The thread that draws, which ends when its sender is dropped.
    drawing: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(crate) fn new(tasks: usize) -> Self {
        let length = Some(tasks as u64 * STEPS);
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let start = || {
            let (bar, (sender, receiver)) = (bar.clone(), mpsc::channel());
            Some((sender, thread::Builder::new().spawn(move || draw(&bar, &receiver)).ok()?))
        };
        Self { drawing: io::stderr().is_terminal().then(start).flatten(), bar }
    }

    /// Tells how many tasks are done, which may include part of one.
    pub(crate) fn reach(&self, tasks: f64) {
        self.bar.set_position((tasks * STEPS as f64) as u64);
    }
}

/// Odds report nothing until they are done, so until some work is reported it shows only the time.
fn draw(bar: &ProgressBar, stop: &Receiver<()>) {
    let mut wait = PATIENCE;
    while stop.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let template = match bar.position() {
            0 => "{spinner} working for {elapsed}",
            _ => "{spinner} {wide_bar} {percent:>3}%  {eta} left",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("it is well formed"));
        if wait == PATIENCE {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.tick();
        wait = TICK;
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.drawing.take() {
            drop(sender);
            // A panic there has been printed, and spoils no answer.
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
