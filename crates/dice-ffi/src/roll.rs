//! The simple roll
//!
//! A `DiceRoll` is some dice of one kind and a number to add, such as 2d6+5. It is a plain value,
//! and rolling it allocates nothing.
//!
//! Every function checks it, and refuses a zeroed or damaged one with `DICE_STATUS_INVALID_ROLL`.

use core::ffi::c_char;

use crate::boundary::{
    Buffer, Failure, Out, Result, Source, borrow, c_string, guard, guard_reporting, maybe_seeded,
    optional, seeded,
};
use crate::error::{DiceError, DiceStatus};
use crate::rng::DiceRng;
use crate::source::DiceSource;

/// The most dice that a `DiceRoll` holds.
pub const DICE_ROLL_MAX_DICE: i32 = 100;
/// The bytes that hold any `DiceRoll` as text, with its NUL.
pub const DICE_ROLL_TEXT_SIZE: u32 = 32;

const _: () = assert!(DICE_ROLL_MAX_DICE == dice_core::DiceRoll::MAX_DICE);

/// Dice and a modifier whose every total fits an `int32_t`. You may fill it in yourself.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct DiceRoll {
    /// How many dice are rolled: 1 to `DICE_ROLL_MAX_DICE`.
    pub dice_count: i32,
    /// How many faces each has: at least 2.
    pub face_count: i32,
    /// What is added to their sum.
    pub modifier: i32,
}

impl DiceRoll {
    #[inline]
    pub(crate) fn engine(&self) -> Result<dice_core::DiceRoll> {
        dice_core::DiceRoll::new(self.dice_count, self.face_count, self.modifier)
            .map_err(|error| Failure::engine(DiceStatus::InvalidRoll, error))
    }

    fn parse(notation: &str) -> Result<Self> {
        notation.parse::<dice_core::DiceRoll>().map(Self::from).map_err(Failure::notation)
    }
}

impl From<dice_core::DiceRoll> for DiceRoll {
    fn from(roll: dice_core::DiceRoll) -> Self {
        Self {
            dice_count: roll.dice_count(),
            face_count: roll.face_count(),
            modifier: roll.modifier(),
        }
    }
}

/// Reads a C string of the form `[count]d<faces>[+n|-n]`.
///
/// Fails with `DICE_STATUS_INVALID_NOTATION` or `DICE_STATUS_INVALID_TEXT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_parse(
    notation: *const c_char,
    roll: *mut DiceRoll,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        Out::new(roll, "roll")?.write(DiceRoll::parse(c_string(notation, "notation")?)?);
        Ok(())
    })
}

/// As `dice_roll_parse`, for text with a length. A NUL within it is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_parse_n(
    notation: *const c_char,
    length: usize,
    roll: *mut DiceRoll,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let notation = crate::boundary::text(notation, length, "notation")?;
        Out::new(roll, "roll")?.write(DiceRoll::parse(notation)?);
        Ok(())
    })
}

/// Checks a roll that you filled in or loaded. The error says which number is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_check(
    roll: *const DiceRoll,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || borrow(roll, "roll")?.engine().map(drop))
}

/// Writes the roll as notation, without a count of 1 or a modifier of 0: "d6", "2d6+5", "3d8-2".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_print(
    roll: *const DiceRoll,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| Buffer::new(text, capacity, needed, "text")?.print(&borrow(roll, "roll")?.engine()?))
}

/// Gives the least, the greatest and the mean total.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_summary(
    roll: *const DiceRoll,
    min: *mut i32,
    max: *mut i32,
    mean: *mut f64,
) -> DiceStatus {
    guard(|| {
        let roll = borrow(roll, "roll")?.engine()?;
        let (min, max) = (Out::new(min, "min")?, Out::new(max, "max")?);
        Out::new(mean, "mean")?.write(roll.average_result());
        min.write(roll.min_result());
        max.write(roll.max_result());
        Ok(())
    })
}

/// Rolls, and gives the total.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_roll(
    roll: *const DiceRoll,
    rng: *mut DiceRng,
    total: *mut i32,
) -> DiceStatus {
    // Games call this in their hottest loops. Each part has the export's ABI, so that a call to it is a jump.
    #[cold]
    #[inline(never)]
    unsafe extern "C" fn any_case(
        roll: *const DiceRoll,
        rng: *mut DiceRng,
        total: *mut i32,
    ) -> DiceStatus {
        guard(|| {
            let roll = borrow(roll, "roll")?.engine()?;
            Out::new(total, "total")?.write(roll.roll(seeded(rng)?));
            Ok(())
        })
    }

    // It cannot panic and makes no call.
    #[inline(always)]
    unsafe fn common_case(roll: &DiceRoll, rng: *mut DiceRng, total: *mut i32) -> DiceStatus {
        let &DiceRoll { dice_count, face_count, modifier } = roll;
        if let Some(engine) = maybe_seeded(rng)
            && let Some(total) = Out::optional(total)
            && let Some(rolled) =
                dice_core::DiceRoll::roll_common_case(dice_count, face_count, modifier, engine)
        {
            total.write(rolled);
            return DiceStatus::Ok;
        }
        any_case(roll, rng, total)
    }

    // Kept apart, so that one die has no loop and need not save the registers of one.
    #[inline(never)]
    unsafe extern "C" fn several(
        roll: &DiceRoll,
        rng: *mut DiceRng,
        total: *mut i32,
    ) -> DiceStatus {
        common_case(roll, rng, total)
    }

    match optional(roll) {
        Some(one @ DiceRoll { dice_count: 1, .. }) => common_case(one, rng, total),
        Some(roll) => several(roll, rng, total),
        None => any_case(roll, rng, total),
    }
}

/// Rolls as `dice_roll_roll` does, and also gives the `dice_count` faces, without the modifier.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_roll_faces(
    roll: *const DiceRoll,
    rng: *mut DiceRng,
    total: *mut i32,
    faces: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> DiceStatus {
    guard(|| {
        let (roll, source) = (borrow(roll, "roll")?.engine()?, Source::Rng(seeded(rng)?));
        let faces = Buffer::new(faces, capacity, needed, "faces")?;
        roll_from(roll, source, Out::new(total, "total")?, Some(faces))
    })
}

/// Rolls with any source. With NULL, 0 and NULL for the faces, it gives the total alone.
///
/// Also fails with `DICE_STATUS_FACES_EXHAUSTED` or `DICE_STATUS_SOURCE_FAILED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dice_roll_roll_from(
    roll: *const DiceRoll,
    source: *mut DiceSource,
    total: *mut i32,
    faces: *mut i32,
    capacity: usize,
    needed: *mut usize,
    error: *mut DiceError,
) -> DiceStatus {
    guard_reporting(error, || {
        let (roll, source) = (borrow(roll, "roll")?.engine()?, Source::new(source)?);
        let wanted = !faces.is_null() || capacity > 0 || !needed.is_null();
        let faces = wanted.then(|| Buffer::new(faces, capacity, needed, "faces"));
        roll_from(roll, source, Out::new(total, "total")?, faces.transpose()?)
    })
}

fn roll_from(
    roll: dice_core::DiceRoll,
    source: Source<'_>,
    total: Out<'_, i32>,
    mut faces: Option<Buffer<'_, i32>>,
) -> Result {
    // A source may fail part-way, and then the caller's faces must be as they were.
    let shown = &mut [0; DICE_ROLL_MAX_DICE as usize][..roll.dice_count() as usize];
    faces.as_mut().map_or(Ok(()), |faces| faces.reserve(shown.len()))?;
    total.write(match source {
        Source::Rng(rng) => roll.roll_faces(rng, shown)?,
        Source::Other(mut source) => roll.roll_faces(&mut source, shown)?,
    });
    faces.map_or(Ok(()), |faces| faces.fill(shown.iter().copied()))
}
