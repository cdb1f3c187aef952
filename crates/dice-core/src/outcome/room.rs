//! A list that a roll writes into.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

/// It keeps the items that lay past its end, because they are quicker to write over than to add anew.
#[derive(Clone)]
pub(super) struct Room<T> {
    items: Vec<T>,
    len: usize,
}

impl<T: Copy> Room<T> {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds so many items, and gives them to be written. Those that are new are `blank`.
    #[inline(always)]
    pub(super) fn grow(&mut self, count: usize, blank: T) -> &mut [T] {
        let first = self.len;
        self.len += count;
        if self.items.len() < self.len {
            self.make_room(blank);
        }
        &mut self.items[first..first + count]
    }

    #[inline]
    pub(super) fn push(&mut self, item: T) {
        self.grow(1, item)[0] = item;
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self, blank: T) {
        self.items.resize(self.len, blank);
    }
}

impl<T> Default for Room<T> {
    fn default() -> Self {
        Self { items: Vec::new(), len: 0 }
    }
}

impl<T> Deref for Room<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T> DerefMut for Room<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}
