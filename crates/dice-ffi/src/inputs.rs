//! Variables and limits
//!
//! A `DiceInputs` gives values to the variables of an expression or a table, and sets limits.
//! Wherever one is taken, NULL or all zeros means no variables and the default limits.
//!
//! A value is an integer, unless you set `doubles` or `totals`. That array then has every value.

use core::ffi::c_char;

use crate::total::DiceTotal;

/// In `DiceInputs.flags`: odds, summaries and simulation are those of the exact total, which
/// `dice_expression_roll_totals` and an outcome give. Without it they are those of the total rounded
/// down, which `dice_expression_roll` gives. It changes no roll.
pub const DICE_INPUTS_EXACT_TOTALS: u32 = 1;

/// The value of one variable.
#[derive(Debug)]
#[repr(C)]
pub struct DiceVariable {
    /// Its name, without the `@`. Letter case matters.
    pub name: *const c_char,
    /// The bytes of `name`.
    pub name_length: usize,
    /// Its value, unless `DiceInputs.doubles` or `DiceInputs.totals` has it.
    pub value: i64,
}

/// What an expression needs besides dice. Give variables by name or by slot, not both ways.
#[derive(Debug)]
#[repr(C)]
pub struct DiceInputs {
    /// `DICE_INPUTS_` bits.
    pub flags: u32,
    /// The most faces that one roll may draw, or 0 for the default of 100,000. Whatever this is, an
    /// outcome or a term with modifiers holds at most 10,000,000.
    pub draw_limit: u32,
    /// The most steps that odds may take, or 0 for the default of 100,000,000. A step is about one
    /// multiplication or one byte.
    pub work_limit: u64,
    /// Values by name, in any order. Unused names are ignored, and the first of a name counts.
    pub variables: *const DiceVariable,
    /// The length of `variables`.
    pub variable_count: usize,
    /// Values by slot, for hot loops: see `dice_expression_slot` and `dice_table_variables`.
    pub slot_values: *const i64,
    /// How many values there are by slot. More than the expression has variables are refused.
    pub slot_count: usize,
    /// NULL, or the values as doubles: one for each of `variables`, or `slot_count` of them in place of
    /// `slot_values`. Each is read as `dice_total_from_double` reads it. If the call needs one that this
    /// refuses, it fails with `DICE_STATUS_CANNOT_EVALUATE`, and the error names the variable.
    pub doubles: *const f64,
    /// NULL, or the values as exact fractions, in the same way. They need not be in lowest terms. If a
    /// variable of the expression has a denominator below 1, that is `DICE_STATUS_INVALID_ARGUMENT`, and so
    /// is setting two of `slot_values`, `doubles` and `totals`.
    pub totals: *const DiceTotal,
    /// Must be 0.
    pub reserved: [u64; 2],
    /// Must be 0. It takes up what the two pointers leave of four words.
    #[cfg(target_pointer_width = "32")]
    pub reserved_on_32_bits: u64,
}
