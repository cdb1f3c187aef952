//! From a table and all that its rows hold to one set.

use std::sync::Arc;

use dice_tables::{Builder, GridItem, GridRow, Table, Tables};
use godot::builtin::{AnyArray, AnyDictionary};
use godot::classes::Engine;
use godot::prelude::*;
use hashbrown::{HashMap, HashSet};

use super::file::DiceTables;
use super::rolling::{Ready, Set, name_of};
use super::table::DiceTable;
use crate::arguments::Given;
use crate::borrow::value;
use crate::error::{Refusal, Result};
use crate::state::Edition;

/// No roll passes 64 tables inside each other. This bounds the stack.
const MAX_DEPTH: usize = 128;

/// The keys of a row, in the order of their columns.
const KEYS: [&str; 5] = ["item", "weight", "chance", "amount", "unique"];

/// The editor puts a blank resource in the place of a file that is missing, with its path under this name.
const LOST: &str = "__load_path__";

/// The properties of a `DiceTable`.
#[derive(Clone, Default)]
pub(super) struct Written {
    pub(super) file: Option<Gd<DiceTables>>,
    pub(super) table_name: GString,
    /// No script has a reference to it, and it never changes.
    pub(super) rows: VarArray,
    pub(super) edition: Edition,
}

impl Written {
    pub(super) fn copy(rows: &AnyArray) -> VarArray {
        rows.duplicate_deep().iter_shared().collect()
    }

    fn file(&self) -> Result<Option<&DiceTables>> {
        match &self.file {
            Some(_) if !self.rows.is_empty() => Err(Refusal::argument(
                "a table has both a `file` and `rows`",
                "clear one of them; a row can hold the file",
            )),
            file => Ok(file.as_ref().map(value)),
        }
    }
}

/// A table as it can be rolled, until it or anything in it changes.
pub(super) struct Joined {
    pub(super) ready: Result<Ready>,
    /// A bad table has one too, unless it could not be read at all.
    pub(super) set: Option<Arc<Set>>,
    /// The row and the column, from 1, of its own cell that could not be read.
    pub(super) bad_cell: Option<(usize, usize)>,
    editions: Vec<Edition>,
    /// The name that each table and resource had. Godot tells nobody of a new path, so the editor compares them at each use.
    names: Vec<(InstanceId, String)>,
}

impl Joined {
    pub(super) fn new(table: &DiceTable) -> Self {
        let mut joiner = Joiner::default();
        let found = joiner.set_of(table);
        let ready = found
            .as_ref()
            .map_err(Into::into)
            .and_then(|(set, index)| Ready::new(set, &set.tables.tables()[*index]));
        let Joiner { bad_cell, editions, mut names, .. } = joiner;
        if !Engine::singleton().is_editor_hint() {
            names = Vec::new();
        }
        let id = table.base().instance_id();
        let bad_cell = bad_cell.filter(|(owner, _)| *owner == id).map(|(_, cell)| cell);
        Self { ready, set: found.ok().map(|found| found.0), bad_cell, editions, names }
    }

    #[inline]
    pub(super) fn is_current(&self) -> bool {
        let is_still = |(id, name): &(InstanceId, String)| {
            Gd::<Resource>::try_from_instance_id(*id)
                .is_ok_and(|resource| name_of(&resource) == *name)
        };
        self.editions.iter().all(Edition::is_current) && self.names.iter().all(is_still)
    }
}

#[derive(Default)]
struct Joiner {
    builder: Builder,
    editions: Vec<Edition>,
    names: Vec<(InstanceId, String)>,
    /// The innermost cell that could not be read, with its table.
    bad_cell: Option<(InstanceId, (usize, usize))>,
    /// The index of each table that was added, and of the first table of each file.
    added: HashMap<InstanceId, usize>,
    /// The tables whose rows are being read.
    open: Vec<InstanceId>,
    resources: HashMap<(usize, usize), Gd<Resource>>,
    /// The item of each resource. Rates and decks know a row by that, so it is that of no other resource or text.
    items: HashMap<InstanceId, String>,
    taken: HashSet<String>,
}

/// A row of a table, whose texts a [`GridRow`] can borrow.
#[derive(Default)]
struct Row {
    item: Item,
    cells: [String; 3],
    is_unique: bool,
}

#[derive(Default)]
enum Item {
    #[default]
    Nothing,
    Text(String),
    Resource(String, Gd<Resource>),
    Table(usize),
}

impl Joiner {
    /// The set that has a table, and its index there. The tables of one file share that file's.
    fn set_of(&mut self, table: &DiceTable) -> Result<(Arc<Set>, usize)> {
        let written = table.written.read().clone();
        if let Ok(Some(file)) = written.file() {
            let (kept, edition) = &*file.kept.read();
            self.editions.extend([written.edition.clone(), edition.clone()]);
            let file = kept.held.as_ref()?;
            return Ok((file.set.clone(), file.table(&written.table_name.to_string())?.index()));
        }
        let index = self.add_table(table)?;
        let tables = std::mem::take(&mut self.builder).build()?;
        // Only now are all the texts known. If a resource has one of them for its name, it is named again.
        if let Some(texts) = self.clashing_texts(&tables) {
            *self = Self { taken: texts, ..Self::default() };
            return self.set_of(table);
        }
        Ok((Set::new(tables, std::mem::take(&mut self.resources)), index))
    }

    /// The item of every row that holds no resource, if any is the name of one.
    fn clashing_texts(&self, tables: &Tables) -> Option<HashSet<String>> {
        let rows = tables.tables().iter().flat_map(Table::rows);
        let texts =
            rows.filter(|row| !self.resources.contains_key(&(row.table_index(), row.index())));
        let names: HashSet<&str> = self.items.values().map(String::as_str).collect();
        texts
            .clone()
            .any(|row| names.contains(row.item()))
            .then(|| texts.map(|row| row.item().into()).collect())
    }

    fn add_table(&mut self, table: &DiceTable) -> Result<usize> {
        let (id, name) = (table.base().instance_id(), name_of(&table.base()));
        if let Some(&index) = self.added.get(&id) {
            return Ok(index);
        }
        if self.open.contains(&id) {
            let hint =
                format!("Godot cannot save that; to roll it again, write the item `[[{name}]]`");
            return Err(Refusal::argument(&format!("the table `{name}` holds itself"), &hint));
        }
        if self.open.len() == MAX_DEPTH {
            return Err(Refusal::out_of_range(&format!(
                "more than {MAX_DEPTH} tables hold each other"
            )));
        }
        let written = table.written.read().clone();
        self.editions.push(written.edition.clone());
        self.names.push((id, name.clone()));
        if let Some(file) = written.file()? {
            return self.add_from_file(file, &written.table_name.to_string());
        }

        self.open.push(id);
        let rows = (1..).zip(written.rows.iter_shared()).map(|(number, row)| {
            self.row(Given(row), &format!("row {number} of `{name}`")).map_err(
                |(column, refusal)| {
                    self.bad_cell.get_or_insert((id, (number, column)));
                    refusal
                },
            )
        });
        let rows = rows.collect::<Result<Vec<Row>>>()?;
        self.open.pop();
        let index =
            self.builder.add_grid(&name, &rows.iter().map(Row::to_grid).collect::<Vec<_>>())?;
        for (row, Row { item, .. }) in rows.into_iter().enumerate() {
            if let Item::Resource(_, resource) = item {
                self.resources.insert((index, row), resource);
            }
        }
        self.added.insert(id, index);
        Ok(index)
    }

    fn add_from_file(&mut self, resource: &DiceTables, name: &str) -> Result<usize> {
        let ((kept, edition), id) = (&*resource.kept.read(), resource.base().instance_id());
        self.editions.push(edition.clone());
        let file = kept.held.as_ref()?;
        if !self.added.contains_key(&id) {
            self.added.insert(id, self.builder.add_file(file.bytes.as_slice(), &file.name)?);
        }
        Ok(self.added[&id] + file.table(name)?.index())
    }

    /// `what` names the row. A refusal comes with its column.
    fn row(&mut self, given: Given, what: &str) -> std::result::Result<Row, (usize, Refusal)> {
        let hint = r#"write it as in `{"item": "gold", "weight": 3}`"#;
        let entries: AnyDictionary =
            given.0.try_to().map_err(|_| (1, given.is_not(what, "a Dictionary", hint)))?;
        let mut row = Row::default();
        for (key, cell) in entries.iter_shared() {
            let (key, cell) = (key.to_string(), Given(cell));
            let what = format!("the `{key}` in {what}");
            let Some(index) = KEYS.iter().position(|known| *known == key) else {
                let hint = "a row has the keys `item`, `weight`, `chance`, `amount` and `unique`";
                return Err((1, Refusal::argument(&format!("{what} has no meaning"), hint)));
            };
            let read = match KEYS[index] {
                "item" => self.item(cell, &what).map(|item| row.item = item),
                "unique" => {
                    let is_unique = cell.0.try_to().map_err(|_| cell.is_not(&what, "a `bool`", ""));
                    is_unique.map(|is_unique| row.is_unique = is_unique)
                }
                _ => cell.cell(&what).map(|text| row.cells[index - 1] = text),
            };
            read.map_err(|refusal| (index + 1, refusal))?;
        }
        Ok(row)
    }

    /// `null` is refused, because a game has that for a resource whose file was lost.
    fn item(&mut self, given: Given, what: &str) -> Result<Item> {
        let Ok(resource) = given.0.try_to::<Gd<Resource>>() else {
            return Ok(Item::Text(
                given
                    .text(what)
                    .map_err(|_| given.is_not(what, "text, a resource or a table", ""))?,
            ));
        };
        if resource.has_meta(LOST) {
            let message = format!("{what} has lost its file, {}", resource.get_meta(LOST));
            return Err(Refusal::argument(&message, "give the row another item, or remove it"));
        }
        if let Ok(table) = resource.clone().try_cast::<DiceTable>() {
            return self.add_table(value(&table)).map(Item::Table);
        }
        if let Ok(file) = resource.clone().try_cast::<DiceTables>() {
            return self.add_from_file(value(&file), "").map(Item::Table);
        }
        let item = self.items.entry(resource.instance_id()).or_insert_with(|| {
            let name = name_of(&resource);
            self.names.push((resource.instance_id(), name.clone()));
            let mut names =
                std::iter::once(name.clone()).chain((2..).map(|count| format!("{name} ({count})")));
            names.find(|name| self.taken.insert(name.clone())).unwrap_or_default()
        });
        Ok(Item::Resource(item.clone(), resource))
    }
}

impl Row {
    fn to_grid(&self) -> GridRow<'_> {
        let item = match &self.item {
            Item::Nothing => GridItem::Nothing,
            Item::Text(text) => GridItem::Text(text),
            Item::Resource(name, _) => GridItem::Object(name),
            Item::Table(index) => GridItem::Table(*index),
        };
        let mut row = GridRow::default();
        [row.weight, row.chance, row.amount] = self.cells.each_ref().map(String::as_str);
        (row.item, row.is_unique) = (item, self.is_unique);
        row
    }
}
