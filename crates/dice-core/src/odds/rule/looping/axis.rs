//! The field of a loop's state along which states lie side by side.

use crate::total::Total;

/// A field that a pass only adds to. Its values are `origin` plus a whole number of `unit`s, and that number is
/// a state's *place*.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) field: usize,
    pub(super) origin: Total,
    /// Above 0, once it has been [refined](Self::refined) by anything but 0.
    pub(super) unit: Total,
}

impl Axis {
    /// The coarsest axis that has its own places, and on which `distance` is whole too.
    pub(super) fn refined(self, mut distance: Total) -> Option<Self> {
        let mut unit = self.unit;
        while distance != 0 {
            (unit, distance) = (distance, unit.remainder(distance).ok()?);
        }
        Some(Self { unit: unit.max(unit.negate().ok()?), ..self })
    }

    /// How many places `distance` is, if that is whole and small enough for any sum of places to fit.
    pub(super) fn places(self, distance: Total) -> Option<i64> {
        let places = if self.unit == 1 { distance } else { distance.divide(self.unit).ok()? };
        places.to_integer().filter(|places| places.unsigned_abs() < 1 << 30)
    }

    pub(super) fn value(self, place: i64) -> Option<Total> {
        self.unit.multiply(place.into()).and_then(|distance| self.origin.add(distance)).ok()
    }
}
