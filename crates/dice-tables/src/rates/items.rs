//! The different items that a table can give.

use alloc::vec;
use alloc::vec::Vec;

use dice_core::extend::sorted;
use hashbrown::HashMap;
use smol_str::SmolStr;

use crate::set::Gives;
use crate::tables::Table;

/// An item is named by its index in `names`.
pub(super) struct Items {
    /// As they are written, in the order of the file.
    pub(super) names: Vec<SmolStr>,
    /// For each table that is reached, the item of each row that has one.
    of_rows: Vec<Vec<u32>>,
}

impl Items {
    pub(super) fn of(table: &Table) -> Self {
        let (set, mut known) = (&table.set, HashMap::<&str, u32>::new());
        let mut items = Self { names: Vec::new(), of_rows: vec![Vec::new(); set.tables.len()] };
        let reached = sorted(set.reached(table.index, false), u32::cmp);
        known.reserve(reached.iter().map(|&table| set.body(table).rows.len()).sum());
        for table in reached {
            let rows = set.body(table).rows.iter().map(|row| match row.gives {
                Gives::Nothing | Gives::Link { .. } => u32::MAX,
                Gives::Text | Gives::Made(_) => *known.entry(&row.item).or_insert_with(|| {
                    items.names.push(row.item.clone());
                    items.names.len() as u32 - 1
                }),
            });
            items.of_rows[table as usize] = rows.collect();
        }
        items
    }

    pub(super) fn of_row(&self, table: u32, row: usize) -> u32 {
        self.of_rows[table as usize][row]
    }
}
