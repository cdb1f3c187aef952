//! Outcomes
//!
//! An outcome holds what a roll gave: see `dice_expression_roll_into`. It keeps its own copy of the
//! notation, so it may outlive the expression. Reuse it, and rolling allocates nothing.
//!
//! A result's index that is too large is `DICE_STATUS_INVALID_ARGUMENT`.

use core::ffi::c_char;

use dice_core::RollResult;

use crate::boundary::{
    self, Buffer, Failure, Handle, Out, Result, guard, guard_reporting, no_such,
};
use crate::breakdown::{DiceBreakdown, DiceTerm};
use crate::error::{DiceError, DiceStatus};
use crate::flatten::FlatOutcome;
use crate::text::DiceText;
use crate::total::DiceTotal;

/// What a roll gave.
pub struct DiceOutcome {
    _opaque: (),
}

impl Handle for DiceOutcome {
    type Value = FlatOutcome;
    const NAME: &'static str = "outcome";
}

/// Makes an outcome with no results, which you free with `dice_outcome_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_new(outcome: *mut *mut DiceOutcome) -> DiceStatus {
    guard(|| {
        Out::new(outcome, "outcome")?.write(DiceOutcome::into_handle(FlatOutcome::default()));
        Ok(())
    })
}

/// Frees an outcome and its breakdown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_free(outcome: *mut DiceOutcome) {
    DiceOutcome::free(outcome);
}

/// Lends the whole breakdown. Its arrays last until the outcome is changed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_breakdown(
    outcome: *const DiceOutcome,
    breakdown: *mut DiceBreakdown,
) -> DiceStatus {
    guard(|| {
        Out::new(breakdown, "breakdown")?.write(DiceOutcome::get(outcome)?.breakdown());
        Ok(())
    })
}

/// Writes every result as `dice_outcome_print_result` does, with "; " between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_print(
    outcome: *const DiceOutcome,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| Buffer::new(text, capacity, needed, "text")?.print(&DiceOutcome::get(outcome)?.engine))
}

/// Writes one result as a line for people to read, such as "2d20kh (~7~, 20) + 5 = 25".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_print_result(
    outcome: *const DiceOutcome,
    result: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| Buffer::new(text, capacity, needed, "text")?.print(&result_of(outcome, result)?))
}

/// How much of a result came from what has this label, which is matched exactly; 0 if nothing has.
///
/// The notation reference says how a subtotal is carried through the arithmetic around it. If that
/// overflows, the call fails with `DICE_STATUS_CANNOT_EVALUATE`. A label that the text has only in
/// another letter case or spacing is `DICE_STATUS_NOT_FOUND`, and `dice_outcome_check_label` names it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_label_total(
    outcome: *const DiceOutcome,
    result: usize,
    label: *const c_char,
    length: usize,
    total: *mut DiceTotal,
) -> DiceStatus {
    guard(|| {
        let (result, label) =
            (result_of(outcome, result)?, boundary::text(label, length, "label")?);
        Out::new(total, "total")?.write(result.label_total(label)?.into());
        Ok(())
    })
}

/// Fails as `dice_outcome_label_total` would, and says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_check_label(
    outcome: *const DiceOutcome,
    result: usize,
    label: *const c_char,
    length: usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        result_of(outcome, result)?.label_total(boundary::text(label, length, "label")?)?;
        Ok(())
    })
}

/// Lends the word, name or symbol that a record of the breakdown gives by its `number`. It lasts as
/// long as the breakdown. The number 0 gives a NULL text.
///
/// A number that no record has is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_text(
    outcome: *const DiceOutcome,
    number: usize,
    text: *mut DiceText,
) -> DiceStatus {
    guard(|| {
        let found = DiceOutcome::get(outcome)?.text(number);
        Out::new(text, "text")?.write(found.ok_or_else(|| no_such("text", number))?);
        Ok(())
    })
}

/// Lends the words that a result could have been, or none if it is a number. They last as long as
/// the breakdown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_words(
    outcome: *const DiceOutcome,
    result: usize,
    words: *mut DiceText,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = result_of(outcome, result)?.words();
        Buffer::new(words, capacity, needed, "words")?.fill(all.map(DiceText::from))
    })
}

/// Gives the last binding of a name that ran in a result. Its `subtotal` or its `word` is the name's
/// value. The name has no @.
///
/// Fails with `DICE_STATUS_NOT_FOUND` if none ran. A name that the text has only in another letter
/// case or spacing is `DICE_STATUS_INVALID_ARGUMENT`, and `dice_outcome_check_name` names it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_name(
    outcome: *const DiceOutcome,
    result: usize,
    name: *const c_char,
    length: usize,
    binding: *mut DiceTerm,
) -> DiceStatus {
    guard(|| {
        let name = checked_name(outcome, result, name, length)?;
        let found = DiceOutcome::get(outcome)?.last_term(result, |term| term.name() == Some(name));
        let unknown = || Failure::new(DiceStatus::NotFound, "no binding of that name ran");
        Out::new(binding, "binding")?.write(found.ok_or_else(unknown)?);
        Ok(())
    })
}

/// Fails as `dice_outcome_name` would, and says why. A name of which no binding ran passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_check_name(
    outcome: *const DiceOutcome,
    result: usize,
    name: *const c_char,
    length: usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || checked_name(outcome, result, name, length).map(drop))
}

/// A near miss has a status of its own, because callers take `NotFound` for a binding that did not run.
unsafe fn checked_name<'a>(
    outcome: *const DiceOutcome,
    result: usize,
    name: *const c_char,
    length: usize,
) -> Result<&'a str> {
    let (result, name) = (result_of(outcome, result)?, boundary::text(name, length, "name")?);
    result.name(name).map_err(Failure::argument)?;
    Ok(name)
}

pub(crate) unsafe fn result_of<'a>(
    outcome: *const DiceOutcome,
    index: usize,
) -> Result<RollResult<'a>> {
    DiceOutcome::get(outcome)?.engine.result(index).ok_or_else(|| no_such("result", index))
}
