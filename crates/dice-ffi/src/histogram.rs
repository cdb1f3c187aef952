//! Simulation
//!
//! Where odds are too complex, really roll many times and count the totals. The counts depend only
//! on the seed, but may change between releases. Each total is rounded down, unless the inputs have
//! `DICE_INPUTS_EXACT_TOTALS`.

use dice_core::Histogram;

use crate::boundary::{Buffer, GivenInputs, Handle, Out, guard, guard_reporting, invalid_argument};
use crate::error::{DiceError, DiceStatus};
use crate::expression::DiceExpression;
use crate::inputs::DiceInputs;
use crate::total::DiceTotal;

/// How often each total of one result was rolled.
pub struct DiceHistogram {
    _opaque: (),
}

impl Handle for DiceHistogram {
    type Value = Histogram;
    const NAME: &'static str = "histogram";
}

/// What a histogram is like as a whole.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceHistogramInfo {
    /// How many rolls it counts.
    pub trials: u64,
    /// Their mean.
    pub mean: f64,
    /// Their standard deviation.
    pub std_dev: f64,
    /// How many rows `dice_histogram_rows` gives.
    pub row_count: u32,
    /// For later releases.
    pub reserved: [u32; 9],
}

/// The count of one total.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceHistogramRow {
    /// The total.
    pub value: DiceTotal,
    /// How often it was rolled.
    pub count: u64,
    /// For later releases.
    pub reserved: [u32; 2],
}

/// Rolls a line `trials` times on this thread, and gives a histogram for each of its results. You
/// free each with `dice_histogram_free`.
///
/// It fails if any roll does. No trials is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_simulate(
    expression: *const DiceExpression,
    seed: u64,
    trials: u64,
    inputs: *const DiceInputs,
    histograms: *mut *mut DiceHistogram,
    capacity: usize,
    needed: *mut usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let expression = DiceExpression::get(expression)?;
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_odds()?;
        if trials == 0 {
            return Err(invalid_argument!("a simulation needs at least one trial"));
        }
        let mut histograms = Buffer::new(histograms, capacity, needed, "histograms")?;
        histograms.reserve(expression.result_count())?;
        let counted = expression.simulate(seed, trials, &inputs)?;
        histograms.fill(counted.into_iter().map(DiceHistogram::into_handle))
    })
}

/// Frees a histogram.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_histogram_free(histogram: *mut DiceHistogram) {
    DiceHistogram::free(histogram);
}

/// Gives its mean, spread and size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_histogram_info(
    histogram: *const DiceHistogram,
    info: *mut DiceHistogramInfo,
) -> DiceStatus {
    guard(|| {
        let histogram = DiceHistogram::get(histogram)?;
        Out::new(info, "info")?.write(DiceHistogramInfo {
            trials: histogram.trials(),
            mean: histogram.mean(),
            std_dev: histogram.std_dev(),
            row_count: histogram.outcomes().len() as u32,
            reserved: [0; 9],
        });
        Ok(())
    })
}

/// Gives a row for each total that was rolled, from the least to the greatest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_histogram_rows(
    histogram: *const DiceHistogram,
    rows: *mut DiceHistogramRow,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceHistogram::get(histogram)?.outcomes();
        Buffer::new(rows, capacity, needed, "rows")?.fill(all.map(|(value, count)| {
            DiceHistogramRow { value: value.into(), count, reserved: [0; 2] }
        }))
    })
}
