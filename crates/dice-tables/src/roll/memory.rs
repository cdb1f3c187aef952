//! What a roll works with. Drops keep it, so that their next roll need not allocate.

use alloc::vec::Vec;

use dice_core::Total;
use dice_core::extend::Budget;

use crate::Result;
use crate::picker::Picker;
use crate::set::Set;

#[derive(Clone, Default)]
pub(super) struct Memory {
    /// Those of the variables that the roll cannot reach are left from earlier rolls.
    pub(super) values: Vec<Total>,
    /// The rows that each unique link under way has picked, from the outermost link. Each link's are sorted.
    pub(super) taken: Vec<u32>,
    weights: Vec<Total>,
    /// One for each table whose weights vary.
    weighed: Vec<Weighed>,
    /// The number of this roll, and that of the last roll in which a value changed.
    roll: u64,
    changed: u64,
}

/// Weights that hold for as long as no variable changes.
#[derive(Clone, Default)]
struct Weighed {
    picker: Picker,
    /// The last roll that used them, or 0.
    roll: u64,
    /// Each roll that uses them pays this once, so that none fails or succeeds because of those before it.
    operations: i64,
}

impl Memory {
    /// Makes room for the rolls of other tables.
    pub(super) fn fit(&mut self, set: &Set) {
        self.values.resize(self.values.len().max(set.variables.len()), Total::ZERO);
        self.weighed
            .resize_with(self.weighed.len().max(set.varying_count as usize), Weighed::default);
        self.changed = self.roll + 1;
    }

    #[inline]
    pub(super) fn start(&mut self) {
        self.roll += 1;
        self.taken.clear();
    }

    #[inline]
    pub(super) fn set_value(&mut self, variable: usize, value: Total) {
        if core::mem::replace(&mut self.values[variable], value) != value {
            self.changed = self.roll;
        }
    }

    /// The picker of a table whose weights vary, with the rows that are taken.
    #[inline]
    pub(super) fn picker(
        &mut self,
        (set, table, rank): (&Set, u32, u32),
        budget: &mut Budget,
    ) -> Result<(&Picker, &mut Vec<u32>)> {
        let weighed = &mut self.weighed[rank as usize];
        if weighed.roll < self.changed {
            let before = budget.operations();
            set.weigh(table, &self.values, budget, &mut self.weights, &mut weighed.picker)?;
            weighed.operations = before - budget.operations();
        } else if weighed.roll < self.roll {
            budget.spend_operations(weighed.operations)?;
        }
        weighed.roll = self.roll;
        Ok((&weighed.picker, &mut self.taken))
    }
}
