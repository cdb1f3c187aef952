//! The weighted pick, for weights that need not be whole.

use alloc::vec::Vec;

use super::DiceRng;
use crate::error::Result;
use crate::total::Total;
use crate::total::weights::Scale;

impl DiceRng {
    /// Picks as [`pick_weighted`](Self::pick_weighted) does, among weights that are any totals from 0.
    ///
    /// Weights that `pick_weighted` takes give the same draws here. Others keep their proportions to about one
    /// part in a billion of their sum, and one that is above zero can always come.
    ///
    /// ```
    /// use dice_core::{DiceRng, Total};
    ///
    /// let weights = [Total::from(90), Total::from_f64(9.5)?, Total::from_f64(0.5)?];
    /// let picked = DiceRng::from_seed(42).pick_weighted_fractions(&weights)?;
    /// assert_eq!(picked, DiceRng::from_seed(42).pick_weighted(&[180, 19, 1])?);
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn pick_weighted_fractions(&mut self, weights: &[Total]) -> Result<usize> {
        let as_given: Option<Vec<u32>> =
            weights.iter().map(|weight| weight.to_integer()?.try_into().ok()).collect();
        if let Some(weights) = as_given {
            return self.pick_weighted(&weights);
        }
        let (scale, _) = Scale::of(weights.iter().copied())?;
        self.pick_weighted(&weights.iter().map(|&weight| scale.whole(weight)).collect::<Vec<_>>())
    }
}
