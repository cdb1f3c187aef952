//! The tables of one file. JavaScript holds the file, and what was read from it lately is kept here.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::iter;
use std::rc::Rc;

use dice_tables::{Deck, Table, Tables};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;

/// How many files are kept, and how many of their bytes. One that has been forgotten is read again.
const KEPT: (usize, usize) = (4096, 2 * Tables::MAX_BYTES);

#[wasm_bindgen]
extern "C" {
    /// The package's checked copy of a caller's file, or of rows. No two have one `id`.
    #[wasm_bindgen(typescript_type = "{ id: number; name: string; size: number } & (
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

pub(crate) struct Read {
    pub(crate) tables: Tables,
    /// The deck that was last used of each table, by the table's index.
    pub(crate) decks: RefCell<BTreeMap<usize, Deck>>,
}

thread_local! {
    /// The files by their ids, and the sum of their sizes.
    static READ: RefCell<(BTreeMap<u64, Rc<Read>>, usize)> = const { RefCell::new((BTreeMap::new(), 0)) };
}

impl CheckedFile {
    /// The result is shared, not borrowed, because a caller's source may itself roll.
    pub(crate) fn read(&self) -> Result<Rc<Read>> {
        let id = self.id() as u64;
        if let Some(known) = READ.with_borrow(|(files, _)| files.get(&id).cloned()) {
            return Ok(known);
        }
        let mut indices = 0..;
        let tables = match self.bytes() {
            Some(bytes) => Tables::from_bytes(&bytes, &self.name()),
            None => Tables::from_rows(iter::from_fn(|| self.cells(indices.next()?)), &self.name()),
        };
        let read = Rc::new(Read { tables: tables?, decks: RefCell::default() });
        READ.with_borrow_mut(|(files, size)| {
            if files.len() == KEPT.0 || *size + self.size() > KEPT.1 {
                (*files, *size) = (BTreeMap::new(), 0);
            }
            *size += self.size();
            files.insert(id, Rc::clone(&read));
        });
        Ok(read)
    }

    pub(crate) fn table(&self, index: usize) -> Result<Table> {
        Ok(self.read()?.tables.tables()[index].clone())
    }
}
