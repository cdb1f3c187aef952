//! What a roll yields, and the arithmetic of chances. Nothing subtracts a small chance from 1 and keeps the result, so a
//! rare item keeps its digits.

use alloc::vec;
use alloc::vec::Vec;

/// What one roll gives of one item.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub(super) item: u32,
    /// The chance of any.
    pub(super) any: f64,
    pub(super) mean: f64,
}

/// What one roll of a table or of a link gives. The default is that of a roll that never ends.
#[derive(Clone, Default)]
pub(super) struct Yield {
    pub(super) shares: Vec<Share>,
    pub(super) nothing: f64,
    /// The mean number of tables that it rolls, which shows whether a circle ends even if it drops nothing.
    pub(super) rolls: f64,
}

/// The chance of either of two independent things.
#[inline]
pub(super) fn either(a: f64, b: f64) -> f64 {
    a + b * (1.0 - a)
}

/// Joins `times` copies of `value`, in as many steps as `times` has bits. It is at least 1.
#[inline]
pub(super) fn repeated(mut value: f64, mut times: u64, join: impl Fn(f64, f64) -> f64) -> f64 {
    while times & 1 == 0 {
        (value, times) = (join(value, value), times >> 1);
    }
    let mut joined = value;
    while times > 1 {
        (value, times) = (join(value, value), times >> 1);
        if times & 1 == 1 {
            joined = join(joined, value);
        }
    }
    joined
}

/// The chance that something of this `chance` happens so many `times` in a row.
pub(super) fn power(chance: f64, times: u64) -> f64 {
    repeated(chance, times, |a, b| a * b)
}

/// Shares that are being added up, with one place for each item.
pub(super) struct Tally {
    /// The index in `shares` of each item that has one.
    places: Vec<u32>,
    shares: Vec<Share>,
}

impl Tally {
    pub(super) fn new(items: usize) -> Self {
        Self { places: vec![u32::MAX; items], shares: Vec::new() }
    }

    /// Adds a share that comes only if none of those before it does.
    #[inline]
    pub(super) fn add_instead(&mut self, share: Share, chance: f64) {
        let sum = self.share(share.item);
        sum.any += chance * share.any;
        sum.mean += chance * share.mean;
    }

    /// Adds a share that is independent of those before it.
    #[inline]
    pub(super) fn add_besides(&mut self, share: Share) {
        let sum = self.share(share.item);
        sum.any = either(sum.any.min(1.0), share.any);
        sum.mean += share.mean;
    }

    #[inline]
    fn share(&mut self, item: u32) -> &mut Share {
        let place = &mut self.places[item as usize];
        if *place == u32::MAX {
            *place = self.shares.len() as u32;
            self.shares.push(Share { item, ..Share::default() });
        }
        &mut self.shares[*place as usize]
    }

    /// Gives the sums, and starts again.
    pub(super) fn take(&mut self) -> Vec<Share> {
        self.shares.iter().for_each(|share| self.places[share.item as usize] = u32::MAX);
        self.shares.drain(..).map(|share| Share { any: share.any.min(1.0), ..share }).collect()
    }
}
