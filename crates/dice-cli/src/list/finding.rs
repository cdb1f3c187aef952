//! Finds the roll that was typed: by its name, or as notation that may use the list.

use std::collections::HashMap;
use std::ops::Range;

use dice_core::extend::name_key;
use dice_core::{BadLine, Error, ErrorKind};
use unicode_normalization::UnicodeNormalization;

use super::ListFile;
use crate::failure::{Place, Refusal};
use crate::request::Request;

/// What names share if they differ only in letter case, in spacing, and in whether their accents are composed.
/// The engine leaves accents to the command, since Unicode's tables are too large to ship in every game.
fn key(name: &str) -> String {
    name_key(name).trim_end().nfc().collect()
}

impl ListFile {
    /// A name in the list or, failing that, notation.
    pub(crate) fn request(&self, line: &str) -> Result<Request, Refusal> {
        let unknown = match self.find(line) {
            Err(refusal) if refusal.is(ErrorKind::UnknownName) => refusal,
            found => return found,
        };
        // Of the two refusals, the one for what was more likely meant.
        let is_notation = |character: char| character.is_ascii_digit() || character == '@';
        let is_like_a_name =
            !line.contains('"') && (unknown.details.hint.is_some() || !line.contains(is_notation));
        (self.resolve(line))
            .map_err(|refusal| if is_like_a_name { self.hint_table(unknown) } else { refusal })
    }

    /// The roll of this name. If its line is bad, the refusal is that line's.
    pub(crate) fn find(&self, name: &str) -> Result<Request, Refusal> {
        let name = name.trim();
        self.find_as_spelt(name).or_else(|refusal| match self.respelt(name) {
            Some(known) if refusal.is(ErrorKind::UnknownName) => self.find_as_spelt(known),
            _ => Err(refusal),
        })
    }

    fn find_as_spelt(&self, name: &str) -> Result<Request, Refusal> {
        if let Some(bad) = self.list.find_bad_line(name) {
            return Err(self.refusal(bad));
        }
        (self.list.find(name).map(|entry| self.request_of(entry))).map_err(|error| {
            self.hint_near_names(Refusal::from(error).at(self.place(None, None)), name)
        })
    }

    fn resolve(&self, notation: &str) -> Result<Request, Refusal> {
        let mut notation = notation.to_owned();
        loop {
            let error = match self.list.resolve(&notation) {
                Ok(expression) => {
                    return Ok(Request { name: None, expression, place: Place::default() });
                }
                Err(error) => error,
            };
            match self.misspelt_reference(&error, &notation) {
                Some((typed, name)) => notation.replace_range(typed, name),
                None => {
                    let refusal = Refusal::of(&error, &notation);
                    return Err(match unknown_reference(&error, &notation) {
                        Some(name) => self.hint_near_names(refusal, &notation[name]),
                        None => refusal,
                    });
                }
            }
        }
    }

    /// Where `text` refers to a name that the list composes differently, and the list's spelling.
    pub(super) fn misspelt_reference(
        &self,
        error: &Error,
        text: &str,
    ) -> Option<(Range<usize>, &str)> {
        let typed = unknown_reference(error, text)?;
        Some((typed.clone(), self.respelt(&text[typed])?))
    }

    /// The list's spelling of a name, if the list composes it differently.
    fn respelt(&self, name: &str) -> Option<&str> {
        let spellings = self.spellings.get_or_init(|| {
            let mut spellings: HashMap<String, Vec<String>> = HashMap::new();
            let bad = self.list.bad_lines().iter().filter_map(BadLine::name);
            for name in self.names().chain(bad).filter(|name| !name.is_ascii()) {
                spellings.entry(key(name)).or_default().push(name.into());
            }
            spellings
        });
        let alike = spellings.get(&key(name))?;
        let same_case = alike.iter().find(|known| known.nfc().eq(name.nfc()));
        let known = same_case.or(alike.first().filter(|_| alike.len() == 1))?;
        (name_key(known) != name_key(name)).then_some(known)
    }

    /// Offers up to three names that hold `typed` or are a few slips of the finger from it.
    fn hint_near_names(&self, refusal: Refusal, typed: &str) -> Refusal {
        const NEAR: f64 = 0.65;
        const LONGEST_COMPARED: usize = 256;
        if !refusal.is(ErrorKind::UnknownName) {
            return refusal;
        }
        let typed = key(typed);
        let likeness = |name: &str| {
            let name = key(name);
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
        let names: Vec<&str> = near.into_iter().take(3).map(|(_, name)| name).collect();
        if names.is_empty() {
            return refusal;
        }
        refusal.with_hint(format!("did you mean `{}`?", names.join("` or `")))
    }
}

/// The name inside the `roll("Name")` that `error` is about, if the list lacks that name.
fn unknown_reference(error: &Error, text: &str) -> Option<Range<usize>> {
    let span = error.span().filter(|_| error.kind() == ErrorKind::UnknownName)?;
    let reference = text.get(span.clone())?;
    let mut quotes = reference.match_indices(['"', '“', '”']);
    let ((open, quote), (close, _)) = (quotes.next()?, quotes.next()?);
    Some(span.start + open + quote.len()..span.start + close)
}
