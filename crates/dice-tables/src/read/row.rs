//! One row of a table, from its cells.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use dice_core::extend::ChanceDie;
use dice_core::{Error, Total};
use smol_str::SmolStr;

use super::headings::Block;
use super::{Cells, Reader, cells, keys};
use crate::Result;
use crate::problem::{quoted, refusal};
use crate::set::{Amount, Chance, Column, Entry, Gives, Layout, Share};
use crate::spelling::narrowed;

pub(super) struct RowReader<'a, 'b> {
    pub(super) cells: &'a Cells,
    pub(super) layout: &'a Layout,
    pub(super) table: u32,
    pub(super) reader: &'a mut Reader<'b>,
}

impl<'a, 'b> RowReader<'a, 'b> {
    /// A cell that is refused gets a stand-in, so that its slip is reported once.
    pub(super) fn entry(&mut self, block: &Block) -> Entry {
        let (layout, mut fields, mut stray) = (self.layout, Vec::new(), None);
        for column in block.columns.start..block.columns.end.min(self.cells.len()) {
            let cell = self.cells.get(column);
            if cell.is_empty() || layout.columns.contains(&Some(column)) {
                continue;
            }
            match layout.fields.binary_search_by_key(&column, |field| field.0) {
                Ok(_) => fields.push((column, cell.into())),
                // A second column of one meaning has a heading, and is refused there.
                Err(_) if layout.repeated.binary_search(&column).is_ok() => {}
                Err(_) => stray = stray.or(Some(column)),
            }
        }
        if let Some(column) = stray {
            let error = refusal!(Syntax, "{} stands under no heading", quoted(self.cells.get(column));
                "give its column a heading; if a comma has split a cell, put that cell in quotes");
            self.reader.refuse(self.table, self.cells.place(column), error);
        }
        let is_unique =
            self.read(Column::Unique, |_, cell| cells::unique(cell)).flatten().unwrap_or(false);
        let item = self.read(Column::Item, |reader, cell| reader.item(cell, is_unique));
        if is_unique && !matches!(item, Some(None | Some((_, Gives::Link { .. })))) {
            let error = refusal!(Syntax, "only a link can be unique, and this row is none";
                "set it on the row that links to this table, as `[[Name]]`");
            self.refuse(Column::Unique, error);
        }
        let (item, gives) = item.flatten().unwrap_or((SmolStr::default(), Gives::Nothing));
        let (share, chance, amount) = (self.share(), self.chance(), self.amount());
        Entry {
            item,
            gives,
            share,
            chance,
            amount,
            fields: fields.into(),
            number: self.cells.number,
            layout: block.layout,
        }
    }

    fn share(&mut self) -> Share {
        let layout = self.layout;
        let weight =
            self.read(Column::Weight, |reader, cell| reader.weight(cell, layout.is_weight_percent));
        let share = match (layout.column(Column::Key), weight) {
            (None, None) => return Share::None,
            (None, Some(weight)) => weight,
            (Some(_), weight) => {
                if weight.is_some() {
                    let error = refusal!(Ambiguous, "this row has both a key and a weight";
                        "keep one; if this is how heavy the item is, give the column another heading, such as `Mass`");
                    self.refuse(Column::Weight, error);
                }
                let dice = layout
                    .dice
                    .map(|dice| self.reader.set.formulas[dice as usize].expression.to_dice_roll());
                self.read(Column::Key, |_, cell| keys::key(cell, dice.flatten())).unwrap_or_else(|| {
                    let error = refusal!(Syntax, "this row has no key"; "write the totals that pick it, as in `7` or `7-9`");
                    self.refuse(Column::Key, error);
                    None
                })
            }
        };
        self.reader.lacks_a_share[self.table as usize] |= share.is_none();
        share.unwrap_or(Share::Weight { weight: Total::ZERO, is_percent: false })
    }

    fn chance(&mut self) -> Chance {
        let is_percent = self.layout.is_chance_percent;
        let chance = self.read(Column::Chance, |reader, cell| reader.chance(cell, is_percent));
        self.reader.lacks_a_share[self.table as usize] |= matches!(chance, Some(None));
        chance.map_or(Chance::None, |chance| {
            chance.unwrap_or(Chance::Die(ChanceDie { sides: 1, misses: 1 }))
        })
    }

    fn amount(&mut self) -> Amount {
        let (min, max) = (self.cell(Column::Min), self.cell(Column::Max));
        let amount = match (min.is_empty(), max.is_empty()) {
            (true, true) => self.read(Column::Amount, Reader::sole_amount),
            (false, false) => self.read(Column::Min, |reader, _| reader.range(&min, &max)),
            (lacks_min, _) => {
                let (column, missing) =
                    if lacks_min { (Column::Min, "Min") } else { (Column::Max, "Max") };
                if self.layout.column(column).is_some() {
                    let error = refusal!(Syntax, "this row has half of a range: its {missing} is empty";
                        "fill in both `Min` and `Max`, or neither for an amount of 1");
                    self.refuse(column, error);
                }
                None
            }
        };
        amount.map_or(Amount::Fixed(1), |amount| amount.unwrap_or(Amount::Fixed(0)))
    }

    fn cell(&self, column: Column) -> Cow<'a, str> {
        let cell = self.layout.column(column).map_or("", |column| self.cells.get(column));
        if column == Column::Item { cell.into() } else { narrowed(cell) }
    }

    /// Gives `None` for an empty cell, and `Some(None)` for one that is refused.
    fn read<T>(
        &mut self,
        column: Column,
        read: impl FnOnce(&mut Reader<'b>, &str) -> Result<T>,
    ) -> Option<Option<T>> {
        let cell = Some(self.cell(column)).filter(|cell| !cell.is_empty())?;
        Some(read(self.reader, &cell).map_err(|error| self.refuse(column, error)).ok())
    }

    fn refuse(&mut self, column: Column, error: Error) {
        self.reader.refuse(self.table, self.layout.place(self.cells.number, column), error);
    }
}
