//! The `record` as which Godot saves an outcome, a list or supplied faces. Its keys are permanent.

use godot::builtin::AnyDictionary;
use godot::prelude::*;

use crate::arguments::Given;
use crate::error::{Refusal, Result};

const VERSION: i64 = 1;

pub(crate) trait Saved: Sized {
    fn save(&self, record: &mut VarDictionary);

    fn load(record: &Record) -> Result<Self>;
}

pub(crate) struct Record(VarDictionary);

impl Record {
    pub(crate) fn get(&self, key: &str) -> Given {
        Given(self.0.get(key).unwrap_or_default())
    }
}

/// What an object holds, or why it is not valid.
pub(crate) struct Kept<T> {
    pub(crate) held: Result<T>,
    /// A record that gave nothing, as that of a later release may. It is saved again unchanged, until there is a value.
    unread: Option<VarDictionary>,
}

impl<T: Saved> Kept<T> {
    pub(crate) fn new(held: Result<T>) -> Self {
        Self { held, unread: None }
    }

    pub(crate) fn load(record: VarDictionary) -> Self {
        // The crate's own copy of a `VarDictionary` panics if a script has given it types.
        let record = Record(AnyDictionary::duplicate_deep(&record).iter_shared().collect());
        let held = Self::read(&record);
        Self { unread: held.is_err().then_some(record.0), held }
    }

    fn read(record: &Record) -> Result<T> {
        if record.0.is_empty() {
            return Err(Refusal::invalid_state("its `record` is empty, so it holds nothing", ""));
        }
        let version: i64 = record.get("version").integer("the record's `version`")?;
        if version != VERSION {
            let message = format!("its record has version {version}, and only {VERSION} is known");
            return Err(Refusal::invalid_state(&message, "upgrade DiceCore"));
        }
        match record.get("error").0.try_to() {
            Ok(error) => Err(Refusal::from_record(error)),
            Err(_) => T::load(record),
        }
    }

    pub(crate) fn record(&self) -> VarDictionary {
        if let (Err(_), Some(unread)) = (&self.held, &self.unread) {
            return unread.duplicate_deep();
        }
        let mut record = vdict! { "version" => VERSION };
        match &self.held {
            Ok(value) => value.save(&mut record),
            Err(refusal) => record.set("error", &refusal.to_record()),
        }
        record
    }
}

impl<T: Saved> Default for Kept<T> {
    fn default() -> Self {
        Self::load(VarDictionary::new())
    }
}
