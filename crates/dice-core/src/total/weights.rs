//! Weights that are fractions, as the whole weights that a die picks among. Every result here is permanent.

use alloc::vec::Vec;

use super::{Total, gcd};
use crate::error::{Result, refusal};

/// The most sides that a die can have.
const MAX_SUM: u128 = i32::MAX as u128;

/// Whole weights in the same proportions: exactly if one die can pick among them, and otherwise to about one
/// part in 2^30 of their sum. A weight above 0 stays so.
pub(crate) fn whole(weights: &[Total]) -> Result<Vec<u32>> {
    if let Some(negative) = weights.iter().find(|&&weight| weight < 0) {
        return Err(refusal!(OutOfRange, "a weight must be 0 or more, and this is {negative}"));
    }
    let parts = weights.iter().map(|weight| (weight.numerator as u128, weight.denominator as u128));
    Ok(exact(parts.clone()).unwrap_or_else(|| scaled(parts)))
}

/// Each times the least common multiple of the denominators, unless their sum is then too large.
fn exact(weights: impl Iterator<Item = (u128, u128)> + Clone) -> Option<Vec<u32>> {
    let multiple = weights.clone().try_fold(1, |multiple: u128, (_, denominator)| {
        multiple.checked_mul(denominator / gcd(multiple, denominator))
    })?;
    let mut room = MAX_SUM;
    let whole = weights.map(|(numerator, denominator)| {
        let weight = numerator.checked_mul(multiple / denominator)?;
        room = room.checked_sub(weight)?;
        Some(weight as u32)
    });
    whole.collect()
}

/// Each as its share of 2^30, rounded up. One of them is above 0.
fn scaled(weights: impl Iterator<Item = (u128, u128)> + Clone) -> Vec<u32> {
    let fixed = weights.map(|(numerator, denominator)| (numerator << 32).div_ceil(denominator));
    let sum: u128 = fixed.clone().sum();
    fixed.map(|weight| (weight << 30).div_ceil(sum) as u32).collect()
}
