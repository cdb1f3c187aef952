//! Questions about a total that is given as a double, as JavaScript and GDScript give it.
//!
//! A whole number stands for itself. A double cannot hold a third, so any other number is compared
//! with the double of each total.

use super::Odds;
use crate::error::{Result, refusal};
use crate::total::Total;

impl Odds {
    /// [`probability`](Self::probability) for a double, where `1.0 / 3.0` means a third. NaN is refused.
    pub fn probability_f64(&self, total: f64) -> Result<f64> {
        let found = self.total_from(total)?.filter(|found| found.to_f64() == total);
        Ok(found.map_or(0.0, |total| self.probability(total)))
    }

    /// [`at_least`](Self::at_least) for a double, which may be infinite. NaN is refused.
    pub fn at_least_f64(&self, total: f64) -> Result<f64> {
        Ok(self.total_from(total)?.map_or(0.0, |total| self.at_least(total)))
    }

    /// [`at_most`](Self::at_most) for a double, which may be infinite. NaN is refused.
    pub fn at_most_f64(&self, total: f64) -> Result<f64> {
        Ok(self.total_up_to(total)?.map_or(0.0, |total| self.at_most(total)))
    }

    /// [`between`](Self::between) for doubles, which may be infinite. NaN is refused.
    pub fn between_f64(&self, low: f64, high: f64) -> Result<f64> {
        let ends = self.total_from(low)?.zip(self.total_up_to(high)?);
        Ok(ends.map_or(0.0, |(low, high)| self.between(low, high)))
    }

    /// The total that stands for `low` as the start of a range.
    fn total_from(&self, low: f64) -> Result<Option<Total>> {
        Ok(whole(low)?.or_else(|| {
            let row = self.table.partition_point(|row| row.0.to_f64() < low);
            let min = self.min().filter(|min| min.to_f64() >= low);
            min.or(self.table.get(row).map(|row| row.0))
        }))
    }

    /// The total that stands for `high` as the end of a range.
    fn total_up_to(&self, high: f64) -> Result<Option<Total>> {
        Ok(whole(high)?.or_else(|| {
            let rows = self.table.partition_point(|row| row.0.to_f64() <= high);
            let max = self.max().filter(|max| max.to_f64() <= high);
            max.or(rows.checked_sub(1).map(|last| self.table[last].0))
        }))
    }
}

fn whole(number: f64) -> Result<Option<Total>> {
    const LIMIT: f64 = i64::MAX as f64;
    if number.is_nan() {
        return Err(refusal!(OutOfRange, "a total cannot be NaN"));
    }
    // Converting a number that does not fit would raise a floating-point exception.
    let integer = number.clamp(-LIMIT, LIMIT.next_down()) as i64;
    Ok((integer as f64 == number).then(|| integer.into()))
}
