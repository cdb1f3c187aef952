//! A roll list and the file that it came from.

mod finding;
mod warnings;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::Path;

use dice_core::{BadLine, ListEntry, RollList};

use crate::failure::{Place, Refusal};
use crate::file;
use crate::request::Request;

pub(crate) struct ListFile {
    file: String,
    list: RollList,
    /// What to run, if the file is a table and no list.
    table_hint: Option<String>,
    /// The names, by [`finding::key`]. They are gathered when a look-up first fails.
    spellings: OnceCell<HashMap<String, Vec<String>>>,
}

impl ListFile {
    pub(crate) fn open(path: &Path) -> Result<Self, Refusal> {
        let file = path.display().to_string();
        let place = || Place { file: Some(file.clone()), ..Place::default() };
        let bytes = file::read(path, "list", RollList::MAX_BYTES)?;
        let list =
            RollList::from_bytes(&bytes).map_err(|error| Refusal::from(error).at(place()))?;
        let table_hint = file::is_table(&list, &bytes).then(|| {
            format!("this file is a table, so use `dice table roll {}`", file::for_shell(&file))
        });
        Ok(Self { file, list, table_hint, spellings: OnceCell::new() })
    }

    pub(crate) fn entries(&self) -> &[ListEntry] {
        self.list.entries()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries().iter().filter_map(ListEntry::name)
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = Request> + Clone {
        self.entries().iter().map(|entry| self.request_of(entry))
    }

    pub(crate) fn bad_lines(&self) -> impl ExactSizeIterator<Item = Refusal> {
        self.list.bad_lines().iter().map(|bad| self.refusal(bad))
    }

    /// The bad lines that a look-up has not already reported.
    pub(crate) fn other_bad_lines<T>(
        &self,
        found: &Result<T, Refusal>,
    ) -> impl Iterator<Item = Refusal> {
        let reported = found.as_ref().err().and_then(|refusal| refusal.details.place.line);
        let most = if self.table_hint.is_some() { 1 } else { usize::MAX };
        self.bad_lines().filter(move |bad| bad.details.place.line != reported).take(most)
    }

    fn request_of(&self, entry: &ListEntry) -> Request {
        Request {
            name: entry.name().map(String::from),
            expression: entry.to_expression(),
            place: self.place(Some(entry.line()), None),
        }
    }

    fn refusal(&self, bad: &BadLine) -> Refusal {
        let place = self.place(Some(bad.line()), Some(bad.column()));
        let refusal = Refusal::of(bad.error(), bad.text()).at(place);
        match self.misspelt_reference(bad.error(), bad.text()) {
            Some((_, name)) => refusal.with_hint(format!(
                "the list spells `{name}` with other Unicode characters that look alike; copy it from there"
            )),
            None => self.hint_table(refusal),
        }
    }

    fn hint_table(&self, refusal: Refusal) -> Refusal {
        self.table_hint.iter().fold(refusal, Refusal::with_hint)
    }

    fn place(&self, line: Option<usize>, column: Option<usize>) -> Place {
        Place { file: Some(self.file.clone()), line, column }
    }
}
