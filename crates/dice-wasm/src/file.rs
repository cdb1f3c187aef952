//! Files of tables or of rolls. JavaScript holds each file, and what was read from it lately is kept here.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::iter;
use std::rc::Rc;

use dice_core::{Error, RollList};
use dice_tables::{Deck, Table, Tables};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;

/// How many files of each kind are kept. One that has been forgotten is read again.
const KEPT_FILES: usize = 4096;
/// How many of their bytes are kept: enough for two of the largest.
const KEPT_BYTES: usize = 2 * Tables::MAX_BYTES;

#[wasm_bindgen]
extern "C" {
    /// The package's checked copy of a caller's file, or of a table's rows. No two have one `id`.
    #[wasm_bindgen(typescript_type = "{ id: number; name?: string; size: number } & (
        | { bytes: Uint8Array }
        | { cells(row: number): string[] | undefined })")]
    pub type CheckedFile;

    #[wasm_bindgen(method, getter)]
    fn id(this: &CheckedFile) -> f64;

    #[wasm_bindgen(method, getter)]
    fn name(this: &CheckedFile) -> String;

    #[wasm_bindgen(method, getter)]
    fn size(this: &CheckedFile) -> usize;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &CheckedFile) -> Option<Vec<u8>>;

    #[wasm_bindgen(method)]
    fn cells(this: &CheckedFile, row: usize) -> Option<Vec<String>>;
}

pub(crate) struct TableFile {
    pub(crate) tables: Tables,
    /// The deck that was last used of each table, by the table's index.
    pub(crate) decks: RefCell<BTreeMap<usize, Deck>>,
}

thread_local! {
    static TABLES: Kept<TableFile> = const { Kept::new() };
    static LISTS: Kept<RollList> = const { Kept::new() };
}

impl CheckedFile {
    pub(crate) fn tables(&self) -> Result<Rc<TableFile>> {
        let read = || {
            let mut indices = 0..;
            let rows = iter::from_fn(|| self.cells(indices.next()?));
            let tables = match self.bytes() {
                Some(bytes) => Tables::from_bytes(&bytes, &self.name()),
                None => Tables::from_rows(rows, &self.name()),
            };
            Ok(TableFile { tables: tables?, decks: RefCell::default() })
        };
        TABLES.with(|kept| kept.get(self, read))
    }

    pub(crate) fn table(&self, index: usize) -> Result<Table> {
        Ok(self.tables()?.tables.tables()[index].clone())
    }

    pub(crate) fn list(&self) -> Result<Rc<RollList>> {
        LISTS
            .with(|kept| kept.get(self, || RollList::from_bytes(&self.bytes().unwrap_or_default())))
    }
}

struct Kept<T> {
    by_id: RefCell<BTreeMap<u64, Rc<T>>>,
    bytes: Cell<usize>,
}

impl<T> Kept<T> {
    const fn new() -> Self {
        Self { by_id: RefCell::new(BTreeMap::new()), bytes: Cell::new(0) }
    }

    /// The result is shared, not borrowed, because a caller's source may itself roll.
    fn get(
        &self,
        file: &CheckedFile,
        read: impl FnOnce() -> std::result::Result<T, Error>,
    ) -> Result<Rc<T>> {
        let id = file.id() as u64;
        if let Some(known) = self.by_id.borrow().get(&id) {
            return Ok(Rc::clone(known));
        }
        let (read, mut by_id) = (Rc::new(read()?), self.by_id.borrow_mut());
        if by_id.len() == KEPT_FILES || self.bytes.get() + file.size() > KEPT_BYTES {
            by_id.clear();
            self.bytes.set(0);
        }
        self.bytes.set(self.bytes.get() + file.size());
        by_id.insert(id, Rc::clone(&read));
        Ok(read)
    }
}
