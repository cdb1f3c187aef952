//! Words
//!
//! A rule may give a word, such as "hit", in place of a number. Its total is then the word's index
//! in its list of possible words, so every call for totals, odds and simulation works for it too. Show a
//! person the word, and never the index or its mean.
//!
//! Words, names and symbols are lent as a `DiceText`. The empty word is a word like any other.

use core::ffi::c_char;

/// Text that the library lends: UTF-8 with no NUL after it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceText {
    /// Its first byte. It is NULL where there is no text, and never for an empty text.
    pub text: *const c_char,
    /// The bytes of `text`.
    pub length: usize,
}

// SAFETY: it stands for a `&str`, and nothing is written through it.
unsafe impl Send for DiceText {}
// SAFETY: as for `Send`.
unsafe impl Sync for DiceText {}

impl From<Option<&str>> for DiceText {
    fn from(text: Option<&str>) -> Self {
        text.map_or(Self { text: core::ptr::null(), length: 0 }, Self::from)
    }
}

impl From<&str> for DiceText {
    fn from(text: &str) -> Self {
        Self { text: text.as_ptr().cast(), length: text.len() }
    }
}
