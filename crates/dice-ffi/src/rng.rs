//! The generator
//!
//! The same seed gives the same draws on every platform and in every release. A generator from a seed
//! is xoshiro256**. For dice that no player can predict, see `dice_rng_seed_entropy`.
//!
//! A function that reads a generator refuses a zeroed one with `DICE_STATUS_INVALID_RNG`.

use core::ffi::{c_char, c_void};

use crate::boundary::{
    Buffer, Failure, Out, Result, borrow, guard, guard_reporting, invalid_argument, seeded, slice,
    slice_mut,
};
use crate::error::{DiceError, DiceStatus};

/// The bytes of a saved state.
pub const DICE_RNG_STATE_SIZE: u32 = 41;
/// The bytes of a saved state as text, with its NUL.
pub const DICE_RNG_STATE_TEXT_SIZE: u32 = 83;

const _: () = assert!(DICE_RNG_STATE_SIZE as usize == dice_core::DiceRng::STATE_LEN);

/// A generator: 40 bytes that you own. A copy is a snapshot. To store or send one, save it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceRng {
    /// Private.
    pub opaque: [u64; 5],
}

/// Starts the sequence of a seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_seed(rng: *mut DiceRng, seed: u64) -> DiceStatus {
    guard(|| {
        Out::new(rng, "rng")?.write(dice_core::DiceRng::from_seed(seed).into());
        Ok(())
    })
}

/// Starts a named stream of a seed. Draws from it change nothing in the seed's other streams.
///
/// The key is any bytes; for text such as "loot" it is the UTF-8, without a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_seed_stream(
    rng: *mut DiceRng,
    seed: u64,
    key: *const c_void,
    length: usize,
) -> DiceStatus {
    guard(|| {
        let key = slice(key.cast::<u8>(), length, "key")?;
        Out::new(rng, "rng")?.write(dice_core::DiceRng::from_stream(seed, key).into());
        Ok(())
    })
}

/// Starts the stream whose key is a number, such as an entity's id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_seed_stream_id(
    rng: *mut DiceRng,
    seed: u64,
    id: u64,
) -> DiceStatus {
    guard(|| {
        Out::new(rng, "rng")?.write(dice_core::DiceRng::from_stream_id(seed, id).into());
        Ok(())
    })
}

/// Starts from the operating system's entropy.
///
/// If `seed` is NULL, the generator is ChaCha20, whose next roll no player can compute from earlier
/// ones. Otherwise it is what `dice_rng_seed` makes of the number that is written to `seed`.
///
/// Fails with `DICE_STATUS_SOURCE_FAILED` if the system has no entropy, and always in a library that
/// was built for a console.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_seed_entropy(rng: *mut DiceRng, seed: *mut u64) -> DiceStatus {
    guard(|| {
        Out::new(rng, "rng")?.write(from_entropy(Out::optional(seed))?.into());
        Ok(())
    })
}

#[cfg(feature = "entropy")]
fn from_entropy(seed: Option<Out<'_, u64>>) -> Result<dice_core::DiceRng> {
    let Some(seed) = seed else { return Ok(dice_core::DiceRng::from_entropy()?) };
    let chosen = dice_core::DiceRng::random_seed()?;
    seed.write(chosen);
    Ok(dice_core::DiceRng::from_seed(chosen))
}

#[cfg(not(feature = "entropy"))]
fn from_entropy(_seed: Option<Out<'_, u64>>) -> Result<dice_core::DiceRng> {
    Err(Failure::new(DiceStatus::SourceFailed, "this build has no entropy"))
}

/// How many words it has drawn. To find a desync, see `dice_checksum_add_outcome`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_draw_count(rng: *const DiceRng, count: *mut u64) -> DiceStatus {
    guard(|| {
        Out::new(count, "count")?.write(borrow(rng, "rng")?.engine()?.draw_count());
        Ok(())
    })
}

/// Draws the next 64-bit word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_next_word(rng: *mut DiceRng, word: *mut u64) -> DiceStatus {
    guard(|| {
        Out::new(word, "word")?.write(seeded(rng)?.next_word());
        Ok(())
    })
}

/// Draws an integer without bias. An empty range is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_next_int(
    rng: *mut DiceRng,
    min_inclusive: i64,
    max_exclusive: i64,
    value: *mut i64,
) -> DiceStatus {
    guard(|| {
        let value = Out::new(value, "value")?;
        value
            .write(seeded(rng)?.next_int(min_inclusive..max_exclusive).map_err(Failure::argument)?);
        Ok(())
    })
}

/// Draws a double that is at least 0 and below 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_next_double(rng: *mut DiceRng, value: *mut f64) -> DiceStatus {
    guard(|| {
        Out::new(value, "value")?.write(seeded(rng)?.next_double());
        Ok(())
    })
}

/// Shuffles `count` items of `item_size` bytes each, which it moves as `memcpy` would.
///
/// An `item_size` of 0 is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_shuffle(
    rng: *mut DiceRng,
    items: *mut c_void,
    count: usize,
    item_size: usize,
) -> DiceStatus {
    guard(|| {
        let size = count.checked_mul(item_size).filter(|_| item_size > 0);
        let size = size.ok_or_else(|| invalid_argument!("items cannot have that size"))?;
        let bytes = slice_mut(items.cast::<u8>(), size, "items")?;
        seeded(rng)?.shuffle_by(count, |a, b| {
            let places = [a, b].map(|index| index * item_size..(index + 1) * item_size);
            // They overlap only when an item stays where it is.
            if let Ok([a, b]) = bytes.get_disjoint_mut(places) {
                a.swap_with_slice(b);
            }
        });
        Ok(())
    })
}

/// Picks an index with a chance in proportion to its weight.
///
/// Fails with `DICE_STATUS_INVALID_ARGUMENT` unless some weight is above 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_pick_weighted(
    rng: *mut DiceRng,
    weights: *const u32,
    count: usize,
    index: *mut usize,
) -> DiceStatus {
    guard(|| {
        let (weights, index) = (slice(weights, count, "weights")?, Out::new(index, "index")?);
        index.write(seeded(rng)?.pick_weighted(weights).map_err(Failure::argument)?);
        Ok(())
    })
}

/// Saves the generator as `DICE_RNG_STATE_SIZE` bytes, which every platform and later release
/// restores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_save(
    rng: *const DiceRng,
    bytes: *mut u8,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let state = borrow(rng, "rng")?.engine()?.to_bytes();
        Buffer::new(bytes, capacity, needed, "bytes")?.fill(state.into_iter())
    })
}

/// Restores what `dice_rng_save` wrote, or fails with `DICE_STATUS_INVALID_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_restore(
    rng: *mut DiceRng,
    bytes: *const u8,
    length: usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let rng = Out::new(rng, "rng")?;
        rng.write(dice_core::DiceRng::from_bytes(slice(bytes, length, "bytes")?)?.into());
        Ok(())
    })
}

/// Saves the generator as 82 hex digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_save_text(
    rng: *const DiceRng,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| Buffer::new(text, capacity, needed, "text")?.print(borrow(rng, "rng")?.engine()?))
}

/// Restores what `dice_rng_save_text` wrote, or fails with `DICE_STATUS_INVALID_STATE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_rng_restore_text(
    rng: *mut DiceRng,
    text: *const c_char,
    length: usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (rng, text) = (Out::new(rng, "rng")?, crate::boundary::text(text, length, "text")?);
        rng.write(text.parse::<dice_core::DiceRng>()?.into());
        Ok(())
    })
}
