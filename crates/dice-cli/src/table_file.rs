//! Tables and the file that they came from.

use std::path::Path;

use dice_core::extend::name_key;
use dice_core::{Error, ErrorKind};
use dice_tables::{Problem, Table, Tables};

use crate::failure::{Place, Refusal};
use crate::file::{self, for_shell};

pub(crate) struct TableFile {
    pub(crate) file: String,
    tables: Tables,
}

impl TableFile {
    pub(crate) fn open(path: &Path) -> Result<Self, Refusal> {
        let (file, bytes) =
            (path.display().to_string(), file::read(path, "table", Tables::MAX_BYTES)?);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.split('.').find(|part| !part.is_empty()).unwrap_or_default();
        let read = Tables::from_bytes(&bytes, name);
        let refusal = match read {
            _ if file::is_list(read.as_ref().ok(), &bytes) => {
                let file = for_shell(&file);
                Refusal::new(ErrorKind::Syntax, "this file is a roll list, and not a table")
                    .with_hint(format!("use `dice --file {file}` or `dice check {file}`"))
            }
            Ok(tables) => return Ok(Self { file, tables }),
            Err(error) => error.into(),
        };
        Err(refusal.at(Place { file: Some(file), ..Place::default() }))
    }

    pub(crate) fn tables(&self) -> &[Table] {
        self.tables.tables()
    }

    pub(crate) fn problems(&self) -> impl Iterator<Item = Refusal> {
        self.tables.problems().iter().map(|problem| self.refusal_of(problem))
    }

    /// The table that these words name or, with none, the first. A bad one is refused at its problem.
    pub(crate) fn choose(&self, words: &[String]) -> Result<&Table, Refusal> {
        let name = if words.is_empty() { self.tables()[0].name().into() } else { words.join(" ") };
        self.tables.find(&name).map_err(|error| {
            let key = name_key(&name);
            let named = self.tables().iter().find(|table| name_key(table.name()) == key);
            match named.and_then(Table::problem) {
                Some(problem) => self.refusal_of(problem),
                None => self.refusal(&error).with_hint(self.names(&key)),
            }
        })
    }

    /// A warning, if some table is bad though the chosen one is good.
    pub(crate) fn other_problems(&self) -> impl Iterator<Item = Refusal> {
        let warning = |problem: &Problem| {
            let refusal = Refusal::new(problem.error().kind(), "another table here has a problem");
            let hint = format!("see `dice table check {}`", for_shell(&self.file));
            refusal.with_hint(hint).at(self.place(Some(problem)))
        };
        self.tables.problems().first().map(warning).into_iter()
    }

    /// Places an error that came of rolling one of its tables, or of computing rates.
    pub(crate) fn refusal(&self, error: &Error) -> Refusal {
        Refusal::from(error.clone()).at(self.place(None)).offering_draws(error)
    }

    fn refusal_of(&self, problem: &Problem) -> Refusal {
        Refusal::from(problem.error().clone()).at(self.place(Some(problem)))
    }

    fn place(&self, problem: Option<&Problem>) -> Place {
        let (line, column) = problem.map(|problem| (problem.row(), problem.column())).unzip();
        Place { file: Some(self.file.clone()), line, column }
    }

    /// Lists its tables, with the names that are most like `key` first.
    fn names(&self, key: &str) -> String {
        const MOST_LISTED: usize = 10;
        const LONGEST_COMPARED: usize = 256;
        let likeness = |name: &str| match name.len().max(key.len()) {
            ..=LONGEST_COMPARED => strsim::jaro(key, &name_key(name)),
            _ => 0.0,
        };
        let mut names: Vec<_> =
            self.tables().iter().map(|table| (likeness(table.name()), table.name())).collect();
        names.sort_by(|a, b| b.0.total_cmp(&a.0));
        let listed: Vec<_> = names.iter().take(MOST_LISTED).map(|(_, name)| *name).collect();
        match names.len() - listed.len() {
            0 => format!("the file has `{}`", listed.join("`, `")),
            more => format!("the file has `{}` and {more} more", listed.join("`, `")),
        }
    }
}
