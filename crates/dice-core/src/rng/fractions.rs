//! The weighted pick, for weights that need not be whole.

use alloc::vec::Vec;

use super::DiceRng;
use crate::error::Result;
use crate::total::{Total, weights};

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
        self.pick_weighted(&as_given.map_or_else(|| weights::whole(weights), Ok)?)
    }
}
