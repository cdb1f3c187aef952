//! Every conversion of a caller's pointer.
//!
//! # Safety
//!
//! Each function needs its pointer to be NULL, or aligned, valid for its type and length and not
//! aliased against Rust's rules for as long as the result lives. `dice.h` asks that of the caller.

use core::ffi::{CStr, c_char};
use core::mem::MaybeUninit;

use super::{Failure, Result, invalid_argument};
use crate::error::DiceStatus;
use crate::rng::DiceRng;

#[inline]
pub(crate) unsafe fn optional<'a, T>(pointer: *const T) -> Option<&'a T> {
    // SAFETY: the module's contract.
    unsafe { pointer.as_ref() }
}

#[inline]
pub(crate) unsafe fn borrow<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    // SAFETY: the module's contract.
    unsafe { pointer.as_ref() }.ok_or_else(|| Failure::null(name))
}

#[inline]
pub(crate) unsafe fn borrow_mut<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut T> {
    // SAFETY: the module's contract.
    unsafe { pointer.as_mut() }.ok_or_else(|| Failure::null(name))
}

#[inline(always)]
pub(crate) unsafe fn slice<'a, T>(items: *const T, len: usize, name: &str) -> Result<&'a [T]> {
    if len == 0 {
        return Ok(&[]);
    }
    check_array(items, len, name)?;
    // SAFETY: the module's contract, and the check above.
    Ok(unsafe { core::slice::from_raw_parts(items, len) })
}

#[inline]
pub(crate) unsafe fn slice_mut<'a, T>(
    items: *mut T,
    len: usize,
    name: &str,
) -> Result<&'a mut [MaybeUninit<T>]> {
    if len == 0 {
        return Ok(&mut []);
    }
    check_array(items, len, name)?;
    // SAFETY: the module's contract, and the check above.
    Ok(unsafe { core::slice::from_raw_parts_mut(items.cast(), len) })
}

/// No array is longer than `isize::MAX` bytes, so such a length is most likely a negative number.
#[inline(always)]
fn check_array<T>(items: *const T, len: usize, name: &str) -> Result {
    let is_good = !items.is_null() && len <= isize::MAX as usize / size_of::<T>();
    if is_good { Ok(()) } else { Err(bad_array(items.is_null(), len, name)) }
}

#[cold]
#[inline(never)]
fn bad_array(is_null: bool, len: usize, name: &str) -> Failure {
    if is_null {
        Failure::null(name)
    } else {
        invalid_argument!("{name} cannot have a length of {len}")
    }
}

pub(crate) unsafe fn text<'a>(bytes: *const c_char, len: usize, name: &str) -> Result<&'a str> {
    // SAFETY: the module's contract.
    utf8(unsafe { slice(bytes.cast(), len, name) }?, name)
}

#[inline]
pub(crate) unsafe fn c_string<'a>(bytes: *const c_char, name: &str) -> Result<&'a str> {
    if bytes.is_null() {
        return Err(Failure::null(name));
    }
    // SAFETY: the module's contract; the length of a C string is up to its NUL.
    utf8(unsafe { CStr::from_ptr(bytes) }.to_bytes(), name)
}

#[inline]
fn utf8<'a>(bytes: &'a [u8], name: &str) -> Result<&'a str> {
    str::from_utf8(bytes).map_err(|fault| {
        let start = fault.valid_up_to();
        Failure::not_utf8(name, start..fault.error_len().map_or(bytes.len(), |len| start + len))
    })
}

const _: () = assert!(size_of::<DiceRng>() == size_of::<dice_core::DiceRng>());
const _: () = assert!(align_of::<DiceRng>() == align_of::<dice_core::DiceRng>());

impl DiceRng {
    /// The engine's generator, unless this one is all zeros, on which it would spin for ever.
    #[inline]
    pub(crate) fn engine(&self) -> Result<&dice_core::DiceRng> {
        self.check_seeded()?;
        // SAFETY: both are five `u64` with one layout, so any bits of one are valid for the other.
        Ok(unsafe { &*core::ptr::from_ref(self).cast() })
    }

    #[inline]
    fn check_seeded(&self) -> Result {
        let [a, b, c, d, _] = self.opaque;
        if a == 0 && b | c | d == 0 { Err(unseeded()) } else { Ok(()) }
    }
}

#[cold]
#[inline(never)]
fn unseeded() -> Failure {
    Failure::new(DiceStatus::InvalidRng, "the generator is all zeros: it was never seeded")
}

impl From<dice_core::DiceRng> for DiceRng {
    fn from(rng: dice_core::DiceRng) -> Self {
        // SAFETY: as in `DiceRng::engine`.
        unsafe { core::mem::transmute(rng) }
    }
}

/// The engine's generator, in place in the caller's storage.
#[inline]
pub(crate) unsafe fn seeded<'a>(rng: *mut DiceRng) -> Result<&'a mut dice_core::DiceRng> {
    // SAFETY: the module's contract.
    unsafe { borrow(rng, "rng") }?.check_seeded()?;
    // SAFETY: it is not NULL, and the layout is as in `DiceRng::engine`.
    Ok(unsafe { &mut *rng.cast() })
}

/// As [`seeded`] without its check, for a caller that gives up on a word of 0.
#[inline]
pub(crate) unsafe fn maybe_seeded<'a>(rng: *mut DiceRng) -> Option<&'a mut dice_core::DiceRng> {
    // SAFETY: the module's contract, and the layout is as in `DiceRng::engine`.
    unsafe { rng.cast::<dice_core::DiceRng>().as_mut() }
}

/// A place for one output, checked before any work is done and written once nothing can fail.
pub(crate) struct Out<'a, T>(&'a mut MaybeUninit<T>);

impl<T> Out<'_, T> {
    #[inline]
    pub(crate) unsafe fn new(pointer: *mut T, name: &str) -> Result<Self> {
        // SAFETY: the module's contract.
        unsafe { borrow_mut(pointer.cast(), name) }.map(Self)
    }

    #[inline]
    pub(crate) unsafe fn optional(pointer: *mut T) -> Option<Self> {
        // SAFETY: the module's contract.
        unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.map(Self)
    }

    #[inline]
    pub(crate) fn write(self, value: T) {
        self.0.write(value);
    }
}
