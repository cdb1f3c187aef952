//! What scripts pass, as the core's values.

use dice_core::{Part, Total};
use gdext::sys::interface_fn;
use godot::builtin::AnyArray;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

use crate::error::{Refusal, Result};
use crate::lent::id_of;

/// An argument as the script gave it.
///
/// Godot converts an argument to its declared type in silence: it cuts 1.5 to 1, reads text in an array as 0, and
/// copies a packed array. A parameter that could lose something so is declared with no type, and is checked here.
#[derive(Debug)]
pub(crate) struct Given(pub(crate) Variant);

impl GodotConvert for Given {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        Variant::godot_shape()
    }
}

impl FromGodot for Given {
    fn try_from_godot(value: Variant) -> std::result::Result<Self, ConvertError> {
        Ok(Self(value))
    }
}

impl Given {
    /// A whole `float` counts, because Godot reads every number of a JSON file as one.
    pub(crate) fn integer<T: TryFrom<i64>>(&self, what: &str) -> Result<T> {
        in_range(what, self.whole().ok_or_else(|| self.not_whole(what))?)
    }

    /// An integer of which every bit matters, such as a seed.
    pub(crate) fn bits(&self, what: &str) -> Result<u64> {
        let number: i64 = self.integer(what)?;
        if self.0.get_type() == VariantType::FLOAT && number.unsigned_abs() >= 1 << 53 {
            let message = format!("{what} is a `float` too large to have kept all its digits");
            return Err(Refusal::argument(&message, "in JSON, store it as a string"));
        }
        Ok(number.cast_unsigned())
    }

    /// An integer, or the fraction that a `float` stands for.
    pub(crate) fn total(&self, what: &str) -> Result<Total> {
        match self.whole() {
            Some(whole) => Ok(whole.into()),
            None if self.0.get_type() == VariantType::FLOAT => Ok(Total::from_f64(self.0.to())?),
            None => Err(self.is_not(what, "a number", "")),
        }
    }

    /// The items of an array of any kind.
    pub(crate) fn items(&self, what: &str) -> Result<Vec<Variant>> {
        let array = self.0.try_to_relaxed::<AnyArray>();
        Ok(array.map_err(|_| self.is_not(what, "an array", ""))?.iter_shared().collect())
    }

    /// Reads each item of an array of any kind.
    pub(crate) fn each<T>(
        &self,
        what: &str,
        read: impl Fn(&Self, &str) -> Result<T>,
    ) -> Result<Vec<T>> {
        let each = format!("each of {what}");
        self.items(what)?.into_iter().map(|item| read(&Self(item), &each)).collect()
    }

    pub(crate) fn integers<T: TryFrom<i64>>(&self, what: &str) -> Result<Vec<T>> {
        self.each(what, Self::integer)
    }

    pub(crate) fn bytes(&self, what: &str) -> Result<PackedByteArray> {
        match self.0.get_type() {
            VariantType::PACKED_BYTE_ARRAY => Ok(self.0.to()),
            _ => Ok(self.integers::<u8>(what)?.into()),
        }
    }

    pub(crate) fn text(&self, what: &str) -> Result<String> {
        self.0.try_to_relaxed().map_err(|_| self.is_not(what, "text", ""))
    }

    /// Text, or a number as the exact text that a cell of a table would have.
    pub(crate) fn cell(&self, what: &str) -> Result<String> {
        match self.0.get_type() {
            VariantType::INT | VariantType::FLOAT => Ok(self.total(what)?.to_string()),
            _ => self.text(what).map_err(|_| self.is_not(what, "a number or text", "")),
        }
    }

    /// Whether reading it as variables can run a script, as the getter of an object's property is.
    #[inline]
    pub(crate) fn runs_scripts(&self) -> bool {
        self.0.get_type() != VariantType::DICTIONARY
    }

    /// The value of each variable that a Dictionary or an object has. `keys` are the `names` as Godot's strings.
    #[inline]
    pub(crate) fn variables<'a>(
        &self,
        names: impl Iterator<Item = &'a str>,
        keys: &[Variant],
    ) -> Result<Vec<(&'a str, Total)>> {
        let is_object = self.runs_scripts();
        if is_object && id_of(&self.0).is_none() {
            let hint = r#"`{"str": 3}` gives `@str`"#;
            return Err(self.is_not("`variables`", "a Dictionary or an object", hint));
        }
        let mut values = Vec::with_capacity(keys.len());
        for (name, key) in names.zip(keys) {
            if let Some(value) = if is_object { self.property(name, key) } else { self.get(key) } {
                values.push((name, Self(value).variable(name)?));
            }
        }
        Ok(values)
    }

    fn property(&self, name: &str, key: &Variant) -> Option<Variant> {
        let value = match name.contains('.') {
            true => self.0.try_to::<Gd<Object>>().ok()?.get_indexed(&name.replace('.', ":")),
            false => self.get(key)?,
        };
        Some(value).filter(|value| !value.is_nil())
    }

    /// What `self[key]` gives in a script. The `godot` crate would look the key up twice.
    #[inline]
    fn get(&self, key: &Variant) -> Option<Variant> {
        let mut is_found = 0;
        // SAFETY: the engine writes a value whether or not it finds the key.
        let value = unsafe {
            Variant::new_with_var_uninit(|value| {
                let get = interface_fn!(variant_get_keyed);
                get(self.0.var_sys(), key.var_sys(), value, &raw mut is_found);
            })
        };
        (is_found != 0).then_some(value)
    }

    #[inline]
    fn variable(&self, name: &str) -> Result<Total> {
        self.whole().map_or_else(|| self.fraction(name), |whole| Ok(whole.into()))
    }

    /// The value of a variable that is a `float`, or exact text such as `"5/4"`.
    fn fraction(&self, name: &str) -> Result<Total> {
        let what = || format!("the value of `@{name}`");
        let read = match self.0.get_type() {
            VariantType::FLOAT => Total::from_f64(self.0.to()),
            VariantType::STRING | VariantType::STRING_NAME => self.0.to_string().parse(),
            VariantType::OBJECT => {
                let hint = "to put a roll in its place, use `substitute`";
                return Err(self.is_not(&what(), "a number", hint));
            }
            _ => return Err(self.is_not(&what(), "a number", "")),
        };
        read.map_err(|cause| {
            let message = format!("{} is refused: {}", what(), cause.message());
            Refusal::argument(&message, cause.hint().unwrap_or_default())
        })
    }

    /// Reads it as `null` for a whole expression, a label, or the index of a term.
    pub(crate) fn with_part<T>(&self, edit: impl FnOnce(Part<'_>) -> Result<T>) -> Result<T> {
        match self.0.get_type() {
            VariantType::NIL => edit(Part::Whole),
            VariantType::STRING | VariantType::STRING_NAME => {
                edit(Part::Label(&self.0.to_string()))
            }
            VariantType::INT => edit(Part::Term(self.integer("the index of a term")?)),
            _ => Err(self.is_not(
                "`part`",
                "a label or the index of a term",
                "leave it out for the whole roll",
            )),
        }
    }

    fn whole(&self) -> Option<i64> {
        match self.0.get_type() {
            VariantType::INT => Some(self.0.to()),
            VariantType::BOOL => Some(self.0.to::<bool>().into()),
            VariantType::FLOAT => whole_float(self.0.to()),
            _ => None,
        }
    }

    #[cold]
    fn not_whole(&self, what: &str) -> Refusal {
        let is_float = self.0.get_type() == VariantType::FLOAT;
        self.is_not(what, "an `int`", if is_float { "round it, with `floori`" } else { "" })
    }

    #[cold]
    pub(crate) fn is_not(&self, what: &str, wanted: &str, hint: &str) -> Refusal {
        let found = match self.0.get_type() {
            VariantType::NIL => "null".into(),
            VariantType::FLOAT => self.0.to::<f64>().to_string(),
            VariantType::OBJECT if !self.0.booleanize() => "null or freed".into(),
            other => format!("`{}`", godot::global::type_string(other.ord().into())),
        };
        Refusal::argument(&format!("{what} must be {wanted}, not {found}"), hint)
    }
}

fn whole_float(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < i64::MAX as f64).then_some(number as i64)
}

/// GDScript has one integer type, and the core's are narrower.
#[inline]
pub(crate) fn in_range<T: TryFrom<i64>>(what: &str, number: i64) -> Result<T> {
    T::try_from(number).map_err(|_| Refusal::out_of_range(&format!("{what} cannot be {number}")))
}

pub(crate) fn result_index(result: i64, count: usize) -> Result<usize> {
    usize::try_from(result).ok().filter(|&index| index < count).ok_or_else(|| {
        let last = count - 1;
        Refusal::out_of_range(&format!("there is no result {result}: this line has 0 to {last}"))
    })
}
