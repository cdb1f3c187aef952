//! A caller's `DiceInputs` as the engine's `Inputs`.

use dice_core::{Expression, Inputs, Total, Variables};
use dice_tables::Table;

use super::{Result, invalid_argument, optional, require_zero, slice, text};
use crate::inputs::{DICE_INPUTS_EXACT_TOTALS, DiceInputs};
use crate::total::DiceTotal;

/// What has variables: an expression or a table.
pub(crate) trait Slots {
    fn slot_count(&self) -> usize;
    fn name(&self, slot: usize) -> Option<&str>;
    fn slot(&self, name: &str) -> Option<usize>;
}

impl Slots for Expression {
    fn slot_count(&self) -> usize {
        self.variables().len()
    }

    fn name(&self, slot: usize) -> Option<&str> {
        self.variables().nth(slot)
    }

    fn slot(&self, name: &str) -> Option<usize> {
        Expression::slot(self, name)
    }
}

impl Slots for Table {
    fn slot_count(&self) -> usize {
        self.variables().len()
    }

    fn name(&self, slot: usize) -> Option<&str> {
        self.variables().nth(slot)
    }

    fn slot(&self, name: &str) -> Option<usize> {
        self.variables().position(|variable| variable == name)
    }
}

/// What a call was given, which the engine's `Inputs` borrow.
pub(crate) struct GivenInputs<'a, S>(Option<Values<'a, S>>);

impl<'a, S: Slots> GivenInputs<'a, S> {
    /// The pointer and those in it must be as `pointer` describes. A simple roll has no slots.
    #[inline(always)]
    pub(crate) unsafe fn new(inputs: *const DiceInputs, slots: Option<&'a S>) -> Self {
        // SAFETY: the caller's promise.
        Self(unsafe { optional(inputs) }.map(|given| Values { given, slots }))
    }

    #[inline(always)]
    pub(crate) fn for_roll(&self) -> Result<Inputs<'_>> {
        let Some(values @ Values { given, .. }) = &self.0 else { return Ok(Inputs::new()) };
        require_zero("inputs", given.flags & !DICE_INPUTS_EXACT_TOTALS, &given.reserved)?;
        #[cfg(target_pointer_width = "32")]
        require_zero("inputs", 0, &[given.reserved_on_32_bits])?;
        let mut inputs = Inputs::new();
        if given.draw_limit != 0 {
            inputs = inputs.draw_limit(given.draw_limit);
        }
        if given.work_limit != 0 {
            inputs = inputs.work_limit(given.work_limit);
        }
        if !given.doubles.is_null() || !given.totals.is_null() {
            return values.add_fractions(inputs);
        }
        // SAFETY: the promise given to `new`.
        let slots = unsafe { slice(given.slot_values, given.slot_count, "inputs.slot_values") }?;
        if given.variable_count == 0 {
            return Ok(inputs.slots(slots));
        }
        values.check_names()?;
        Ok(inputs.variables::<i64>(values))
    }

    /// For the odds, summary or simulation of an expression.
    pub(crate) fn for_odds(&self) -> Result<Inputs<'_>> {
        let (inputs, flags) = (self.for_roll()?, self.0.as_ref().map_or(0, |all| all.given.flags));
        Ok(if flags & DICE_INPUTS_EXACT_TOTALS != 0 { inputs } else { inputs.floored() })
    }
}

/// How the engine is given values that are not integers.
enum Fractions<'a> {
    DoublesBySlot(&'a [f64]),
    DoublesByName,
    /// The engine's totals have a layout of their own, so even those by slot are asked for by name.
    Totals,
    /// It stands for more totals by slot than there are variables, which the engine refuses unread.
    TooMany(&'a [i64]),
}

/// Its pointers are as `GivenInputs::new` was promised.
struct Values<'a, S> {
    given: &'a DiceInputs,
    slots: Option<&'a S>,
}

impl<S: Slots> Values<'_, S> {
    #[inline(never)]
    fn check_names(&self) -> Result {
        let given = self.given;
        // SAFETY: the type's promise.
        let named = unsafe { slice(given.variables, given.variable_count, "inputs.variables") }?;
        if !named.is_empty() && given.slot_count != 0 {
            return Err(invalid_argument!("inputs has variables both by name and by slot"));
        }
        for variable in named {
            // SAFETY: the type's promise.
            unsafe { text(variable.name, variable.name_length, "a variable's name") }?;
        }
        Ok(())
    }

    /// It is inlined, because `Inputs` that came from a call would slow the rolls of integers too.
    #[inline(always)]
    fn add_fractions<'b>(&'b self, inputs: Inputs<'b>) -> Result<Inputs<'b>> {
        Ok(match self.fractions()? {
            Fractions::DoublesBySlot(doubles) => inputs.fraction_slots(doubles),
            Fractions::DoublesByName => inputs.variables::<f64>(self),
            Fractions::Totals => inputs.variables::<Total>(self),
            Fractions::TooMany(spare) => inputs.slots(spare),
        })
    }

    #[cold]
    #[inline(never)]
    fn fractions(&self) -> Result<Fractions<'_>> {
        let given = self.given;
        let has_both = !given.doubles.is_null() && !given.totals.is_null();
        if has_both || !given.slot_values.is_null() {
            return Err(invalid_argument!("inputs has two of slot_values, doubles and totals"));
        }
        self.check_names()?;
        if given.totals.is_null() {
            let doubles = self.doubles()?;
            return Ok(match given.variable_count {
                0 => Fractions::DoublesBySlot(doubles),
                _ => Fractions::DoublesByName,
            });
        }
        let totals = self.totals()?;
        if given.slot_count > self.slots.map_or(0, Slots::slot_count) {
            // SAFETY: each total is two such integers.
            return unsafe { slice(given.totals.cast(), given.slot_count, "") }
                .map(Fractions::TooMany);
        }
        if totals.iter().any(|total| total.denominator < 1) {
            self.check_denominators()?;
        }
        Ok(Fractions::Totals)
    }

    /// A value that nothing uses is ignored, as the engine ignores such a double.
    #[cold]
    fn check_denominators(&self) -> Result {
        for name in (0..).map_while(|slot| self.slots?.name(slot)) {
            if let Some(DiceTotal { denominator: bad @ ..1, .. }) = self.total(name) {
                return Err(invalid_argument!(
                    "the value of `@{name}` is no number: its denominator is {bad}"
                ));
            }
        }
        Ok(())
    }

    /// One of the two is 0.
    fn count(&self) -> usize {
        self.given.variable_count.max(self.given.slot_count)
    }

    fn doubles(&self) -> Result<&[f64]> {
        // SAFETY: the type's promise.
        unsafe { slice(self.given.doubles, self.count(), "inputs.doubles") }
    }

    fn totals(&self) -> Result<&[DiceTotal]> {
        // SAFETY: the type's promise.
        unsafe { slice(self.given.totals, self.count(), "inputs.totals") }
    }

    fn total(&self, name: &str) -> Option<DiceTotal> {
        let index = match self.given.variable_count {
            0 => self.slots?.slot(name)?,
            _ => self.named(name)?.0,
        };
        self.totals().ok()?.get(index).copied()
    }

    /// The index in `variables` of the first of a name, and the integer there.
    #[inline(always)]
    fn named(&self, name: &str) -> Option<(usize, i64)> {
        // SAFETY: the type's promise.
        let named = unsafe { slice(self.given.variables, self.given.variable_count, "") }.ok()?;
        for (index, variable) in named.iter().enumerate() {
            // SAFETY: the type's promise.
            let bytes = unsafe { slice(variable.name.cast::<u8>(), variable.name_length, "") };
            if bytes.is_ok_and(|bytes| bytes == name.as_bytes()) {
                return Some((index, variable.value));
            }
        }
        None
    }
}

impl<S: Slots> Variables<i64> for Values<'_, S> {
    fn value(&self, name: &str) -> Option<i64> {
        Some(self.named(name)?.1)
    }
}

impl<S: Slots> Variables<f64> for Values<'_, S> {
    fn value(&self, name: &str) -> Option<f64> {
        self.doubles().ok()?.get(self.named(name)?.0).copied()
    }
}

impl<S: Slots> Variables<Total> for Values<'_, S> {
    fn value(&self, name: &str) -> Option<Total> {
        self.total(name)?.engine().ok()
    }
}
