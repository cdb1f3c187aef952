//! A caller's array that a call fills: pointer, capacity and needed size.

use core::ffi::c_char;
use core::fmt::{self, Write};
use core::mem::MaybeUninit;

use super::{Failure, Out, Result, slice_mut};
use crate::error::DiceStatus;
use crate::total::DiceTotal;

pub(crate) struct Buffer<'a, T> {
    items: &'a mut [MaybeUninit<T>],
    needed: Option<Out<'a, usize>>,
    name: &'static str,
}

impl<T> Buffer<'_, T> {
    /// The pointers must be as `pointer` describes.
    #[inline]
    pub(crate) unsafe fn new(
        items: *mut T,
        capacity: usize,
        needed: *mut usize,
        name: &'static str,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe {
            let items = slice_mut(items, capacity, name)?;
            Ok(Self { items, needed: Out::optional(needed), name })
        }
    }

    /// Reports the size and refuses a short buffer. A roll does this before it draws.
    #[inline]
    pub(crate) fn reserve(&mut self, len: usize) -> Result {
        if let Some(needed) = self.needed.take() {
            needed.write(len);
        }
        if len > self.items.len() {
            return Err(too_small(self.name, len, self.items.len()));
        }
        Ok(())
    }

    /// Writes all of `values` or nothing.
    #[inline]
    pub(crate) fn fill(mut self, values: impl ExactSizeIterator<Item = T>) -> Result {
        self.reserve(values.len())?;
        for (item, value) in self.items.iter_mut().zip(values) {
            item.write(value);
        }
        Ok(())
    }
}

/// A place for a total that may not hold one yet, and that the engine can assign to.
#[repr(transparent)]
pub(crate) struct TotalPlace(MaybeUninit<DiceTotal>);

impl From<dice_core::Total> for TotalPlace {
    #[inline]
    fn from(total: dice_core::Total) -> Self {
        Self(MaybeUninit::new(total.into()))
    }
}

impl Buffer<'_, DiceTotal> {
    /// The places of `len` totals, for the engine to write itself.
    #[inline]
    pub(crate) fn places(&mut self, len: usize) -> Result<&mut [TotalPlace]> {
        self.reserve(len)?;
        // SAFETY: a `TotalPlace` is a transparent wrapper of an item.
        Ok(unsafe { &mut *(core::ptr::from_mut(self.items) as *mut [TotalPlace]) })
    }
}

#[cold]
fn too_small(name: &str, needed: usize, capacity: usize) -> Failure {
    let message = format_args!("{name} needs a capacity of {needed}, not {capacity}");
    Failure::new(DiceStatus::BufferTooSmall, message)
}

impl Buffer<'_, c_char> {
    /// Writes all of `text` and a NUL, or nothing. It prints a long text twice so as not to allocate.
    pub(crate) fn print(mut self, text: &dyn fmt::Display) -> Result {
        let (mut short, mut len) = ([0; 256], 0);
        for_each_piece(text, |piece| {
            if let Some(room) = short.get_mut(len..len + piece.len()) {
                room.copy_from_slice(piece);
            }
            len += piece.len();
        });
        self.reserve(len + 1)?;
        let mut items = self.items.iter_mut();
        let mut write = |piece: &[u8]| {
            for (&byte, item) in piece.iter().zip(&mut items) {
                item.write(byte as c_char);
            }
        };
        match short.get(..len) {
            Some(all) => write(all),
            None => for_each_piece(text, &mut write),
        }
        write(&[0]);
        Ok(())
    }
}

fn for_each_piece(text: &dyn fmt::Display, visit: impl FnMut(&[u8])) {
    struct Pieces<F>(F);

    impl<F: FnMut(&[u8])> Write for Pieces<F> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0(piece.as_bytes());
            Ok(())
        }
    }

    // Only a writer can fail, and this one does not.
    let _ = write!(Pieces(visit), "{text}");
}
