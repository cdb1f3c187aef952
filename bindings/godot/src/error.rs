//! Refusals, and how they reach a language that has no exceptions.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use dice_core::{Error, ErrorKind, Total};
use godot::prelude::*;

use crate::fields::{Field, fields};
use crate::report;
use crate::values::position;

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

#[derive(Clone)]
pub(crate) struct Refusal(Arc<DiceError>);

fields! {
    /// Why DiceCore refused something.
    ///
    /// A call that gives an object never gives `null`. If it is refused, the object is not valid, and its
    /// `get_error()` gives one of these. Nothing is logged, so check `is_valid()` wherever the text is a player's.
    ///
    /// Any other call that is refused logs the error, and gives `DiceError.REFUSED`, `NAN` or an empty value.
    /// So does every use of an object that is not valid. A game that was run from the editor also stops in the debugger.
    DiceError {
        /// Its permanent name, such as `&"syntax"` or `&"missing_variable"`. Branch on this, and not on the message.
        kind: StringName,
        /// The cause, in English.
        message: GString,
        /// What to write or do instead. It may be empty.
        hint: GString,
        /// The text that was refused, or else an empty string.
        notation: GString,
        /// The index in `notation` of the first character that is at fault, or -1 if the text is not at fault.
        start: i64,
        /// The index after the last character that is at fault, or -1.
        end: i64,
        /// When supplied faces ran out, the sides of the die to throw next. Otherwise 0.
        needed_sides: i64,
        /// The faces of that die, if it is not numbered from 1.
        needed_faces: PackedInt64Array,
    }
}

#[godot_api(secondary)]
impl DiceError {
    /// What a refused call gives in place of an `int`. It is the lowest `int`, and is never a total.
    #[constant]
    const REFUSED: i64 = i64::MIN;
}

#[godot_api]
impl IResource for DiceError {
    fn to_string(&self) -> GString {
        GString::from(&format!("{self}"))
    }
}

impl fmt::Display for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (message, hint) = (self.message.get(), self.hint.get());
        if hint.is_empty() { write!(f, "{message}") } else { write!(f, "{message} (hint: {hint})") }
    }
}

impl DiceError {
    fn new(kind: &str, message: &str, hint: &str, place: Option<(&str, Range<usize>)>) -> Self {
        let (text, start, end) = place.map_or(("", -1, -1), |(text, span)| {
            (text, position(text, span.start), position(text, span.end))
        });
        Self {
            kind: Field::new(kind.into()),
            message: Field::new(message.into()),
            hint: Field::new(hint.into()),
            notation: Field::new(text.into()),
            start: Field::new(start),
            end: Field::new(end),
            ..Self::default()
        }
    }

    fn from_record(record: VarDictionary) -> Self {
        let error = Self::default();
        error.set_record(record);
        error
    }
}

impl Refusal {
    fn new(kind: &str, message: &str, hint: &str) -> Self {
        Self(DiceError::new(kind, message, hint, None).into())
    }

    /// A refusal of something that only Godot can pass, such as `null`.
    pub(crate) fn argument(message: &str, hint: &str) -> Self {
        Self::new("invalid_argument", message, hint)
    }

    pub(crate) fn out_of_range(message: &str) -> Self {
        Self::new(ErrorKind::OutOfRange.name(), message, "")
    }

    pub(crate) fn invalid_state(message: &str, hint: &str) -> Self {
        Self::new(ErrorKind::InvalidState.name(), message, hint)
    }

    /// The refusal of what a `method` of its `maker` computes, when Godot loads one.
    pub(crate) fn not_saved(maker: &str, method: &str) -> Self {
        let message = format!("this is empty, because what `{method}()` gives is not saved");
        Self::invalid_state(&message, &format!("save the {maker}, and call its `{method}()` again"))
    }

    /// `text` is what the error's span refers to.
    #[cold]
    pub(crate) fn within(error: &Error, text: &str) -> Self {
        let (kind, hint) = (error.kind().name(), error.hint().unwrap_or_default());
        let place = error.span().map(|span| (text, span));
        let mut refused = DiceError::new(kind, error.message(), hint, place);
        if let Some(die) = error.needed_die() {
            refused.needed_sides = Field::new(die.sides().into());
            refused.needed_faces = Field::new(die.custom_faces().unwrap_or_default().into());
        }
        Self(refused.into())
    }

    pub(crate) fn from_record(record: VarDictionary) -> Self {
        Self(DiceError::from_record(record).into())
    }

    pub(crate) fn to_record(&self) -> VarDictionary {
        self.0.get_record()
    }

    pub(crate) fn to_object(&self) -> Gd<DiceError> {
        Gd::from_object(DiceError::from_record(self.to_record()))
    }

    /// What follows "DiceCore refused". `Debug` escapes any control characters of the user's text.
    pub(crate) fn for_log(&self) -> String {
        match self.0.notation.get().to_string() {
            text if text.is_empty() => format!(": {}", self.0),
            text => format!(" {text:?}: {}", self.0),
        }
    }
}

/// For errors that have no span.
impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::within(&error, "")
    }
}

impl From<&Self> for Refusal {
    fn from(refusal: &Self) -> Self {
        refusal.clone()
    }
}

/// What a script is given in place of a value that was refused.
pub(crate) trait Refused {
    fn refused() -> Self;
}

macro_rules! refused {
    ($($type:ty = $value:expr),+) => {$(
        impl Refused for $type {
            fn refused() -> Self {
                $value
            }
        }
    )+};
}

refused!(() = (), bool = false, i64 = DiceError::REFUSED, f64 = f64::NAN);
refused!(GString = Self::new(), VarDictionary = Self::new(), PackedStringArray = Self::new());
refused!(PackedInt64Array = Self::new(), PackedFloat64Array = Self::new(), Variant = Self::nil());

impl<T: godot::meta::Element> Refused for Array<T> {
    fn refused() -> Self {
        Self::new()
    }
}

/// Gives a value to a script, or logs why there is none.
#[inline]
pub(crate) fn answer<T: Refused>(value: impl FnOnce() -> Result<T>) -> T {
    value().unwrap_or_else(|refusal| {
        report::refused_call(&refusal);
        T::refused()
    })
}

/// A total as an `int`, rounded down.
#[inline]
pub(crate) fn whole(total: Total) -> Result<i64> {
    if total.floor() == DiceError::REFUSED {
        let message = "the total is the lowest `int`, which stands for a refusal";
        return Err(Refusal::new(ErrorKind::Overflow.name(), message, ""));
    }
    Ok(total.floor())
}

/// Gives a class that has a `refusal` its `is_valid` and `get_error`.
macro_rules! validity {
    ($class:ident) => {
        impl $crate::borrow::Shared for $class {}

        #[godot_api(secondary)]
        impl $class {
            /// Whether it can be used. If not, `get_error()` says why, and each use logs that error.
            #[func]
            fn is_valid(&self) -> bool {
                self.refusal().is_none()
            }

            /// Why it is not valid, or `null` if it is.
            #[func]
            fn get_error(&self) -> Option<Gd<$crate::error::DiceError>> {
                self.refusal().map(|refusal| refusal.to_object())
            }
        }
    };
}
pub(crate) use validity;

/// Gives a class that holds a `Result` its validity, and `read` for its other methods.
macro_rules! refusable {
    ($class:ident holds $type:ty, |$this:ident| $held:expr) => {
        $crate::error::validity!($class);

        impl $class {
            fn refusal(&self) -> Option<$crate::error::Refusal> {
                let $this = self;
                $held.as_ref().err().cloned()
            }

            fn read<T: $crate::error::Refused>(
                &self,
                value: impl FnOnce(&$type) -> $crate::error::Result<T>,
            ) -> T {
                let $this = self;
                $crate::error::answer(|| value($held.as_ref()?))
            }
        }
    };
}
pub(crate) use refusable;

/// What `str()` gives for an object that may not be valid.
pub(crate) fn shown(held: &Result<impl fmt::Display>) -> GString {
    GString::from(&match held {
        Ok(value) => value.to_string(),
        Err(refusal) => format!("refused: {}", refusal.0),
    })
}
