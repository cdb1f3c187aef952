//! What an expression holds, without a roll.

use godot::prelude::*;

use super::DiceExpression;
use crate::arguments::result_index;
use crate::defaults::Omitted::Zero;
use crate::records::{DiceNote, DiceWrittenTerm};
use crate::values::strings;

#[godot_api(secondary)]
impl DiceExpression {
    /// The names of its variables, without their `@`, in the order of their first use.
    #[func]
    fn get_variables(&self) -> PackedStringArray {
        self.read(|this| Ok(strings(this.variables())))
    }

    /// How many results one roll gives: `4xd20` has four, and `d20; d6` has two.
    #[func]
    fn get_result_count(&self) -> i64 {
        self.read(|this| Ok(this.result_count() as i64))
    }

    /// The words that a result can be, or none if it is a number.
    #[func]
    fn get_words(&self, #[opt(default = Zero)] result: i64) -> PackedStringArray {
        self.read(|this| Ok(strings(this.words(result_index(result, this.result_count())?))))
    }

    /// Each label once, without its brackets.
    #[func]
    fn get_labels(&self) -> PackedStringArray {
        self.read(|this| Ok(strings(this.labels())))
    }

    /// The names that its `let`s bind, without their `@`. None is listed twice.
    #[func]
    fn get_names(&self) -> PackedStringArray {
        self.read(|this| Ok(strings(this.names())))
    }

    /// The names of a result that hold a condition, such as `"hit"`. The mean of its `odds_of()` is its chance.
    #[func]
    fn get_conditions(&self, #[opt(default = Zero)] result: i64) -> PackedStringArray {
        self.read(|this| Ok(strings(this.conditions(result_index(result, this.result_count())?))))
    }

    /// What follows the `#`, or else an empty string.
    #[func]
    fn get_comment(&self) -> GString {
        self.read(|this| Ok(this.comment().unwrap_or_default().into()))
    }

    /// Its dice terms, groups, chances, ranges, deals, labelled values and bindings, in every branch.
    /// Each follows those inside it.
    #[func]
    fn get_terms(&self) -> Array<Gd<DiceWrittenTerm>> {
        self.read(|this| {
            Ok(this.terms().map(|term| DiceWrittenTerm::new(&term, this.text())).collect())
        })
    }

    /// Warnings about text that is accepted, but often means something else.
    #[func]
    fn get_notes(&self) -> Array<Gd<DiceNote>> {
        self.read(|this| {
            Ok(this.notes().iter().map(|note| DiceNote::new(note, this.text())).collect())
        })
    }
}
