//! Which row a face picks. The first rows have the lowest faces, which is permanent.

use alloc::vec::Vec;
use core::ops::Range;

use dice_core::{Total, extend};

use crate::Result;

const BUCKETS_PER_ROW: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Picker {
    /// For each row, how many faces belong to it and to the rows before it.
    ends: Vec<u32>,
    /// The row of the first face of each bucket of `1 << shift` faces.
    guide: Vec<u32>,
    shift: u32,
    /// The sum of the whole weights, which may be 0.
    pub(crate) sides: u32,
}

impl Picker {
    /// For weights that never change.
    pub(crate) fn new(weights: &[Total]) -> Result<Self> {
        let mut picker = Self::default();
        picker.weigh(weights)?;
        let buckets = (weights.len() * BUCKETS_PER_ROW) as u32;
        picker.shift = picker.sides.div_ceil(buckets).next_power_of_two().trailing_zeros();
        picker.guide.clear();
        for (row, &end) in (0..).zip(&picker.ends) {
            picker.guide.resize(end.div_ceil(1 << picker.shift) as usize, row);
        }
        Ok(picker)
    }

    /// Takes these weights in place of any that it had. They may serve only one pick, so all their faces share a bucket.
    pub(crate) fn weigh(&mut self, weights: &[Total]) -> Result<()> {
        extend::whole_weights(weights, &mut self.ends)?;
        let mut sum = 0;
        for end in &mut self.ends {
            sum += *end;
            *end = sum;
        }
        (self.sides, self.shift) = (sum, u32::BITS - 1);
        self.guide.resize(1, 0);
        Ok(())
    }

    /// The row of the face with this index, which is below `sides`.
    #[inline(always)]
    pub(crate) fn row(&self, face: u32) -> u32 {
        let first = self.guide[(face >> self.shift) as usize];
        // The first step takes no branch, and a second is rare.
        let row = first + u32::from(self.ends[first as usize] <= face);
        if face < self.ends[row as usize] { row } else { self.search(row, face) }
    }

    #[inline(never)]
    fn search(&self, from: u32, face: u32) -> u32 {
        let last = self.guide.get((face >> self.shift) as usize + 1);
        let rows = &self.ends[from as usize..last.map_or(self.ends.len(), |&last| last as usize)];
        from + rows.partition_point(|&end| end <= face) as u32
    }

    /// The indices of the faces that pick a row.
    #[inline]
    pub(crate) fn faces(&self, row: u32) -> Range<u32> {
        row.checked_sub(1).map_or(0, |before| self.ends[before as usize])..self.ends[row as usize]
    }
}
