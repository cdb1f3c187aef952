//! A bar on standard error, if that is a terminal and the work proves long. It leaves no trace.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
/// How finely one task is measured.
const STEPS: u64 = 1_000_000_000;

pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn new(tasks: usize) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left")
            .expect("the template is well formed");
        let (length, hidden) = (tasks as u64 * STEPS, ProgressDrawTarget::hidden());
        Self(ProgressBar::with_draw_target(Some(length), hidden).with_style(style))
    }

    /// Tells how many tasks are done, which may include part of one.
    pub(crate) fn reach(&self, tasks: f64) {
        if self.0.is_hidden() && self.0.elapsed() >= PATIENCE {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.set_position((tasks * STEPS as f64) as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
