//! Opaque handles: a C type that is never built stands for a boxed Rust value.

use alloc::boxed::Box;

use super::{Result, borrow, borrow_mut};

/// The pointers that its functions take must be NULL, or live and from [`Handle::into_handle`] or
/// [`Handle::lend`]; only the first may be changed or freed.
pub(crate) trait Handle: Sized {
    /// What the pointer really points to. `dice.h` lets threads move and share it.
    type Value: Send + Sync;
    /// The argument's name, for messages.
    const NAME: &'static str;

    fn into_handle(value: Self::Value) -> *mut Self {
        Box::into_raw(Box::new(value)).cast()
    }

    fn lend(value: &Self::Value) -> *const Self {
        core::ptr::from_ref(value).cast()
    }

    #[inline]
    unsafe fn get<'a>(handle: *const Self) -> Result<&'a Self::Value> {
        // SAFETY: the trait's contract.
        unsafe { borrow(handle.cast(), Self::NAME) }
    }

    #[inline]
    unsafe fn get_mut<'a>(handle: *mut Self) -> Result<&'a mut Self::Value> {
        // SAFETY: the trait's contract.
        unsafe { borrow_mut(handle.cast(), Self::NAME) }
    }

    unsafe fn free(handle: *mut Self) {
        super::guard(|| {
            if !handle.is_null() {
                // SAFETY: the trait's contract.
                drop(unsafe { Box::from_raw(handle.cast::<Self::Value>()) });
            }
            Ok(())
        });
    }
}
