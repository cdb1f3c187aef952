//! Named values, and how a skin writes them.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::ops::Range;

use dice_core::Total;
use serde::ser::{Error, Serialize, Serializer};

/// What differs between the readers of a record.
pub trait Skin {
    /// Whether `std_dev` is written `stdDev`.
    const IS_CAMEL_CASE: bool;

    /// The position of this byte of the notation, in the reader's units.
    fn position(&self, byte: usize) -> usize;

    /// Refuses a number that the reader cannot hold.
    fn check(&self, number: Total) -> Result<(), String>;
}

/// Fields in order, with keys in `snake_case`.
pub struct Record<'a>(Vec<(&'static str, Value<'a>)>);

impl Default for Record<'_> {
    fn default() -> Self {
        Self(Vec::with_capacity(20))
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
    /// Records that are made as they are written, for there may be millions.
    List(Box<dyn Fn() -> Box<dyn Iterator<Item = Record<'a>> + 'a> + 'a>),
}

impl<'a> Record<'a> {
    /// Adds a field.
    #[must_use]
    pub fn with(mut self, key: &'static str, value: impl Into<Value<'a>>) -> Self {
        self.0.push((key, value.into()));
        self
    }

    /// Adds the fields of `other`.
    #[must_use]
    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Adds a field that lists `records`.
    #[must_use]
    pub fn list(self, key: &'static str, records: impl Iterator<Item = Self> + Clone + 'a) -> Self {
        self.with(key, Value::List(Box::new(move || Box::new(records.clone()))))
    }

    /// Adds the `start` and the `end` of a part of the notation.
    #[must_use]
    pub fn span(self, span: Range<usize>) -> Self {
        self.with("start", Value::Position(span.start)).with("end", Value::Position(span.end))
    }

    /// Adds a total twice: as a number, and exactly.
    #[must_use]
    pub fn total(
        self,
        [number, exact]: [&'static str; 2],
        total: impl Into<Option<Total>>,
    ) -> Self {
        let total = total.into();
        self.with(number, total.map(Value::Number)).with(exact, total.map(Value::Exact))
    }

    /// The record as `skin` writes it.
    pub fn in_skin(self, skin: &impl Skin) -> impl Serialize {
        InSkin(self, skin)
    }
}

macro_rules! values_from {
    ($($from:ty => $variant:ident),+) => {$(
        impl<'a> From<$from> for Value<'a> {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )+};
}

values_from!(bool => Flag, u32 => Count, u64 => Count, f64 => Real, &'a str => Text, String => Text);

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

struct InSkin<'s, T, K>(T, &'s K);

impl<K: Skin> Serialize for InSkin<'_, Record<'_>, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = self.0.0.iter();
        serializer.collect_map(
            fields.map(|(key, value)| (Key(key, K::IS_CAMEL_CASE), InSkin(value, self.1))),
        )
    }
}

impl<K: Skin> Serialize for InSkin<'_, &Value<'_>, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(value, skin) = *self;
        match value {
            Value::Null => serializer.serialize_none(),
            Value::Flag(flag) => flag.serialize(serializer),
            Value::Count(count) => count.serialize(serializer),
            Value::Real(real) => real.serialize(serializer),
            Value::Text(text) => text.serialize(serializer),
            Value::Texts(texts) => texts.serialize(serializer),
            Value::Number(total) => {
                skin.check(*total).map_err(S::Error::custom)?;
                match total.to_integer() {
                    Some(whole) => whole.serialize(serializer),
                    None => total.to_f64().serialize(serializer),
                }
            }
            Value::Integers(integers) => {
                let checked = integers.iter().try_for_each(|&integer| skin.check(integer.into()));
                checked.map_err(S::Error::custom)?;
                integers.serialize(serializer)
            }
            Value::Exact(total) => serializer.collect_str(total),
            Value::Position(byte) => skin.position(*byte).serialize(serializer),
            Value::List(records) => {
                serializer.collect_seq(records().map(|record| InSkin(record, skin)))
            }
        }
    }
}

/// A key, and whether to write it in camel case.
struct Key(&'static str, bool);

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.1 { serializer.collect_str(self) } else { serializer.serialize_str(self.0) }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = self.0.split('_');
        f.write_str(words.next().unwrap_or_default())?;
        words.try_for_each(|word| {
            f.write_char(word.as_bytes()[0].to_ascii_uppercase().into())?;
            f.write_str(&word[1..])
        })
    }
}
