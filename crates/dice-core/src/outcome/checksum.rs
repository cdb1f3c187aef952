//! A number that stands for every roll so far. Its definition is permanent: see `docs/determinism.md`.

use core::fmt;

use super::Outcome;
use crate::rng::mix;
use crate::total::Total;

/// A running checksum of rolls, which is the same on every platform and in every release.
///
/// Each peer adds what it rolls. Their checksums differ from the first roll that differs in a die, a face,
/// a total, a word or a label's total. It finds mistakes, and is no defence against cheating.
///
/// ```
/// use dice_core::{Checksum, Expression, Inputs, Outcome, SuppliedFaces};
///
/// let mut outcome = Outcome::new();
/// let [mut ours, mut theirs] = [Checksum::new(); 2];
/// for (notation, checksum) in [("d8+3", &mut ours), ("d6+3", &mut theirs)] {
///     Expression::parse(notation)?.roll_into(&mut SuppliedFaces::new(&[1]), &Inputs::new(), &mut outcome)?;
///     checksum.add_outcome(&outcome);
/// }
/// assert_ne!(ours, theirs);
/// # Ok::<(), dice_core::Error>(())
/// ```
///
/// `Display` writes its value as 16 hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Checksum(u64);

impl Checksum {
    /// The checksum of no rolls, which is 0.
    pub const fn new() -> Self {
        Self(0)
    }

    /// The number to send or save. `From<u64>` carries on from it.
    pub const fn value(self) -> u64 {
        self.0
    }

    /// Adds every face of an outcome with the sides of its die, and each result with its word and its labels.
    pub fn add_outcome(&mut self, outcome: &Outcome) {
        // A term draws all its faces before the next draws any.
        let sides = outcome.dice().flat_map(|die| die.faces().iter().map(move |_| die.sides()));
        self.add(outcome.draws().len() as i64);
        for (sides, &face) in sides.zip(outcome.draws()) {
            self.add(sides.into());
            self.add(face);
        }
        for result in outcome.results() {
            self.add_total(result.total());
            result.word().into_iter().for_each(|word| self.add_text(word));
            for label in result.labels() {
                self.add_text(label);
                let parts = result.label_total(label).map_or([0, 0], Total::to_parts);
                parts.into_iter().for_each(|part| self.add(part));
            }
        }
    }

    /// Adds the total of a roll that has no outcome, or any other number that peers should agree on.
    pub fn add_total(&mut self, total: impl Into<Total>) {
        let total = total.into();
        self.add(total.numerator());
        self.add(total.denominator());
    }

    /// Adds any text that peers should agree on, such as the name of an item.
    pub fn add_text(&mut self, text: &str) {
        self.add(text.len() as i64);
        text.bytes().for_each(|byte| self.add(byte.into()));
    }

    fn add(&mut self, number: i64) {
        self.0 = mix(self.0 ^ number as u64);
    }
}

impl From<u64> for Checksum {
    fn from(value: u64) -> Self {
        Self(value)
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
