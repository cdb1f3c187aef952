use alloc::vec;
use alloc::vec::Vec;

use crate::error::{Result, refusal};
use crate::odds::{check_quantile, moments};
use crate::total::{Total, overflow};

/// How often each total of one result was rolled. The default is empty.
///
/// It holds only the totals that came up, however wide their range.
#[derive(Clone, Debug)]
pub struct Histogram {
    /// Ascending. No count is zero.
    rows: Vec<(Total, u64)>,
    trials: u64,
    most_rows: usize,
}

impl Histogram {
    /// `counts` are of the whole numbers from `lowest` up.
    pub(super) fn of_counts(lowest: i64, counts: &[u32], most_rows: usize) -> Self {
        let rolled = counts.iter().zip(0..).filter(|(count, _)| **count > 0);
        let rows = rolled.map(|(&count, above)| (Total::from(lowest + above), count.into()));
        Self::of_rows(rows.collect(), most_rows)
    }

    pub(super) fn of_totals(mut totals: Vec<Total>, most_rows: usize) -> Self {
        let bounds = totals.iter().try_fold((i64::MAX, i64::MIN), |(low, high), total| {
            total.to_integer().map(|total| (low.min(total), high.max(total)))
        });
        if let Some((low, high)) = bounds
            && high.abs_diff(low) < totals.len() as u64
        {
            let mut counts = vec![0; (high - low) as usize + 1];
            totals.iter().for_each(|total| counts[(total.numerator() - low) as usize] += 1);
            return Self::of_counts(low, &counts, most_rows);
        }
        totals.sort_unstable();
        Self::of_rows(
            totals.chunk_by(Total::eq).map(|equal| (equal[0], equal.len() as u64)).collect(),
            most_rows,
        )
    }

    fn of_rows(rows: Vec<(Total, u64)>, most_rows: usize) -> Self {
        Self { trials: rows.iter().map(|row| row.1).sum(), rows, most_rows }
    }

    /// Adds the counts of `other`. The order of merging does not change the result.
    ///
    /// It takes time for every total of both, so join many with
    /// [`Simulation::merge_blocks`](crate::Simulation::merge_blocks).
    ///
    /// The results of one line may have ten million different totals, in equal shares. Past that
    /// the merge is refused, and this histogram is left as it was.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        let trials = self.trials.checked_add(other.trials).ok_or_else(overflow)?;
        let most_rows = self.most_rows.min(other.most_rows);
        let mut rows = Vec::with_capacity(self.rows.len() + other.rows.len());
        let mut own = self.outcomes().peekable();
        for (total, count) in other.outcomes() {
            rows.extend(core::iter::from_fn(|| own.next_if(|row| row.0 < total)));
            rows.push((total, count + own.next_if(|row| row.0 == total).map_or(0, |row| row.1)));
        }
        rows.extend(own);
        if rows.len() > most_rows {
            let error =
                refusal!(Limit, "this histogram is limited to {most_rows} different totals");
            return Err(error.with_hint("run fewer trials, or group the totals with `//`"));
        }
        *self = Self { rows, trials, most_rows };
        Ok(())
    }

    /// Each total that was rolled, ascending, with how often.
    pub fn outcomes(
        &self,
    ) -> impl ExactSizeIterator<Item = (Total, u64)> + DoubleEndedIterator + Clone {
        self.rows.iter().copied()
    }

    /// How often `total` was rolled.
    pub fn count(&self, total: impl Into<Total>) -> u64 {
        self.rows.binary_search_by_key(&total.into(), |row| row.0).map_or(0, |row| self.rows[row].1)
    }

    /// How many rolls were counted.
    pub fn trials(&self) -> u64 {
        self.trials
    }

    /// The share of the trials whose total `is_wanted`, or 0 if there are none.
    pub fn probability_where(&self, is_wanted: impl Fn(Total) -> bool) -> f64 {
        let wanted: u64 = self.outcomes().filter(|row| is_wanted(row.0)).map(|row| row.1).sum();
        wanted as f64 / self.trials.max(1) as f64
    }

    /// The share of the trials that gave `total` or more.
    pub fn at_least(&self, total: impl Into<Total>) -> f64 {
        let low = total.into();
        self.probability_where(|total| total >= low)
    }

    /// The share of the trials that gave `total` or less.
    pub fn at_most(&self, total: impl Into<Total>) -> f64 {
        let high = total.into();
        self.probability_where(|total| total <= high)
    }

    /// The share of the trials that gave a total from `low` to `high`, both included.
    pub fn between(&self, low: impl Into<Total>, high: impl Into<Total>) -> f64 {
        let range = low.into()..=high.into();
        self.probability_where(|total| range.contains(&total))
    }

    /// The lowest total whose [`at_most`](Self::at_most) reaches `probability`: 0.5 gives the median.
    ///
    /// A probability outside 0 to 1 is refused, and so is an empty histogram.
    pub fn quantile(&self, probability: f64) -> Result<Total> {
        check_quantile(probability)?;
        // Rounding must not carry the answer past a total that reaches the probability exactly.
        let (needed, mut passed) = (probability * self.trials as f64 * (1.0 - 1e-15), 0);
        let reached = self.outcomes().find(|&(_, count)| {
            passed += count;
            passed as f64 >= needed
        });
        reached.map(|row| row.0).ok_or_else(|| refusal!(OutOfRange, "the histogram is empty"))
    }

    /// The lowest total that was rolled.
    pub fn min(&self) -> Option<Total> {
        self.rows.first().map(|row| row.0)
    }

    /// The highest total that was rolled.
    pub fn max(&self) -> Option<Total> {
        self.rows.last().map(|row| row.0)
    }

    /// The mean of the totals that were rolled, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.moments().0
    }

    /// The standard deviation of the totals that were rolled (dividing by their number), or 0 if there are none.
    pub fn std_dev(&self) -> f64 {
        self.moments().1
    }

    fn moments(&self) -> (f64, f64) {
        moments(self.outcomes().map(|(total, count)| (total, count as f64)))
    }
}

impl Default for Histogram {
    fn default() -> Self {
        Self::of_rows(Vec::new(), super::MOST_OUTCOMES)
    }
}

impl PartialEq for Histogram {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl Eq for Histogram {}
