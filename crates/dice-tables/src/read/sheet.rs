//! The rows under one row of headings, which may make several tables.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use dice_core::Error;
use dice_core::extend::{name_key, sorted, trim};
use hashbrown::HashMap;
use smol_str::SmolStr;

use super::headings::{self, Block};
use super::row::RowReader;
use super::{Cells, Format, Reader};
use crate::Result;
use crate::problem::{Place, quoted, refusal};
use crate::set::{Body, Column, Layout};
use crate::spelling::{is_misspelled, unadorned};

/// More than a spreadsheet has.
const MAX_COLUMNS: u32 = 20_000;

pub(super) struct Sheet {
    blocks: Vec<Block>,
    /// A copy of each block's layout, which a row can read while it changes the reader.
    layouts: Vec<Layout>,
    /// The filled headings end to end, by which a row that repeats them is known.
    headings: String,
    first_heading: Place,
    /// For a table that has none in the Table column.
    name: SmolStr,
    /// Its tables, by the key of the name that it gives them.
    tables: HashMap<String, u32>,
    first_table: u32,
    /// The place at which each of its tables was first named.
    named_at: Vec<Place>,
    /// The table of the row above, and its Table cell.
    current: Option<(u32, SmolStr)>,
    /// Whether the row that last named a table had no other cell.
    is_named_alone: bool,
    /// The number of a comment since the row above, if without its `#` it would name another table.
    hidden_name: Option<u32>,
    /// The table before the current one.
    previous: Option<u32>,
    /// Each table that stood between the rows of another, with that other.
    inserted: Vec<(u32, u32)>,
    /// The first problem that makes all its tables bad.
    problem: Option<u32>,
}

impl Sheet {
    pub(super) fn new(cells: &Cells, name: &str, reader: &mut Reader<'_>) -> Result<Self> {
        if cells.len() > MAX_COLUMNS {
            return Err(refusal!(Limit, "a table is limited to {MAX_COLUMNS} columns"));
        }
        let mut slips = Vec::new();
        let blocks =
            headings::blocks(cells, reader, &mut |column, error| slips.push((column, error)));
        let mut sheet = Self {
            layouts: blocks
                .iter()
                .map(|block| reader.set.layouts[block.layout as usize].clone())
                .collect(),
            blocks,
            headings: cells.text.clone(),
            first_heading: cells.place(cells.filled().next().map_or(0, |cell| cell.0)),
            name: name.into(),
            tables: HashMap::new(),
            first_table: reader.set.tables.len() as u32,
            named_at: Vec::new(),
            current: None,
            is_named_alone: false,
            hidden_name: None,
            previous: None,
            inserted: Vec::new(),
            problem: None,
        };
        slips
            .into_iter()
            .for_each(|(column, error)| sheet.refuse(cells.place(column), error, reader));
        Ok(sheet)
    }

    /// Records a problem that makes all its tables bad.
    pub(super) fn refuse(&mut self, place: Place, error: Error, reader: &mut Reader<'_>) {
        self.problem.get_or_insert(reader.note(place, error));
    }

    pub(super) fn add(&mut self, cells: &Cells, reader: &mut Reader<'_>) -> Result<()> {
        // A cell has lost the space after its `#`. Only above the headings may that be the title of a column.
        let first = self.first_heading.column;
        if cells.is_ignored(first as usize) || cells.get(first) == "#" {
            self.look_for_hidden_name(cells);
            return Ok(());
        }
        if cells.text == self.headings && cells.filled().count() > 1 {
            let error = refusal!(Ambiguous, "this row repeats the headings";
                "delete it; to keep several tables in one sheet, name each in a column `Table`");
            self.refuse(cells.place(self.first_heading.column), error, reader);
            return Ok(());
        }
        self.add_row(cells, reader)
    }

    /// A comment of one cell is prose, unless this sheet names its tables in such rows.
    fn look_for_hidden_name(&mut self, comment: &Cells) {
        let (Some(column), Some((_, above))) =
            (self.layouts[0].column(Column::Table), &self.current)
        else {
            return;
        };
        let name = trim(comment.get(column).trim_start_matches('#'));
        if !name.is_empty() && (self.is_named_alone || comment.filled().count() > 1) {
            let is_other = name_key(unadorned(name)) != name_key(unadorned(above));
            self.hidden_name = is_other.then_some(comment.number);
        }
    }

    pub(super) fn add_row(&mut self, cells: &Cells, reader: &mut Reader<'_>) -> Result<()> {
        let table = self.table_of(cells, reader);
        if reader.is_damaged
            && let Some((column, _)) =
                cells.filled().find(|cell| cell.1.contains(char::REPLACEMENT_CHARACTER))
        {
            let error = refusal!(Encoding, "a character here is not in the encoding of the rest of the file";
                "type it again, and save the file");
            reader.refuse(table, cells.place(column), error);
        }
        let blocks = self
            .blocks
            .iter()
            .zip(&self.layouts)
            .take_while(|block| block.0.columns.start < cells.len());
        for (block, layout) in blocks {
            let columns = block.columns.start..block.columns.end.min(cells.len());
            let mut filled = columns.filter(|&column| !cells.get(column).is_empty());
            if filled.any(|column| Some(column) != layout.column(Column::Table)) {
                reader.count_row()?;
                let row = RowReader { cells, layout, table, reader }.entry(block);
                reader.set.tables[table as usize].rows.push(row);
            }
        }
        Ok(())
    }

    fn table_of(&mut self, cells: &Cells, reader: &mut Reader<'_>) -> u32 {
        let column = self.layouts[0].column(Column::Table);
        let cell = column.map_or("", |column| cells.get(column));
        let (place, hidden_name) = (cells.place(column.unwrap_or(0)), self.hidden_name.take());
        if !cell.is_empty() {
            self.is_named_alone = cells.filled().count() == 1;
        }
        if let Some((table, above)) = &self.current
            && (cell.is_empty() || cell == above)
        {
            if let Some(row) = hidden_name.filter(|_| cell.is_empty()) {
                let error = refusal!(Ambiguous, "row {row} seems to name this row's table, but it is a comment, so this row would join {}", quoted(above);
                    "write the name of its table here, or make this row a comment too");
                reader.refuse(*table, place, error);
            }
            return *table;
        }
        let own = self.name.clone();
        let name = if reader.format == Format::Markdown { unadorned(cell) } else { cell };
        let table = self.table_named(if cell.is_empty() { &own } else { name }, place, reader);
        if cell.is_empty() && column.is_some() {
            let error = refusal!(Syntax, "this row names no table, and no row above it does"; "write the table's name here");
            reader.refuse(table, place, error);
        }
        let above = self.current.replace((table, cell.into())).map(|above| above.0);
        if core::mem::replace(&mut self.previous, above) == Some(table) {
            self.inserted.extend(above.map(|above| (above, table)));
        }
        table
    }

    /// A table of an earlier sheet keeps its name, and this one gets a number after it.
    fn table_named(&mut self, name: &str, place: Place, reader: &mut Reader<'_>) -> u32 {
        let key = name_key(name);
        if let Some(&table) = self.tables.get(&key) {
            return table;
        }
        let (table, mut own, mut own_key) =
            (reader.set.tables.len() as u32, name.into(), key.clone());
        while reader.set.names.contains_key(&own_key) {
            let count = reader.repeats.entry(key.clone()).or_insert(1);
            *count += 1;
            own = SmolStr::from(format!("{name} ({count})"));
            own_key = name_key(&own);
        }
        reader.set.names.insert(own_key, table);
        reader.set.tables.push(Body { name: own, ..Body::default() });
        reader.lacks_a_share.push(false);
        self.tables.insert(key, table);
        self.named_at.push(place);
        table
    }

    pub(super) fn end(mut self, reader: &mut Reader<'_>) {
        if self.named_at.is_empty() {
            self.table_named(&self.name.clone(), self.first_heading, reader);
        }
        for (table, &place) in (self.first_table..).zip(&self.named_at) {
            let body = &mut reader.set.tables[table as usize];
            if self.blocks.len() > 1 {
                body.rows = sorted(body.rows.drain(..), |a, b| a.layout.cmp(&b.layout));
            }
            if self.problem.is_some() {
                // Its columns may be misread, so nothing is concluded from them.
                body.problem = self.problem;
                reader.lacks_a_share[table as usize] = true;
            } else if body.rows.is_empty() {
                let error = refusal!(Syntax, "the table {} has no rows", quoted(&body.name);
                    "add one; a row whose item is a dash drops nothing");
                reader.refuse(table, place, error);
            } else {
                reader.check_columns(table);
            }
        }
        for &(stray, table) in &self.inserted {
            let [own, meant] = [stray, table].map(|table| reader.set.body(table));
            if own.rows.len() == 1 && is_misspelled(&own.name, &meant.name) {
                let error = refusal!(Ambiguous, "{} looks like a slip for {}, whose rows stand around it", quoted(&own.name), quoted(&meant.name);
                    "correct it, or move this row below them if it is a table of its own");
                reader.refuse(table, self.named_at[(stray - self.first_table) as usize], error);
            }
        }
    }
}
