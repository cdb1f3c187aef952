//! Keeping, sending and rerolling an outcome
//!
//! To send an outcome, send its draws and the dice that were thrown again. Whoever has the expression and
//! the variables can rebuild it exactly. A die is known by its index in `DiceBreakdown.dice`.
//!
//! To find a desync, each peer keeps a checksum of what it rolls. Start it from 0. It is the same on every
//! platform and in every release.

use alloc::vec::Vec;
use core::ptr::null_mut;

use dice_core::Checksum;

use crate::boundary::{
    Buffer, Failure, GivenInputs, Handle, OtherSource, Result, borrow, borrow_mut, guard,
    guard_reporting, no_such, slice,
};
use crate::error::{DiceError, DiceStatus};
use crate::expression::DiceExpression;
use crate::inputs::{DiceInputs, DiceVariable};
use crate::outcome::DiceOutcome;
use crate::source::DiceSource;
use crate::text::DiceText;
use crate::total::DiceTotal;

/// Replaces the contents of `copy` with those of `outcome`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_copy(
    outcome: *const DiceOutcome,
    copy: *mut DiceOutcome,
) -> DiceStatus {
    guard(|| {
        let engine = DiceOutcome::get(outcome)?.engine.clone();
        let copy = DiceOutcome::get_mut(copy)?;
        copy.engine = engine;
        copy.flatten();
        Ok(())
    })
}

/// Gives every face in draw order, as `DiceSource.faces` takes them. There are `DiceBreakdown.face_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_draws(
    outcome: *const DiceOutcome,
    draws: *mut i64,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceOutcome::get(outcome)?.engine.draws().iter();
        Buffer::new(draws, capacity, needed, "draws")?.fill(all.copied())
    })
}

/// Gives the dice that have the flag `DICE_DIE_THROWN_AGAIN`, ascending.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_thrown_again(
    outcome: *const DiceOutcome,
    dice: *mut u32,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceOutcome::get(outcome)?.engine.thrown_again().iter();
        Buffer::new(dice, capacity, needed, "dice")?.fill(all.map(|&index| index as u32))
    })
}

/// Gives the value that each variable had, in the order of their slots. The names last as long as the
/// breakdown.
///
/// If a value is a fraction, the status is `DICE_STATUS_NOT_WHOLE`: use `dice_outcome_variables_exact`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_variables(
    outcome: *const DiceOutcome,
    variables: *mut DiceVariable,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceOutcome::get(outcome)?.engine.variables();
        if all.clone().any(|(_, value)| value.to_integer().is_none()) {
            return Err(Failure::new(DiceStatus::NotWhole, "a variable is a fraction"));
        }
        let all = all.map(|(name, value)| DiceVariable {
            name: name.as_ptr().cast(),
            name_length: name.len(),
            value: value.numerator(),
        });
        Buffer::new(variables, capacity, needed, "variables")?.fill(all)
    })
}

/// As `dice_outcome_variables`, for any values. `totals` can be given back as `DiceInputs.totals`, by
/// slot. `names` has the same capacity, or is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_variables_exact(
    outcome: *const DiceOutcome,
    names: *mut DiceText,
    totals: *mut DiceTotal,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let all = DiceOutcome::get(outcome)?.engine.variables();
        let names = (!names.is_null()).then(|| Buffer::new(names, capacity, null_mut(), "names"));
        let (names, totals) =
            (names.transpose()?, Buffer::new(totals, capacity, needed, "totals")?);
        totals.fill(all.clone().map(|(_, total)| total.into()))?;
        names.map_or(Ok(()), |names| names.fill(all.map(|(name, _)| name.into())))
    })
}

/// Replaces the contents of `outcome` with the roll that has these draws and these dice thrown again.
///
/// It fails as a roll with supplied faces does, and also if draws are left over. If `thrown_again` names a
/// die that the roll lacks, the status is `DICE_STATUS_CANNOT_EVALUATE`. A call that fails leaves the
/// outcome empty. `inputs` must not point into the outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_expression_replay(
    expression: *const DiceExpression,
    draws: *const i64,
    draw_count: usize,
    thrown_again: *const u32,
    thrown_again_count: usize,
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
        let marked = indices(thrown_again, thrown_again_count, "thrown_again")?;
        let draws = slice(draws, draw_count, "draws")?;
        expression.replay(draws, &marked, &inputs, &mut outcome.engine)?;
        outcome.flatten();
        Ok(())
    })
}

/// Throws these dice again, and works the rule out anew with the same variables. Every other die keeps its
/// faces. Dice that the rule only now needs come from `source` too. A breakdown that was lent before the
/// call is no longer valid.
///
/// It fails as a roll does, or with `DICE_STATUS_INVALID_ARGUMENT` if there is no such die or no roll.
/// A card of a deal cannot be thrown again, which is `DICE_STATUS_CANNOT_EVALUATE`. After a failure the
/// outcome is as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_outcome_reroll(
    outcome: *mut DiceOutcome,
    dice: *const u32,
    count: usize,
    source: *mut DiceSource,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (outcome, dice) = (DiceOutcome::get_mut(outcome)?, indices(dice, count, "dice")?);
        let (mut source, held) = (OtherSource::new(source)?, outcome.breakdown());
        if held.result_count == 0 {
            return Err(Failure::new(DiceStatus::InvalidArgument, "the outcome holds no roll"));
        }
        if let Some(&index) = dice.iter().find(|&&index| index >= held.die_count as usize) {
            return Err(no_such("die", index));
        }
        outcome.engine.reroll(&dice, &mut source)?;
        outcome.flatten();
        Ok(())
    })
}

/// Adds to `checksum` every face of an outcome with the sides of its die, and every total.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_checksum_add_outcome(
    checksum: *mut u64,
    outcome: *const DiceOutcome,
) -> DiceStatus {
    guard(|| {
        let outcome = &DiceOutcome::get(outcome)?.engine;
        add_to_checksum(checksum, |checksum| checksum.add_outcome(outcome))
    })
}

/// Adds to `checksum` the total of a roll that has no outcome. For an integer, the denominator is 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_checksum_add_total(
    checksum: *mut u64,
    total: *const DiceTotal,
) -> DiceStatus {
    guard(|| {
        let total = borrow(total, "total")?.engine()?;
        add_to_checksum(checksum, |checksum| checksum.add_total(total))
    })
}

pub(crate) unsafe fn add_to_checksum(value: *mut u64, add: impl FnOnce(&mut Checksum)) -> Result {
    let value = borrow_mut(value, "checksum")?;
    let mut checksum = Checksum::from(*value);
    add(&mut checksum);
    *value = checksum.value();
    Ok(())
}

unsafe fn indices(dice: *const u32, count: usize, name: &str) -> Result<Vec<usize>> {
    Ok(slice(dice, count, name)?.iter().map(|&index| index as usize).collect())
}
