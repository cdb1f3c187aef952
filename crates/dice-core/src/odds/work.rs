//! What a computation may spend, and how deep it follows explosions.

use crate::error::{Error, Result, refusal};

// A step is about one multiplication and addition, or one byte allocated. No cost may depend on the
// platform, or the same roll would be answered on one and refused on another.

/// Steps for a probability in a plain array.
pub(super) const CELL: u64 = 8;
/// Steps for a row of a table that is made in order.
pub(super) const ROW: u64 = 24;
/// Steps for a row that has to be sorted into its table.
pub(super) const LOOSE_ROW: u64 = 64;
/// Steps for reducing a fraction.
pub(super) const FRACTION: u64 = 128;
/// Steps for setting up a table, however short.
pub(super) const TABLE: u64 = 256;

/// The chance below which the first attempt cuts a tail.
pub(super) const FIRST_CUT: f64 = 1e-20;

pub(super) struct Work {
    limit: u64,
    left: u64,
    /// How many times the tails have been made twice as long.
    doublings: u32,
    wants_deeper: bool,
    /// A longer tail would overflow.
    is_deepest: bool,
}

impl Work {
    pub(super) fn new(limit: u64) -> Self {
        Self { limit, left: limit, doublings: 0, wants_deeper: false, is_deepest: false }
    }

    /// Pays for `count` things of `cost` steps each, before they are done.
    #[inline]
    pub(super) fn charge(&mut self, count: u64, cost: u64) -> Result<()> {
        let steps = count.saturating_mul(cost);
        match self.left.checked_sub(steps).filter(|_| steps < u64::MAX) {
            Some(left) => self.left = left,
            None => return Err(self.past_the_limit(steps)),
        }
        Ok(())
    }

    pub(super) fn spent(&self) -> u64 {
        self.limit - self.left
    }

    /// Refuses an array that a 32-bit machine could not hold, whatever the limit.
    pub(super) fn fits(&self, count: u64, cost: u64) -> Result<()> {
        if count.saturating_mul(cost) <= i32::MAX as u64 {
            return Ok(());
        }
        Err(refusal!(TooComplex, "these odds would need a table of over 2 GiB").with_hint(SIMULATE))
    }

    /// Pays for an array, and gives its length.
    pub(super) fn reserve(&mut self, count: u64, cost: u64) -> Result<usize> {
        self.fits(count, cost)?;
        self.charge(count, cost).map(|()| count as usize)
    }

    /// The chance below which a tail may be cut.
    pub(super) fn cut(&self) -> f64 {
        (0..self.doublings).fold(FIRST_CUT, |cut, _| cut * cut)
    }

    /// How many explosions to follow, given how many it takes to reach [`FIRST_CUT`].
    pub(super) fn depth(&self, first: u64) -> u64 {
        first.saturating_mul(2u64.saturating_pow(self.doublings))
    }

    /// Abandons the attempt unless `settled`: the answer depends on what was cut from a tail.
    pub(super) fn require(&mut self, settled: bool) -> Result<()> {
        self.wants_deeper = !settled && !self.is_deepest;
        match (settled, self.is_deepest) {
            (true, _) => Ok(()),
            (false, false) => Err(self.past_the_limit(0)),
            (false, true) => Err(refusal!(
                TooComplex,
                "the mean or the spread of these odds depends on very rare totals that do not fit 64 bits"
            )
            .with_hint(SIMULATE)),
        }
    }

    pub(super) fn forbid_longer_tails(&mut self) {
        self.is_deepest = true;
    }

    /// Runs `attempt` with ever longer tails, until it is settled or the work runs out.
    pub(super) fn settle<T>(&mut self, attempt: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        loop {
            let result = attempt(self);
            if !core::mem::take(&mut self.wants_deeper) {
                return result;
            }
            self.doublings += 1;
        }
    }

    #[cold]
    fn past_the_limit(&self, steps: u64) -> Error {
        let (cause, needed) = match self.doublings {
            0 => ("computing these odds", steps.checked_add(self.spent())),
            // For a few rolls no depth of explosions is enough, so a higher limit may change nothing.
            _ => ("following these explosions far enough", None),
        };
        refusal!(TooComplex, "{cause} would pass the work limit of {} steps", self.limit)
            .with_hint(SIMULATE)
            .needing_limit(needed.filter(|&needed| needed < u64::MAX))
    }
}

pub(super) const SIMULATE: &str = "simulate the roll instead";
