//! Versions and the self-test
//!
//! The macros describe this header, and the functions the library that is loaded.

use core::ffi::c_char;

use crate::boundary::guard_reporting;
use crate::error::{DiceError, DiceStatus};
use crate::self_test;

/// It rises whenever this interface gains something. A library serves every program that was built
/// with its number or a lower one.
pub const DICE_ABI_VERSION: u32 = 5;

/// The version of the rules that turn a seed into dice. Multiplayer peers must agree on it.
pub const DICE_SEQUENCE_VERSION: u32 = 1;

const _: () = assert!(DICE_SEQUENCE_VERSION == dice_core::SEQUENCE_VERSION);

/// The library's `DICE_VERSION`. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn dice_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The library's `DICE_ABI_VERSION`. It must be at least the header's.
#[unsafe(no_mangle)]
pub extern "C" fn dice_abi_version() -> u32 {
    DICE_ABI_VERSION
}

/// The library's `DICE_SEQUENCE_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn dice_sequence_version() -> u32 {
    DICE_SEQUENCE_VERSION
}

/// Replays built-in vectors of draws, rolls and odds, to show that this device gives the same dice
/// as every other.
///
/// Fails with `DICE_STATUS_SELF_TEST_FAILED`, and a message that names the first difference, or the
/// floating-point mode of the calling thread if that is not the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_self_test(error: *mut DiceError) -> DiceStatus {
    guard_reporting(error, self_test::run)
}
