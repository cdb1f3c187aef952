//! Why a call failed, and how that is written into a `DiceError`.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::ffi::c_char;
use core::fmt;
use core::ops::Range;

use super::kinds;
use crate::error::{
    DICE_ERROR_HAS_SPAN, DICE_ERROR_NEEDS_CUSTOM_DIE, DiceError, DiceErrorKind, DiceStatus,
};

pub(crate) type Result<T = ()> = core::result::Result<T, Failure>;

/// Boxed, so that a `Result` on the hot path fits in a register.
#[derive(Debug)]
pub(crate) struct Failure(Box<(DiceStatus, Cause)>);

#[derive(Debug)]
enum Cause {
    Engine(dice_core::Error),
    Boundary { message: String, span: Option<Range<usize>> },
}

impl Failure {
    #[cold]
    pub(crate) fn new(status: DiceStatus, message: impl fmt::Display) -> Self {
        Self(Box::new((status, Cause::Boundary { message: message.to_string(), span: None })))
    }

    /// The engine's refusal, under a status that says which argument it refused.
    #[cold]
    #[inline(never)]
    pub(crate) fn engine(status: DiceStatus, error: dice_core::Error) -> Self {
        Self(Box::new((status, Cause::Engine(error))))
    }

    #[cold]
    pub(crate) fn argument(error: dice_core::Error) -> Self {
        Self::engine(DiceStatus::InvalidArgument, error)
    }

    #[cold]
    pub(crate) fn notation(error: dice_core::Error) -> Self {
        Self::engine(DiceStatus::InvalidNotation, error)
    }

    #[cold]
    pub(crate) fn table(error: dice_core::Error) -> Self {
        Self::engine(DiceStatus::InvalidTable, error)
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn null(name: &str) -> Self {
        Self::new(DiceStatus::NullPointer, format_args!("{name} is NULL"))
    }

    #[cold]
    pub(crate) fn not_utf8(name: &str, span: Range<usize>) -> Self {
        let message = format!("{name} is not UTF-8 at byte {}", span.start);
        Self(Box::new((DiceStatus::InvalidText, Cause::Boundary { message, span: Some(span) })))
    }

    pub(crate) fn status(&self) -> DiceStatus {
        self.0.0
    }

    pub(crate) fn to_error(&self) -> DiceError {
        match &*self.0 {
            (status, Cause::Engine(error)) => DiceError::from_engine(*status, error),
            (status, Cause::Boundary { message, span }) => {
                DiceError::new(*status, kinds::of_boundary(*status), message, span.clone())
            }
        }
    }
}

impl From<dice_core::Error> for Failure {
    #[cold]
    fn from(error: dice_core::Error) -> Self {
        Self::engine(kinds::translate(error.kind()).1, error)
    }
}

/// `invalid_argument!("format", ...)` builds a [`Failure`].
macro_rules! invalid_argument {
    ($($message:tt)+) => {
        $crate::boundary::Failure::new(
            $crate::error::DiceStatus::InvalidArgument,
            format_args!($($message)+),
        )
    };
}
pub(crate) use invalid_argument;

#[cold]
pub(crate) fn no_such(what: &str, index: usize) -> Failure {
    invalid_argument!("there is no {what} with the index {index}")
}

/// Refuses reserved words and unknown flags that are set, so that a later release can use them.
#[inline(always)]
pub(crate) fn require_zero(name: &str, unknown_flags: u32, reserved: &[u64]) -> Result {
    // The usual lengths are spelled out, because a build for size would loop over them.
    let bits = u64::from(unknown_flags)
        | match reserved {
            [a, b] => a | b,
            [a, b, c, d] => a | b | c | d,
            _ => reserved.iter().fold(0, |bits, word| bits | word),
        };
    if bits == 0 { Ok(()) } else { Err(not_zero(name)) }
}

#[cold]
#[inline(never)]
fn not_zero(name: &str) -> Failure {
    invalid_argument!("{name} has an unknown flag or a reserved word that is not 0")
}

impl DiceError {
    fn new(
        status: DiceStatus,
        kind: DiceErrorKind,
        message: &str,
        span: Option<Range<usize>>,
    ) -> Self {
        let flags = if span.is_some() { DICE_ERROR_HAS_SPAN } else { 0 };
        let Range { start, end } = span.unwrap_or_default();
        Self {
            status,
            kind,
            flags,
            start: start.try_into().unwrap_or(u32::MAX),
            end: end.try_into().unwrap_or(u32::MAX),
            needed_sides: 0,
            needed_die: inline_text(""),
            message: inline_text(message),
            hint: inline_text(""),
            reserved: [0; 10],
        }
    }

    pub(crate) fn from_engine(status: DiceStatus, cause: &dice_core::Error) -> Self {
        let kind = kinds::translate(cause.kind()).0;
        let mut error = Self::new(status, kind, cause.message(), cause.span());
        error.hint = inline_text(cause.hint().unwrap_or_default());
        if let Some(die) = cause.needed_die() {
            error.needed_sides = die.sides();
            error.needed_die = inline_text(&die.to_string());
            if die.custom_faces().is_some() {
                error.flags |= DICE_ERROR_NEEDS_CUSTOM_DIE;
            }
        }
        error
    }
}

/// As many whole characters as fit before a NUL.
fn inline_text<const N: usize>(text: &str) -> [c_char; N] {
    let text = abridged(text, N - 1);
    let kept = &text.as_bytes()[..text.floor_char_boundary(N - 1)];
    core::array::from_fn(|index| kept.get(index).map_or(0, |&byte| byte as c_char))
}

/// Shortens what stands in backticks until the text fits, so that a long name cannot push out the
/// place and the cause that follow it.
fn abridged(text: &str, room: usize) -> Cow<'_, str> {
    let mut short = Cow::Borrowed(text);
    for longest in [192, 128, 96, 64, 48, 32, 16] {
        if short.len() <= room {
            break;
        }
        let mut made = String::new();
        for (index, part) in text.split_inclusive('`').enumerate() {
            if index % 2 == 1 && part.len() > longest && part.ends_with('`') {
                made += &part[..part.floor_char_boundary(longest - "...`".len())];
                made += "...`";
            } else {
                made += part;
            }
        }
        short = Cow::Owned(made);
    }
    short
}
