//! One set of tables from the parts that an editor keeps apart.

use dice_core::extend::trim;
use smol_str::SmolStr;

use crate::Result;
use crate::problem::refusal;
use crate::read::{self, GridRow};
use crate::set::Set;
use crate::tables::Tables;

/// Joins grids of rows and files, for an editor in which a row holds another table and does not name it.
///
/// Add each part before those that hold it. A link in text, such as `[[Gems]]`, finds only the tables of its own part.
///
/// ```
/// use dice_tables::{Builder, GridItem, GridRow};
///
/// let mut builder = Builder::new();
/// let gems = builder.add_file(b"Item,Weight\nquartz,9\nruby,1", "Gems")?;
/// let [mut gold, mut gem] = [GridRow::default(); 2];
/// (gold.item, gold.weight, gold.amount) = (GridItem::Text("gold"), "3", "2d6");
/// (gem.item, gem.weight) = (GridItem::Table(gems), "1");
/// let chest = builder.add_grid("Chest", &[gold, gem])?;
/// let rates = builder.build()?.tables()[chest].rates(&dice_core::Inputs::new())?;
/// assert_eq!(rates.find("ruby")?.chance(), 0.025);
/// # Ok::<(), dice_core::Error>(())
/// ```
#[derive(Default)]
pub struct Builder {
    set: Set,
    /// The name of the last part, and the index of its first layout and of its first problem.
    last: (SmolStr, usize, usize),
}

impl Builder {
    /// One that has no parts.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds what [`Tables::from_bytes`] reads, and gives the index of its first table. The others follow in order.
    pub fn add_file(&mut self, bytes: &[u8], name: &str) -> Result<usize> {
        self.add(name, |set| read::file(set, bytes, name))
    }

    /// Adds one table, and gives its index. No row is skipped, and they are numbered from 1.
    /// The columns of its problems are the item, the weight, the chance, the amount and whether it is unique.
    pub fn add_grid(&mut self, name: &str, rows: &[GridRow<'_>]) -> Result<usize> {
        self.add(name, |set| read::grid(set, rows, name))
    }

    fn add(&mut self, name: &str, read: impl FnOnce(&mut Set) -> Result<()>) -> Result<usize> {
        let set = &mut self.set;
        let (first, layouts, problems) = (set.tables.len(), set.layouts.len(), set.problems.len());
        let names = core::mem::take(&mut set.names);
        if let Err(error) = read(set) {
            set.names = names;
            set.tables.truncate(first);
            set.problems.truncate(problems);
            return Err(error);
        }
        let last = core::mem::replace(&mut self.last, (trim(name).into(), layouts, problems));
        set.layouts[last.1..layouts].iter_mut().for_each(|each| each.part = Some(last.0.clone()));
        set.problems[last.2..problems].iter_mut().for_each(|each| each.part = Some(last.0.clone()));
        Ok(first)
    }

    /// The tables of every part, in order. Only the last part's are found by name, and only its
    /// [problems](Tables::problems) are listed. An error that comes from another part names it.
    pub fn build(self) -> Result<Tables> {
        match self.set.tables.is_empty() {
            true => Err(refusal!(Syntax, "no table was added")),
            false => Ok(Tables::new(self.set)),
        }
    }
}

impl core::fmt::Debug for Builder {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Builder").field("tables", &self.set.tables.len()).finish()
    }
}
