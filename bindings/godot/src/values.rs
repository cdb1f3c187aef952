//! The core's values as Godot's.

use std::collections::HashMap;

use dice_core::Total;
use godot::prelude::*;

/// The core counts UTF-8 bytes, and Godot counts characters.
pub(crate) fn position(text: &str, byte: usize) -> i64 {
    text.get(..byte).unwrap_or(text).chars().count() as i64
}

/// An index, or -1 for none, as Godot's own classes give it.
pub(crate) fn index(index: Option<usize>) -> i64 {
    index.map_or(-1, |index| index as i64)
}

pub(crate) fn lowest(bound: Option<Total>) -> f64 {
    bound.map_or(f64::NEG_INFINITY, Total::to_f64)
}

pub(crate) fn highest(bound: Option<Total>) -> f64 {
    bound.map_or(f64::INFINITY, Total::to_f64)
}

pub(crate) fn strings<'a>(texts: impl Iterator<Item = &'a str>) -> PackedStringArray {
    texts.map(GString::from).collect()
}

/// The names of variables, ready to be looked up in a Dictionary or an object.
pub(crate) fn keys<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Variant> {
    names.map(|name| StringName::from(name).to_variant()).collect()
}

/// Strings that share their memory. A loop can repeat a long label in a million terms.
#[derive(Default)]
pub(crate) struct Texts<'a>(HashMap<&'a str, GString>);

impl<'a> Texts<'a> {
    /// `None` gives an empty string.
    pub(crate) fn get(&mut self, text: impl Into<Option<&'a str>>) -> GString {
        let text = text.into().unwrap_or_default();
        self.0.entry(text).or_insert_with(|| text.into()).clone()
    }
}
