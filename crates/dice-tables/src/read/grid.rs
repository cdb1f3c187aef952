//! The rows of an editor's grid, whose columns are fixed.

use alloc::format;

use dice_core::extend::trim;

use super::sheet::Sheet;
use super::{Cells, Reader};
use crate::Result;
use crate::problem::refusal;
use crate::set::{Gives, Set};

/// A grid shows the weight beside the chance, so chances that total 100% are no slip there.
const HEADINGS: [&str; 5] = ["Item", "Weight", "Own chance", "Amount", "Unique"];

/// One row for [`Builder::add_grid`](crate::Builder::add_grid). Each text is read as a spreadsheet's cell is, and may be empty.
///
/// Start from the default and set its fields, since a later release may add a column.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct GridRow<'a> {
    /// What it gives.
    pub item: GridItem<'a>,
    /// Its share of the table's pick.
    pub weight: &'a str,
    /// Its own chance.
    pub chance: &'a str,
    /// How many drop, or how many times its table is rolled.
    pub amount: &'a str,
    /// Whether those rolls pick no row twice.
    pub is_unique: bool,
}

/// What a [`GridRow`] gives.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum GridItem<'a> {
    /// No drop.
    #[default]
    Nothing,
    /// What a designer typed, which may have links and notation in it.
    Text(&'a str),
    /// The name of one of the game's objects. Nothing in it has a meaning.
    Object(&'a str),
    /// A link to the table with this index, which was added earlier.
    Table(usize),
}

pub(crate) fn grid(set: &mut Set, rows: &[GridRow<'_>], name: &str) -> Result<()> {
    Reader::run(set, name, |reader| {
        let (mut cells, table) = (Cells::default(), reader.first_table);
        cells.start(1);
        HEADINGS.iter().for_each(|heading| cells.push(heading));
        let mut sheet = Sheet::new(&cells, reader.name, reader)?;
        for (number, row) in (1..).zip(rows) {
            // Only text is read. The other kinds have a stand-in that passes the checks of its row.
            let (cell, given) = match row.item {
                GridItem::Text(text) if !trim(text).is_empty() => (text, None),
                GridItem::Text(_) | GridItem::Nothing => ("-", None),
                GridItem::Object(name) => ("-", Some((name.into(), Gives::Text))),
                GridItem::Table(index) if index < table as usize => {
                    let item = format!("[[{}]]", reader.set.tables[index].name).into();
                    let link = Gives::Link { table: index as u32, is_unique: row.is_unique };
                    ("[[-]]", Some((item, link)))
                }
                GridItem::Table(index) => {
                    return Err(refusal!(OutOfRange, "there is no table {index} before this one"));
                }
            };
            cells.start(number);
            let unique = if row.is_unique { "yes" } else { "" };
            [cell, row.weight, row.chance, row.amount, unique]
                .iter()
                .for_each(|cell| cells.push(cell));
            sheet.add_row(&cells, reader)?;
            if let Some(given) = given {
                let entry = &mut reader.set.tables[table as usize].rows[number as usize - 1];
                (entry.item, entry.gives) = given;
            }
        }
        sheet.end(reader);
        Ok(())
    })
}
