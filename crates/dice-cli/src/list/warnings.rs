//! What is most likely a slip in a list, though every line of it is good.

use std::collections::HashMap;

use dice_core::{ErrorKind, Expression};
use unicode_normalization::UnicodeNormalization;

use super::ListFile;
use crate::failure::Refusal;

/// How other kinds of file begin a comment.
const COMMENT_MARKS: [&str; 5] = ["#", "//", "/*", "--", ";"];

impl ListFile {
    /// A file with no rolls at all is more often a failed export than meant.
    pub(crate) fn emptiness(&self) -> impl Iterator<Item = Refusal> {
        let is_empty = self.entries().is_empty() && self.list.bad_lines().is_empty();
        let refusal = || Refusal::new(ErrorKind::UnknownName, "the list has no rolls");
        is_empty.then(|| refusal().at(self.place(None, None))).into_iter()
    }

    /// Each name that an earlier entry has too, or that was probably not meant as a name.
    pub(crate) fn doubtful_names(&self) -> impl Iterator<Item = Refusal> {
        let mut first_lines = HashMap::new();
        self.entries().iter().filter_map(move |entry| {
            let name = entry.name()?;
            let first = *first_lines.entry(name.nfc().collect::<String>()).or_insert(entry.line());
            let shared = (first != entry.line())
                .then(|| doubt(format!("line {first} is also named `{name}`")));
            Some(
                shared
                    .or_else(|| unlike_a_name(name, &entry.to_expression()))?
                    .at(self.place(Some(entry.line()), Some(1))),
            )
        })
    }
}

fn unlike_a_name(name: &str, roll: &Expression) -> Option<Refusal> {
    if COMMENT_MARKS.iter().any(|mark| name.starts_with(mark)) {
        let message = format!("`{name}` looks commented out, but is the name of a roll");
        return Some(doubt(message).with_hint("a comment starts with `#` and a space"));
    }
    // The rows of a table are often numbered, and `d20 = 1d20` misleads nobody.
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    let notation = Expression::parse(name)
        .ok()
        .filter(|notation| !is_number && notation.to_string() != roll.to_string())?;
    Some(match name.strip_prefix('@').filter(|variable| notation.slot(variable).is_some()) {
        Some(variable) => doubt(format!(
            "this names a roll `{name}`, and gives the variable no value"
        ))
        .with_hint(format!("give it one with `--var {variable}=3`, or with `let` inside a roll")),
        None => doubt(format!(
            "the name `{name}` is itself notation, and typing it gives this line's roll"
        ))
        .with_hint("rename it or, to compare, write `==`"),
    })
}

fn doubt(message: String) -> Refusal {
    Refusal::new(ErrorKind::AmbiguousName, message)
}
