//! A caller's `DiceInputs` as the engine's `Inputs`.

use dice_core::{Inputs, Variables};

use super::{Result, invalid_argument, optional, require_zero, slice, text};
use crate::inputs::{DICE_INPUTS_EXACT_TOTALS, DiceInputs};

/// The pointer and those in it must be as `pointer` describes.
#[inline(always)]
pub(crate) unsafe fn engine_inputs<'a>(inputs: *const DiceInputs) -> Result<Inputs<'a>> {
    // SAFETY: the caller's promise.
    let Some(given) = (unsafe { optional(inputs) }) else { return Ok(Inputs::new()) };
    require_zero("inputs", given.flags & !DICE_INPUTS_EXACT_TOTALS, &given.reserved)?;
    let mut inputs = Inputs::new();
    if given.draw_limit != 0 {
        inputs = inputs.draw_limit(given.draw_limit);
    }
    if given.work_limit != 0 {
        inputs = inputs.work_limit(given.work_limit);
    }
    // SAFETY: the caller's promise.
    let slots = unsafe { slice(given.slot_values, given.slot_count, "inputs.slot_values") }?;
    if given.variable_count == 0 {
        return Ok(inputs.slots(slots));
    }
    // SAFETY: the caller's promise.
    Ok(inputs.variables(unsafe { ByName::new(given) }?))
}

/// As [`engine_inputs`], for the odds, summary or simulation of an expression.
pub(crate) unsafe fn odds_inputs<'a>(inputs: *const DiceInputs) -> Result<Inputs<'a>> {
    // SAFETY: the caller's promise.
    let (given, inputs) = unsafe { (optional(inputs), engine_inputs(inputs)?) };
    let is_exact = given.is_some_and(|given| given.flags & DICE_INPUTS_EXACT_TOTALS != 0);
    Ok(if is_exact { inputs } else { inputs.floored() })
}

/// Inputs whose variables and their names have been checked.
#[repr(transparent)]
struct ByName(DiceInputs);

impl ByName {
    #[inline(never)]
    unsafe fn new(inputs: &DiceInputs) -> Result<&Self> {
        // SAFETY: the promise given to `engine_inputs`.
        let named = unsafe { slice(inputs.variables, inputs.variable_count, "inputs.variables") }?;
        if inputs.slot_count != 0 {
            return Err(invalid_argument!("inputs has variables both by name and by slot"));
        }
        for variable in named {
            // SAFETY: the promise given to `engine_inputs`.
            unsafe { text(variable.name, variable.name_length, "a variable's name") }?;
        }
        // SAFETY: the type is transparent.
        Ok(unsafe { &*core::ptr::from_ref(inputs).cast() })
    }
}

impl Variables for ByName {
    fn value(&self, name: &str) -> Option<i64> {
        // SAFETY: `new` has checked it.
        let named = unsafe { slice(self.0.variables, self.0.variable_count, "") }.ok()?;
        let found = named.iter().find(|variable| {
            // SAFETY: `new` has checked it.
            let bytes = unsafe { slice(variable.name.cast::<u8>(), variable.name_length, "") };
            bytes.is_ok_and(|bytes| bytes == name.as_bytes())
        });
        found.map(|variable| variable.value)
    }
}
