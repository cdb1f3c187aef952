//! Composing expressions
//!
//! Each call here makes a new expression, which you free with `dice_expression_free`. It does not
//! refer to the expressions that it was made from, so you may free those. These calls allocate, so compose
//! when a roll changes, and not each time that it is rolled.
//!
//! They fail with `DICE_STATUS_INVALID_NOTATION` if the notation refuses the result, as it does d6k2, or
//! if the pieces do not fit together. The error then has no span.

use core::ffi::c_char;

use dice_core::{Error, Expression, Part};

use crate::boundary::{
    self, Failure, Handle, Out, Result, guard_reporting, invalid_argument, optional, require_zero,
};
use crate::error::{DiceError, DiceStatus};
use crate::expression::DiceExpression;

/// In `DicePart.kind`: the whole roll. A line of several rolls with ; between them is refused.
pub const DICE_PART_KIND_WHOLE: u32 = 0;
/// In `DicePart.kind`: everything that has the `label`. If nothing has, the result is the same roll.
pub const DICE_PART_KIND_LABEL: u32 = 1;
/// In `DicePart.kind`: the term that has the index `term` in `dice_expression_terms`.
pub const DICE_PART_KIND_TERM: u32 = 2;

/// What a change applies to. NULL stands for the whole roll. Only the fields of its kind are read.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DicePart {
    /// A `DICE_PART_KIND_` value.
    pub kind: u32,
    /// The index of a term.
    pub term: u32,
    /// A label, without its brackets. It is matched exactly.
    pub label: *const c_char,
    /// The bytes of `label`.
    pub label_length: usize,
    /// Must be 0.
    pub reserved: [u64; 2],
}

/// Puts `value` in each place of a variable, whose name has no @. Each place is a new roll.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_substitute(
    expression: *const DiceExpression,
    variable: *const c_char,
    length: usize,
    value: *const DiceExpression,
    composed: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        compose(expression, composed, &|expression| {
            let variable = boundary::text(variable, length, "variable")?;
            Ok(expression.substitute(variable, DiceExpression::get(value)?))
        })
    })
}

/// Adds `rider` to the total, and rolls it last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_plus(
    expression: *const DiceExpression,
    rider: *const DiceExpression,
    composed: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        compose(
            expression,
            composed,
            &|expression| Ok(expression.plus(DiceExpression::get(rider)?)),
        )
    })
}

/// Replaces a part with `outer`, in which it takes each place of `@it`. A label's total is wrapped once.
///
/// With the label fire and `@it//2`, `d8+2d6[fire]` becomes `d8+(2d6//2)[fire]`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_wrap(
    expression: *const DiceExpression,
    part: *const DicePart,
    outer: *const DiceExpression,
    composed: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        compose(expression, composed, &|expression| {
            Ok(expression.wrap(part_of(part)?, DiceExpression::get(outer)?))
        })
    })
}

/// Gives each dice term of a part so many `more` dice, or fewer if that is negative.
///
/// Here and below, dice that decide something, such as those of a condition, are left alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_add_dice(
    expression: *const DiceExpression,
    part: *const DicePart,
    more: i64,
    composed: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        compose(expression, composed, &|expression| Ok(expression.add_dice(part_of(part)?, more)))
    })
}

/// Rolls each dice term of a part so many `times`: twice 2d6+3 is 4d6+3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_multiply_dice(
    expression: *const DiceExpression,
    part: *const DicePart,
    times: u32,
    composed: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        compose(expression, composed, &|expression| {
            Ok(expression.multiply_dice(part_of(part)?, times))
        })
    })
}

/// Gives each dice term of a part one or more modifiers, such as "r<=2" or "kh".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_add_modifier(
    expression: *const DiceExpression,
    part: *const DicePart,
    modifier: *const c_char,
    length: usize,
    composed: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        compose(expression, composed, &|expression| {
            Ok(expression
                .add_modifier(part_of(part)?, boundary::text(modifier, length, "modifier")?))
        })
    })
}

/// Rounds each total down in the text itself, so that an outcome's total is whole too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_floored(
    expression: *const DiceExpression,
    composed: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || compose(expression, composed, &|expression| Ok(expression.floored())))
}

/// The engine's answer, unless an argument was bad.
type Edited = Result<core::result::Result<Expression, Error>>;

unsafe fn compose(
    expression: *const DiceExpression,
    composed: *mut *mut DiceExpression,
    edit: &dyn Fn(&Expression) -> Edited,
) -> Result {
    let composed = Out::new(composed, "composed")?;
    let edited = edit(DiceExpression::get(expression)?)?.map_err(Failure::notation)?;
    composed.write(DiceExpression::into_handle(edited));
    Ok(())
}

unsafe fn part_of<'a>(part: *const DicePart) -> Result<Part<'a>> {
    let Some(part) = optional(part) else { return Ok(Part::Whole) };
    require_zero("part", 0, &part.reserved)?;
    match part.kind {
        DICE_PART_KIND_WHOLE => Ok(Part::Whole),
        DICE_PART_KIND_LABEL => {
            boundary::text(part.label, part.label_length, "part.label").map(Part::Label)
        }
        DICE_PART_KIND_TERM => Ok(Part::Term(part.term as usize)),
        kind => Err(invalid_argument!("part.kind is {kind}, which is no DICE_PART_KIND")),
    }
}
