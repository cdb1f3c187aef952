//! The rule by which a name finds a line, for a caller and for a reference alike.

use core::iter::Peekable;

use smol_str::SmolStr;

use crate::error::{Result, refusal};
use crate::syntax::is_blank;

/// How alike two names must be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Exact,
    /// In any letter case and spacing.
    Loose,
}

impl Likeness {
    pub(super) fn holds(self, known: Option<&str>, name: &str) -> bool {
        known.is_some_and(|known| match self {
            Self::Exact => known == name,
            Self::Loose => folded(known).eq(folded(name)),
        })
    }

    /// Names are alike if their keys are equal.
    pub(super) fn key(self, name: &str) -> SmolStr {
        match self {
            Self::Exact => name.into(),
            Self::Loose => folded(name).collect(),
        }
    }
}

/// The lines of exactly a name or, if there are none, those that are loosely like it.
pub(super) fn matches<I: Iterator>(lines_with: impl Fn(Likeness) -> I) -> Peekable<I> {
    let mut exact = lines_with(Likeness::Exact).peekable();
    if exact.peek().is_some() { exact } else { lines_with(Likeness::Loose).peekable() }
}

/// The one line that was found.
pub(super) fn only<T>(
    name: &str,
    mut found: impl Iterator<Item = T>,
    number_of: impl Fn(T) -> usize,
) -> Result<T> {
    match (found.next(), found.next()) {
        (Some(only), None) => Ok(only),
        (None, _) => Err(refusal!(UnknownName, "the list has no roll named `{name}`")),
        (Some(first), Some(second)) => {
            let (first, second) = (number_of(first), number_of(second));
            let error = refusal!(
                AmbiguousName,
                "the name `{name}` is ambiguous: lines {first} and {second} have it"
            );
            Err(error.with_hint("rename one of them"))
        }
    }
}

pub(crate) fn folded(name: &str) -> impl Iterator<Item = char> {
    let words = name.split(is_blank).filter(|word| !word.is_empty());
    words
        .flat_map(|word| word.chars().chain([' ']))
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
}
