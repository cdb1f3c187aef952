//! Memory that an expression keeps between calls, only to save time.

use alloc::boxed::Box;
use core::sync::atomic::{AtomicBool, Ordering};

#[cfg(feature = "std")]
type Lock<T> = std::sync::Mutex<T>;

/// Without `std` a thread cannot wait, so if the lock is taken it works without the kept memory.
#[cfg(not(feature = "std"))]
type Lock<T> = core::panic::AssertUnwindSafe<try_lock::TryLock<T>>;

#[derive(Default)]
pub(crate) struct Kept<T> {
    /// Most expressions never keep anything, and so never take the lock.
    is_used: AtomicBool,
    value: Lock<Option<Box<T>>>,
}

impl<T: Default> Kept<T> {
    #[inline]
    pub(crate) fn is_used(&self) -> bool {
        self.is_used.load(Ordering::Relaxed)
    }

    /// Gives `None` if the lock cannot be had.
    pub(crate) fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> Option<R> {
        #[cfg(feature = "std")]
        let mut value = self.value.lock().ok()?;
        #[cfg(not(feature = "std"))]
        let mut value = self.value.try_lock()?;
        self.is_used.store(true, Ordering::Relaxed);
        Some(work(value.get_or_insert_default()))
    }
}

/// A copy of an expression keeps its own.
impl<T: Default> Clone for Kept<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
