//! Expressions
//!
//! An expression is a line of the full notation, such as `4d6k3` or `2xd20+@hit; 2d6[fire]`. Parse
//! it once and roll it many times, from any number of threads. Once it has made a roll as large,
//! rolling allocates nothing.
//!
//! A roll fails with `DICE_STATUS_CANNOT_EVALUATE` for a missing variable, a division by zero, an
//! overflow, a limit or a value that the notation's rules refuse, or with a status of its source.

use core::ffi::c_char;

use dice_core::Expression;

use crate::boundary::{
    self, Buffer, Failure, GivenInputs, Handle, Out, Result, Source, guard, guard_reporting,
    invalid_argument, no_such, seeded,
};
use crate::error::{DiceError, DiceStatus};
use crate::flatten::flags;
use crate::inputs::DiceInputs;
use crate::outcome::DiceOutcome;
use crate::rng::DiceRng;
use crate::roll::DiceRoll;
use crate::source::DiceSource;
use crate::text::DiceText;
use crate::total::DiceTotal;

/// In `DiceExpressionInfo.flags`: a `DiceRoll` can hold it.
pub const DICE_EXPRESSION_SIMPLE: u32 = 1;
/// In `DiceExpressionInfo.flags`: it has a comment, which may be empty.
pub const DICE_EXPRESSION_COMMENTED: u32 = 2;

/// For `dice_expression_text`: the notation as it was typed, of which every span is a range.
pub const DICE_TEXT_TYPED: u32 = 1;
/// For `dice_expression_text`: what follows the #, trimmed; empty without one.
pub const DICE_TEXT_COMMENT: u32 = 2;
/// For `dice_expression_text`: the name, without its @, of the variable whose slot is `index`.
pub const DICE_TEXT_VARIABLE: u32 = 3;
/// For `dice_expression_text`: the tidy notation of the result `index`, without its repeat.
pub const DICE_TEXT_RESULT: u32 = 4;
/// For `dice_expression_text`: the name, without its @, that has this `index` among those that let binds.
pub const DICE_TEXT_NAME: u32 = 5;
/// For `dice_expression_text`: what the text of the note `index` does here, in English.
pub const DICE_TEXT_NOTE_MESSAGE: u32 = 6;
/// For `dice_expression_text`: what to put in place of the span of the note `index`; empty if it has no spelling.
pub const DICE_TEXT_NOTE_SPELLING: u32 = 7;

/// Parsed notation.
pub struct DiceExpression {
    _opaque: (),
}

impl Handle for DiceExpression {
    type Value = Expression;
    const NAME: &'static str = "expression";
}

/// What an expression needs and gives.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct DiceExpressionInfo {
    /// `DICE_EXPRESSION_` bits.
    pub flags: u32,
    /// How many results one roll gives: 4xd20 has four, and "d20; d6" has two.
    pub result_count: u32,
    /// How many variables it has. Their slots count from 0, in order of first use.
    pub variable_count: u32,
    /// The same roll as a `DiceRoll`, or zeros if it is not simple.
    pub roll: DiceRoll,
    /// How many different names its lets bind.
    pub name_count: u32,
    /// For later releases.
    pub reserved: [u32; 9],
}

/// Reads notation into an expression, which you free with `dice_expression_free`.
///
/// Fails with `DICE_STATUS_INVALID_NOTATION` or `DICE_STATUS_INVALID_TEXT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_parse(
    notation: *const c_char,
    length: usize,
    expression: *mut *mut DiceExpression,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let expression = Out::new(expression, "expression")?;
        let parsed = Expression::parse(boundary::text(notation, length, "notation")?);
        expression.write(DiceExpression::into_handle(parsed.map_err(Failure::notation)?));
        Ok(())
    })
}

/// Frees an expression that you parsed or composed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_free(expression: *mut DiceExpression) {
    DiceExpression::free(expression);
}

/// Counts its results, variables and names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_info(
    expression: *const DiceExpression,
    info: *mut DiceExpressionInfo,
) -> DiceStatus {
    guard(|| {
        let expression = DiceExpression::get(expression)?;
        let roll = expression.to_dice_roll();
        Out::new(info, "info")?.write(DiceExpressionInfo {
            flags: flags([
                (DICE_EXPRESSION_SIMPLE, roll.is_some()),
                (DICE_EXPRESSION_COMMENTED, expression.comment().is_some()),
            ]),
            result_count: expression.result_count() as u32,
            variable_count: expression.variables().len() as u32,
            roll: roll.map(DiceRoll::from).unwrap_or_default(),
            name_count: expression.names().len() as u32,
            reserved: [0; 9],
        });
        Ok(())
    })
}

/// Writes it as tidy notation, which parses to the same expression.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_print(
    expression: *const DiceExpression,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| Buffer::new(text, capacity, needed, "text")?.print(DiceExpression::get(expression)?))
}

/// Writes one of its texts. `part` is a `DICE_TEXT_` value, and `index` is 0 unless that uses it.
///
/// Any other part or index is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_text(
    expression: *const DiceExpression,
    part: u32,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let expression = DiceExpression::get(expression)?;
        let text = Buffer::new(text, capacity, needed, "text")?;
        let missing = || no_such("text", index);
        let note = || expression.notes().into_iter().nth(index).ok_or_else(missing);
        match (part, index) {
            (DICE_TEXT_TYPED, 0) => text.print(&expression.text()),
            (DICE_TEXT_COMMENT, 0) => text.print(&expression.comment().unwrap_or_default()),
            (DICE_TEXT_VARIABLE, _) => {
                text.print(&expression.variables().nth(index).ok_or_else(missing)?)
            }
            (DICE_TEXT_RESULT, _) => {
                text.print(&expression.result_notation(index).ok_or_else(missing)?)
            }
            (DICE_TEXT_NAME, _) => text.print(&expression.names().nth(index).ok_or_else(missing)?),
            (DICE_TEXT_NOTE_MESSAGE, _) => text.print(&note()?),
            (DICE_TEXT_NOTE_SPELLING, _) => text.print(&note()?.spelling().unwrap_or_default()),
            _ => Err(invalid_argument!("there is no part {part} with the index {index}")),
        }
    })
}

/// Finds where a variable's value goes among those that `DiceInputs` gives by slot. The name has no @.
///
/// Fails with `DICE_STATUS_NOT_FOUND` if the expression does not use it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_slot(
    expression: *const DiceExpression,
    name: *const c_char,
    length: usize,
    slot: *mut usize,
) -> DiceStatus {
    guard(|| {
        let found = DiceExpression::get(expression)?.slot(boundary::text(name, length, "name")?);
        let unknown = || Failure::new(DiceStatus::NotFound, "no variable has that name");
        Out::new(slot, "slot")?.write(found.ok_or_else(unknown)?);
        Ok(())
    })
}

/// Lends the words that a result can be, or none if it is a number. They last as long as the
/// expression. The result's total is an index in this list.
///
/// Fails with `DICE_STATUS_INVALID_ARGUMENT` if there is no such result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_words(
    expression: *const DiceExpression,
    result: usize,
    words: *mut DiceText,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = with_result(expression, result)?.words(result);
        Buffer::new(words, capacity, needed, "words")?.fill(all.map(DiceText::from))
    })
}

/// Rolls a line that has one result, and gives the floor of its total.
///
/// A line of several results is `DICE_STATUS_INVALID_ARGUMENT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_roll(
    expression: *const DiceExpression,
    rng: *mut DiceRng,
    inputs: *const DiceInputs,
    total: *mut i64,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let expression = DiceExpression::get(expression)?;
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_roll()?;
        let total = Out::new(total, "total")?;
        total.write(expression.roll_with(seeded(rng)?, &inputs)?.floor());
        Ok(())
    })
}

/// Rolls any line with any source, and gives the exact total of each result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_roll_totals(
    expression: *const DiceExpression,
    source: *mut DiceSource,
    inputs: *const DiceInputs,
    totals: *mut DiceTotal,
    capacity: usize,
    needed: *mut usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (expression, source) = (DiceExpression::get(expression)?, Source::new(source)?);
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_roll()?;
        let mut totals = Buffer::new(totals, capacity, needed, "totals")?;
        let (inputs, totals) = (&inputs, totals.places(expression.result_count())?);
        Ok(match source {
            Source::Rng(rng) => expression.roll_totals(rng, inputs, totals),
            Source::Other(mut source) => expression.roll_totals(&mut source, inputs, totals),
        }?)
    })
}

/// Rolls any line with any source, and replaces the contents of `outcome` with every die of it.
///
/// A call that fails leaves the outcome empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_roll_into(
    expression: *const DiceExpression,
    source: *mut DiceSource,
    inputs: *const DiceInputs,
    outcome: *mut DiceOutcome,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let outcome = DiceOutcome::get_mut(outcome)?;
        outcome.clear();
        let expression = DiceExpression::get(expression)?;
        let given = GivenInputs::new(inputs, Some(expression));
        let inputs = given.for_roll()?;
        let (inputs, rolled) = (&inputs, &mut outcome.engine);
        match Source::new(source)? {
            Source::Rng(rng) => expression.roll_into(rng, inputs, rolled),
            Source::Other(mut source) => expression.roll_into(&mut source, inputs, rolled),
        }?;
        outcome.flatten();
        Ok(())
    })
}

/// The expression, if it has a result with this index. The engine would refuse a bad index too, but its
/// error would become `CannotEvaluate`, and a bad index is `InvalidArgument`.
pub(crate) unsafe fn with_result<'a>(
    expression: *const DiceExpression,
    index: usize,
) -> Result<&'a Expression> {
    let expression = DiceExpression::get(expression)?;
    if index < expression.result_count() { Ok(expression) } else { Err(no_such("result", index)) }
}
