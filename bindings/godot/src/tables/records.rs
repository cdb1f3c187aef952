//! What tables give.

use dice_tables::{Dropped, Problem, Rate, Row};
use godot::prelude::*;

use crate::error::{DiceError, Refusal};
use crate::fields::{Field, fields};
use crate::records::record;

record! {
    /// One drop of a roll, from `DiceTable.roll()` or `DiceDeck.draw()`.
    ///
    /// A drop never changes, so equal drops may be one object. Copy its amount to change that, and do not
    /// use it as the key of a Dictionary.
    DiceDrop(drop: Dropped<'_>, resource: Option<&Gd<Resource>>) {
        /// Its text, with any links and dice in it filled in. For a resource, that is its name or its file's.
        item: GString = drop.item().into(),
        /// How many dropped, which is at least 1.
        amount: i64 = drop.amount(),
        /// The resource or the scene that its row holds, or else `null`.
        resource: Option<Gd<Resource>> = resource.cloned(),
        /// The name of the table that has its row.
        table: GString = drop.row().table_name().into(),
        /// The index of its row in that table, from 0.
        row: i64 = drop.row().index() as i64,
        /// The text of that row's other columns, by their headings.
        fields: VarDictionary = fields(drop.row()).into_read_only(),
    }
}

#[godot_api]
impl IResource for DiceDrop {
    fn to_string(&self) -> GString {
        match self.parts() {
            (item, 1) => GString::from(&item),
            (item, amount) => GString::from(&format!("{amount} {item}")),
        }
    }
}

impl DiceDrop {
    /// Its item and its amount.
    pub(crate) fn parts(&self) -> (String, i64) {
        (self.item.get().to_string(), self.amount.get())
    }
}

pub(super) fn fields(row: Row<'_>) -> VarDictionary {
    let mut fields = VarDictionary::new();
    row.fields().for_each(|(heading, cell)| fields.set(heading, cell));
    fields
}

record! {
    /// How often one item drops, from `DiceRates.get_items()`.
    DiceRate(rate: &Rate, resource: Option<&Gd<Resource>>) {
        /// The item as it is written, such as `{2d4} arrows`.
        item: GString = rate.item().into(),
        /// The resource or the scene that it names, or else `null`.
        resource: Option<Gd<Resource>> = resource.cloned(),
        /// The chance that one roll drops any, from 0 to 1.
        chance: f64 = rate.chance(),
        /// The mean amount that one roll drops, counting the rolls that drop none.
        mean: f64 = rate.mean(),
        /// The fewest rolls that have an even chance of dropping any, or -1 if no `int` is so many.
        rolls_for_even_chance: i64 = rate.rolls_for_even_chance().and_then(|rolls| rolls.try_into().ok()).unwrap_or(-1),
    }
}

record! {
    /// A slip that makes a table bad, from `get_problems()`.
    DiceTableProblem(cell: (usize, usize), refusal: &Refusal) {
        /// Its row as a spreadsheet numbers it, its line in Markdown, or its place in `rows`. The first is 1.
        row: i64 = cell.0 as i64,
        /// Its column, from 1. For `rows` they are the item, the weight, the chance, the amount and `unique`.
        column: i64 = cell.1 as i64,
        /// What is wrong there.
        error: Option<Gd<DiceError>> = Some(refusal.to_object()),
    }
}

impl DiceTableProblem {
    pub(super) fn of(problem: &Problem) -> Gd<Self> {
        Self::new((problem.row(), problem.column()), &problem.error().clone().into())
    }
}
