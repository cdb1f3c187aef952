//! What scripts pass, as the core's values.

use dice_core::Part;
use godot::builtin::AnyDictionary;
use godot::meta::GodotImmutable;
use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

use crate::error::{Refusal, Result};

/// A Dictionary of values for `@variables`.
#[derive(GodotConvert, Clone, Debug)]
#[godot(transparent)]
pub(crate) struct Variables(AnyDictionary);

// SAFETY: its only default is `none`, which is new for each call, and nothing here writes to one.
unsafe impl GodotImmutable for Variables {}

impl Variables {
    pub(crate) fn none() -> Self {
        Self(VarDictionary::new().upcast_any_dictionary())
    }

    /// The value of each variable that it has. `keys` are the `names` as Godot's strings.
    pub(crate) fn values<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        keys: &[Variant],
    ) -> Result<Vec<(&'a str, i64)>> {
        let mut values = Vec::with_capacity(keys.len());
        for (name, key) in names.zip(keys) {
            if let Some(value) = self.0.get(key) {
                values.push((name, integer(&value).ok_or_else(|| not_whole(name, &value))?));
            }
        }
        Ok(values)
    }
}

/// A whole `float` counts, because Godot reads every number of a JSON file as one.
fn integer(value: &Variant) -> Option<i64> {
    match value.get_type() {
        VariantType::INT => Some(value.to()),
        VariantType::BOOL => Some(value.to::<bool>().into()),
        VariantType::FLOAT => whole_float(value.to()),
        _ => None,
    }
}

pub(crate) fn whole_float(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < i64::MAX as f64).then_some(number as i64)
}

#[cold]
fn not_whole(name: &str, value: &Variant) -> Refusal {
    let (found, hint) = match value.get_type() {
        VariantType::FLOAT => (value.to::<f64>().to_string(), "round it, with `floori`"),
        VariantType::OBJECT => (type_name(value), "to put a roll in its place, use `substitute`"),
        _ => (type_name(value), ""),
    };
    Refusal::argument(&format!("the variable `@{name}` must be an `int`, not {found}"), hint)
}

fn type_name(value: &Variant) -> String {
    format!("`{}`", godot::global::type_string(value.get_type().ord().into()))
}

/// `null` for a whole expression, a label, or the index of a term.
#[derive(Clone, Debug, Default)]
pub(crate) struct ChosenPart(Variant);

// A derived wrapper of `Variant` cannot be a default value.
impl GodotConvert for ChosenPart {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        Variant::godot_shape()
    }
}

impl FromGodot for ChosenPart {
    fn try_from_godot(part: Variant) -> std::result::Result<Self, ConvertError> {
        Ok(Self(part))
    }
}

impl ToGodot for ChosenPart {
    type Pass = ByValue;

    fn to_godot(&self) -> Variant {
        self.0.clone()
    }
}

// SAFETY: its only default is `null`.
unsafe impl GodotImmutable for ChosenPart {}

impl ChosenPart {
    pub(crate) fn with<T>(&self, edit: impl FnOnce(Part<'_>) -> Result<T>) -> Result<T> {
        match self.0.get_type() {
            VariantType::NIL => edit(Part::Whole),
            VariantType::STRING | VariantType::STRING_NAME => {
                edit(Part::Label(&self.0.to_string()))
            }
            VariantType::INT => edit(Part::Term(in_range("the index of a term", self.0.to())?)),
            _ => Err(Refusal::argument(
                &format!("a part is a label or the index of a term, not {}", type_name(&self.0)),
                "leave it out for the whole roll",
            )),
        }
    }
}

/// GDScript has one integer type, and the core's are narrower.
#[inline]
pub(crate) fn in_range<T: TryFrom<i64>>(what: &str, number: i64) -> Result<T> {
    T::try_from(number).map_err(|_| Refusal::out_of_range(&format!("{what} cannot be {number}")))
}

pub(crate) fn all_in_range<T: TryFrom<i64>>(
    what: &str,
    numbers: &PackedInt64Array,
) -> Result<Vec<T>> {
    numbers.as_slice().iter().map(|&number| in_range(what, number)).collect()
}

#[inline]
pub(crate) fn not_null<T: GodotClass>(what: &str, object: Option<Gd<T>>) -> Result<Gd<T>> {
    object.ok_or_else(|| Refusal::argument(&format!("{what} is null"), ""))
}

pub(crate) fn result_index(result: i64, count: usize) -> Result<usize> {
    usize::try_from(result).ok().filter(|&index| index < count).ok_or_else(|| {
        let last = count - 1;
        Refusal::out_of_range(&format!("there is no result {result}: this line has 0 to {last}"))
    })
}
