//! The wrapper round each export's body, which turns a failure or a panic into a status.

use super::{Failure, Out, Result};
use crate::error::{DiceError, DiceStatus};

/// Runs the body of an export that has only a status to give.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result) -> DiceStatus {
    // SAFETY: NULL is allowed.
    unsafe { guard_reporting(core::ptr::null_mut(), body) }
}

/// Runs the body of an export, and describes a failure in `error`, which is NULL or writable.
#[inline(always)]
pub(crate) unsafe fn guard_reporting(
    error: *mut DiceError,
    body: impl FnOnce() -> Result,
) -> DiceStatus {
    // SAFETY: the caller's promise.
    let error = unsafe { Out::optional(error) };
    match catch(body) {
        Ok(()) => DiceStatus::Ok,
        Err(failure) => report(failure, error),
    }
}

#[cold]
#[inline(never)]
fn report(failure: Failure, error: Option<Out<'_, DiceError>>) -> DiceStatus {
    if let Some(error) = error {
        error.write(failure.to_error());
    }
    failure.status()
}

#[cfg(not(feature = "std"))]
#[inline(always)]
fn catch(body: impl FnOnce() -> Result) -> Result {
    body()
}

#[cfg(feature = "std")]
#[inline(always)]
fn catch(body: impl FnOnce() -> Result) -> Result {
    // What a panic leaves half-done is plain data, so no later call can be unsafe because of it.
    let caught = std::panic::catch_unwind(core::panic::AssertUnwindSafe(body));
    caught.unwrap_or_else(|panic| Err(describe_panic(panic)))
}

#[cfg(feature = "std")]
#[cold]
#[inline(never)]
fn describe_panic(panic: alloc::boxed::Box<dyn core::any::Any + Send>) -> Failure {
    let owned = panic.downcast_ref::<alloc::string::String>().map(|text| text.as_str());
    let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    Failure::new(DiceStatus::Internal, format_args!("DiceCore has a bug: {cause}"))
}
