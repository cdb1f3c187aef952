//! Fields as a JSON object. Spans count bytes, and a number has all of its digits.

use dice_records::{Fields, Value};
use serde::{Serialize, Serializer};

#[derive(Default)]
pub(super) struct Record<'a>(Vec<(&'static str, Field<'a>)>);

enum Field<'a> {
    Value(Value<'a>),
    /// Records that are made as they are written.
    List(Box<dyn Fn() -> Box<dyn Iterator<Item = Record<'a>> + 'a> + 'a>),
}

impl<'a> Fields<'a> for Record<'a> {
    fn with(mut self, key: &'static str, value: impl Into<Value<'a>>) -> Self {
        self.0.push((key, Field::Value(value.into())));
        self
    }

    fn list<T: 'a>(
        mut self,
        key: &'static str,
        items: impl Iterator<Item = T> + Clone + 'a,
        fields: impl Fn(Self, T) -> Self + Clone + 'a,
    ) -> Self {
        let records = items.map(move |item| fields(Self(Vec::with_capacity(20)), item));
        self.0.push((key, Field::List(Box::new(move || Box::new(records.clone())))));
        self
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, field)| (key, field)))
    }
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = match self {
            Self::Value(value) => value,
            Self::List(records) => return serializer.collect_seq(records()),
        };
        match value {
            Value::Null => serializer.serialize_none(),
            Value::Flag(flag) => flag.serialize(serializer),
            Value::Count(count) => count.serialize(serializer),
            Value::Real(real) => real.serialize(serializer),
            Value::Text(text) => text.serialize(serializer),
            Value::Kind(name) => name.serialize(serializer),
            Value::Texts(texts) => texts.serialize(serializer),
            Value::Number(total) => match total.to_integer() {
                Some(whole) => whole.serialize(serializer),
                None => total.to_f64().serialize(serializer),
            },
            Value::Integers(integers) => integers.serialize(serializer),
            Value::Exact(total) => serializer.collect_str(total),
            Value::Position(byte) => byte.serialize(serializer),
        }
    }
}
