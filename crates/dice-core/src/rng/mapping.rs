//! How a 64-bit word becomes a face. This mapping is permanent.

/// The index of the face, from 0, that `word` gives on a die of `sides`, or `None` to draw again.
///
/// Rejecting the `2^64 mod sides` lowest remainders leaves every face the same number of words.
#[inline]
pub(crate) fn face_index(word: u64, sides: u64) -> Option<u64> {
    let product = u128::from(word) * u128::from(sides);
    let low = product as u64;
    // The threshold is below `sides`, so the division is almost never needed.
    if low < sides {
        cold_path();
        if low < sides.wrapping_neg() % sides {
            return None;
        }
    }
    Some((product >> 64) as u64)
}

/// As [`face_index`], but `None` also for the few words that only a division could accept.
#[inline]
pub(crate) fn sure_index(word: u64, sides: u64) -> Option<u64> {
    let product = u128::from(word) * u128::from(sides);
    (product as u64 >= sides).then_some((product >> 64) as u64)
}

#[cold]
#[inline]
fn cold_path() {}
