//! The portable form of a generator: a format byte, 32 bytes of state or key, and the draw count.

use core::fmt;
use core::str::FromStr;

use rand_xoshiro::Xoshiro256StarStar;
use rand_xoshiro::rand_core::SeedableRng;

use super::{DiceRng, KEYED, WORD};
use crate::error::{Error, Result, refusal};

const XOSHIRO: u8 = 1;
const CHACHA: u8 = 2;

/// This comes before the length, which a later format may change.
fn check_format(format: u8) -> Result<()> {
    if matches!(format, XOSHIRO | CHACHA) {
        return Ok(());
    }
    let error = refusal!(InvalidState, "the saved state has the unknown format {format}");
    Err(error.with_hint("it is no saved state, or it is damaged, or a later release saved it"))
}

impl DiceRng {
    /// The length of a saved state in bytes. Its text has twice as many hex digits.
    pub const STATE_LEN: usize = 41;

    /// Saves the generator in a form that every platform and later release restores.
    pub fn to_bytes(&self) -> [u8; Self::STATE_LEN] {
        let format = if self.is_keyed() { CHACHA } else { XOSHIRO };
        let mut bytes = [format; Self::STATE_LEN];
        bytes[1..33].copy_from_slice(&self.words.state());
        bytes[33..].copy_from_slice(&self.draw_count().to_le_bytes());
        bytes
    }

    /// Restores what [`to_bytes`](Self::to_bytes) saved.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        bytes.first().copied().map_or(Ok(()), check_format)?;
        let Ok([format, rest @ ..]) = <&[u8; Self::STATE_LEN]>::try_from(bytes) else {
            let (len, found) = (Self::STATE_LEN, bytes.len());
            return Err(refusal!(InvalidState, "a saved state has {len} bytes, not {found}"));
        };
        let count = u64::from_le_bytes(core::array::from_fn(|index| rest[32 + index]));
        let Some(counter) = count.checked_mul(WORD) else {
            let error = refusal!(
                InvalidState,
                "the saved state counts {count} words, which is 2^63 or more"
            );
            return Err(error.with_hint("no generator draws so many: its last byte is damaged"));
        };
        let counter = if *format == CHACHA { counter | KEYED } else { counter };
        Self::from_parts(core::array::from_fn(|index| rest[index]), counter)
    }

    pub(super) fn from_parts(words: [u8; 32], counter: u64) -> Result<Self> {
        if words == [0; 32] {
            return Err(refusal!(
                InvalidState,
                "the saved state is all zeros: it was never seeded"
            ));
        }
        Ok(Self { words: Xoshiro256StarStar::from_seed(words), counter })
    }
}

/// Writes the saved state as 82 lower-case hex digits.
impl fmt::Display for DiceRng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_bytes().iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Restores a saved state from its hex digits, in either case.
impl FromStr for DiceRng {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let format = text.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        format.map_or(Ok(()), check_format)?;
        let (len, found) = (2 * Self::STATE_LEN, text.chars().count());
        if found != len {
            return Err(refusal!(InvalidState, "a saved state has {len} hex digits, not {found}"));
        }
        let mut bytes = [0; Self::STATE_LEN];
        for (index, character) in text.chars().enumerate() {
            let digit = character.to_digit(16).ok_or_else(|| {
                refusal!(InvalidState, "a saved state has only hex digits, not {character:?}")
            })?;
            bytes[index / 2] = bytes[index / 2] << 4 | digit as u8;
        }
        Self::from_bytes(&bytes)
    }
}
