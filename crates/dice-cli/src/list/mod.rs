//! A roll list and the file that it came from.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use dice_core::{BadLine, ErrorKind, ListEntry, RollList};

use crate::failure::{Place, Refusal};
use crate::request::Request;

pub(crate) struct ListFile {
    file: String,
    list: RollList,
}

impl ListFile {
    pub(crate) fn open(path: &Path) -> Result<Self, Refusal> {
        let file = path.display().to_string();
        let place = || Place { file: Some(file.clone()), ..Place::default() };
        // One byte past the limit is enough for the engine to refuse a file of any size.
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(RollList::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| Refusal::io(format!("cannot read the list: {cause}")).at(place()))?;
        let list =
            RollList::from_bytes(&bytes).map_err(|error| Refusal::from(error).at(place()))?;
        Ok(Self { file, list })
    }

    pub(crate) fn entries(&self) -> &[ListEntry] {
        self.list.entries()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries().iter().filter_map(ListEntry::name)
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = Request> + Clone {
        self.entries().iter().map(|entry| self.request(entry))
    }

    pub(crate) fn bad_lines(&self) -> impl ExactSizeIterator<Item = Refusal> {
        self.list.bad_lines().iter().map(|bad| self.refusal(bad))
    }

    /// The roll of this name. If its line is bad, the refusal is that line's.
    pub(crate) fn find(&self, name: &str) -> Result<Request, Refusal> {
        let name = name.trim();
        if let Some(bad) = self.list.find_bad_line(name) {
            return Err(self.refusal(bad));
        }
        self.list.find(name).map(|entry| self.request(entry)).map_err(|error| {
            let refusal = Refusal::from(error).at(self.place(None, None));
            match self.near_names(name) {
                near if near.is_empty() || !refusal.is(ErrorKind::UnknownName) => refusal,
                near => refusal.with_hint(format!("did you mean `{}`?", near.join("` or `"))),
            }
        })
    }

    /// The bad lines that a look-up has not already reported.
    pub(crate) fn other_bad_lines<T>(
        &self,
        found: &Result<T, Refusal>,
    ) -> impl Iterator<Item = Refusal> {
        let reported = found.as_ref().err().and_then(|refusal| refusal.details.place.line);
        self.bad_lines().filter(move |bad| bad.details.place.line != reported)
    }

    /// A file with no rolls at all is more often a failed export than meant.
    pub(crate) fn emptiness(&self) -> impl Iterator<Item = Refusal> {
        let is_empty = self.entries().is_empty() && self.list.bad_lines().is_empty();
        let refusal = || Refusal::new(ErrorKind::UnknownName, "the list has no rolls");
        is_empty.then(|| refusal().at(self.place(None, None))).into_iter()
    }

    /// Each entry whose name an earlier one has, so that neither can be rolled by name.
    pub(crate) fn shared_names(&self) -> impl Iterator<Item = Refusal> {
        let mut first_lines = HashMap::new();
        self.entries().iter().filter_map(move |entry| {
            let name = entry.name()?;
            let first = *first_lines.entry(name).or_insert(entry.line());
            (first != entry.line()).then(|| {
                Refusal::new(
                    ErrorKind::AmbiguousName,
                    format!("line {first} is also named `{name}`"),
                )
                .at(self.place(Some(entry.line()), Some(1)))
            })
        })
    }

    /// Up to three names that hold `typed` or are a few slips of the finger from it, nearest first.
    fn near_names(&self, typed: &str) -> Vec<&str> {
        const NEAR: f64 = 0.65;
        const LONGEST_COMPARED: usize = 256;
        let typed = typed.to_lowercase();
        let likeness = |name: &str| {
            let name = name.to_lowercase();
            let spelling = (name.split_whitespace().chain([name.as_str()]))
                .filter(|part| part.len().max(typed.len()) <= LONGEST_COMPARED)
                .map(|part| strsim::normalized_damerau_levenshtein(&typed, part))
                .fold(0.0, f64::max);
            if name.contains(&typed) { spelling.max(NEAR) } else { spelling }
        };
        let mut near: Vec<_> = self.names().map(|name| (likeness(name), name)).collect();
        near.retain(|&(likeness, _)| likeness >= NEAR);
        near.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
        near.dedup();
        near.into_iter().take(3).map(|(_, name)| name).collect()
    }

    fn request(&self, entry: &ListEntry) -> Request {
        Request {
            name: entry.name().map(String::from),
            expression: entry.expression().clone(),
            place: self.place(Some(entry.line()), None),
        }
    }

    fn refusal(&self, bad: &BadLine) -> Refusal {
        Refusal::of(bad.error(), bad.text()).at(self.place(Some(bad.line()), Some(bad.column())))
    }

    fn place(&self, line: Option<usize>, column: Option<usize>) -> Place {
        Place { file: Some(self.file.clone()), line, column }
    }
}
