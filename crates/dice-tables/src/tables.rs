//! A set of tables, one table of it, and one row of that.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use dice_core::extend::{self, name_key};
use dice_core::{Error, Inputs, Total};

use crate::problem::{Problem, quoted};
use crate::set::{Body, Entry, Set};
use crate::{Result, read};

/// The tables of one file, or of some rows. A bad table does not hide the good ones.
///
/// ```
/// use dice_tables::Tables;
///
/// let tables = Tables::from_bytes(b"Table,Item,Weight\nChest,rope,3\nGems,ruby,lots\n", "loot")?;
/// assert_eq!(tables.find("chest")?.name(), "Chest");
/// assert_eq!((tables.problems()[0].row(), tables.problems()[0].column()), (3, 3));
/// # Ok::<(), dice_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tables {
    tables: Vec<Table>,
    problems: Vec<Problem>,
}

impl Tables {
    /// The largest file, in bytes.
    pub const MAX_BYTES: usize = read::MAX_BYTES;

    /// Reads a spreadsheet that was saved as CSV or TSV, or the pipe tables of Markdown. `name` is for a table that
    /// has none of its own, and is usually that of the file.
    ///
    /// Only a file that is too large, is not text or has no table is refused. Any other slip is a
    /// [problem](Self::problems).
    pub fn from_bytes(bytes: &[u8], name: &str) -> Result<Self> {
        let mut set = Set::default();
        read::file(&mut set, bytes, name).map(|()| Self::new(set))
    }

    /// Makes tables of rows of cells, as of a spreadsheet whose first row has the headings.
    ///
    /// ```
    /// let rows = [["Item", "Weight"], ["gold", "9"], ["ruby", "1"]];
    /// assert_eq!(dice_tables::Tables::from_rows(rows, "Chest")?.find("Chest")?.rows().len(), 2);
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
        name: &str,
    ) -> Result<Self> {
        let mut rows = rows.into_iter();
        let mut fill = |cells: &mut read::Cells| {
            rows.next().map(|row| row.into_iter().for_each(|cell| cells.push(cell.as_ref())))
        };
        let mut set = Set::default();
        read::rows(&mut set, &mut fill, name).map(|()| Self::new(set))
    }

    pub(crate) fn new(set: Set) -> Self {
        let own = set.problems.iter().filter(|problem| problem.part.is_none());
        let mut problems = extend::sorted(own.cloned(), |a, b| a.place.cmp(&b.place));
        problems.dedup();
        let (count, set) = (set.tables.len() as u32, Arc::new(set));
        let tables = (0..count).map(|index| Table { set: set.clone(), index }).collect();
        Self { tables, problems }
    }

    /// Every table, good or bad, in the order of the file. There is at least one.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// Each slip once, in the order of the file. A link to a bad table is no slip of its own.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The table of this name, in any letter case and spacing. A bad table is refused with its problem.
    pub fn find(&self, name: &str) -> Result<&Table> {
        let table =
            self.get(name).ok_or_else(|| read::no_table(&self.tables[0].set, name, true))?;
        table.check().map(|()| table)
    }

    /// The table of this name, even if it is bad.
    pub fn get(&self, name: &str) -> Option<&Table> {
        self.tables[0].set.names.get(&name_key(name)).map(|&index| &self.tables[index as usize])
    }
}

/// One table. A clone is cheap, outlives its [`Tables`], and may be rolled from any number of threads.
#[derive(Clone)]
pub struct Table {
    pub(crate) set: Arc<Set>,
    pub(crate) index: u32,
}

impl Table {
    /// Its name, as it was first written.
    pub fn name(&self) -> &str {
        &self.body().name
    }

    /// Its index in [`Tables::tables`].
    pub fn index(&self) -> usize {
        self.index as usize
    }

    /// What keeps it from being rolled: its first problem, or that of a table to which it links.
    pub fn problem(&self) -> Option<&Problem> {
        self.body().problem.map(|problem| &self.set.problems[problem as usize])
    }

    /// Its rows, in written order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + DoubleEndedIterator + Clone {
        (0..self.body().rows.len() as u32).map(|index| Row::new(&self.set, self.index, index))
    }

    /// The row with this index, from 0.
    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        (index < self.body().rows.len()).then(|| Row::new(&self.set, self.index, index as u32))
    }

    /// The variables of every table that it can reach, without their `@`. They are sorted, and that is the order of
    /// their [slots](Inputs::slots).
    pub fn variables(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        let variables = self.set.variables_of(self.index).iter();
        variables.map(|&variable| self.set.variables[variable as usize].as_str())
    }

    #[inline]
    pub(crate) fn body(&self) -> &Body {
        self.set.body(self.index)
    }

    /// Refuses a bad table with its [problem](Self::problem), as a roll does.
    #[inline]
    pub fn check(&self) -> Result<()> {
        self.problem().map_or(Ok(()), |problem| Err(self.bad(problem)))
    }

    #[cold]
    fn bad(&self, problem: &Problem) -> Error {
        let name = quoted(self.name());
        extend::reworded(
            &problem.error,
            format_args!("the table {name} has a problem in {problem}"),
        )
    }

    /// Refuses a bad table, and gives `take` the index in the set and the value of each of its variables.
    #[inline]
    pub(crate) fn look_up(
        &self,
        inputs: &Inputs<'_>,
        mut take: impl FnMut(usize, Total),
    ) -> Result<()> {
        self.check()?;
        let variables = self.set.variables_of(self.index);
        extend::look_up(inputs, self.variables(), |slot, value| {
            take(variables[slot] as usize, value)
        })
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Table").field(&self.name()).finish()
    }
}

/// One row of a table.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    set: &'a Set,
    table: u32,
    index: u32,
}

impl<'a> Row<'a> {
    #[inline]
    pub(crate) fn new(set: &'a Set, table: u32, index: u32) -> Self {
        Self { set, table, index }
    }

    #[inline]
    fn entry(self) -> &'a Entry {
        &self.set.body(self.table).rows[self.index as usize]
    }

    /// Its index in its table, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The index of its table in [`Tables::tables`].
    #[inline]
    pub fn table_index(self) -> usize {
        self.table as usize
    }

    /// The name of its table.
    pub fn table_name(self) -> &'a str {
        &self.set.body(self.table).name
    }

    /// Where it stands in its file or among its rows, counted as in [`Problem::row`].
    pub fn number(self) -> usize {
        self.entry().number as usize
    }

    /// Its item as it is written, which is empty if it drops nothing.
    #[inline]
    pub fn item(self) -> &'a str {
        &self.entry().item
    }

    /// The heading and the cell of each of its other columns, from the left. A cell may be empty.
    pub fn fields(self) -> impl ExactSizeIterator<Item = (&'a str, &'a str)> + Clone {
        let (cells, layout) = (&self.entry().fields, self.entry().layout);
        self.set.layouts[layout as usize].fields.iter().map(|(column, heading)| {
            let cell = cells.binary_search_by_key(column, |cell| cell.0);
            (heading.as_str(), cell.map_or("", |index| cells[index].1.as_str()))
        })
    }

    /// The cell under a heading, in any letter case and spacing. It is `None` only if there is no such field.
    pub fn field(self, heading: &str) -> Option<&'a str> {
        let exact = self.fields().find(|field| field.0 == heading);
        let loose = || self.fields().find(|field| name_key(field.0) == name_key(heading));
        exact.or_else(loose).map(|field| field.1)
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Row").field(&self.table_name()).field(&self.index).finish()
    }
}
