//! Numbers each different tuple, in the order in which they come. No result depends on a hash.

use alloc::vec::Vec;

use hashbrown::HashTable;

use crate::error::Result;
use crate::odds::wide::Wide;
use crate::odds::work::{CELL, ROW, Work};
use crate::total::Total;

#[derive(Default)]
pub(super) struct Tuples {
    words: Vec<i64>,
    /// Where each tuple begins and ends among the words.
    places: Vec<[u32; 2]>,
    /// The hash and the index of each tuple.
    indices: HashTable<(u32, u32)>,
}

impl Tuples {
    /// A few tuples are quicker to search than to hash.
    const FEW: usize = 8;

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> &[i64] {
        at(&self.words, self.places[index])
    }

    /// The index of `tuple`, which is the next one if it is new.
    pub(super) fn index_of(&mut self, tuple: &[i64], work: &mut Work) -> Result<usize> {
        work.charge(ROW + 2 * tuple.len() as u64, 1)?;
        let is_it = |index: usize| {
            let known = self.get(index);
            known.len() == tuple.len()
                && known.iter().zip(tuple).fold(0, |bits, (a, b)| bits | (a ^ b)) == 0
        };
        let hash = if self.len() < Self::FEW { 0 } else { hash(tuple) };
        let found = match self.len() {
            count @ ..Self::FEW => (0..count).find(|&index| is_it(index)),
            _ => {
                (self.indices.find(widen(hash), |known| known.0 == hash && is_it(known.1 as usize)))
                    .map(|known| known.1 as usize)
            }
        };
        found.map_or_else(|| self.add(tuple, hash, work), Ok)
    }

    fn add(&mut self, tuple: &[i64], own_hash: u32, work: &mut Work) -> Result<usize> {
        let (index, Self { words, places, indices }) = (self.len(), self);
        work.fits((words.len() + 4 * index) as u64, 2 * CELL)?;
        work.charge(2 * ROW + CELL * tuple.len() as u64, 1)?;
        if index == 0 {
            words.reserve(4 * tuple.len());
        }
        places.push([words.len(), words.len() + tuple.len()].map(|end| end as u32));
        words.extend_from_slice(tuple);
        for index in (indices.len()..places.len()).filter(|_| places.len() >= Self::FEW) {
            let hash = if index < Self::FEW { hash(at(words, places[index])) } else { own_hash };
            indices.insert_unique(widen(hash), (hash, index as u32), |known| widen(known.0));
        }
        Ok(index)
    }

    fn clear(&mut self) {
        self.words.clear();
        self.places.clear();
        self.indices.clear();
    }
}

#[inline]
fn at(words: &[i64], [start, end]: [u32; 2]) -> &[i64] {
    &words[start as usize..end as usize]
}

#[inline]
fn hash(tuple: &[i64]) -> u32 {
    let mix = |hash: u64, &word: &i64| {
        (hash ^ word as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
    };
    mix(tuple.iter().fold(1, mix), &0) as u32
}

/// The table uses both ends of a hash.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// Tuples with their chances. One stays listed when its chance underflows to zero.
#[derive(Default)]
pub(super) struct States {
    tuples: Tuples,
    chances: Vec<Wide>,
}

impl States {
    /// Gives the index of the tuple.
    #[inline]
    pub(super) fn add(&mut self, tuple: &[i64], chance: f64, work: &mut Work) -> Result<usize> {
        let index = self.tuples.index_of(tuple, work)?;
        match self.chances.get_mut(index) {
            Some(sum) => sum.add(chance),
            None => self.chances.push(chance.into()),
        }
        Ok(index)
    }

    #[inline]
    pub(super) fn add_at(&mut self, index: usize, chance: f64) {
        self.chances[index].add(chance);
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (&[i64], f64)> {
        self.chances
            .iter()
            .enumerate()
            .map(|(index, chance)| (self.tuples.get(index), chance.value()))
    }

    pub(super) fn clear(&mut self) {
        self.tuples.clear();
        self.chances.clear();
    }
}

#[inline]
pub(super) fn field_of(tuple: &[i64], field: usize) -> Total {
    Total::from_parts([tuple[2 * field], tuple[2 * field + 1]]).unwrap_or_default()
}
