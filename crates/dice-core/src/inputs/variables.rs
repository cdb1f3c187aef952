//! The numbers and collections that give variables their values.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::borrow::Borrow;

use crate::error::Result;
use crate::total::Total;

/// Values for `@variables`, by name. Arrays and vectors of pairs have it, and so do maps.
pub trait Variables<N = i64> {
    /// The value of the variable `name`, which is given without its `@`.
    fn value(&self, name: &str) -> Option<N>;
}

/// A type of value for a variable: `i64`, [`Total`], `f64` or `f32`. A float stands for
/// [the fraction that a game means by it](Total::from_f64).
pub trait Number: Sealed {}

// These three are public only so that `Number` can name them. No path leads to them from outside.

pub trait Sealed: Copy + 'static {
    fn given(values: Values<'_, Self>) -> Given<'_>;
    fn total(self) -> Result<Total>;
}

#[derive(Clone, Copy)]
pub enum Values<'a, N> {
    ByName(&'a dyn Variables<N>),
    BySlot(&'a [N]),
}

/// Values of any one type.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    Wholes(Values<'a, i64>),
    Totals(Values<'a, Total>),
    Doubles(Values<'a, f64>),
    Singles(Values<'a, f32>),
}

macro_rules! numbers {
    ($($type:ty: $variant:ident, $total:expr;)+) => {
        $(
            impl Number for $type {}

            impl Sealed for $type {
                #[inline]
                fn given(values: Values<'_, Self>) -> Given<'_> {
                    Given::$variant(values)
                }

                #[inline]
                fn total(self) -> Result<Total> {
                    $total(self)
                }
            }
        )+

        impl Given<'_> {
            /// The value of the variable that has this slot and name.
            #[inline]
            pub(super) fn value(self, slot: usize, name: &str) -> Result<Option<Total>> {
                match self {
                    $(Self::$variant(Values::ByName(values)) => values.value(name).map(Sealed::total),
                    Self::$variant(Values::BySlot(values)) => values.get(slot).map(|one| one.total()),)+
                }
                .transpose()
            }

            #[inline(always)]
            pub(super) fn slot_count(self) -> usize {
                match self {
                    $(Self::$variant(Values::ByName(_)) => 0,
                    Self::$variant(Values::BySlot(values)) => values.len(),)+
                }
            }
        }
    };
}

numbers! {
    i64: Wholes, |whole: i64| Ok(whole.into());
    Total: Totals, Ok;
    f64: Doubles, Total::from_f64;
    f32: Singles, |single: f32| Total::from_f64(single.into());
}

/// If a name is listed twice, the first value is used.
impl<S: AsRef<str>, N: Number> Variables<N> for [(S, N)] {
    fn value(&self, name: &str) -> Option<N> {
        self.iter().find(|(key, _)| key.as_ref() == name).map(|&(_, value)| value)
    }
}

impl<S: AsRef<str>, N: Number, const LENGTH: usize> Variables<N> for [(S, N); LENGTH] {
    fn value(&self, name: &str) -> Option<N> {
        self[..].value(name)
    }
}

impl<S: AsRef<str>, N: Number> Variables<N> for Vec<(S, N)> {
    fn value(&self, name: &str) -> Option<N> {
        self[..].value(name)
    }
}

impl<S: Borrow<str> + Ord, N: Number> Variables<N> for BTreeMap<S, N> {
    fn value(&self, name: &str) -> Option<N> {
        self.get(name).copied()
    }
}

#[cfg(feature = "std")]
impl<S, N: Number, H> Variables<N> for std::collections::HashMap<S, N, H>
where
    S: Borrow<str> + Eq + core::hash::Hash,
    H: core::hash::BuildHasher,
{
    fn value(&self, name: &str) -> Option<N> {
        self.get(name).copied()
    }
}

impl<N, V: Variables<N> + ?Sized> Variables<N> for &V {
    fn value(&self, name: &str) -> Option<N> {
        (**self).value(name)
    }
}
