//! Named values, and what takes them.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

use dice_core::Total;

/// A record that takes fields in order, with keys in `snake_case`.
pub trait Fields<'a>: Sized + 'a {
    /// Adds a field.
    #[must_use]
    fn with(self, key: &'static str, value: impl Into<Value<'a>>) -> Self;

    /// Adds a field that lists a record for each item, to which `fields` adds. There may be millions.
    #[must_use]
    fn list<T: 'a>(
        self,
        key: &'static str,
        items: impl Iterator<Item = T> + Clone + 'a,
        fields: impl Fn(Self, T) -> Self + Clone + 'a,
    ) -> Self;

    /// Adds the text that `value` shows.
    #[must_use]
    fn shown(self, key: &'static str, value: impl Display) -> Self {
        self.with(key, value.to_string())
    }

    /// Adds the `start` and the `end` of a part of the notation.
    #[must_use]
    fn span(self, span: Range<usize>) -> Self {
        self.with("start", Value::Position(span.start)).with("end", Value::Position(span.end))
    }

    /// Adds a total twice: as a number, and exactly.
    #[must_use]
    #[inline(always)]
    fn total(self, [number, exact]: [&'static str; 2], total: impl Into<Option<Total>>) -> Self {
        let total = total.into();
        self.with(number, total.map(Value::Number)).with(exact, total.map(Value::Exact))
    }
}

/// The value of a field.
pub enum Value<'a> {
    /// No value.
    Null,
    /// True or false.
    Flag(bool),
    /// A count or an index.
    Count(u64),
    /// A probability or a moment.
    Real(f64),
    /// Text.
    Text(Cow<'a, str>),
    /// One of the few names of a kind or a role.
    Kind(&'static str),
    /// Words or symbols.
    Texts(Vec<&'a str>),
    /// Every digit of a whole total, or the nearest double.
    Number(Total),
    /// Faces or indices, each with every digit.
    Integers(Cow<'a, [i64]>),
    /// A total as text, which a reader that holds numbers as doubles cannot round.
    Exact(Total),
    /// A byte of the notation.
    Position(usize),
}

macro_rules! values_from {
    ($($from:ty => $variant:ident),+) => {$(
        impl<'a> From<$from> for Value<'a> {
            #[inline(always)]
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )+};
}

values_from!(bool => Flag, u32 => Count, u64 => Count, f64 => Real, &'a str => Text, String => Text);

impl From<usize> for Value<'_> {
    #[inline(always)]
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    #[inline(always)]
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}
