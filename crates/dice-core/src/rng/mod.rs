//! The generator. Every result here is permanent: see `docs/determinism.md`.

mod fractions;
pub(crate) mod mapping;
mod state;

use core::fmt;
use core::ops::Range;

use chacha20::ChaCha20Rng;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256StarStar};

use crate::error::{Result, refusal};

/// In `DiceRng::counter`: the generator is ChaCha20.
const KEYED: u64 = 1;
/// In `DiceRng::counter`: one word drawn. The count stands above `KEYED`, so it wraps without touching it.
const WORD: u64 = 2;

/// The generator, whose state gives the same dice on every platform and in every release.
///
/// A clone is a snapshot. To store one, use [`to_bytes`](Self::to_bytes) or its `Display` text.
///
/// One from a seed is xoshiro256\*\*, which is fast and replays from its seed. One
/// [from entropy](Self::from_entropy) is ChaCha20, whose next roll no player can compute from earlier ones.
// The C ABI keeps this in the caller's 40 bytes, and knows a zeroed one by its first 32.
#[derive(Clone, PartialEq, Eq)]
#[repr(C)]
pub struct DiceRng {
    /// The state of xoshiro, or the key of ChaCha20, which is never stepped. Neither is all zeros.
    words: Xoshiro256StarStar,
    counter: u64,
}

impl DiceRng {
    /// The generator for a seed.
    pub fn from_seed(seed: u64) -> Self {
        Self { words: Xoshiro256StarStar::seed_from_u64(seed), counter: 0 }
    }

    /// A named stream: rolls on it change nothing in the seed's other streams.
    ///
    /// The key is any text or bytes, such as `"loot"`.
    pub fn from_stream(seed: u64, key: impl AsRef<[u8]>) -> Self {
        Self::from_seed(key.as_ref().iter().fold(mix(seed), |x, &byte| mix(x ^ u64::from(byte))))
    }

    /// The stream whose key is a number, such as an entity's id.
    pub fn from_stream_id(seed: u64, id: u64) -> Self {
        Self::from_stream(seed, id.to_le_bytes())
    }

    /// A fresh seed from the operating system. Keep it, and the rolls can be replayed.
    #[cfg(feature = "entropy")]
    pub fn random_seed() -> Result<u64> {
        getrandom::u64()
            .map_err(|cause| refusal!(SourceFailed, "the operating system gave no seed: {cause}"))
    }

    /// An unpredictable generator, whose key the operating system chooses. Its saved state holds that
    /// key, so keep it from players for as long as it is in use.
    #[cfg(feature = "entropy")]
    pub fn from_entropy() -> Result<Self> {
        let mut key = [0; 32];
        getrandom::fill(&mut key)
            .map_err(|cause| refusal!(SourceFailed, "the operating system gave no key: {cause}"))?;
        Self::from_parts(key, KEYED)
    }

    /// How many words it has drawn.
    ///
    /// Peers that roll different dice can have the same count, so compare a [`Checksum`](crate::Checksum).
    #[inline]
    pub fn draw_count(&self) -> u64 {
        self.counter / WORD
    }

    /// Draws the next 64-bit word.
    #[inline(always)]
    pub fn next_word(&mut self) -> u64 {
        let word = if self.is_keyed() {
            key_stream_word(self.words.clone(), self.draw_count())
        } else {
            self.words.next_u64()
        };
        self.counter = self.counter.wrapping_add(WORD);
        word
    }

    #[inline(always)]
    fn is_keyed(&self) -> bool {
        self.counter & KEYED != 0
    }

    /// Draws an integer in `range`, without bias. An empty range is refused.
    #[inline]
    pub fn next_int(&mut self, range: Range<i64>) -> Result<i64> {
        let Range { start, end } = range;
        if start >= end {
            return Err(refusal!(OutOfRange, "the range from {start} up to {end} is empty"));
        }
        Ok(start.wrapping_add_unsigned(self.below(end.abs_diff(start))))
    }

    /// Draws a double in `[0, 1)`.
    #[inline]
    pub fn next_double(&mut self) -> f64 {
        const STEP: f64 = 1.0 / (1u64 << 53) as f64;
        (self.next_word() >> 11) as f64 * STEP
    }

    /// Shuffles `items` in place.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_by(items.len(), |a, b| items.swap(a, b));
    }

    /// Shuffles a collection of `len` items that is no slice, by calling `swap` with pairs of indices.
    pub fn shuffle_by(&mut self, len: usize, mut swap: impl FnMut(usize, usize)) {
        for last in (1..len).rev() {
            swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    /// Picks an index with a chance in proportion to its weight. One weight must be above zero.
    pub fn pick_weighted(&mut self, weights: &[u32]) -> Result<usize> {
        let sum = weights
            .iter()
            .try_fold(0u64, |sum, &weight| sum.checked_add(weight.into()))
            .ok_or_else(|| refusal!(Overflow, "the sum of the weights does not fit 64 bits"))?;
        if sum == 0 {
            return Err(refusal!(OutOfRange, "a weighted pick needs a weight above zero"));
        }
        let drawn = self.below(sum);
        let mut running = 0;
        let passed = weights.iter().take_while(|&&weight| {
            running += u64::from(weight);
            running <= drawn
        });
        Ok(passed.count())
    }

    /// Adds the indices of `count` faces, at least one, to `sum`, or draws nothing if a word might be
    /// rejected or the generator is ChaCha20.
    #[inline(always)]
    pub(crate) fn add_sure_indices(&mut self, mut sum: u64, count: u64, sides: u64) -> Option<u64> {
        let mut words = self.words.clone();
        let mut left = count;
        loop {
            sum = sum.wrapping_add(mapping::sure_index(words.next_u64(), sides)?);
            left -= 1;
            if left == 0 {
                break;
            }
        }
        // Asked last, so that the counter takes no register in the loop.
        if self.is_keyed() {
            return None;
        }
        *self = Self { words, counter: self.counter.wrapping_add(count * WORD) };
        Some(sum)
    }

    /// Adds the indices of `count` faces to `sum`, whatever the generator and its words are.
    #[cold]
    #[inline(never)]
    pub(crate) fn add_indices(&mut self, sum: u64, count: u64, sides: u64) -> u64 {
        (0..count).fold(sum, |sum, _| sum.wrapping_add(self.below(sides)))
    }

    /// Hands `take` what so many calls of [`below`](Self::below) would give, each after its number.
    #[inline(always)]
    pub(crate) fn each_below(
        &mut self,
        count: usize,
        sides: u64,
        mut take: impl FnMut(usize, u64),
    ) {
        let mut number = 0;
        if !self.is_keyed() {
            let mut words = self.words.clone();
            while number < count {
                let mut next = words.clone();
                let Some(index) = mapping::sure_index(next.next_u64(), sides) else { break };
                take(number, index);
                (words, number) = (next, number + 1);
            }
            *self = Self { words, counter: self.counter.wrapping_add(number as u64 * WORD) };
        }
        while number < count {
            // Only a copy goes to the call, so that the generator itself can stay in registers.
            let mut copy = self.clone();
            take(number, copy.slowly_below(sides));
            (*self, number) = (copy, number + 1);
        }
    }

    #[cold]
    #[inline(never)]
    fn slowly_below(&mut self, sides: u64) -> u64 {
        self.below(sides)
    }

    /// The index of a face of a die of `sides`, which is at least 1.
    #[inline(always)]
    pub(crate) fn below(&mut self, sides: u64) -> u64 {
        loop {
            if let Some(index) = mapping::face_index(self.next_word(), sides) {
                return index;
            }
        }
    }
}

/// Leaves out the state, which would let the reader of a log predict the dice.
impl fmt::Debug for DiceRng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DiceRng").field("draw_count", &self.draw_count()).finish_non_exhaustive()
    }
}

/// There is no room to keep a block, so each word computes its own.
///
/// It takes a copy of the key, so that a caller's generator can stay in registers.
#[cold]
#[inline(never)]
fn key_stream_word(key: Xoshiro256StarStar, index: u64) -> u64 {
    let mut stream = ChaCha20Rng::from_seed(key.state());
    // The crate counts words of 32 bits.
    stream.set_word_pos(2 * u128::from(index));
    stream.next_u64()
}

/// The first output of splitmix started at `x`.
pub(crate) fn mix(x: u64) -> u64 {
    SplitMix64::seed_from_u64(x).next_u64()
}
