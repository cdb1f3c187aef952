//! Statuses and errors
//!
//! A status says what was refused. A `DiceError` adds why, where and what to write instead.

use core::ffi::{CStr, c_char};

use crate::boundary::kinds::KINDS;
use crate::boundary::{self, Buffer, guard, invalid_argument};

/// What became of a call. The numbers are permanent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum DiceStatus {
    /// It succeeded.
    Ok = 0,
    /// A pointer that is needed is NULL.
    NullPointer = 1,
    /// An index, range, length, kind, flag or reserved word is not allowed.
    InvalidArgument = 2,
    /// A buffer is too short. `needed` has the capacity that will do.
    BufferTooSmall = 3,
    /// Text is not UTF-8.
    InvalidText = 4,
    /// The notation was refused.
    InvalidNotation = 5,
    /// A `DiceRoll` is zeroed or out of range. `dice_roll_check` says how.
    InvalidRoll = 6,
    /// A `DiceRng` is zeroed: it was never seeded.
    InvalidRng = 7,
    /// A saved generator or deck is damaged or of an unknown format.
    InvalidState = 8,
    /// The expression or table has no value: a variable is missing, a divisor is 0 or a limit is passed.
    CannotEvaluate = 9,
    /// The supplied faces ran out. The error says which die is needed next.
    FacesExhausted = 10,
    /// A callback or the system's entropy failed, or a face was wrong or left over.
    SourceFailed = 11,
    /// A name matches nothing, or more than one thing.
    NotFound = 12,
    /// The odds or rates would pass the work limit. Simulate instead.
    TooComplex = 13,
    /// This build does not give the dice or odds that it should.
    SelfTestFailed = 14,
    /// DiceCore has a bug. The call was abandoned, and may have changed what it was given.
    Internal = 15,
    /// A word was compared with another roll. Words have no order.
    NotComparable = 16,
    /// A variable of an outcome is a fraction, which only `dice_outcome_variables_exact` can give.
    NotWhole = 17,
    /// A table has a problem or is no deck, or a file has no table.
    InvalidTable = 18,
}

/// Why something was refused. The numbers are permanent; the wording of messages is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum DiceErrorKind {
    /// None of the other kinds applies. The message has the cause.
    None = 0,
    /// The text is empty or is not notation.
    Syntax = 1,
    /// The text has two common meanings. The hint spells each.
    Ambiguous = 2,
    /// The text is good notation, but more than a `DiceRoll` can hold.
    NotSimple = 3,
    /// A number is not allowed where it stands: a die of no sides, half a die, an empty range.
    OutOfRange = 4,
    /// A modifier clashes with another, can never apply or can never stop.
    InvalidModifier = 5,
    /// A limit on text, sides, results or faces drawn was passed.
    Limit = 6,
    /// A number does not fit its integer type.
    Overflow = 7,
    /// A divisor was zero.
    DivisionByZero = 8,
    /// A variable was given no value.
    MissingVariable = 9,
    /// One total was asked of a line that has several results.
    SeveralResults = 10,
    /// A buffer is too short for what was asked.
    BufferTooSmall = 11,
    /// The supplied faces ran out. The error says which die to throw next.
    FacesExhausted = 12,
    /// Supplied faces were left over.
    FacesLeftOver = 13,
    /// A source gave a face that the die does not have.
    InvalidFace = 14,
    /// A source of faces, or the system's entropy, failed.
    SourceFailed = 15,
    /// A saved generator or deck is damaged or of an unknown format.
    InvalidState = 16,
    /// Bytes are not text in a supported encoding.
    Encoding = 17,
    /// There is no such entry, table, item, variable, name or word.
    UnknownName = 18,
    /// A roll list has several entries of that name.
    AmbiguousName = 19,
    /// Computing the odds would pass the work limit. Simulate instead.
    TooComplex = 20,
}

/// In `DiceError.flags`: `start` and `end` are set.
pub const DICE_ERROR_HAS_SPAN: u32 = 1;
/// In `DiceError.flags`: the die that is needed is not numbered from 1.
pub const DICE_ERROR_NEEDS_CUSTOM_DIE: u32 = 2;

/// A failure in full: 640 bytes, with nothing to free. Each text is UTF-8 with a NUL. If it does not
/// fit, what it quotes is shortened, and failing that it is cut between characters.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceError {
    /// What the call returned.
    pub status: DiceStatus,
    /// Why.
    pub kind: DiceErrorKind,
    /// `DICE_ERROR_` bits.
    pub flags: u32,
    /// The first byte of the text that is at fault.
    pub start: u32,
    /// One past its last byte. It equals `start` where something is missing.
    pub end: u32,
    /// The sides of the die to throw next, when supplied faces ran out; otherwise 0.
    pub needed_sides: u32,
    /// That die as notation, such as "d6", "dF" or "d{1,1,2}"; otherwise empty.
    pub needed_die: [c_char; 64],
    /// The cause, in English.
    pub message: [c_char; 256],
    /// What to write or do instead, or empty.
    pub hint: [c_char; 256],
    /// For later releases.
    pub reserved: [u32; 10],
}

/// A status in English, for calls that take no `DiceError`. The text is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn dice_status_message(status: i32) -> *const c_char {
    let message = usize::try_from(status).ok().and_then(|index| STATUS_MESSAGES.get(index));
    message.unwrap_or(&c"an unknown status").as_ptr()
}

const STATUS_MESSAGES: [&CStr; DiceStatus::InvalidTable as usize + 1] = [
    c"success",
    c"a pointer that is needed is NULL",
    c"an argument is not allowed",
    c"a buffer is too short",
    c"the text is not UTF-8",
    c"the notation was refused",
    c"the DiceRoll is zeroed or out of range",
    c"the generator was never seeded",
    c"the saved state is damaged or of an unknown format",
    c"the expression cannot be evaluated",
    c"the supplied faces ran out",
    c"the source of faces failed",
    c"the name matches nothing, or more than one thing",
    c"the odds would pass the work limit",
    c"the self-test failed",
    c"DiceCore has a bug",
    c"words have no order, so neither roll can beat the other",
    c"a variable is a fraction: use dice_outcome_variables_exact",
    c"the table was refused",
];

/// Writes a kind's permanent name, such as "division_by_zero": a key for your translations.
///
/// `DICE_ERROR_KIND_NONE` is "none". An unknown kind is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_error_kind_name(
    kind: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let name = match KINDS.iter().find(|row| row.1 as i32 == kind) {
            Some(row) => row.0.name(),
            None if kind == DiceErrorKind::None as i32 => "none",
            None => return Err(invalid_argument!("{kind} is no kind of error")),
        };
        Buffer::new(text, capacity, needed, "text")?.print(&name)
    })
}

/// Writes two lines for a fixed-width font: the notation, and carets under the bytes from `start`
/// to `end`, which are usually an error's. Any two numbers will do.
///
/// The carets line up under wide characters. Long notation is cut around the span, and control
/// characters are replaced.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_notation_caret(
    notation: *const c_char,
    length: usize,
    start: u32,
    end: u32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let notation = boundary::text(notation, length, "notation")?;
        let caret = dice_core::Caret::new(notation, start as usize..end as usize);
        Buffer::new(text, capacity, needed, "text")?.print(&caret)
    })
}
