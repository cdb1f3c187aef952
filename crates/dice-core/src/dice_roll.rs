//! The simple roll: some dice of one kind and a number to add.

use core::fmt;
use core::str::FromStr;

use crate::die::Die;
use crate::error::{Error, Result, refusal};
use crate::inputs::Inputs;
use crate::odds::Odds;
use crate::rng::DiceRng;
use crate::source::FaceSource;
use crate::syntax::{Parsed, read_simple};

/// A roll such as `2d6+5`: 1 to 100 dice of at least 2 faces, whose every total fits an `i32`.
///
/// It is `Copy`, and rolling it never allocates. The default is `d6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiceRoll {
    dice_count: i32,
    face_count: i32,
    modifier: i32,
}

impl DiceRoll {
    /// The most dice that one `DiceRoll` holds.
    pub const MAX_DICE: i32 = 100;

    /// Checks the numbers and makes a roll of them.
    #[inline]
    pub fn new(dice_count: i32, face_count: i32, modifier: i32) -> Result<Self> {
        let (count, faces, modifier) = (dice_count.into(), face_count.into(), modifier.into());
        Self::checked(count, faces, modifier).map_err(|fault| fault.explain(count, faces, modifier))
    }

    #[inline]
    pub(crate) fn checked(
        count: i64,
        faces: i64,
        modifier: i64,
    ) -> core::result::Result<Self, Fault> {
        const MAX: i64 = i32::MAX as i64;
        if !(1..=Self::MAX_DICE.into()).contains(&count) {
            Err(Fault::Count)
        } else if !(2..=MAX).contains(&faces) {
            Err(Fault::Faces)
        } else if !(i32::MIN.into()..=MAX).contains(&modifier) {
            Err(Fault::Modifier)
        } else if count * faces + modifier > MAX {
            Err(Fault::Maximum)
        } else {
            Ok(Self {
                dice_count: count as i32,
                face_count: faces as i32,
                modifier: modifier as i32,
            })
        }
    }

    /// How many dice are rolled.
    #[inline]
    pub const fn dice_count(self) -> i32 {
        self.dice_count
    }

    /// How many faces each die has.
    #[inline]
    pub const fn face_count(self) -> i32 {
        self.face_count
    }

    /// What is added to the sum of the dice.
    #[inline]
    pub const fn modifier(self) -> i32 {
        self.modifier
    }

    /// The least total.
    #[inline]
    pub const fn min_result(self) -> i32 {
        self.dice_count + self.modifier
    }

    /// The greatest total.
    #[inline]
    pub const fn max_result(self) -> i32 {
        // The dice alone may pass `i32::MAX` when the modifier is negative.
        self.dice_count.wrapping_mul(self.face_count).wrapping_add(self.modifier)
    }

    /// The mean total, which is exact.
    #[inline]
    pub fn average_result(self) -> f64 {
        (f64::from(self.min_result()) + f64::from(self.max_result())) / 2.0
    }

    /// Its odds, which are those of the same notation as an [`Expression`](crate::Expression).
    ///
    /// It has no variables, so `inputs` gives only the [work limit](Inputs::work_limit). By default
    /// that allows about a million different totals.
    ///
    /// ```
    /// use dice_core::{DiceRoll, Inputs};
    ///
    /// let odds = DiceRoll::new(2, 6, 5)?.odds(&Inputs::new())?;
    /// assert_eq!(format!("{:.3}", odds.at_least(15)), "0.167");
    /// # Ok::<(), dice_core::Error>(())
    /// ```
    pub fn odds(self, inputs: &Inputs<'_>) -> Result<Odds> {
        inputs.check_slots(0)?;
        let die = Die::numbered(self.face_count as u32);
        Odds::of_dice(self.dice_count as u64, die, self.modifier.into(), inputs)
    }

    /// Rolls with the generator, which cannot fail.
    #[inline]
    pub fn roll(self, rng: &mut DiceRng) -> i32 {
        let (count, sides) = (self.dice_count as u64, u64::from(self.face_count as u32));
        let least = self.min_result() as u64;
        let total = rng.add_sure_indices(least, count, sides);
        total.unwrap_or_else(|| rng.add_indices(least, count, sides)) as i32
    }

    /// The C ABI's fast path: checks and rolls without a call, so that it needs no stack frame.
    ///
    /// It gives `None` and leaves `rng` alone if the numbers are refused, the generator is not from a seed
    /// or a word might be rejected, as the words of a zeroed generator always might.
    #[doc(hidden)]
    #[inline(always)]
    pub fn roll_common_case(count: i32, faces: i32, add: i32, rng: &mut DiceRng) -> Option<i32> {
        let roll = Self::checked(count.into(), faces.into(), add.into()).ok()?;
        let least = roll.min_result() as u64;
        Some(rng.add_sure_indices(least, count as u64, faces as u64)? as i32)
    }

    /// Rolls with any source of faces.
    #[inline]
    pub fn try_roll(self, source: &mut impl FaceSource) -> Result<i32> {
        self.roll_each(source, |_, _| ())
    }

    /// Rolls, and writes the face of each die to the first [`dice_count`](Self::dice_count) of `faces`.
    ///
    /// If the source fails part-way, some of them have been overwritten.
    #[inline]
    pub fn roll_faces(self, source: &mut impl FaceSource, faces: &mut [i32]) -> Result<i32> {
        let (needed, room) = (self.dice_count as usize, faces.len());
        if room < needed {
            return Err(refusal!(
                BufferTooSmall,
                "{self} needs room for {needed} faces, not {room}"
            ));
        }
        self.roll_each(source, |index, face| faces[index] = face)
    }

    #[inline]
    fn roll_each(
        self,
        source: &mut impl FaceSource,
        mut record: impl FnMut(usize, i32),
    ) -> Result<i32> {
        let die = Die::numbered(self.face_count as u32);
        source.attempt(|source| {
            let mut total = i64::from(self.modifier);
            source.draw_faces(die, self.dice_count as usize, |index, face| {
                record(index, face as i32);
                total += face;
            })?;
            Ok(total as i32)
        })
    }
}

/// Which rule of `DiceRoll` its numbers break.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    Count,
    Faces,
    Modifier,
    Maximum,
}

impl Fault {
    #[cold]
    fn explain(self, count: i64, faces: i64, modifier: i64) -> Error {
        let (most_dice, max) = (DiceRoll::MAX_DICE, i32::MAX);
        match self {
            Self::Count => {
                refusal!(OutOfRange, "a DiceRoll has 1 to {most_dice} dice, not {count}")
            }
            Self::Faces => refusal!(OutOfRange, "a DiceRoll has 2 to {max} faces, not {faces}"),
            Self::Modifier => {
                refusal!(Overflow, "the modifier {modifier} does not fit a 32-bit integer")
            }
            Self::Maximum => {
                let maximum = count * faces + modifier;
                refusal!(Overflow, "the greatest total, {maximum}, does not fit a 32-bit integer")
            }
        }
    }
}

impl Default for DiceRoll {
    fn default() -> Self {
        Self { dice_count: 1, face_count: 6, modifier: 0 }
    }
}

/// Reads `[count]d<faces>[+n|-n]`.
impl FromStr for DiceRoll {
    type Err = Error;

    #[inline]
    fn from_str(notation: &str) -> Result<Self> {
        let ([count, faces, modifier], span) =
            read_simple(notation).map_err(|error| point_to_expression(error, notation))?;
        Self::checked(count, faces, modifier).map_err(|fault| {
            point_to_expression(fault.explain(count, faces, modifier).at(span), notation)
        })
    }
}

/// Points to `Expression`, if that reads the text.
#[cold]
fn point_to_expression(error: Error, notation: &str) -> Error {
    if Parsed::new(notation).is_err() {
        return error;
    }
    error.with_hint(
        "parse this as an Expression (`DiceExpression` in C and C#), which reads the full notation",
    )
}

/// Leaves out a count of 1 and a modifier of 0: `d6`, `2d6+5`, `3d8-2`.
impl fmt::Display for DiceRoll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = if self.dice_count == 1 {
            format_args!("")
        } else {
            format_args!("{}", self.dice_count)
        };
        let modifier =
            if self.modifier == 0 { format_args!("") } else { format_args!("{:+}", self.modifier) };
        let text = format_args!("{count}d{}{modifier}", self.face_count);
        // Only padding needs the text in one piece.
        if f.width().is_some() { f.pad(&alloc::fmt::format(text)) } else { f.write_fmt(text) }
    }
}
